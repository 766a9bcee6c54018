"""Saving an object's attributes as JSON values, and checking them on the way back.

A class lists what it saves as `SAVED = {attribute: check}`. A field that a save lacks keeps the
value that the constructor gave it, so a field added later needs no migration.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Check = Callable[[Any], bool]

MOST_CHIPS = 99_999_999


def whole(least: int, most: int) -> "Check":
    return lambda value: type(value) is int and least <= value <= most


def one_of(*choices: object) -> "Check":
    return lambda value: type(value) is type(choices[0]) and value in choices


def list_of(check: "Check", most: int, least: int = 0) -> "Check":
    return lambda value: (
        type(value) is list and least <= len(value) <= most and all(map(check, value))
    )


def letters(first: int, last: int, most: int, least: int = 0) -> "Check":
    """A string of characters whose codes are `first` to `last`."""

    def check(value: "Any") -> bool:
        if type(value) is not str or not least <= len(value) <= most:
            return False
        return not value or first <= min(value.encode()) <= max(value.encode()) <= last

    return check


def per_seat(check: "Check") -> "Check":
    """Lists are indexed by seat, 1 to 7; entry 0 is unused."""
    return list_of(check, 8, 8)


FLAG = one_of(False, True)
SEAT = whole(0, 7)  # 0 is nobody
CARD = whole(0, 51)
CHIPS = whole(0, MOST_CHIPS)
COUNT = whole(0, 999_999_999)


def dump(thing: "Any") -> "dict[str, Any]":
    return {name: getattr(thing, name) for name in thing.SAVED}


def restore(thing: "Any", saved: "Any") -> None:
    require(type(saved) is dict, type(thing).__name__)
    for name, check in thing.SAVED.items():
        if name in saved:
            require(check(saved[name]), name)
            setattr(thing, name, saved[name])


def require(sound: object, what: str) -> None:
    if not sound:
        raise ValueError(f"the save's {what} is not valid")
