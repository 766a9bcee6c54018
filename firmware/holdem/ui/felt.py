"""The table during a hand: a player's stack, the pot, every seat's last action, and the cards."""

from holdem.poker.actions import BACK, BET, CALL, CHECK, POST, RAISE
from holdem.ui import cards, widgets, words
from holdem.ui.canvas import width
from holdem.ui.fonts import SMALL, TINY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from holdem.poker.hand import Hand
    from holdem.poker.table import Table
    from holdem.ui.canvas import Canvas

MESSAGE, CARDS = 25, 34  # the y of each
LETTERS = {BET: "b", RAISE: "R", CALL: "C"}


def draw(canvas: "Canvas", table: "Table", hand: "Hand", seat: int) -> None:
    """All that lies above the message line. `seat` is the one to pick out, or 0."""
    left = widgets.seat_and_stack(table, seat) if seat else f"HAND {table.hands}"
    widgets.header(canvas, left, f"POT {words.chips(hand.betting.pot())}")
    notes = _last_actions(hand)
    for each in table.players():
        x = 18 * each - 17
        canvas.text(table.label(each), x + 5, 10)
        if each == seat:
            canvas.invert(x + 3, 9, 13, 8)
        if each == hand.dealer:
            canvas.invert(x - 1, 11, 4, 4)
        canvas.centre(notes[each], 18, TINY, x + 9)


def draw_cards(canvas: "Canvas", hand: "Hand", hole: "list[int] | None") -> None:
    cards.seven(canvas, hole, hand.board(), CARDS)


def footer(canvas: "Canvas", table: "Table", left: str) -> None:
    """Words at the lower left, and the limits at the lower right."""
    stakes = words.stakes(table)
    if width(f"{left} {stakes}") > 128:
        canvas.text(left.upper(), 0, widgets.FOOTER + 1, TINY)
        canvas.right(stakes, widgets.FOOTER + 1, TINY)
    else:
        canvas.text(left, 0, widgets.FOOTER)
        canvas.right(stakes, widgets.FOOTER, SMALL)


def _last_actions(hand: "Hand") -> list[str]:
    betting = hand.betting
    last = [""] * 8
    for street, seat, action, _ in betting.log:
        if street == betting.street and action != BACK:
            last[seat] = action
    for seat, action in enumerate(last):
        if not betting.live[seat]:
            last[seat] = "FOLD"
        elif not betting.stacks[seat]:
            last[seat] = "ALL"
        elif action == CHECK:
            last[seat] = "CHK"
        elif action == POST:
            last[seat] = "SB" if betting.bets[seat] < betting.big_blind else "BB"
        elif action:
            last[seat] = LETTERS[action] + words.brief(betting.bets[seat])
    return last
