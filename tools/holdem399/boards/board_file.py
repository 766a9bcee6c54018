"""What a board.json may say. A fault is a UserError that names the field."""

import json
import re
from collections.abc import Iterator
from typing import Any

from holdem399.boards import display_file, fields, modules
from holdem399.boards.modules import Module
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
OPTIONAL_HARDWARE = ("module", "keypad", "amplifier", "knob", "lights")
PAPERS = ("title", "description", "parts")

_LOWEST_SAFE_MV = 2000  # at the module: below this the flash is at risk


def check(board: Any) -> None:
    """Refuse a wrong board, and put its names into the letter case that the firmware reads."""
    fields.only(board, "the board", HARDWARE + PAPERS, OPTIONAL_HARDWARE)
    _papers(board)
    if "module" in board:
        fields.word(board, "module", modules.MODULES)
    _keys(board)
    if board["display"] is not None:
        display_file.check(board["display"], module(board).reserved)
    for field, name in own_drivers(board):
        if not (isinstance(name, str) and re.fullmatch(r"[a-z_][a-z0-9_]*\.py", name)):
            raise fields.wrong(field, 'a file beside board.json, named like "my_part.py"', name)
    _extras(board)
    _power(board)
    _pins_are_free(board)


def module(board: dict[str, Any]) -> Module:
    return modules.MODULES[board.get("module", modules.DEFAULT)]


def flashed(board: dict[str, Any]) -> bytes:
    """The board.json that goes on a unit: the wiring, without the words."""
    return json.dumps({name: each for name, each in board.items() if name not in PAPERS}).encode()


