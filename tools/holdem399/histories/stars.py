"""Hands in PokerStars' text format, in play money, which hand trackers import.

A reader works out turns and pots by card-room rules, so a hand that left them is not written.
"""

import hashlib

from holdem.game.story import BOARD, SHOW, WIN, Story
from holdem.poker.actions import BOARD_SIZES, FOLD, PREFLOP
from holdem.poker.evaluator import best_five, category, rank_name, score
from holdem.poker.events import ANTE, BACK, BIG_BLIND, BLINDS, NEWCOMER_BLIND, SMALL_BLIND, Event
from holdem.poker.pots import shares
from holdem.poker.rules import LIMIT, NO_LIMIT, POT_LIMIT
from holdem399.histories import tournaments
from holdem399.histories.card_room import FORCED, CardRoom, departures, last_bets
from holdem399.histories.text import names

_GAMES = {LIMIT: "Limit", POT_LIMIT: "Pot Limit", NO_LIMIT: "No Limit"}
_POSTS = {
    ANTE: "the ante",
    SMALL_BLIND: "small blind",
    BIG_BLIND: "big blind",
    NEWCOMER_BLIND: "big blind",
}
_STREETS = ("", "Flop", "Turn", "River")
_RANKS = "Deuce Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split()  # noqa: SIM905
_HANDS = (  # by category
    "high card {top}",
    "a pair of {tops}",
    "two pair, {tops} and {others}",
    "three of a kind, {tops}",
    "a straight, {low} to {top}",
    "a flush, {top} high",
    "a full house, {tops} full of {others}",
    "four of a kind, {tops}",
    "a straight flush, {low} to {top}",
)


def objection(story: Story) -> str:
    """Why this hand cannot be written truly, or nothing."""
    room, steps = CardRoom(story, _button(story)), list(story.steps())
    newcomers = [step.seat for step in steps if step.kind == NEWCOMER_BLIND]
    if room.seats[2:] and room.seats[0] == story.big_seat and room.seats[1] in newcomers:
        return "a newcomer would be taken for the big blind"  # there was no small blind
    departed = departures(story, steps)
    if story.tournament and story.rules_name == "casino":
        # Short blinds and all-ins end most tournaments, and we play them as PokerStars does.
        return departed[min(departed)] if departed else ""
    for at, step in enumerate(steps):
        if reason := departed.get(at) or room.objection(step):
            return reason
        room.play(step)
    return ""


def dumps(stories: list[Story]) -> str:
    return "".join(
        "\n".join(_heading(story) + _play(story) + _payout(story) + _summary(story)) + "\n\n\n\n"
        for story in stories
    )


def number(story: Story) -> int:
    """The same at every export, and longer than a real one: a tracker skips a number it knows."""
    facts = [story.number, story.rules_name, story.form, story.dealer, names(story.board)]
    if story.tournament:
        facts.append(story.tournament.number)
    for seat in story.seats:
        facts += [seat, story.opening[seat], story.won[seat], names(story.holes[seat])]
    for event in story.log:
        # Hands that trackers already have were numbered with one name for all blinds.
        facts += [event.seat, "POST" if event.kind in BLINDS else event.kind, event.chips]
    digest = hashlib.sha256(" ".join(map(str, facts)).encode()).digest()
    return 399 * 10**12 + int.from_bytes(digest[:8], "big") % 10**12


def _button(story: Story) -> int:
    """Between two players the format's button is the small blind, whoever dealt."""
    button: int = sum(story.seats) - story.big_seat if len(story.seats) == 2 else story.dealer
    return button


def _uncalled(story: Story) -> int:
    """What the unit paid a lone winner with the pot, and the format hands back to him first."""
    if story.showing_order:
        return 0
    bets = last_bets(story)
    own = bets.pop(story.pots[0][1][0], 0)
    return max(0, own - max(bets.values(), default=0))


def _pots(story: Story) -> list[tuple[str, int, list[int]]]:
    """The name, chips and winners of each."""
    titles = ["main pot", "side pot"] if story.pots[1:] else ["pot"]
    if story.pots[2:]:
        titles[1:] = [f"side pot-{at}" for at in range(1, len(story.pots))]
    uncalled = _uncalled(story)
    return [(name, chips - uncalled, won) for name, (chips, won) in zip(titles, story.pots)]


