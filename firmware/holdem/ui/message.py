"""Words laid over any screen: an announcement in a box, or a refusal on the last line."""

from micropython import const

from holdem.ui import widgets
from holdem.ui.canvas import HEIGHT, WIDTH, Canvas, fitting
from holdem.ui.fonts import LARGE, SMALL
from holdem.ui.screens.screen import NEVER

_REFUSAL_TOP = const(56)


class Message:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.heading = self._reason = ""
        self._lines: tuple[str, ...] = ()
        self._left_ms = NEVER

    def is_up(self) -> bool:
        return bool(self.heading or self._reason)

    def announce(self, heading: str, lines: tuple[str, ...]) -> None:
        self.clear()
        self.heading, self._lines, self._left_ms = heading, lines, 3_000 if lines else 800

    def refuse(self, reason: str, ms: int = NEVER) -> None:
        self.clear()
        self._reason, self._left_ms = reason, ms

    def step(self, elapsed: int) -> bool:
        """True if it has just gone."""
        if self._left_ms != NEVER:
            self._left_ms -= elapsed
            if self._left_ms <= 0:
                self.clear()
                return True
        return False

    def due(self) -> int:
        return self._left_ms

    def describe(self) -> list[str]:
        if self.heading:
            return [self.heading + ".", " ".join(self._lines)][: 1 + bool(self._lines)]
        return [self._reason + "."] if self._reason else []

    def draw(self, canvas: Canvas) -> None:
        if self._reason:
            canvas.cover(_REFUSAL_TOP, HEIGHT - _REFUSAL_TOP)
            widgets.line(canvas, self._reason, widgets.FOOTER)
            canvas.invert(0, _REFUSAL_TOP, WIDTH, HEIGHT - _REFUSAL_TOP)
        elif self.heading:
            high = 17 + 9 * len(self._lines)
            top = (HEIGHT - high) // 2
            canvas.cover(top - 2, high + 4)
            canvas.box(0, top, WIDTH, high)
            canvas.centre(self.heading, top + 4, fitting(self.heading, WIDTH - 6, LARGE, SMALL))
            for row, string in enumerate(self._lines):
                canvas.centre(string, top + 16 + 9 * row)
