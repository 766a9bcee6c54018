"""Boards for the emulator, and what a unit's glass should show."""

from holdem import console as c
from holdem399 import boards, fake
from support.hardware import board_file

HANDHELDS = [name for name in boards.names() if boards.load(name).data["keys"]]
SPI = {"cs": 9, "sck": 14, "mosi": 15, "dc": 12, "rst": 13}
VARIATIONS = {  # of the default board
    "pico-w": {
        "module": "pico-w",
        "battery": {"pin": 29, "warn_mv": 2300, "off_mv": 2100},
        "keys.1": 15,
        "display.controller": "ssd1309",
        "display.orientation": "mirrored",
    },
    "rp2040-zero": {
        "module": "rp2040-zero",
        "battery": None,
        "power_hold": None,
        "piezo": 29,
        "keys.FOLD": 26,
        "display.bus": "spi",
        "display.id": 1,
        "display.pins": SPI,
        "display.orientation": "turned",
    },
}


def shows_its_saved_game(pico, *keys):
    """Whether the glass has the pixels that CPython draws for that save, in either flash."""
    files = {f"/{name}": data for name, data in pico.files().items() if name.startswith("save/")}
    fake.install(board_file(), files=files)
    c.start()
    c.press(*keys)
    phases = [c.pixels(), (c.wait(500), c.pixels())[1]]
    pico.run_until(lambda: pico.display.pixels() in phases)
    return True
