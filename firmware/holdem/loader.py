"""Loading modules ahead of the key that needs them, and dropping those that a hand does not need.

An import takes some 20 ms on the board, and all of the code together would crowd the heap.
"""

import sys

from micropython import const

from holdem.poker.hand import BETTING, DEALING, OVER, SHOWDOWN
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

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
_COACH = const(("exact", "coach"))
_OF_A_TURN = const(("handover", "acting", "notices"))
_STUDY = const(("last_hand", "record"))


class Loader:
    def __init__(self) -> None:
        self._waiting: list[tuple[str, str]] = []
        self._phase = ""

    def follow(self, game: "Game", screen_name: str) -> None:
        """Plan anew when the betting or a hand ends, when one begins, and when the options open."""
        table = game.table
        hand = table.hand_in_play()
        phase = hand.stage() if hand else "options" if screen_name == "options" else OVER
        if phase in (self._phase, DEALING):
            return
        screens: tuple[str, ...] = ("screen", "review")
        screens += _STUDY if phase == "options" else _OF_A_TURN
        extras: tuple[str, ...] = ()
        if phase == BETTING:
            extras = ("sizing",) * (table.form != LIMIT) + ("coaching",) * game.options.coach
            _drop(_GAME, ("story",))
        elif hand:
            screens += ("showdown",) * (phase == SHOWDOWN) + ("result",)
        else:
            screens += ("result" if table.hand else "setup", "options")

        self._phase, self._waiting = phase, []
        self._want(_SCREENS, screens)
        self._want(_PLAYERS, _THINKING)
        if "coaching" in extras:
            self._want(_PLAYERS, _COACH)
        else:
            _drop(_PLAYERS, _COACH)
        self._want(_SCREENS, extras)
        _drop(_GAME, ("restoring",))
        kept, loaded = screens + extras, sys.modules[_SCREENS].__dict__  # dir() would take 30 ms
        _drop(_SCREENS, [name for name in loaded if not (name in kept or name.startswith("__"))])

    def busy(self) -> bool:
        return bool(self._waiting)

    def load_one(self) -> None:
        __import__(".".join(self._waiting.pop(0)))

    def _want(self, package: str, names: tuple[str, ...]) -> None:
        self._waiting += [(package, name) for name in names if not _loaded(package, name)]


def _loaded(package: str, name: str) -> bool:
    return hasattr(sys.modules.get(package), name)


def _drop(package: str, names: "Sequence[str]") -> None:
    for name in names:
        if _loaded(package, name):
            delattr(sys.modules[package], name)
            del sys.modules[f"{package}.{name}"]
