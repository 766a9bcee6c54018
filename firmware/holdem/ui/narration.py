"""The table in sentences, for a player who cannot see it.

Only sentences that are new are read out, so each fact has one, in the same words on every screen.
"""

from micropython import const

from holdem.poker.actions import FOLD
from holdem.poker.events import ANTE, BACK, Event, phrase
from holdem.poker.seats import SEATS
from holdem.ui import words
from holdem.ui.amounts import Amounts

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from holdem.poker.hand import Hand
    from holdem.poker.table import Table


def move(table: "Table", event: Event, spell: "Callable[[int], str]") -> str:
    """ "P1 raises to 40", with its amount as `spell` writes it."""
    label = table.label(event.seat)
    if event.chosen and event.chips and not event.stack:
        return f"{label} is ALL IN for {spell(event.total)}"
    amount = abs(event.chips) if event.kind in (BACK, ANTE) else event.total
    return f"{label} {phrase(event).replace(words.chips(amount), spell(amount))}"


def last_moves(table: "Table", hand: "Hand", amounts: Amounts) -> list[str]:
    """What the marks under the seats say, in the order that it happened."""
    last: list[Event] = []
    for event in hand.betting.log:
        shown = event.street == hand.betting.street or event.kind == FOLD or not event.stack
        if shown and event.kind not in (ANTE, BACK):  # a refund has a notice of its own
            last = [each for each in last if each.seat != event.seat] + [event]
    return [move(table, event, amounts.said) + "." for event in last]


def dealer(table: "Table", hand: "Hand") -> str:
    return f"{table.dealt_label(hand.dealer)} is the dealer."


def board(hand: "Hand") -> list[str]:
    return [f"The board is {words.cards(hand.board())}."] if hand.board() else []


def pot(hand: "Hand", amounts: Amounts) -> str:
    return f"The pot is {amounts.said(hand.betting.pot())}."


def hole(table: "Table", hand: "Hand", seat: int) -> str:
    return f"{table.dealt_label(seat)} holds {words.cards(hand.holes[seat])}."


def stack(table: "Table", seat: int, amounts: Amounts) -> str:
    return f"{table.label(seat)} has {amounts.said(table.stacks()[seat])}."


def stacks(table: "Table", amounts: Amounts) -> list[str]:
    """What widgets.stacks draws."""
    said = [stack(table, seat, amounts) for seat in table.players()]
    for seat in SEATS:
        if table.is_minded(seat):
            said.append(f"A computer minds seat {seat}.")
        elif table.dealt_kinds[seat] and not table.kinds[seat]:
            said.append(
                f"{table.dealt_label(seat)} {'has left' if table.taken[seat] else 'is out'}."
            )
    free = [str(seat) for seat in SEATS if table.is_free(seat) and not table.kinds[seat]]
    return said + [f"Free seats: {', '.join(free)}."] * bool(free and not table.hand_in_play())


def felt(table: "Table", hand: "Hand", amounts: Amounts) -> list[str]:
    """What every screen of the betting shows to everybody."""
    said = [dealer(table, hand)] + board(hand) + last_moves(table, hand, amounts)
    return said + [pot(hand, amounts)] + stakes(table)


def stakes(table: "Table") -> list[str]:
    kind = "limits" if words.stakes(table) != words.blinds(table) else "blinds"
    return [f"The {kind} are {words.stakes(table)}."] + [BUBBLE] * table.is_on_the_bubble()


BUBBLE = "It is the bubble: the next one out wins nothing."
