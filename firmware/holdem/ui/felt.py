"""The table during a hand: a player's stack, the pot, every seat's last move, and the cards."""

from micropython import const

from holdem.poker.actions import BET, CALL, CHECK, FOLD, RAISE
from holdem.poker.events import BACK, BIG_BLIND, BLINDS, NEWCOMER_BLIND, SMALL_BLIND
from holdem.ui import cards, portraits, widgets, words
from holdem.ui.canvas import Canvas, width
from holdem.ui.fonts import TINY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable

    from holdem.poker.events import Event
    from holdem.poker.hand import Hand
    from holdem.poker.table import Table

MESSAGE, CARDS = 25, 34  # the y of each
LETTERS = {BET: "b", RAISE: "R", CALL: "C"}
_WORDS = {CHECK: "CHK", SMALL_BLIND: "SB", BIG_BLIND: "BB", NEWCOMER_BLIND: "NEW"}
_MARK_WIDTH = const(15)  # a seat has 18 pixels, and the rest keep its mark from its neighbour's


def draw(canvas: Canvas, table: "Table", hand: "Hand", seat: int) -> None:
    """All that lies above the message line. `seat` is the one to pick out, or 0."""
    betting = hand.betting
    left = widgets.seat_and_stack(table, seat) if seat else f"HAND {table.hands}"
    widgets.header(canvas, left, f"POT {betting.pot():,}")
    labels = {each: table.label(each) for each in table.players()}
    moves = marks(betting.log, betting.street, betting.rules.side_pots)
    draw_seats(canvas, labels, moves, hand.dealer, seat)


def draw_seats(
    canvas: Canvas, labels: dict[int, str], moves: list[str], dealer: int, seat: int
) -> None:
    if max([len(label) for label in labels.values()]) > 2:  # names, as the career has them
        _draw_named_seats(canvas, labels, moves, dealer, seat)
        return
    for each in sorted(labels):
        x = 18 * each - 17
        canvas.text(labels[each], x + 5, 10)
        left = x - 1 if each == dealer else x + 3
        if each == seat:
            canvas.invert(left, 9, x + 16 - left, 8)
        if each == dealer:
            canvas.invert(x, 11, 4, 4)
        canvas.centre(moves[each], 18, TINY, x + 9)


def _draw_named_seats(
    canvas: Canvas, labels: dict[int, str], moves: list[str], dealer: int, seat: int
) -> None:
    """Each name over its last move. The one who is picked out shows his face instead."""
    seats = sorted(labels)
    for each, x in zip(seats, portraits.middles([labels[each] for each in seats])):
        name = labels[each]
        if each == seat and name in portraits.GLYPHS:
            portraits.face(canvas, name, x - portraits.SIZE // 2, 8)
            continue
        wide = canvas.centre(name, 12, TINY, x)
        canvas.centre(moves[each], 18, TINY, x)
        if each == seat:
            canvas.invert(x - wide // 2 - 2, 11, wide + 4, 7)
        if each == dealer:
            canvas.fill(x - 2, 9, 4, 2)


def draw_cards(canvas: Canvas, hand: "Hand", hole: "list[int] | None") -> None:
    cards.seven(canvas, hole, hand.board(), CARDS)


def marks(events: "Iterable[Event]", street: int, side_pots: bool) -> list[str]:
    """Each seat's last move in that round, by seat."""
    kinds, totals, stacks = [""] * 8, [0] * 8, [1] * 8
    for event in events:
        seat, kind = event.seat, event.kind
        stacks[seat] = event.stack
        if kind == FOLD:
            kinds[seat] = FOLD
        elif event.street != street:
            continue
        elif kind != BACK:
            kinds[seat], totals[seat] = kind, event.total
        elif not side_pots and kinds[seat] not in BLINDS:  # there a refund sets a new price
            totals[seat] = event.total
    return [_mark(kinds[seat], totals[seat], stacks[seat]) for seat in range(8)]


def _mark(kind: str, total: int, stack: int) -> str:
    if kind == FOLD:
        return FOLD
    if not stack:
        return "ALL"
    if kind not in LETTERS:
        return _WORDS.get(kind, "")
    chips = words.brief(total)
    mark = LETTERS[kind] + chips
    return mark if total < 1_000 or width(mark, TINY) <= _MARK_WIDTH else chips
