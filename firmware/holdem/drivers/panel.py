"""What the game asks of a 128x64 panel: `start`, `write`, `contrast` and `power`.

The controllers here share these commands, so a driver adds little more than its `set_up`.
Any call may raise OSError, and `start` is then called again.
"""

from micropython import const

from holdem.drivers.bus import open_bus

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.drivers.board import Wiring

# A place in this list has bit 0 set if left and right are swapped, and bit 1 if top and bottom.
ORIENTATIONS = ("upright", "mirrored", "mirrored-turned", "turned")


class Panel:
    COLUMNS = 128  # of the controller's memory, which may be wider than the glass
    UPRIGHT = (0xA1, 0xC8)  # the directions of the columns and the rows on the usual module

    def __init__(self, wiring: "Wiring") -> None:
        """`wiring` is the board file's `display`. Nothing is touched before `start`."""
        self.wiring = wiring

    def start(self) -> None:
        """Set the controller up from nothing, and leave it dark."""
        wiring = self.wiring
        self.bus = open_bus(wiring)
        self.bus.command(0xAE)
        self.set_up()
        swaps = ORIENTATIONS.index(wiring.get("orientation", "upright"))
        self._offset: int = wiring["offset"]
        if swaps & 1 and self.COLUMNS > 128:  # the spare columns change sides
            self._offset = self.COLUMNS - 128 - self._offset
        columns, rows = self.UPRIGHT
        self.bus.command(columns ^ swaps & 1, rows ^ (8 if swaps & 2 else 0))

    def set_up(self) -> None:
        """Send what this controller needs, through `self.bus.command`."""
        raise NotImplementedError

    def write(self, page: int, column: int, data: memoryview) -> None:
        """A page is eight rows. Each byte is one column of it, with its top pixel in bit 0."""
        column += self._offset
        self.bus.command(0xB0 | page, column & 15, 0x10 | column >> 4)
        self.bus.data(data)

    def contrast(self, value: int) -> None:
        self.bus.command(0x81, value)

    def power(self, on: bool) -> None:
        self.bus.command(0xAF if on else 0xAE)
