"""Loading modules ahead of the key that needs them, and dropping those that a hand does not need.

An import takes some 20 ms on the board, and all of the code together would crowd the heap.
"""

import sys

from micropython import const

from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.game.game import Game

_SCREENS = const("holdem.ui.screens")
_PLAYERS = const("holdem.players")
_GAME = const("holdem.game")
# Each list is of one package's modules, those that import others last. One with machine
# code is never dropped: MicroPython would keep that code, and load a second copy.
_THINKING = const(
    (
        "characters",
        "sizes",
        "starting_hands",
        "range_kernel",
        "ranges",
        "equity",
        "draws",
        "outlook",
        "decision",
    )
)
_EVERY_HAND = const(("handover", "acting", "notices", "review", "showdown", "result"))
_STUDY = const(("last_hand", "record"))
_COACH = const(("exact", "coach"))


class Loader:
    def __init__(self) -> None:
        self._waiting: list[tuple[str, str]] = []
        self._planned_for: tuple[bool, bool] | None = None

    def follow(self, game: "Game", screen_name: str) -> None:
        """Plan anew whenever a hand begins or ends, and when the options open."""
        in_hand, in_options = bool(game.table.hand_in_play()), screen_name == "options"
        if (in_hand, in_options) == self._planned_for:
            return
        self._planned_for, self._waiting = (in_hand, in_options), []
        _drop(_GAME, ("restoring",))
        self._want(_SCREENS, _EVERY_HAND)
        self._want(_PLAYERS, _THINKING)
        if not in_hand:
            self._want(_SCREENS, _STUDY if in_options else ("options",))
            _drop(_SCREENS, ("coaching", "sizing"))
            _drop(_PLAYERS, _COACH)
            return
        if game.options.coach:
            self._want(_PLAYERS, _COACH)
            self._want(_SCREENS, ("coaching",))
        if game.table.form != LIMIT:
            self._want(_SCREENS, ("sizing",))
        _drop(_SCREENS, _STUDY + ("options", "setup", "champion", "holding"))
        _drop(_GAME, ("story",))

    def busy(self) -> bool:
        return bool(self._waiting)

    def load_one(self) -> None:
        __import__(".".join(self._waiting.pop(0)))

    def _want(self, package: str, names: tuple[str, ...]) -> None:
        self._waiting += [(package, name) for name in names if not _loaded(package, name)]


def _loaded(package: str, name: str) -> bool:
    return hasattr(sys.modules.get(package), name)


def _drop(package: str, names: tuple[str, ...]) -> None:
    for name in names:
        if _loaded(package, name):
            delattr(sys.modules[package], name)
            del sys.modules[f"{package}.{name}"]
