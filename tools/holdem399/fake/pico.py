"""A Pico and what is wired to it: the state that `machine` works on, and the world's side of it."""

import json
import os

import micropython

from holdem399.fake.panels import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from holdem399.fake.clock import VirtualClock
    from holdem399.fake.files import Files
    from holdem399.fake.flash import Flash

IRQ_FALLING, IRQ_RISING = 4, 8
USB_PIN = 24
_LATCH_MS = 75


# None of these is an Exception, so the firmware cannot mistake one for a crash of its own.
class PowerLost(BaseException):
    """The latch has let go of the cells."""


class Reset(BaseException):
    """The chip starts again."""


class MisuseError(BaseException):
    """The firmware did something that goes wrong on a real board."""


class Pico:
    current: "Pico"

    def __init__(self, clock: "VirtualClock", files: "Files", usb: bool) -> None:
        self.clock, self.files, self.usb = clock, files, usb
        self.flash: Flash | None = None
        self.board: dict[str, Any] = {}
        self.panel: Panel | None = None
        self.millivolts = 3000
        self.bad_samples = 0  # so many of the ADC's next samples read zero
        self.urandom: Callable[[int], bytes] = lambda count: os.urandom(count)
        self.on_tone: Callable[[tuple[int, int] | None], object] = bool
        self.tone: tuple[int, int] | None = None
        self.asleep_ms = self.interrupts = 0
        self._grounded: set[int] = set()
        self._forget()

    def wire(self, board: "str | None") -> None:
        """Fit the parts of that board file and put it on the flash; or of the one already there."""
        import uio  # type: ignore[import-not-found]

        if board is not None:
            with uio.open("/board.json", "wb") as file:
                file.write(board.encode())
        try:
            with uio.open("/board.json", "rb") as file:
                self.board = json.loads(file.read())
        except (OSError, ValueError):
            self.board = {"keys": {}}  # a Pico still has its prompt
        if self.board.get("display"):
            self.panel = Panel(self.board["display"])

    def reset(self) -> None:
        self._forget()
        if self.flash:
            self.flash.mount()

    def _forget(self) -> None:
        self.outputs: dict[int, int] = {}
        self.pulled_up: set[int] = set()
        self.handlers: dict[int, tuple[Callable[[Any], object], Any, int, bool]] = {}
        self.cpu_hertz, self.peripheral_hertz = 125_000_000, 48_000_000
        self.watchdog_due: int | None = None
        self._deferred: list[int] | None = None
        self.set_tone(None)

    def down(self, key: str, bounces: int = 0) -> None:
        self._contact(self.board["keys"][key], True, bounces * 2)

    def up(self, key: str, bounces: int = 0) -> None:
        self._contact(self.board["keys"][key], False, bounces * 2)
        self._watch_latch()

    def tap(self, key: str, after: int = 0, hold: int = 80, bounces: int = 0) -> None:
        self.clock.after(after, lambda: self.down(key, bounces))
        self.clock.after(after + hold, lambda: self.up(key, bounces))

    def level(self, pin: int) -> int:
        if pin == USB_PIN:
            return int(self.usb)
        return self.outputs.get(pin, int(pin in self.pulled_up and pin not in self._grounded))

    def drive(self, pin: int, level: int) -> None:
        self.outputs[pin] = level
        if pin == self.board.get("piezo"):
            self.set_tone(None)
        elif pin == self.board.get("power_hold"):
            self._watch_latch()
        elif self.panel and pin == self.panel.part["pins"].get("rst") and not level:
            self.panel.reset()

    def set_tone(self, tone: "tuple[int, int] | None") -> None:
        if tone != self.tone:
            self.tone = tone
            self.on_tone(tone)

    def stall(self, us: int) -> None:
        """Pass time with interrupts off, as the flash does: a pin's edges arrive late, as one."""
        deferred: list[int] = []
        self._deferred = deferred
        self.clock.spend(us)
        self._deferred = None
        for pin in deferred:
            self._interrupt(pin)

    def watch_watchdog(self) -> None:
        if self.watchdog_due is not None:
            left = self.watchdog_due - self.clock.now()
            if left <= 0:
                raise Reset("the watchdog expired")
            self.clock.after(left, self.watch_watchdog)

    def _contact(self, pin: int, closed: bool, edges_left: int) -> None:
        if edges_left:
            self.clock.after(1, lambda: self._contact(pin, not closed, edges_left - 1))
        if closed == (pin in self._grounded):
            return
        self._grounded ^= {pin}
        if pin in self.handlers and self.handlers[pin][2] & (IRQ_FALLING if closed else IRQ_RISING):
            if self._deferred is None:
                self._interrupt(pin)
            elif pin not in self._deferred:
                self._deferred.append(pin)

    def _interrupt(self, pin: int) -> None:
        handler, argument, _, hard = self.handlers[pin]
        self.interrupts += 1
        if hard:
            micropython.heap_lock()
        try:
            handler(argument)
        finally:
            if hard:
                micropython.heap_unlock()

    def _latch_is_open(self) -> bool:
        keys = self.board["keys"]
        bridged = self.usb or keys.get("POWER", keys.get("DEAL")) in self._grounded
        return not bridged and self.outputs.get(self.board.get("power_hold", -1)) == 0

    def _watch_latch(self) -> None:
        if self._latch_is_open():
            self.clock.after(_LATCH_MS, self._lose_power)

    def _lose_power(self) -> None:
        if self._latch_is_open():
            self._forget()
            if self.panel:
                self.panel.reset()
            raise PowerLost
