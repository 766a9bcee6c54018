"""A hand in plain words."""

from holdem.game.story import BOARD, SHOW, SIDE_WIN, WIN, Story
from holdem.poker.actions import BOARD_SIZES, CALL
from holdem.poker.cards import card_name
from holdem.poker.evaluator import rank_name, score
from holdem.poker.events import BLINDS, Event, phrase
from holdem.poker.rules import LIMIT
from holdem399.histories import tournaments

STREETS = ("Before the flop", "Flop", "Turn", "River")
# The log's own words serve for the rest. A written history gives what a call cost.
_PHRASES = {CALL: "calls {:,}", WIN: "wins {:,}", SIDE_WIN: "wins {:,} from a side pot"}


def names(cards: list[int], between: str = " ") -> str:
    return between.join(map(card_name, cards))


def finishing_stacks(story: Story) -> dict[int, int]:
    return story.opening | {step.seat: step.stack for step in story.steps() if step.seat}


def sentence(story: Story, step: Event) -> str:
    if step.kind == BOARD:
        return f"{STREETS[step.street]}: {names(story.board[: BOARD_SIZES[step.street]])}"
    if step.kind == SHOW:
        five = story.fives[step.seat]
        done = f"shows {names(story.holes[step.seat])}: {rank_name(score(five))} ({names(five)})"
    elif step.kind in _PHRASES:
        done = _PHRASES[step.kind].format(abs(step.chips))
    elif step.kind in BLINDS and story.version < 3:
        done = f"posts {step.chips:,}"  # so that a hand reads the same at every export
    else:
        done = phrase(step)
    return f"{story.labels[step.seat]} {done}"


def describe(story: Story) -> str:
    blind = story.big_blind
    stakes = f"{blind:,}-{2 * blind:,}" if story.form == LIMIT else f"with a big blind of {blind:,}"
    rules = story.rules_name[0].upper() + story.rules_name[1:]
    lines = [f"Hand {story.number:,}: {rules} rules, {story.form} {stakes}"]
    if tournament := story.tournament:
        buy_in = f"buy-in ${tournament.buy_in:,}" if tournament.buy_in else "no buy-in"
        number = tournaments.number(tournament)
        lines.append(f"Tournament {number}, level {tournament.level}, {buy_in}")
    lines += _seats(story)
    lines.append(STREETS[0])
    for step in story.steps():
        if step.kind == BOARD:
            lines.append(f"{sentence(story, step)} (pot {step.pot:,})")
            continue
        if step.kind == SHOW and step.seat == story.showing_order[0]:
            lines.append(f"Showdown (pot {step.pot:,})")
        all_in = ", all in" if step.chips > 0 and not step.stack else ""
        lines.append(f"  {sentence(story, step)}{all_in}")
    if len(story.pots) > 1:
        for at, (chips, winners) in enumerate(story.pots):
            takers = " and ".join(story.labels[seat] for seat in winners)
            lines.append(f"  {'Side' if at else 'Main'} pot of {chips:,}: {takers}")
    for seat, place, prize in story.finishes:
        paid = f" and wins ${prize:,}" if prize else ""
        lines.append(f"{story.labels[seat]} finishes {tournaments.ordinal(place)}{paid}")
    if story.log.is_cut():
        lines.append("Some raises of this very long hand were not kept. The totals are right.")
    return "\n".join(lines)


def _seats(story: Story) -> list[str]:
    finishing = finishing_stacks(story)
    width = len(f"{max(list(story.opening.values()) + list(finishing.values())):,}")
    name_width = max(map(len, story.labels.values()))
    places = (("dealer", story.dealer), ("SB", story.small_seat), ("BB", story.big_seat))
    lines = []
    for seat in story.seats:
        hole = names(story.holes[seat]) or "?? ??"
        stacks = f"{story.opening[seat]:>{width},} -> {finishing[seat]:>{width},}"
        place = ", ".join(name for name, holder in places if holder == seat)
        lines.append(f"  {story.labels[seat]:<{name_width}}  {hole}  {stacks}  {place}".rstrip())
    return lines
