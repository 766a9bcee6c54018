"""Pieces that several screens share."""

from micropython import const

from holdem.poker.seats import COMPUTER, SEATS
from holdem.ui.amounts import CHIPS, Amounts
from holdem.ui.canvas import WIDTH, clipped, fitting, width
from holdem.ui.fonts import LARGE, MEDIUM, SMALL, TINY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.poker.table import Table
    from holdem.ui.canvas import Canvas

FOOTER = 57  # the y of the last line
GRID = 36  # the y of the stacks
_COLUMN = const(60)  # their width, with names


def title(canvas: "Canvas", string: str, y: int = 0) -> None:
    """Capitals, as large as will fit."""
    font = fitting(string, WIDTH, LARGE, MEDIUM, SMALL, TINY)
    canvas.centre(string, y if font is LARGE else y + 1, font)


def line(canvas: "Canvas", string: str, y: int) -> None:
    """A centred sentence, in smaller letters if it is long."""
    if width(string) > WIDTH:
        canvas.centre(string.upper(), y + 1, TINY)
    else:
        canvas.centre(string, y)


def fit(left: str, right: str, font: bytes) -> bool:
    return width(left, font) + width(right, font) + 4 <= WIDTH


def header(canvas: "Canvas", left: str, right: str, y: int = 0, middle: str = "") -> None:
    """Capitals at both ends of a line, and perhaps between."""
    rest = middle + "  " + right if middle else right
    font = MEDIUM if fit(left, rest, MEDIUM) else SMALL if fit(left, rest, SMALL) else TINY
    start = canvas.text(left, 0, y, font)
    if middle:
        canvas.centre(middle, y, font, (start + WIDTH - width(right, font)) // 2)
    canvas.right(right, y, font)


def footer(canvas: "Canvas", left: str, right: str) -> None:
    """Words at both ends of the last line, in smaller letters if they are long."""
    if not fit(left, right, SMALL):
        canvas.text(left.upper(), 0, FOOTER + 1, TINY)
        canvas.right(right, FOOTER + 1, TINY)
    else:
        canvas.text(left, 0, FOOTER)
        canvas.right(right, FOOTER)


def seat_and_stack(table: "Table", seat: int, amounts: Amounts = CHIPS) -> str:
    return f"{table.label(seat)} {amounts.full(table.stacks()[seat])}"


def hint(canvas: "Canvas", key: str, meaning: str, x: int, y: int = FOOTER) -> None:
    """A key's legend as a button, and what it does."""
    canvas.text(meaning, x + canvas.pill(key, x, y, TINY) + 2, y + 1, TINY)


def hints(canvas: "Canvas", left: tuple[str, str], right: tuple[str, str]) -> None:
    hint(canvas, left[0], left[1], 0)
    hint(canvas, right[0], right[1], WIDTH - width("".join(right), TINY) - 5)


def stacks(canvas: "Canvas", table: "Table", top: int = GRID, amounts: Amounts = CHIPS) -> None:
    """Every seat's chips in two columns, leaving the last corner free."""
    chips, between = table.stacks(), not table.hand_in_play()
    figures = [amounts.full(each) for each in chips]
    names = [_short_label(table, seat) for seat in range(8)]
    widest, font = max(width("1,000"), max(map(width, figures))), SMALL
    column = _COLUMN if any(names) else 15 + widest
    if widest + max([width(name, TINY) for name in names]) + 3 > column:
        font = TINY
    for seat in SEATS:
        x, y = 68 * ((seat - 1) // 4), top + 7 * ((seat - 1) % 4)
        if table.kinds[seat]:
            figure, size = figures[seat], font
        elif table.dealt_kinds[seat]:
            figure, size = "LEFT" if table.taken[seat] else "OUT", TINY
        elif between and table.is_free(seat):
            figure, size = "FREE", TINY
        else:
            continue
        if names[seat]:
            canvas.text(
                clipped(names[seat], column - width(figure, size) - 3, TINY), x, y + 1, TINY
            )
        elif table.kinds[seat]:
            canvas.text(table.label(seat), x, y)
        else:
            canvas.text(str(seat), x + 5, y)
        canvas.right(figure, y + (size is TINY), size, x + column)


def _short_label(table: "Table", seat: int) -> str:
    """ "2 ANN", or "C2 ANN" while a computer minds her seat; nothing if there is no name."""
    if not (table.names[seat] and (table.kinds[seat] or table.dealt_kinds[seat])):
        return ""
    return f"{COMPUTER * table.is_minded(seat)}{seat} {table.names[seat]}"


def choice(canvas: "Canvas", key: int, label: str, x: int, y: int, live: bool = True) -> None:
    """A line of a menu. Its number is a button while it can be pressed."""
    if live:
        canvas.pill(str(key), x, y, TINY)
    else:
        canvas.text(str(key), x + 2, y + 1, TINY)
    canvas.text(label, x + 10, y)


def battery(canvas: "Canvas", x: int, y: int) -> None:
    canvas.box(x, y, 9, 6)
    canvas.fill(x + 1, y + 1, 2, 4)
    canvas.fill(x + 9, y + 2, 1, 2)
