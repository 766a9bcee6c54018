"""The table during a hand: a player's stack, the pot, every seat's last move, and the cards."""

from micropython import const

from holdem.poker.actions import BET, CALL, CHECK, FOLD, RAISE
from holdem.poker.events import BACK, BIG_BLIND, NEWCOMER_BLIND, SMALL_BLIND
from holdem.ui import cards, portraits, widgets, words
from holdem.ui.amounts import CHIPS, Amounts
from holdem.ui.canvas import WIDTH, Canvas, clipped, width
from holdem.ui.fonts import TINY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable

    from holdem.poker.events import Event
    from holdem.poker.hand import Hand
    from holdem.poker.table import Table

MESSAGE, CARDS = 25, 34  # the y of each
LETTERS = {BET: "b", RAISE: "R", CALL: "C"}
_ALL_IN = const("A")  # the letter of that mark, which is also lit
_WORDS = {CHECK: "CHK", SMALL_BLIND: "SB", BIG_BLIND: "BB", NEWCOMER_BLIND: "NEW"}
_MARK_WIDTH = const(15)  # a seat has 18 pixels, and the rest keep its mark from its neighbour's
_DOT = const(5)  # the room for the dealer's, before his name


def draw(
    canvas: Canvas,
    table: "Table",
    hand: "Hand",
    seat: int,
    amounts: Amounts = CHIPS,
    face: str = "",
    at_risk: int = 0,
) -> None:
    """All that lies above the message line.

    `seat` is the one to pick out, or 0, and `face` is shown in its place. `at_risk` is his
    effective stack, if that is to be shown.
    """
    betting = hand.betting
    for spell in (amounts.full, amounts.brief):
        left = (
            f"{table.label(seat)} {spell(betting.stacks[seat])}" if seat else f"HAND {table.hands}"
        )
        right, middle = f"POT {spell(betting.pot())}", f"EFF {spell(at_risk)}" if at_risk else ""
        if not middle or widgets.fit(left, middle + "  " + right, TINY):
            break
    widgets.header(canvas, left, right, middle=middle)
    labels = {each: table.label(each) for each in table.players()}
    moves = marks(betting.log, betting.street, amounts)
    draw_seats(canvas, labels, moves, hand.dealer, seat, face)


def draw_seats(
    canvas: Canvas, labels: dict[int, str], moves: list[str], dealer: int, seat: int, face: str = ""
) -> None:
    if not all(label[1:].isdigit() for label in labels.values()):
        _draw_named_seats(canvas, labels, moves, dealer, seat, face)
        return
    for each in sorted(labels):
        x = 18 * each - 17
        canvas.text(labels[each], x + 5, 10)
        left = x - 1 if each == dealer else x + 3
        if each == seat:
            canvas.invert(left, 9, x + 16 - left, 8)
        if each == dealer:
            canvas.invert(x, 11, 4, 4)
        _draw_mark(canvas, moves[each], x + 9)


def _draw_named_seats(
    canvas: Canvas, labels: dict[int, str], moves: list[str], dealer: int, seat: int, face: str
) -> None:
    """Each name over its last move. Long names may be cut short."""
    seats = sorted(labels)
    names = [labels[each] for each in seats]
    if sum([portraits.room_for(name) + 2 for name in names]) > WIDTH - _DOT:
        names = [clipped(name, (WIDTH - _DOT) // len(seats) - 1, TINY) for name in names]
    widths = [portraits.room_for(name) + _DOT * (s == dealer) for s, name in zip(seats, names)]
    for each, name, x in zip(seats, names, portraits.middles(widths)):
        x += _DOT // 2 * (each == dealer)
        if each == seat and (face or labels[each] in portraits.GLYPHS):
            left = x - portraits.SIZE // 2
            portraits.face(canvas, face or labels[each], left, 8)
        else:
            wide = canvas.centre(name, 11, TINY, x)
            left = x - wide // 2 - 1
            if each == seat:
                canvas.invert(max(0, left), 10, min(wide + 2, WIDTH - left), 7)
            _draw_mark(canvas, moves[each], x)
        if each == dealer:
            canvas.invert(max(0, left - 4 - (each == seat)), 12, 4, 4)


def as_drawn(mark: str) -> str:
    """A long amount goes without its letter."""
    return mark if len(mark) < 4 or width(mark, TINY) <= _MARK_WIDTH else mark[1:]


def _draw_mark(canvas: Canvas, mark: str, x: int) -> None:
    wide = canvas.centre(as_drawn(mark), 18, TINY, x)
    if mark[:1] == _ALL_IN:
        canvas.invert(x - wide // 2 - 1, 17, wide + 2, 7)


def draw_cards(canvas: Canvas, hand: "Hand", hole: "list[int] | None") -> None:
    cards.seven(canvas, hole, hand.board(), CARDS)


def corner(table: "Table") -> str:
    """What stands at the lower right."""
    return "BUBBLE " * table.is_on_the_bubble() + words.stakes(table)


def marks(events: "Iterable[Event]", street: int, amounts: Amounts = CHIPS) -> list[str]:
    """Each seat's last move in that round, by seat, with what he has in after any refund."""
    kinds, totals, stacks = [""] * 8, [0] * 8, [1] * 8
    for event in events:
        seat, kind = event.seat, event.kind
        stacks[seat] = event.stack
        if kind == FOLD:
            kinds[seat] = FOLD
        elif event.street == street:
            totals[seat] = event.total
            if kind != BACK:
                kinds[seat] = kind
    return [_mark(kinds[seat], totals[seat], stacks[seat], amounts) for seat in range(8)]


def _mark(kind: str, total: int, stack: int, amounts: Amounts) -> str:
    if kind == FOLD:
        return FOLD
    if not stack:
        return _ALL_IN + amounts.brief(total) if total else "ALL"
    if kind in LETTERS:
        return LETTERS[kind] + amounts.brief(total) if total else ""
    return _WORDS.get(kind, "")
