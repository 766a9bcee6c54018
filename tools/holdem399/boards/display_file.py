"""What the `display` of a board.json may say."""

import json
from typing import Any

from holdem399.boards import fields
from holdem399.errors import UserError

OLEDS = ("ssd1306", "sh1106", "ssd1309")
LCDS = ("st7567", "st7565")
ORIENTATIONS = ("upright", "turned", "mirrored", "mirrored-turned")

_RATIOS = (3.0, 3.5, 4.0, 4.5, 5.0, 5.5, 6.0, 6.5)
_BUS_PINS = {"i2c": ("sda", "scl"), "spi": ("cs", "sck", "mosi", "dc", "rst")}
# The chip brings each bus signal out on these pins only, for its buses 0 and 1.
_SERVING = {
    "sda": ((0, 4, 8, 12, 16, 20, 24, 28), (2, 6, 10, 14, 18, 22, 26)),
    "scl": ((1, 5, 9, 13, 17, 21, 25, 29), (3, 7, 11, 15, 19, 23, 27)),
    "sck": ((2, 6, 18, 22), (10, 14, 26)),
    "mosi": ((3, 7, 19, 23), (11, 15, 27)),
}


def check(display: Any, reserved: dict[int, str]) -> None:
    if isinstance(display, dict) and "flip" in display:
        instead = json.dumps(in_place_of_flip(display))[1:-1] if display["flip"] else "nothing"
        raise UserError(f"display.flip is no more: in its place write {instead}")
    required = ("controller", "bus", "id", "pins", "offset", "contrast")
    fields.only(display, "display", required, ("orientation", "bias", "ratio", "driver"))
    is_lcd = fields.word(display, "display.controller", OLEDS + LCDS) in LCDS
    fields.word(display, "display.bus", ["spi"] if is_lcd else _BUS_PINS)
    fields.number(display["id"], "display.id", 0, 1)
    _picture(display)
    _voltage(display, is_lcd)
    _pins(display, reserved)


def in_place_of_flip(display: dict[str, Any]) -> dict[str, Any]:
    """Version 1.0's `flip` turned the picture, and left the spare columns to the builder."""
    offset = display.get("offset")
    if display.get("controller") in ("ssd1306", "ssd1309") or not isinstance(offset, int):
        return {"orientation": "turned"}
    return {"orientation": "turned", "offset": 4 - offset}


def _picture(display: dict[str, Any]) -> None:
    fields.number(display["offset"], "display.offset", 0, 4)
    if "orientation" in display:
        fields.word(display, "display.orientation", ORIENTATIONS)


def _voltage(display: dict[str, Any], is_lcd: bool) -> None:
    if not isinstance(display["contrast"], list) or len(display["contrast"]) != 5:
        raise fields.wrong("display.contrast", "a list of five values", display["contrast"])
    for value in display["contrast"]:
        fields.number(value, "display.contrast", 0, 63 if is_lcd else 255)
    for name in ("bias", "ratio"):
        if name in display and not is_lcd:
            raise UserError(f"display.{name} is only for {' or '.join(LCDS)}: leave it out")
    if "bias" in display:
        fields.word(display, "display.bias", ("1/9", "1/7"))
    if display.get("ratio", 5) not in _RATIOS:
        raise fields.wrong("display.ratio", "from 3.0 to 6.5, in steps of 0.5", display["ratio"])


def _pins(display: dict[str, Any], reserved: dict[int, str]) -> None:
    pins, bus = display["pins"], display["bus"]
    optional = ["rst"] if bus == "i2c" else []
    if "driver" in display and isinstance(pins, dict):  # it may have pins of its own
        optional = list(pins)
    fields.only(pins, "display.pins", _BUS_PINS[bus], optional)
    for signal, pin in pins.items():
        fields.number(pin, f"display.pins.{signal}", 0, 29)
        if signal in _SERVING and pin not in (serving := _SERVING[signal][display["id"]]):
            choices = ", ".join(f"GP{each}" for each in serving if each not in reserved)
            raise UserError(
                f"display.pins.{signal}: GP{pin} cannot be {signal.upper()} of "
                f"{bus.upper()}{display['id']}; these can: {choices}"
            )
