"""The usual 0.96 inch OLED. The ssd1306 package, from micropython-lib or PyPI, sets it up."""

from ssd1306 import SSD1306

from holdem.drivers.bus import I2cBus, SpiBus
from holdem.drivers.panel import Panel


class Driver(Panel):
    def set_up(self) -> None:
        _Controller(self.bus)
        self.bus.command(0xAE, 0x20, 2)  # dark again, and addressed by page


class _Controller(SSD1306):  # type: ignore[misc]
    def __init__(self, bus: "I2cBus | SpiBus") -> None:
        self.write_cmd = bus.command
        super().__init__(128, 64, False)

    def show(self) -> None:
        """The package sends whole frames. The game sends only what changed, through `write`."""
