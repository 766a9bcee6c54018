"""What every screen is: it takes a key, takes time passing, and draws.

A screen changes nothing outside itself. It answers with what should happen (see answers.py), and
ui/ui.py does it. docs/extending.md works through a new one.
"""

from micropython import const

from holdem.ui.amounts import Amounts

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from holdem.game.game import Game
    from holdem.poker.hand import Hand
    from holdem.ui.canvas import Canvas

NEVER = 1_000_000  # milliseconds; auto-off comes sooner
BAR_AFTER_MS = 700  # NEW GAME, held for that long over any screen, brings up its bar
NUMBERS = ("1", "2", "3", "4", "5", "6", "7")


def number(key: str) -> int:
    """1 to 7 for a number key, and otherwise 0."""
    return int(key) if key.isdigit() else 0


class Answer:
    cue = ""  # the sound that goes with it, in place of the key's click
    costly = False  # it bets, folds, deals, seats or changes a setting, so no stray tap may do it
    reveals = False  # it turns somebody's cards up


class Screen:
    name = ""
    passing = False  # it goes by itself, while the computers think
    cue = ""  # the sound when the game brings it up
    viewer = 0  # the seat whose hidden cards it shows
    battery_at: "tuple[int, int] | None" = None  # where the low-cells mark has room

    def __init__(self, game: "Game") -> None:
        self.game, self.table = game, game.table

    @property
    def hand(self) -> "Hand":
        assert self.table.hand
        return self.table.hand

    @property
    def amounts(self) -> Amounts:
        return self.amounts_at(self.table.big_blind())

    def amounts_at(self, big_blind: int) -> Amounts:
        return Amounts(big_blind if self.game.options.in_blinds else 0)

    def live_keys(self) -> "Sequence[str]":
        """Those that do something now. A board may light them, so they betray no hidden card."""
        return ()

    def key(self, key: str) -> Answer:
        """Called with a live key only."""
        raise NotImplementedError

    def why_not(self, key: str) -> str:
        """Why that key is not live, if a player might expect it to be."""
        return ""

    def if_held(self, key: str) -> "Answer | None":
        """Asked as any key goes down: what follows if it is kept down."""
        return None

    def refresh(self) -> None:
        """The screens over it have closed, and may have changed the game."""

    def release(self, key: str) -> "Answer | None":
        return None

    def turn_knob(self, clicks: int) -> "Answer | None":
        return None

    def step(self, elapsed: int) -> "Answer | None":
        """Let that many milliseconds pass, and do a slice of any work."""
        return None

    def due(self) -> int:
        """Milliseconds until the next step is wanted; 0 while there is work to do."""
        return NEVER

    def has_more_to_show(self) -> bool:
        return self.passing

    def describe(self) -> list[str]:
        """Short sentences for a player who cannot see it. They tell no more than it shows."""
        return []

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError
