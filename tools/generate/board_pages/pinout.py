"""The Pico's 40 pins, and what a board connects to each."""

from typing import NamedTuple

from holdem399.boards import Board
from holdem399.boards.board_file import LEGENDS

# Pin 1 is beside the USB socket, on the left seen from above; the numbers run anticlockwise.
HEADER = (
    *("GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7"),
    *("GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15"),
    *("GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN"),
    *("GP26", "GP27", "AGND", "GP28", "VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS"),
)
_DISPLAY_GROUND, _RUN, _3V3, _GROUND, _VSYS, _VBUS = 28, 30, 36, 38, 39, 40


class Connection(NamedTuple):
    pin: int  # on the header, 1 to 40
    kind: str  # "key", "piezo", "display", "other", "power" or "ground"
    label: str


def has_picos_pins(board: Board) -> bool:
    return board.module.title.startswith("Raspberry Pi Pico")


def wake_key(board: Board) -> str:
    return "POWER" if "POWER" in board.data["keys"] else "DEAL"


def legend(key: str) -> str:
    return LEGENDS.get(key, key)


def connections(board: Board) -> list[Connection]:
    found = [
        Connection(HEADER.index(f"GP{gpio}") + 1, *use(board, field))
        for gpio, field in board.pins.items()
        if f"GP{gpio}" in HEADER  # the rest are wired on the Pico itself
    ]
    if board.data["display"]:
        found += [Connection(_3V3, "display", "VCC"), Connection(_DISPLAY_GROUND, "display", "GND")]
    if board.data["keys"]:
        found += [Connection(_RUN, "key", "RESET"), Connection(_GROUND, "ground", "Ground")]
        found += [Connection(_VSYS, "power", "Power: VSYS")]
    if board.data["power_hold"] is not None:
        found += [Connection(_VBUS, "power", "Power: VBUS")]
    return sorted(found)


def use(board: Board, field: str) -> tuple[str, str]:
    """The kind and the label of what that field of the board file wires."""
    name = field.rpartition(".")[2]
    if field.startswith(("keys.row", "keys.column")):
        return "other", f"Keypad {name}"
    if field.startswith("keys."):
        if name == wake_key(board) and board.data["power_hold"] is not None:
            return "power", f"Power: {legend(name)} key"
        return "key", f"Key {name}" if name.isdigit() else legend(name)
    if field.startswith("display."):
        return "display", name.upper()
    return {
        "piezo": ("piezo", "Piezo"),
        "power_hold": ("power", "Power: hold"),
        "amplifier": ("other", "Amplifier: enable"),
        "battery.pin": ("power", "A third of the cells' voltage"),
        "battery.usb_pin": ("power", "High on USB power"),
        "knob.a": ("other", "Knob A"),
        "knob.b": ("other", "Knob B"),
        "lights.pin": ("other", "Lights: data in"),
    }[field]
