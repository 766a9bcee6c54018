"""What a board.json may say. A fault is a UserError that names the field."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from holdem399.errors import UserError

KEYS = ("1", "2", "3", "4", "5", "6", "7", "DEAL", "REVIEW", "FOLD", "CALL", "RAISE")
OPTIONAL_KEYS = ("MUTE", "POWER")
LEGENDS = {
    "DEAL": "DEAL/START/BET",
    "REVIEW": "NEW GAME/REVIEW",
    "FOLD": "LIMIT/FOLD",
    "CALL": "AMOUNT/CHECK/CALL",
    "RAISE": "RAISE/POT",
    "POWER": "ON/OFF",
}
HARDWARE = ("keys", "display", "piezo", "power_hold", "battery")
PAPERS = ("title", "description", "parts")

_CONTROLLERS = {"ssd1306": ("i2c", 255), "sh1106": ("i2c", 255), "st7567": ("spi", 63)}
_BUS_PINS = {"i2c": ("sda", "scl"), "spi": ("cs", "sck", "mosi", "dc", "rst")}
# The RP2040 brings each bus signal out on these pins only, for its buses 0 and 1.
_SERVING = {
    "sda": ((0, 4, 8, 12, 16, 20, 28), (2, 6, 10, 14, 18, 22, 26)),
    "scl": ((1, 5, 9, 13, 17, 21), (3, 7, 11, 19, 27)),
    "sck": ((2, 6, 18, 22), (10, 14, 26)),
    "mosi": ((3, 7, 19), (11, 27)),
}
_RESERVED = {
    15: ("USB start-up borrows it", None),
    23: ("it drives the Pico's regulator", None),
    24: ("it senses USB power", "battery.usb_pin"),
    25: ("it drives the Pico's LED", None),
    29: ("it measures VSYS", "battery.pin"),
}
_LOWEST_SAFE_MV = 2000  # below this the flash is at risk


def check(board: Any) -> None:
    """Refuse a wrong board, and put its names into the letter case that the firmware reads."""
    _fields(board, "the board", HARDWARE + PAPERS)
    _papers(board)
    if isinstance(board["keys"], dict):
        board["keys"] = {name.upper(): pin for name, pin in board["keys"].items()}
    if board["keys"] != {}:
        _fields(board["keys"], "keys", KEYS, OPTIONAL_KEYS)
        if board["display"] is None:
            raise UserError("a board with keys needs a display")
    elif board["power_hold"] is not None:
        raise UserError("power_hold needs keys: one of them switches the latch on")
    if board["display"] is not None:
        _display(board["display"])
    if board["battery"] is not None:
        _battery(board["battery"])
    _pins_are_free(board)


def pins(board: dict[str, Any]) -> Iterator[tuple[str, int]]:
    """Each field that names a GPIO, with its value."""
    for name, pin in board["keys"].items():
        yield f"keys.{name}", pin
    if board["display"]:
        for name, pin in board["display"]["pins"].items():
            yield f"display.pins.{name}", pin
    for name in ("piezo", "power_hold"):
        if board[name] is not None:
            yield name, board[name]
    if board["battery"]:
        for name in ("pin", "usb_pin"):
            yield f"battery.{name}", board["battery"][name]


def _pins_are_free(board: dict[str, Any]) -> None:
    used: dict[int, str] = {}
    for field, pin in pins(board):
        _number(pin, field, 0, 29)
        if pin in _RESERVED and _RESERVED[pin][1] != field:
            raise UserError(f"{field} cannot be GP{pin}: {_RESERVED[pin][0]}")
        if pin in used:
            raise UserError(f"GP{pin} is used twice, by {used[pin]} and {field}")
        used[pin] = field


def _display(display: Any) -> None:
    required = ("controller", "bus", "id", "pins", "offset", "contrast")
    _fields(display, "display", required, ("flip",))
    controller = _word(display, "controller", list(_CONTROLLERS))
    bus, most_contrast = _CONTROLLERS[controller]
    _word(display, "bus", [bus])
    _number(display["id"], "display.id", 0, 1)
    _number(display["offset"], "display.offset", 0, 4)
    if not isinstance(display.get("flip", False), bool):
        raise _wrong("display.flip", "true or false", display["flip"])
    if not isinstance(display["contrast"], list) or len(display["contrast"]) != 5:
        raise _wrong("display.contrast", "a list of five values", display["contrast"])
    for value in display["contrast"]:
        _number(value, "display.contrast", 0, most_contrast)
    _fields(display["pins"], "display.pins", _BUS_PINS[bus])
    for signal, pin in display["pins"].items():
        _number(pin, f"display.pins.{signal}", 0, 29)
        if signal in _SERVING and pin not in (serving := _SERVING[signal][display["id"]]):
            raise UserError(
                f"display.pins.{signal}: GP{pin} cannot be {signal.upper()} of "
                f"{bus.upper()}{display['id']}; these can: {', '.join(f'GP{n}' for n in serving)}"
            )


def _battery(battery: Any) -> None:
    _fields(battery, "battery", ("pin", "usb_pin", "warn_mv", "off_mv"))
    _number(battery["pin"], "battery.pin (an ADC pin)", 26, 29)
    _number(battery["off_mv"], "battery.off_mv", _LOWEST_SAFE_MV, 5500)
    _number(battery["warn_mv"], "battery.warn_mv", battery["off_mv"], 5500)


def _papers(board: dict[str, Any]) -> None:
    texts = [("title", board["title"]), ("description", board["description"])]
    if not isinstance(board["parts"], list):
        raise _wrong("parts", "a list", board["parts"])
    for index, part in enumerate(board["parts"]):
        _fields(part, f"parts[{index}]", ("count", "part", "use"))
        _number(part["count"], f"parts[{index}].count", 1, 999)
        texts += [(f"parts[{index}].{name}", part[name]) for name in ("part", "use")]
    for field, text in texts:
        if not isinstance(text, str):
            raise _wrong(field, "text", text)


def _fields(value: Any, field: str, required: Sequence[str], optional: Sequence[str] = ()) -> None:
    if not isinstance(value, dict):
        raise _wrong(field, "an object", value)
    known = [*required, *optional]
    for name in value:
        if name not in known:
            raise UserError(f"unknown {name!r} in {field}: choose from {', '.join(known)}")
    for name in required:
        if name not in value:
            raise UserError(f"'{name}' is missing from {field}")


def _word(display: dict[str, Any], name: str, choices: list[str]) -> str:
    word = str(display[name]).strip().lower()
    if word not in choices:
        raise _wrong(f"display.{name}", " or ".join(choices), display[name])
    display[name] = word
    return word


def _number(value: Any, field: str, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise _wrong(field, f"a whole number from {least} to {most}", value)


def _wrong(field: str, wanted: str, value: Any) -> UserError:
    return UserError(f"{field} must be {wanted}, not {json.dumps(value)}")
