"""The SPI panel: ST7567."""

from machine import SPI, Pin
from micropython import const
from utime import sleep_ms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.drivers.board import Wiring


class St7567:
    def __init__(self, wiring: "Wiring") -> None:
        self._wiring = wiring
        self._offset: int = wiring["offset"]

    def start(self) -> None:
        pins = self._wiring["pins"]
        self._spi = SPI(
            self._wiring["id"], 4_000_000, sck=Pin(pins["sck"]), mosi=Pin(pins["mosi"]), miso=None
        )
        self._select = Pin(pins["cs"], Pin.OUT, value=1)
        self._is_data = Pin(pins["dc"], Pin.OUT, value=0)
        reset = Pin(pins["rst"], Pin.OUT, value=0)
        sleep_ms(1)
        reset.value(1)
        sleep_ms(1)
        self._command(0xA2, 0x24, 0x40, 0xA6)  # bias 1/9, regulator 5.0, first line 0, not inverted
        self._command(*((0xA1, 0xC0) if self._wiring.get("flip") else (0xA0, 0xC8)))
        for stage in (0x2C, 0x2E, 0x2F):  # booster, regulator, follower
            self._command(stage)
            sleep_ms(50)

    def write(self, page: int, column: int, data: memoryview) -> None:
        column += self._offset
        self._command(0xB0 | page, column & 15, 0x10 | column >> 4)
        self._send(data, True)

    def contrast(self, level: int) -> None:
        self._command(0x81, level)

    def power(self, on: bool) -> None:
        # Display off and then all pixels on is the controller's power-save mode.
        self._command(*((0xA4, 0xAF) if on else (0xAE, 0xA5)))

    def _command(self, *codes: int) -> None:
        self._send(bytes(codes), False)

    def _send(self, data: "bytes | memoryview", is_data: bool) -> None:
        self._is_data.value(is_data)
        self._select.value(0)
        self._spi.write(data)
        self._select.value(1)
