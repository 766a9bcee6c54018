"""The whole game, as keys in and frames out. It never blocks and reads no clock."""

from micropython import const

from holdem.loading import load_game
from holdem.saver import Saver
from holdem.ui.canvas import Canvas
from holdem.ui.screens.screen import Screen
from holdem.ui.ui import Ui

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from holdem.device.unit import Unit

_AUTO_OFF_MS = const(300_000)
_BLINK_MS = const(500)


class App:
    def __init__(self, unit: "Unit", skip_game: bool = False, woken: bool = False) -> None:
        """`skip_game` starts at setup, whatever was saved. `woken` says that a key started it."""
        self.unit = unit
        self.canvas = Canvas()
        self.low_battery = False
        self.key_is_waiting: Callable[[], bool] = bool  # the runner supplies this
        self.game, self._notices = load_game(unit, skip_game)
        self._saver = Saver(unit, self.game)
        self.ui = Ui(self.game, unit.entropy, self._saver.note_change)
        if skip_game and self.game.career.changes > self.game.career.filed:
            self._saver.note_change()  # the tournament has been set aside
        self._quiet = True
        self._contrast = -1
        heading = self._notices[0][0] if self._notices else "NEW GAME" if skip_game else ""
        self._switch_on(heading, woken)
        self._give_notice()

    @property
    def screen(self) -> Screen:
        return self.ui.screen

    def announce(self, heading: str, *lines: str) -> None:
        self.ui.announce(heading, *lines)

    def describe(self) -> list[str]:
        """What is on the screen, in sentences."""
        return self.ui.describe() if self.on else ["The unit is off."]

    def is_kept(self) -> bool:
        """Whether a start would bring this game back."""
        return self._saver.is_kept()

    def live_keys(self) -> list[str]:
        """Those that do something now."""
        return self.ui.live_keys() if self.on else []

    def needs_held_wake(self) -> bool:
        return bool(self.game.options.held_wake)

    def switch_on(self) -> None:
        self._switch_on("", woken=True)

    def switch_off(self) -> None:
        self.on = False
        self.unit.sound.stop()
        self.ui.switch_off()
        self._saver.finish()
        # The panel keeps its picture while dark, and that may be somebody's cards.
        self.canvas.clear()
        self.unit.display.show(self.canvas.buffer)
        self.unit.display.power(False)

    def note_activity(self) -> None:
        """Start the five minutes again."""
        self._idle_ms = 0

    def press(self, key: str) -> None:
        self.note_activity()
        if not self.on:
            if key in ("POWER", self.unit.wake_key):
                self.switch_on()
            return
        if key != "POWER":
            self.ui.press(key)
        if key == "POWER" or self.ui.wants_off:
            self.switch_off()

    def release(self, key: str) -> None:
        if self.on:
            self.ui.release(key)

    def turn_knob(self, clicks: int) -> None:
        if self.on:
            self.note_activity()
            self.ui.turn_knob(clicks)

    def step(self, elapsed: int) -> int:
        """Let that many milliseconds pass. Returns how long nothing will need doing."""
        if self.on:
            self._idle_ms += elapsed
            if self._idle_ms >= _AUTO_OFF_MS:
                self.switch_off()
        if not self.on:
            self._saver.step(elapsed)
            return self.due()
        ui, sound = self.ui, self.unit.sound
        ui.step(elapsed, self.key_is_waiting())
        self._give_notice()
        # A key that has come meanwhile need not wait for a save or a frame that it will outdate.
        if self.key_is_waiting():
            return 0
        self._save(elapsed)  # first, so that nothing is shown that a power cut could undo
        if self.key_is_waiting():
            return 0
        if ui.stale:
            self._draw()
        else:
            self._blink(elapsed)
            if self._quiet and self._saver.has_chores():  # a chore would stretch a note
                self._saver.do_a_chore()
                self._give_notice()  # the history may have met a full flash
            elif self._quiet and self.game.grading.has_work() and ui.due():
                self.game.grade()
        sound.volume = self.game.options.volume
        if ui.cue:
            sound.play(ui.cue)
            ui.cue = ""
        note = sound.step(elapsed)
        self._quiet = note is None
        wait = self.due() if note is None else min(note, ui.due())
        return min(wait, _BLINK_MS - self._blink_ms) if self.canvas.flashing else wait

    def due(self) -> int:
        """Milliseconds until something happens by itself, flashing and sound apart."""
        if not self.on:
            return self._saver.until_retry(_AUTO_OFF_MS)
        if self._saver.has_chores() or self.game.grading.has_work() or self.ui.stale:
            return 0
        return self._saver.until_retry(min(self.ui.due(), _AUTO_OFF_MS - self._idle_ms))

    def _switch_on(self, heading: str, woken: bool) -> None:
        self.on = True
        self._idle_ms = self._blink_ms = 0
        self.ui.switch_on(heading, [self.unit.wake_key] * woken)
        self.unit.display.power(True)

    def _give_notice(self) -> None:
        """One after another, so that none hides the last."""
        if news := self.unit.history.news():
            self._notices.append(news)
        if self._notices and not self.ui.message.heading:
            self.announce(*self._notices.pop(0))

    def _save(self, elapsed: int) -> None:
        was_failing = self._saver.failing
        self._saver.step(elapsed)
        if self._saver.failing and not was_failing:
            self.announce("NOT SAVED", "Flash full or cells flat.", "It will keep trying.")
        elif was_failing and not self._saver.failing:
            self.announce("SAVED NOW")

    def _draw(self) -> None:
        self._blink_ms = 0
        self.ui.draw(self.canvas, self.low_battery)
        if self.key_is_waiting():
            self.ui.stale = True
            return
        if self._contrast != self.game.options.contrast:
            self._contrast = self.game.options.contrast
            self.unit.display.contrast(self._contrast)
        self.unit.display.show(self.canvas.buffer)

    def _blink(self, elapsed: int) -> None:
        blinks, self._blink_ms = divmod(self._blink_ms + elapsed, _BLINK_MS)
        if blinks % 2 and self.canvas.flashing:
            self.canvas.blink()
            self.unit.display.show(self.canvas.buffer)
