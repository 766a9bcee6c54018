"""A hand in plain words."""

from collections.abc import Iterable

from holdem.game.story import BOARD, SHOW, WIN, Story
from holdem.poker.actions import BACK, BET, BOARD_SIZES, CALL, CHECK, FOLD, POST, RAISE
from holdem.poker.cards import card_name
from holdem.poker.evaluator import rank_name, score
from holdem.poker.rules import LIMIT

Step = tuple[int, int, str, int, int]

STREETS = ("Before the flop", "Flop", "Turn", "River")
_PHRASES = {
    POST: "posts {total:,}",
    FOLD: "folds",
    CHECK: "checks",
    CALL: "calls {chips:,}",
    BET: "bets {total:,}",
    RAISE: "raises to {total:,}",
    BACK: "gets {chips:,} back",
    WIN: "wins {chips:,}",
}


def names(cards: Iterable[int], between: str = " ") -> str:
    return between.join(map(card_name, cards))


def finishing_stacks(story: Story) -> dict[int, int]:
    stacks = dict(story.opening)
    for _, seat, _, _, chips in story.steps():
        if seat:
            stacks[seat] -= chips
    return stacks


def sentence(story: Story, step: Step) -> str:
    street, seat, action, total, chips = step
    if action == BOARD:
        return f"{STREETS[street]}: {names(story.board[: BOARD_SIZES[street]])}"
    if action == SHOW:
        five = story.fives[seat]
        phrase = f"shows {names(story.holes[seat])}: {rank_name(score(five))} ({names(five)})"
    else:
        phrase = _PHRASES[action].format(total=total, chips=abs(chips))
    return f"{story.labels[seat]} {phrase}"


def describe(story: Story) -> str:
    blind = story.big_blind
    stakes = f"{blind:,}-{2 * blind:,}" if story.form == LIMIT else f"with a big blind of {blind:,}"
    lines = [f"Hand {story.number:,}: {story.rules_name.title()} rules, {story.form} {stakes}"]
    lines += _seats(story)
    lines.append(STREETS[0])
    stacks, pot = dict(story.opening), 0
    for step in story.steps():
        _, seat, action, _, chips = step
        if action == BOARD:
            lines.append(f"{sentence(story, step)} (pot {pot:,})")
            continue
        if action == SHOW and seat == story.showing_order[0]:
            lines.append(f"Showdown (pot {pot:,})")
        stacks[seat] -= chips
        pot += chips
        all_in = ", all in" if chips > 0 and not stacks[seat] else ""
        lines.append(f"  {sentence(story, step)}{all_in}")
    if len(story.pots) > 1:
        for at, (chips, winners) in enumerate(story.pots):
            takers = " and ".join(story.labels[seat] for seat in winners)
            lines.append(f"  {'Side' if at else 'Main'} pot of {chips:,}: {takers}")
    if story.log.cut:
        lines.append("Some raises of this very long hand were not kept. The totals are right.")
    return "\n".join(lines)


def _seats(story: Story) -> list[str]:
    finishing = finishing_stacks(story)
    width = len(f"{max(*story.opening.values(), *finishing.values()):,}")
    places = (("dealer", story.dealer), ("SB", story.small_seat), ("BB", story.big_seat))
    lines = []
    for seat in story.seats:
        hole = names(story.holes[seat]) or "?? ??"
        stacks = f"{story.opening[seat]:>{width},} -> {finishing[seat]:>{width},}"
        place = ", ".join(name for name, holder in places if holder == seat)
        lines.append(f"  {story.labels[seat]}  {hole}  {stacks}  {place}".rstrip())
    return lines
