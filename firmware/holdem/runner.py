"""The real-time loop: keys in, the app stepped, and sleep in between."""

import gc

from micropython import const
from utime import ticks_diff, ticks_ms

from holdem import heap  # noqa: F401
from holdem.app import App
from holdem.device.gauge import FLAT, GOOD, Gauge
from holdem.drivers import board
from holdem.drivers.cpu import Cpu
from holdem.drivers.keypad import SETTLE_MS, open_keypad
from holdem.drivers.supply import Supply
from holdem.hardware import open_unit
from holdem.power import Power
from holdem.ui.crash import CrashScreen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.drivers.board import Wiring
    from holdem.drivers.knob import Driver as Knob
    from holdem.drivers.lights import Driver as Lights
    from holdem.ui.service import ServiceScreen

_CHECK_MS = const(2000)  # between looks at the cells and the display
_FUTILE_STARTS = const(2)
_SPARE_MS = const(40)  # long enough for a collection


class Runner:
    """Runs the game, or in its place the self-test or the crash screen."""

    def __init__(self, wiring: "Wiring | None" = None) -> None:
        self._wiring = wiring = wiring or board.load()
        self._keypad = open_keypad(wiring)
        self._supply = Supply(wiring)
        self._cpu = Cpu(wiring, self._supply, self._keypad)
        self._gauge = Gauge(wiring.get("battery"))
        self.unit = open_unit(wiring)
        self._power = Power(wiring, self._supply, self._cpu, self._keypad, self.unit.wake_key)
        self._knob: Knob | None = None
        if wiring.get("knob"):
            self._knob = board.driver("knob")(wiring["knob"], self._keypad)
        self._lights: Lights | None = None
        if wiring.get("lights"):
            self._lights = board.driver("lights")(wiring["lights"])
        self.app: App | ServiceScreen | None = None
        self._service: ServiceScreen | None = None
        # A key that is down while the unit restarts by itself was not held for that.
        held = [] if self._cpu.was_on or self._cpu.was_off else self._keypad.held
        self._skip_game = "REVIEW" in held
        self._stepped_at = self._checked_at = ticks_ms()
        self._warned_of = GOOD  # the worst that has been said about the cells since waking
        self._woken = "power_hold" in wiring  # there the wake key starts the unit
        self._futile_starts = 0  # starts in a row that crashed before any key was pressed
        self._is_tidy = False  # the heap has been collected since the last piece of work
        if "7" in held:
            from holdem.ui.selftest import SelfTest

            self.app = self._service = SelfTest(self.unit, self._supply.millivolts)

    def run(self) -> None:
        """Ends only by Ctrl-C or a loss of power."""
        try:
            while True:
                self._cpu.rest(self.turn(), self.unit.sound.sounding)
        finally:
            self._cpu.stop_watchdog()
            self._keypad.close()
            if self._knob:
                self._knob.close()
            if self._lights:
                self._lights.show(())
            self.unit.sound.stop()
            self.unit.display.power(False)

    def turn(self) -> int:
        """Do what is due, without waiting. Returns how long to sleep unless a key moves."""
        try:
            return self._turn()
        except Exception as error:
            if self._service:
                raise
            self._crash(error)
            return 0

    def _turn(self) -> int:
        app = self.app or self._start_game()
        wait = self._step(app)  # first, so that time asleep is not charged to a new press
        while event := self._keypad.next_event():
            key, down = event
            if down:
                if not self._service:
                    self._futile_starts = 0
                self._power.press(app, key)
                self._is_tidy = False
            else:
                app.release(key)
            wait = self._step(app)
        if self._knob and (clicks := self._knob.take()):
            app.turn_knob(clicks)
            wait = self._step(app)
        if not self._is_tidy and wait > _SPARE_MS and not self.unit.sound.sounding:
            gc.collect()  # now, so that no key has to wait for it
            self._is_tidy, wait = True, 0
        wait = min(wait, self._check(app))
        if not (self._service and app.on):  # a restart would not come back to that screen
            self._power.restart_if_unplugged(app)
        if self._service and self._service.finished:
            self._skip_game = self._skip_game or self._service.skip_game
            self.app = self._service = None
            wait = 0
        wait = min(wait, self._power.tend(app))
        if self._lights:
            self._lights.show(app.live_keys())
        return min(wait, SETTLE_MS) if self._keypad.settling() else wait

    def _step(self, app: "App | ServiceScreen") -> int:
        now = ticks_ms()
        elapsed, self._stepped_at = ticks_diff(now, self._stepped_at), now
        screen, wait = app.screen, app.step(elapsed)
        self._is_tidy = self._is_tidy and wait > 0 and app.screen is screen
        return wait

    def _check(self, app: "App | ServiceScreen") -> int:
        """Watch the cells and retry a faulty display. Returns the time until the next look."""
        since = ticks_diff(ticks_ms(), self._checked_at)
        if since < _CHECK_MS:
            return _CHECK_MS - since
        self._checked_at = ticks_ms()
        if self.unit.display.faulty:
            self.unit.display.restart()
        self._gauge.add(self._supply.millivolts())
        verdict = self._gauge.verdict
        app.low_battery = verdict != GOOD
        if not app.on:
            self._warned_of = GOOD
        elif verdict > self._warned_of:
            self._warned_of = verdict
            kept = "Your game is kept." if app.is_kept() else "The last move is not saved."
            if verdict == FLAT:
                app.announce("CELLS FLAT", "Switching off.", kept)
            else:
                app.announce("CELLS LOW", "Change them soon.", kept)
            return 0
        elif verdict == FLAT:
            app.switch_off()
        return _CHECK_MS

    def _start_game(self) -> "App":
        self._futile_starts += 1
        self.app = app = App(self.unit, self._skip_game, self._woken)
        app.key_is_waiting = self._keypad.has_press
        self._power.start(app, self._skip_game)
        self._skip_game = self._woken = False
        self._stepped_at = ticks_ms()
        self._keypad.drop_presses()
        return app

    def _crash(self, error: Exception) -> None:
        kept = not self.app or self.app.is_kept()
        self.app = None
        self.unit.sound.stop()
        stuck = self._futile_starts >= _FUTILE_STARTS
        self.app = self._service = CrashScreen(self.unit, error, kept, stuck)
        self._stepped_at = ticks_ms()
        self._keypad.drop_presses()
