"""What every screen is: it takes a key, takes time passing, and draws. Drawing changes nothing."""

from micropython import const

from holdem.poker.seats import PERSON

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from holdem.poker.hand import Hand
    from holdem.ui.canvas import Canvas
    from holdem.ui.ui import Ui

NEVER = 1_000_000  # milliseconds; auto-off comes sooner
_PAUSE_MS = {"slow": 1_100, "normal": 600, "fast": 300}


def number(key: str) -> int:
    """1 to 7 for a number key, and otherwise 0."""
    return int(key) if key.isdigit() else 0


def after(value: "Any", choices: "Sequence[Any]") -> "Any":
    """The next choice, wrapping round."""
    return choices[(choices.index(value) + 1) % len(choices)]


class Screen:
    name = ""  # as the console reports it; a screen that passes by itself has none
    cue = ""  # the sound that a passing screen comes with
    complaint = ""  # why the last key was refused
    news = ""  # stands in for the title of setup, until the first key
    battery_at: "tuple[int, int] | None" = None  # where the low-cells mark has room

    def __init__(self, ui: "Ui") -> None:
        self.ui, self.table = ui, ui.game.table

    @property
    def hand(self) -> "Hand":
        assert self.table.hand
        return self.table.hand

    def key(self, key: str) -> bool:
        """False for a key that does nothing here."""
        return False

    def step(self, elapsed: int) -> None:
        """Let that many milliseconds pass, and do a slice of any work."""

    def due(self) -> int:
        """Milliseconds until the next step is wanted; 0 while there is work to do."""
        return NEVER

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def refuse(self, reason: str) -> bool:
        self.complaint = reason
        self.ui.cue = "refuse"
        return True


class Paged(Screen):
    """Turns its pages by itself, round and round."""

    pages: "Sequence[Any]" = ()
    page_ms = 2_500
    _shown_ms = 0

    def page(self) -> "Any":
        return self.pages[self._shown_ms // self.page_ms]

    def step(self, elapsed: int) -> None:
        if len(self.pages) > 1 and elapsed >= self.due():
            self.ui.stale = True
        self._shown_ms = (self._shown_ms + elapsed) % (self.page_ms * len(self.pages))

    def due(self) -> int:
        return self.page_ms - self._shown_ms % self.page_ms if len(self.pages) > 1 else NEVER


class Passing(Screen):
    """Shows for a number of beats, while the next computer thinks. DEAL hurries it."""

    def __init__(self, ui: "Ui", beats: int = 1) -> None:
        super().__init__(ui)
        self._left_ms = beats * _PAUSE_MS[ui.game.options.pace]

    def only_computers_left(self) -> bool:
        hand = self.table.hand_in_play()
        if not hand:
            return False
        return PERSON not in [
            kind for kind, live in zip(self.table.kinds, hand.betting.live) if live
        ]

    def key(self, key: str) -> bool:
        if key != "DEAL":
            return False
        self._left_ms = 0
        self.ui.flow.skipping = self.only_computers_left()
        self.step(0)
        return True

    def step(self, elapsed: int) -> None:
        flow = self.ui.flow
        self._left_ms -= elapsed
        if flow.has_to_think():
            flow.think(self.hand)
        elif self._left_ms <= 0 or flow.skipping:
            flow.go_on()

    def due(self) -> int:
        flow = self.ui.flow
        return 0 if flow.skipping or flow.has_to_think() else max(0, self._left_ms)
