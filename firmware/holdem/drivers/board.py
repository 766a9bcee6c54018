"""The board file: which part is on which pin."""

import json

import uio
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    Wiring = dict[str, Any]


def load() -> "Wiring":
    with uio.open("/board.json", "rb") as file:
        wiring: Wiring = json.loads(file.read())
    return wiring
