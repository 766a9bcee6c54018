"""What the unit shows when there is no room to load the game, and so none for its crash screen."""

from micropython import const
from utime import sleep_ms

from holdem.hardware import open_unit
from holdem.ui.canvas import Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.drivers.board import Wiring

_SHOWN_MS = const(60_000)


def show(wiring: "Wiring", sentence: str) -> None:
    print(sentence)
    display, canvas, lines = open_unit(wiring).display, Canvas(), [""]
    for word in sentence.split():
        if len(lines[-1] + word) > 22:
            lines.append("")
        lines[-1] += word + " "
    for row, line in enumerate(lines):
        canvas.text(line, 2, 14 + 9 * row)
    try:
        display.show(canvas.buffer)
        sleep_ms(_SHOWN_MS)
    finally:
        display.power(False)
