"""Checks of one value in a JSON file. Each fault names the field, and says what would do."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from holdem399.errors import UserError


def only(value: Any, field: str, required: Sequence[str], optional: Sequence[str] = ()) -> None:
    """An object with all of the required names, and no unknown one."""
    if not isinstance(value, dict):
        raise wrong(field, "an object", value)
    known = [*required, *optional]
    for name in value:
        if name not in known:
            raise UserError(f"unknown {name!r} in {field}: choose from {', '.join(known)}")
    for name in required:
        if name not in value:
            raise UserError(f"'{name}' is missing from {field}")


def word(holder: dict[str, Any], field: str, choices: Collection[str]) -> str:
    """One of those words, in any letter case. It is put back as the firmware reads it."""
    name = field.rpartition(".")[2]
    given = str(holder[name]).strip().lower()
    if given not in choices:
        raise wrong(field, " or ".join(choices), holder[name])
    holder[name] = given
    return given


def number(value: Any, field: str, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise wrong(field, f"a whole number from {least} to {most}", value)


def wrong(field: str, wanted: str, value: Any) -> UserError:
    return UserError(f"{field} must be {wanted}, not {json.dumps(value)}")
