"""What a screen may answer with. `Ui.obey` carries each of them out."""

from micropython import const

from holdem.ui.screens.screen import Answer, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

REDRAW = Answer()
GO_ON = Answer()  # to whatever the game shows next
LOOK = Answer()  # turn up the cards of the person who is to act
LOOK.reveals = True
SKIP = Answer()  # to the next turn of a person, if none is left in this hand
MENU = Answer()  # open the main menu
SWITCH_OFF = Answer()


class Refuse(Answer):
    """Say why not, on the last line."""

    cue = "refuse"

    def __init__(self, reason: str) -> None:
        self.reason = reason


class Open(Answer):
    """Put another screen over this one."""

    def __init__(self, screen: Screen, cue: str = "", costly: bool = False) -> None:
        self.screen, self.cue, self.costly = screen, cue, costly
        self.reveals = bool(screen.viewer)


class Swap(Answer):
    """Put another screen in this one's place."""

    def __init__(self, screen: Screen, cue: str = "") -> None:
        self.screen, self.cue = screen, cue


class Back(Answer):
    """Close that many screens. `tapped` are keys that a hand may well press next by mistake."""

    def __init__(self, screens: int = 1, tapped: "Sequence[str]" = ()) -> None:
        self.screens, self.tapped = screens, tapped


class Change(Answer):
    """Call a function that changes the game, and save. It may return an answer of its own."""

    def __init__(
        self,
        function: "Callable[..., Answer | None]",
        *arguments: "Any",
        then: Answer = REDRAW,
        costly: bool = True,
    ) -> None:
        self.function, self.arguments, self.then, self.costly = function, arguments, then, costly


class Do(Answer):
    """Call a function that changes no game, once the key has passed the tap guard."""

    def __init__(self, function: "Callable[[], Answer | None]", costly: bool = False) -> None:
        self.function, self.costly = function, costly


class Resume(Answer):
    """Another game has taken this one's place: show it. `heading` stands over its setup.

    `over` is a screen to open over it at once.
    """

    cue = "card"

    def __init__(self, heading: str = "", over: "Screen | None" = None) -> None:
        self.heading, self.over = heading, over


class Deal(Answer):
    """Start the next hand, once those screens have passed. `skipping` goes straight to a turn."""

    costly = True

    def __init__(self, first: "Sequence[Screen]" = (), skipping: bool = False) -> None:
        self.first, self.skipping = first, skipping


class Play(Answer):
    """The person to act makes his move."""

    costly = True

    def __init__(self, action: str, total: int = 0) -> None:
        self.action, self.total = action, total


class ShowFive(Answer):
    costly = True

    def __init__(self, picked: list[int]) -> None:
        self.picked = picked


class Hurry(Answer):
    """End a passing screen now."""

    def __init__(self, costly: bool) -> None:
        self.costly = costly
