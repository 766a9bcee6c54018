"""A setting is declared once. Its default, its saving, its check and its menu line follow.

The settings themselves are in game/options.py and poker/house_rules.py.
"""

from micropython import const

from holdem.fields import one_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from holdem.fields import Check

    Value = TypeVar("Value")

OFF_ON = (False, True)
_ON_A_PAGE = const(4)


class Setting:
    def __init__(
        self,
        default: "Any",
        values: "tuple[Any, ...]",
        label: str = "",
        help: "str | tuple[str, ...]" = "",  # one line for all of the values, or one for each
        place: tuple[int, int] = (0, 0),  # its page of the options and its number there, if any
        names: tuple[str, ...] = (),  # how the values are shown, if not as they are
        barred: "Callable[[Any], str] | None" = None,  # given the owner: why it cannot be had now
    ) -> None:
        self.default, self.values, self.label, self.place = default, values, label, place
        self._help, self._barred = help, barred
        self._names = names or (("off", "on") if values == OFF_ON else values)

    def name_of(self, value: object) -> str:
        return str(self._names[self.values.index(value)])

    def help_on(self, value: object) -> str:
        return self._help if isinstance(self._help, str) else self._help[self.values.index(value)]

    def why_barred(self, owner: object) -> str:
        return self._barred(owner) if self._barred else ""


def setting(default: "Value", *details: "Any", **named: "Any") -> "Value":
    """Declare a `Setting` in the body of a class. On an instance it is simply its value."""
    declared: Any = Setting(default, *details, **named)
    return declared  # type: ignore[no-any-return]


class Settings:
    """The base of a class that declares settings, which must then be passed to `collect`."""

    SETTINGS: "dict[str, Setting]"
    SAVED: "dict[str, Check]"

    def __init__(self) -> None:
        for name, declared in self.SETTINGS.items():
            setattr(self, name, declared.default)

    def in_force(self, name: str) -> "Any":
        """Its value, or its default while it is barred. The choice is remembered meanwhile."""
        declared = self.SETTINGS[name]
        return declared.default if declared.why_barred(self) else getattr(self, name)

    def step(self, name: str) -> None:
        """To its next value, wrapping round."""
        values = self.SETTINGS[name].values
        setattr(self, name, values[(values.index(getattr(self, name)) + 1) % len(values)])


def collect(owner: "Value") -> "Value":
    """A decorator for such a class."""
    found = {name: each for name, each in owner.__dict__.items() if isinstance(each, Setting)}
    owner.SETTINGS = found  # type: ignore[attr-defined]
    owner.SAVED = {name: one_of(each.values) for name, each in found.items()}  # type: ignore[attr-defined]
    return owner


def pages_of(*owners: "type[Settings]") -> list[dict[int, str]]:
    """The options' pages in order, each with its settings' names by number. None is empty."""
    pages: dict[int, dict[int, str]] = {}
    for owner in owners:
        for name, declared in owner.SETTINGS.items():
            if not declared.label:
                continue
            page, number = declared.place
            if page < 1 or not 1 <= number <= _ON_A_PAGE:
                raise ValueError(f"the setting {name} needs a page, and a number from 1 to 4")
            first = pages.setdefault(page, {}).setdefault(number, name)
            if first != name:
                raise ValueError(f"{first} and {name} are both number {number} on page {page}")
    return [pages[page] for page in sorted(pages)]
