"""A caption about one part of the table lies over another, and a bar flashes at its subject."""

from micropython import const

from holdem.ui import widgets
from holdem.ui.canvas import HEIGHT, WIDTH, Canvas
from holdem.ui.screens.help.prose import wrap

_ABOVE, _BELOW = const((0, 24)), const((27, 56))  # the rows over the seats, and under them
_KEYS_ABOVE_CARDS = const(25)
_LINE = const(7)

# For each part: the rows in which its caption stands, and the x, y and width of its bar, if any.
_PARTS = {
    "stack": (_BELOW, (0, 7, 44)),
    "pot": (_BELOW, (93, 7, 35)),
    "seats": (_BELOW, (1, 25, 53)),
    "named seats": (_BELOW, None),
    "marks": (_BELOW, (1, 25, 53)),
    "seat 2": (_BELOW, (20, 25, 16)),
    "seat 3": (_BELOW, (38, 25, 16)),
    "top": (_BELOW, (0, 8, 70)),
    "result": ((35, 56), None),
    "choices": (_ABOVE, None),
    "letters": (_ABOVE, (57, 58, 17)),
    "hole": (_ABOVE, (0, 58, 35)),
    "flop": (_ABOVE, (39, 58, 53)),
    "name": (_ABOVE, (53, 60, 12)),
    "cards": ((0, 26), None),
    "chances": (_ABOVE, None),
}


def draw(canvas: Canvas, part: str, text: str) -> None:
    (top, bottom), bar = _PARTS[part]
    lines = wrap(text, WIDTH - 4)
    high = _LINE * len(lines) + 2
    if high > bottom - top:
        raise ValueError(f"this caption is too long for its place: {text}")
    start = top - 3 if (top, bottom) == _BELOW else top  # the bar under the seats needs room
    canvas.cover(start, bottom - start)
    y = (top + bottom - high) // 2
    for row, string in enumerate(lines):
        canvas.text(string, 2, y + 1 + _LINE * row)
    canvas.invert(0, y, WIDTH, high)
    if bar:
        if part != "name" and bar[1] >= widgets.FOOTER:
            canvas.cover(widgets.FOOTER, HEIGHT - widgets.FOOTER)
        canvas.flash(bar[0], bar[1], bar[2], 2)


def make_room_for_keys(canvas: Canvas, part: str) -> int:
    """Returns their y: the last line's, unless the caption points there."""
    bar = _PARTS[part][1]
    y = _KEYS_ABOVE_CARDS if bar and bar[1] >= widgets.FOOTER else widgets.FOOTER
    canvas.cover(y - 1, 8)
    return y
