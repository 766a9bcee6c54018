"""The base of the screens that go by themselves."""

from holdem.game.game import Game
from holdem.ui.screens.answers import GO_ON, SKIP, Hurry
from holdem.ui.screens.screen import Answer, Screen

_BEAT_MS = {"slow": 1_100, "normal": 600, "fast": 300}


class Passing(Screen):
    """Shows for a number of beats. DEAL hurries it."""

    passing = True
    worth_seeing = False  # so a DEAL that was being tapped already does not hurry it

    def __init__(self, game: Game, beats: int = 1) -> None:
        super().__init__(game)
        self._left_ms = beats * _BEAT_MS[game.options.pace]

    def live_keys(self) -> tuple[str, ...]:
        return ("DEAL",)

    def key(self, key: str) -> Answer:
        return Hurry(costly=self.worth_seeing)

    def if_held(self, key: str) -> "Answer | None":
        return SKIP if key == "FOLD" else None

    def step(self, elapsed: int) -> "Answer | None":
        self._left_ms = max(0, self._left_ms - elapsed)
        return None if self._left_ms else GO_ON

    def due(self) -> int:
        return self._left_ms
