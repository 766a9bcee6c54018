"""What a class saves, and how each value is checked when it is read back.

A class has a dict `SAVED`, from the name of an attribute to its check. A field that a save
lacks keeps the value that the constructor gave it, so a field added later needs no migration.
"""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Check = Callable[[Any], bool]


class DamagedError(ValueError):
    """What was stored cannot be right. No other error may cost the owner his save."""


def dump(thing: "Any") -> "dict[str, Any]":
    return {name: getattr(thing, name) for name in thing.SAVED}


def restore(thing: "Any", saved: "Any") -> "Any":
    """Set each of the thing's saved attributes, and return the thing."""
    require(type(saved) is dict, type(thing).__name__)
    for name, check in thing.SAVED.items():
        if name in saved:
            require(check(saved[name]), name)
            setattr(thing, name, saved[name])
    return thing


def require(sound: object, name: str) -> None:
    if not sound:
        raise DamagedError(f"the save's {name} is not valid")


# A check keeps its terms as default arguments: a closure takes over twice the heap.


def whole(least: int, most: int) -> "Check":
    def check(value: "Any", least: int = least, most: int = most) -> bool:
        return type(value) is int and least <= value <= most

    return check


def one_of(choices: tuple[object, ...]) -> "Check":
    def check(value: "Any", choices: tuple[object, ...] = choices) -> bool:
        return type(value) is type(choices[0]) and value in choices

    return check


def list_of(each: "Check", most: int, least: int = 0) -> "Check":
    def check(value: "Any", each: "Check" = each, most: int = most, least: int = least) -> bool:
        return type(value) is list and least <= len(value) <= most and all(map(each, value))

    return check


def per_seat(check: "Check") -> "Check":
    """Lists are indexed by seat, 1 to 7; entry 0 is unused."""
    return list_of(check, 8, 8)


def letters(first: int, last: int, most: int, least: int = 0) -> "Check":
    """A string of characters whose codes are `first` to `last`."""

    def check(value: "Any") -> bool:
        if type(value) is not str or not least <= len(value) <= most:
            return False
        return not value or first <= min(value.encode()) <= max(value.encode()) <= last

    return check


FLAG = one_of((False, True))
COUNT = whole(0, 999_999_999)
