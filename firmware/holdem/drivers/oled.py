"""The I2C panels: SSD1306, through the ssd1306 package, and SH1106."""

import sys

from machine import I2C, Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.drivers.board import Wiring


class _Oled:
    def __init__(self, wiring: "Wiring") -> None:
        self._wiring = wiring
        self._offset: int = wiring["offset"]

    def _connect(self) -> None:
        pins = self._wiring["pins"]
        self._i2c = I2C(self._wiring["id"], sda=Pin(pins["sda"]), scl=Pin(pins["scl"]), freq=400000)
        self._address = 0x3C
        try:
            self._command(0xAE)  # display off
        except OSError:
            self._address = 0x3D
            self._command(0xAE)

    def _command(self, *codes: int) -> None:
        self._i2c.writeto(self._address, b"\0" + bytes(codes))

    def _orient(self) -> None:
        self._command(*((0xA0, 0xC0) if self._wiring.get("flip") else (0xA1, 0xC8)))

    def _send(self, data: memoryview) -> None:
        self._i2c.writeto_mem(self._address, 0x40, data)

    def contrast(self, level: int) -> None:
        self._command(0x81, level)

    def power(self, on: bool) -> None:
        self._command(0xAF if on else 0xAE)


class Ssd1306(_Oled):
    """The ssd1306 package sets the panel up, from micropython-lib or from PyPI.

    It can only send whole frames, so it is then let go, and 6 KB of heap with it.
    """

    def start(self) -> None:
        self._connect()
        shared = "ssd1306" in sys.modules  # with somebody at the REPL
        import ssd1306

        ssd1306.SSD1306_I2C(128, 64, self._i2c, self._address)
        if not shared:
            # Emptied too: a word of machine code that looks like a pointer would keep all of it.
            sys.modules.pop("ssd1306").__dict__.clear()
        self._orient()

    def write(self, page: int, column: int, data: memoryview) -> None:
        column += self._offset
        self._command(0x21, column, column + len(data) - 1, 0x22, page, page)
        self._send(data)


class Sh1106(_Oled):
    def start(self) -> None:
        self._connect()
        # 64 rows, no row offset, first line 0, charge pump on, follow the RAM, not inverted
        self._command(0xA8, 63, 0xD3, 0, 0x40, 0xAD, 0x8B, 0xA4, 0xA6)
        self._orient()

    def write(self, page: int, column: int, data: memoryview) -> None:
        column += self._offset
        self._command(0xB0 | page, column & 15, 0x10 | column >> 4)
        self._send(data)
