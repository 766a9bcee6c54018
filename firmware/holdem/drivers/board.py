"""The board file: which part is on which pin, and which drivers work them."""

import json
import sys

import uio
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    Wiring = dict[str, Any]


def load() -> "Wiring":
    """A UF2 has it in the read-only /rom, and mip puts it among the other files."""
    try:
        file = uio.open("/rom/board.json", "rb")
    except OSError:
        file = uio.open("/board.json", "rb")
    with file:
        wiring: Wiring = json.loads(file.read())
    return wiring


def driver(name: str) -> "Any":
    """The class `Driver` of that file in this folder. A builder's own is named with its ".py"."""
    module = "own_drivers." + name[:-3] if name.endswith(".py") else "holdem.drivers." + name
    __import__(module)
    return sys.modules[module].Driver
