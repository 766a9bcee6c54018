"""Timing a key that does something more when it is kept down."""

from holdem.ui.screens.screen import NEVER


class Hold:
    def __init__(self, ms: int) -> None:
        self._ms = ms
        self._key = ""
        self.held_ms = 0

    def start(self, key: str) -> None:
        self._key, self.held_ms = key, 0

    def stop(self) -> None:
        self._key = ""

    def release(self, key: str) -> None:
        if key == self._key:
            self.stop()

    def step(self, elapsed: int) -> bool:
        """True once, when the key has been down for long enough."""
        if not self._key:
            return False
        self.held_ms += elapsed
        if self.held_ms >= self._ms:
            self.stop()
        return not self._key

    def due(self) -> int:
        return self._ms - self.held_ms if self._key else NEVER
