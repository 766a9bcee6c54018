"""The screen that is up, and what holds on every screen: REVIEW, MUTE, the guard, the toast."""

from micropython import const

from holdem.ui import flow, widgets, words
from holdem.ui.screens.screen import NEVER, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.device.unit import Unit
    from holdem.game.game import Game
    from holdem.ui.canvas import Canvas

_GUARD_MS = const(300)  # a double tap is quicker than this
_REPEAT_MS = const(700)  # and so is tapping away to hurry things on
_BETTING_KEYS = const(("DEAL", "FOLD", "CALL", "RAISE"))
BAR_AFTER_MS = 700


class Ui:
    """Screens set `stale`, `unsaved`, `cue` and `wants_off`; the app acts on them."""

    def __init__(self, game: "Game", unit: "Unit") -> None:
        self.game, self.unit = game, unit
        self.flow = flow.Flow(self)
        self.screen = Screen(self)
        self.stale = True
        self.unsaved = False
        self.cue = ""
        self.wants_off = False
        self.down: set[str] = set()
        self._toast: tuple[str, tuple[str, ...]] = ("", ())
        self._toast_ms = 0
        self._guard_ms = 0
        self._guarded: tuple[str, ...] = ()
        self._renewal = "", 0  # the key whose every edge starts the guard again, and for how long
        self._since_deal_ms = _GUARD_MS
        self._until_bar_ms = 0

    def show(self, screen: Screen) -> None:
        self.screen = screen
        self.stale = True

    def tell(self, heading: str, *lines: str) -> None:
        self._toast, self._toast_ms = (heading, lines), 3_000 if lines else 800
        self.stale = True

    def guard(self) -> None:
        """Ignore the betting keys for a moment, so that a double tap costs nothing."""
        self._guard_ms, self._guarded, self._renewal = _GUARD_MS, _BETTING_KEYS, ("", 0)

    def guard_against_deal(self) -> None:
        """Ignore them until DEAL, which also hurries the computers, has been left alone."""
        self._guard_ms = _GUARD_MS - self._since_deal_ms
        self._guarded, self._renewal = _BETTING_KEYS, ("DEAL", _GUARD_MS)

    def guard_against_repeat(self, key: str) -> None:
        """Ignore that key until it has been left alone: once more would fold, or go all in."""
        self._guard_ms, self._guarded, self._renewal = _REPEAT_MS, (key,), (key, _REPEAT_MS)

    def is_ready(self) -> bool:
        """Waiting for a person, and taking every key."""
        return bool(self.screen.name) and not self._guard_ms and not self._toast_ms

    def step_volume(self) -> None:
        options = self.game.options
        options.volume = (options.volume - 1) % len(words.VOLUMES)
        self.unsaved = True

    def switch_off(self) -> None:
        self.down.clear()
        self.wants_off, self.cue = False, ""
        self._until_bar_ms = self._toast_ms = self._guard_ms = 0

    def press(self, key: str) -> None:
        self.down.add(key)
        self._edge(key)
        if self._guard_ms and key in self._guarded:
            return
        screen = self.screen
        self.cue = "key"
        if self._toast_ms:
            self._toast_ms, self.stale = 0, True
        if key == "REVIEW":
            self._until_bar_ms = BAR_AFTER_MS
        complaint, screen.complaint = screen.complaint, ""
        if screen.key(key) or self._common_key(key):
            self.stale = True
        else:
            self.cue, screen.complaint = "tick", complaint

    def release(self, key: str) -> None:
        self.down.discard(key)
        self._edge(key)
        if key == "REVIEW":
            self._until_bar_ms = 0

    def step(self, elapsed: int) -> None:
        """Let time pass."""
        awaiting_frame = self.stale
        self._since_deal_ms = min(_GUARD_MS, self._since_deal_ms + elapsed)
        self._guard_ms = max(0, self._guard_ms - elapsed)
        if self._toast_ms:
            self._toast_ms = max(0, self._toast_ms - elapsed)
            self.stale = self.stale or not self._toast_ms
        if self._until_bar_ms > elapsed:
            self._until_bar_ms -= elapsed
        elif self._until_bar_ms:
            from holdem.ui.screens.holding import Holding

            elapsed += BAR_AFTER_MS - self._until_bar_ms
            self._until_bar_ms = 0
            self.show(Holding(self))
        if not awaiting_frame:  # a key's frame goes out before any thinking is done
            self.screen.step(elapsed)

    def due(self) -> int:
        """Milliseconds until something happens by itself."""
        timer = min(self._guard_ms or NEVER, self._toast_ms or NEVER, self._until_bar_ms or NEVER)
        return min(self.screen.due(), timer)

    def draw(self, canvas: "Canvas", low_battery: bool) -> None:
        canvas.clear()
        self.screen.draw(canvas)
        if low_battery and self.screen.battery_at:
            widgets.battery(canvas, *self.screen.battery_at)
        if self._toast_ms:
            widgets.toast(canvas, *self._toast)

    def _edge(self, key: str) -> None:
        if key == "DEAL":
            self._since_deal_ms = 0
        if self._guard_ms and key == self._renewal[0]:
            self._guard_ms = self._renewal[1]

    def _common_key(self, key: str) -> bool:
        if key == "MUTE":
            self.step_volume()
            self.tell(f"SOUND {words.VOLUMES[self.game.options.volume].upper()}")
            return True
        if key == "REVIEW" and self.game.table.hand:
            from holdem.ui.screens.review import Review

            self.flow.skipping = False
            self.show(Review(self))
            return True
        return False
