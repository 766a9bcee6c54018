"""Try other values of the board file's `display` on the running panel. Nothing is stored."""

from micropython import const

from holdem.drivers import board
from holdem.drivers.panel import ORIENTATIONS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from holdem.device.display import Display

_LCDS = ("st7567", "st7565")
_MIDDLE = const(2)  # of the five steps of contrast


class Tuning:
    """`values` is the board file's `display`, and `choices` says what each field may be."""

    def __init__(self, display: "Display") -> None:
        assert display.panel
        self._display = display
        self.values = values = display.panel.wiring
        values.setdefault("orientation", "upright")
        self.choices: dict[str, Sequence[object]] = {}
        self.choices["orientation"], self.choices["offset"] = ORIENTATIONS, (0, 1, 2, 3, 4)
        self._is_lcd = values["controller"] in _LCDS
        if self._is_lcd:
            values.setdefault("bias", "1/9")
            values.setdefault("ratio", 5.0)
            self.choices["ratio"] = [halves / 2 for halves in range(6, 14)]
            self.choices["bias"] = ("1/9", "1/7")
        elif "driver" not in values:
            # The SSD1306's driver needs a package, which mip installs only for boards that name it.
            first = ["ssd1306"] * (values["controller"] == "ssd1306")
            self.choices["controller"] = first + ["sh1106", "ssd1309"]
        self._contrast: list[int] = values["contrast"]
        self._shift = 0

    def next_value(self, field: str) -> None:
        choices, values = self.choices[field], self.values
        values[field] = choices[(choices.index(values[field]) + 1) % len(choices)]
        if field == "controller":
            self._display.panel = board.driver(values[field])(values)
        self._display.restart()

    def shift_contrast(self, direction: int) -> None:
        """Move all five values, as far as the middle one can go."""
        step, most = (2, 63) if self._is_lcd else (16, 255)
        if 0 <= self._contrast[_MIDDLE] + self._shift + direction * step <= most:
            self._shift += direction * step
        self.values["contrast"] = [min(max(each + self._shift, 0), most) for each in self._contrast]
        self._display.contrast(_MIDDLE)