def _heading(story: Story) -> list[str]:
    blind = story.big_blind
    stakes = f"{blind}/{2 * blind}" if story.form == LIMIT else f"{blind // 2}/{blind}"
    # There is no clock. A minute for each hand of a game keeps them in order.
    day, minute = divmod(story.number % (31 * 24 * 60), 24 * 60)
    when = f"2000/01/{day + 1:02} {minute // 60}:{minute % 60:02}:00 ET"
    game = f"Hold'em {_GAMES[story.form]}"
    title, table = f" {game}", "'Holdem 399' 7-max (Play Money)"
    if story.tournament:
        title = tournaments.heading(story.tournament, game)
        table = f"'{tournaments.number(story.tournament)} 1' 7-max"
    return [
        f"PokerStars Hand #{number(story)}: {title} ({stakes}) - {when}",
        f"Table {table} Seat #{_button(story)} is the button",
    ] + [f"Seat {at}: {story.labels[at]} ({story.opening[at]} in chips)" for at in story.seats]


def _play(story: Story) -> list[str]:
    steps = list(story.steps())
    lines = [_move(story, step) for step in steps if step.kind in FORCED]
    lines.append("*** HOLE CARDS ***")
    if len(story.people) == 1 and story.holes[story.people[0]]:
        hero = story.people[0]
        lines.append(f"Dealt to {story.labels[hero]} [{names(story.holes[hero])}]")
    for step in steps:
        who = story.labels.get(step.seat)
        if step.chosen:
            lines.append(_move(story, step))
        elif step.kind == BACK:
            lines.append(f"Uncalled bet ({-step.chips}) returned to {who}")
        elif step.kind == BOARD:
            known, end = BOARD_SIZES[step.street - 1], BOARD_SIZES[step.street]
            cards = [f"[{names(part)}]" for part in (story.board[:known], story.board[known:end])]
            lines.append(f"*** {_STREETS[step.street].upper()} *** {' '.join(cards[not known :])}")
        elif step.kind == SHOW:
            if step.seat == story.showing_order[0]:
                lines.append("*** SHOW DOWN ***")
            hole = names(story.holes[step.seat])
            lines.append(f"{who}: shows [{hole}] ({_hand(story, step.seat)})")
        elif step.kind == WIN and _uncalled(story):
            lines.append(f"Uncalled bet ({_uncalled(story)}) returned to {who}")
    return lines


def _move(story: Story, step: Event) -> str:
    """By the chips, not by the key: the 399's BET before the flop is a call or a check here."""
    if step.kind in FORCED:
        done = f"posts {_POSTS[step.kind]} {step.chips}"
    elif step.kind == FOLD:
        done = "folds"
    elif step.total <= step.to_match:
        done = f"calls {step.chips}" if step.chips else "checks"
    elif step.to_match:
        done = f"raises {step.total - step.to_match} to {step.total}"
    else:
        done = f"bets {step.chips}"
    return f"{story.labels[step.seat]}: {done}{'' if step.stack else ' and is all-in'}"


def _payout(story: Story) -> list[str]:
    lines = []
    for pot, chips, winners in reversed(_pots(story)):
        for seat, share in zip(winners, shares(chips, len(winners))):
            lines.append(f"{story.labels[seat]} collected {share} from {pot}")
    return lines + tournaments.finishes(story)


def _summary(story: Story) -> list[str]:
    pots = _pots(story)
    total = sum(chips for _, chips, _ in pots)
    parts = "".join(f" {pot[0].upper()}{pot[1:]} {chips}." for pot, chips, _ in pots)
    lines = ["*** SUMMARY ***", f"Total pot {total}{parts if pots[1:] else ''} | Rake 0"]
    if story.board:
        lines.append(f"Board [{names(story.board)}]")
    places = (
        (" (button)", _button(story)),
        (" (small blind)", story.small_seat),
        (" (big blind)", story.big_seat),
    )
    for seat in story.seats:
        place = "".join(words for words, holder in places if holder == seat)
        lines.append(f"Seat {seat}: {story.labels[seat]}{place} {_outcome(story, seat)}")
    return lines


def _outcome(story: Story, seat: int) -> str:
    won = story.won[seat]
    if seat in story.showing_order:
        result = f"won ({won})" if won else "lost"
        return f"showed [{names(story.holes[seat])}] and {result} with {_hand(story, seat)}"
    if won:
        return f"collected ({won - _uncalled(story)})"
    last = [event for event in story.log if event.seat == seat][-1]
    if last.street != PREFLOP:
        return f"folded on the {_STREETS[last.street]}"
    return "folded before Flop" + ("" if last.total else " (didn't bet)")


def _hand(story: Story, seat: int) -> str:
    five = best_five(story.holes[seat] + story.board)
    if rank_name(score(five)) == "Royal Flush":
        return "a Royal Flush"
    kind, ranks = category(score(five)), [_RANKS[card >> 2] for card in five]
    plurals = [rank + ("es" if rank == "Six" else "s") for rank in ranks]
    return _HANDS[kind].format(top=ranks[0], low=ranks[4], tops=plurals[0], others=plurals[3])