def own_drivers(board: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each field that names a file of the builder's, with its value."""
    if board.get("keypad", "buttons") not in ("buttons", "matrix"):
        yield "keypad", board["keypad"]
    if "driver" in (board["display"] or {}):
        yield "display.driver", board["display"]["driver"]


def matrix(board: dict[str, Any]) -> dict[str, list[int]]:
    """The GPIOs of the "row"s and the "column"s, in the order in which the keys name them."""
    places = list(board["keys"].values())
    return {
        line: list(dict.fromkeys(place[side] for place in places))
        for side, line in enumerate(("row", "column"))
    }


def pins(board: dict[str, Any]) -> Iterator[tuple[str, int]]:
    """Each field that names a GPIO, with its value."""
    keypad = board.get("keypad", "buttons")
    if keypad == "matrix":
        for line, numbers in matrix(board).items():
            yield from ((f"keys.{line} {n}", pin) for n, pin in enumerate(numbers, 1))
    elif keypad == "buttons":
        yield from ((f"keys.{name}", pin) for name, pin in board["keys"].items())
    if board["display"]:
        for name, pin in board["display"]["pins"].items():
            yield f"display.pins.{name}", pin
    for name in ("piezo", "amplifier", "power_hold"):
        if board.get(name) is not None:
            yield name, board[name]
    for part in ("battery", "knob", "lights"):
        for name in ("pin", "usb_pin", "a", "b"):
            if name in (board.get(part) or {}):
                yield f"{part}.{name}", board[part][name]


def _pins_are_free(board: dict[str, Any]) -> None:
    carrier, used = module(board), dict[int, str]()
    meant_for = {"battery.pin": carrier.vsys_pin, "battery.usb_pin": carrier.usb_pin}
    for field, pin in pins(board):
        fields.number(pin, field, 0, 29)
    taken = carrier.reserved.keys() | {pin for _, pin in pins(board)}
    free = ", ".join(f"GP{pin}" for pin in range(30) if pin not in taken) or "none"
    for field, pin in pins(board):
        if pin in carrier.reserved and meant_for.get(field) != pin:
            advice = "leave it out" if field == "battery.usb_pin" else f"these are free: {free}"
            raise UserError(f"{field} cannot be GP{pin}: {carrier.reserved[pin]}; {advice}")
        if pin in used:
            twice = f"GP{pin} is used twice, by {used[pin]} and {field}"
            raise UserError(f"{twice}; these are free: {free}")
        used[pin] = field


def _keys(board: dict[str, Any]) -> None:
    if isinstance(board["keys"], dict):
        board["keys"] = {name.upper(): place for name, place in board["keys"].items()}
    if not str(board.get("keypad", ".py")).endswith(".py"):
        fields.word(board, "keypad", ("buttons", "matrix", "a .py file beside board.json"))
    if board["keys"] == {}:
        for name in ("power_hold", "keypad", "knob", "lights"):
            if board.get(name) is not None:
                raise UserError(f"{name} needs keys: add them, or do without it")
        return
    fields.only(board["keys"], "keys", KEYS, OPTIONAL_KEYS)
    if board["display"] is None:
        raise UserError("a board with keys needs a display")
    if board.get("keypad") == "matrix":
        _matrix(board["keys"])
    elif "keypad" not in board and all(isinstance(each, list) for each in board["keys"].values()):
        raise UserError('keys that each name a row and a column need "keypad": "matrix"')


def _matrix(keys: dict[str, Any]) -> None:
    seen: dict[tuple[int, ...], str] = {}
    for name, place in keys.items():
        if not isinstance(place, list) or len(place) != 2:
            raise fields.wrong(f"keys.{name}", "its row's and column's pins, like [0, 4]", place)
        for pin in place:
            fields.number(pin, f"keys.{name}", 0, 29)
        if (other := seen.setdefault(tuple(place), name)) != name:
            raise UserError(f"keys.{other} and keys.{name} are both at {place}: move one")


def _extras(board: dict[str, Any]) -> None:
    if board.get("amplifier") is not None and board["piezo"] is None:
        raise UserError("amplifier needs piezo, which is the pin that carries the sound")
    if board.get("knob") is not None:
        fields.only(board["knob"], "knob", ("a", "b"))
    if (lights := board.get("lights")) is not None:
        fields.only(lights, "lights", ("pin", "keys"))
        given = lights["keys"] if isinstance(lights["keys"], list) else []
        names = [str(name).strip().upper() for name in given]
        if not names or not set(names) <= board["keys"].keys():
            wanted = f"a list, in the chain's order, of {', '.join(board['keys'])}"
            raise fields.wrong("lights.keys", wanted, lights["keys"])
        lights["keys"] = names


def _power(board: dict[str, Any]) -> None:
    carrier, battery = module(board), board["battery"]
    if board["power_hold"] is not None and board.get("keypad") == "matrix":
        raise UserError(
            "power_hold needs a wake key to ground, and a matrix has none: make it null"
        )
    if battery is None:
        if board["power_hold"] is not None and carrier.vsys_pin is None:
            raise UserError(f"power_hold needs battery: the {carrier.title} cannot sense USB")
        return
    fields.only(battery, "battery", ("pin", "warn_mv", "off_mv"), ("usb_pin", "drop_mv"))
    fields.number(battery["pin"], "battery.pin (an ADC pin)", 26, 29)
    if "usb_pin" not in battery and carrier.usb_pin is None and battery["pin"] != carrier.vsys_pin:
        raise UserError(
            f"'usb_pin' is missing from battery: the {carrier.title} needs one, high on USB"
        )
    drop = battery.get("drop_mv", 0)
    fields.number(drop, "battery.drop_mv", 0, 1000)
    fields.number(battery["off_mv"], "battery.off_mv", _LOWEST_SAFE_MV + drop, 5500)
    fields.number(battery["warn_mv"], "battery.warn_mv", battery["off_mv"], 5500)


def _papers(board: dict[str, Any]) -> None:
    texts = [("title", board["title"]), ("description", board["description"])]
    if not isinstance(board["parts"], list):
        raise fields.wrong("parts", "a list", board["parts"])
    for index, part in enumerate(board["parts"]):
        fields.only(part, f"parts[{index}]", ("count", "part", "use"))
        fields.number(part["count"], f"parts[{index}].count", 1, 999)
        texts += [(f"parts[{index}].{name}", part[name]) for name in ("part", "use")]
    for field, text in texts:
        if not isinstance(text, str):
            raise fields.wrong(field, "text", text)
