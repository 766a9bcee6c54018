"""A module and what is wired to it: the state that `machine` works on, and the world's side."""

import json
import os

from holdem399.fake.errors import MisuseError, PowerLost, Reset
from holdem399.fake.panels import Panel
from holdem399.fake.pins import GROUND, Pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from holdem399.fake.clock import VirtualClock
    from holdem399.fake.files import Files
    from holdem399.fake.flash import Flash

_LATCH_MS = 75
_USB_MV = 4800  # at VSYS


class Pico(Pins):
    current: "Pico"

    def __init__(self, clock: "VirtualClock", files: "Files", usb: bool) -> None:
        self.clock, self.files, self._usb = clock, files, usb
        self.flash: Flash | None = None
        self.board: dict[str, Any] = {}
        self.module = "pico"
        self.panel: Panel | None = None
        self.lights: dict[str, tuple[int, int, int]] = {}
        self.millivolts = 3000
        self.bad_samples = 0  # so many of the ADC's next samples read zero
        self.urandom: Callable[[int], bytes] = lambda count: os.urandom(count)
        self.on_tone: Callable[[tuple[int, int] | None], object] = bool
        self.tone: tuple[int, int] | None = None
        self.asleep_ms = self.usb_clock_ms = 0  # in light sleep; and of that, with USB's clocks on
        self.scratch = 0  # the watchdog's first spare register
        self.reset_by_watchdog = self._watchdog_fired = False
        self._usb_pin: int | None = None
        self.usb_mounted = usb
        super().__init__()

    def wire(self, board: "str | None") -> None:
        """Fit the parts of that board file and put it on the flash; or of the one already there."""
        import uio  # type: ignore[import-not-found]

        if board is not None:
            with uio.open("/board.json", "wb") as file:
                file.write(board.encode())
        self.board = {"keys": {}}  # a Pico with no board file still has its prompt
        for path in ("/board.json", "/rom/board.json"):
            try:
                with uio.open(path, "rb") as file:
                    self.board = json.loads(file.read())
            except (OSError, ValueError):
                pass
        self.module = self.board.get("module", "pico")
        own_usb_pin = 24 if self.module in ("pico", "pico2") else None
        self._usb_pin = (self.board.get("battery") or {}).get("usb_pin", own_usb_pin)
        if self.board.get("display"):
            self.panel = Panel(self.board["display"])

    @property
    def wake_key(self) -> str:
        return "POWER" if "POWER" in self.board["keys"] else "DEAL"

    @property
    def usb(self) -> bool:
        return self._usb

    @usb.setter
    def usb(self, plugged_in: bool) -> None:
        self._usb = plugged_in
        self.usb_mounted = self.usb_mounted or plugged_in  # the chip never learns of an unplugging
        self._watch_latch()

    def reset(self) -> None:
        """Start again: after `fire_watchdog`, or else as by the RUN pin."""
        self.reset_by_watchdog, self._watchdog_fired = self._watchdog_fired, False
        if not self.reset_by_watchdog:
            self.scratch = 0
        self.forget()
        if self.flash:
            self.flash.mount()

    def forget(self) -> None:
        super().forget()
        self.timers: dict[object, object] = {}  # those that run, each with a token of this run
        self.cpu_hertz, self.peripheral_hertz = 125_000_000, 48_000_000
        self.watchdog_due: int | None = None
        self.usb_mounted = self._usb
        self.set_tone(None)

    def down(self, key: str, bounces: int = 0) -> None:
        self._bounce(self._contact_of(key), True, bounces * 2)

    def up(self, key: str, bounces: int = 0) -> None:
        self._bounce(self._contact_of(key), False, bounces * 2)
        self._watch_latch()

    def tap(self, key: str, after: int = 0, hold: int = 80, bounces: int = 0) -> None:
        self.clock.after(after, lambda: self.down(key, bounces))
        self.clock.after(after + hold, lambda: self.up(key, bounces))

    def turn(self, clicks: int, bounces: int = 0) -> None:
        """Turn the knob, clockwise being positive, all in an instant."""
        first, second = ("a", "b") if clicks > 0 else ("b", "a")
        for _ in range(abs(clicks)):
            for name, closed in ((first, True), (second, True), (first, False), (second, False)):
                for state in [closed, not closed] * bounces + [closed]:
                    self.move((self.board["knob"][name], GROUND), state)

    def read(self, pin: int) -> int:
        return int(self._usb) if pin == self._usb_pin else super().read(pin)

    def drive(self, pin: int, state: "int | None") -> None:
        """None lets go of the pin."""
        if state is None:
            self.outputs.pop(pin, None)
        else:
            self.outputs[pin] = state
        self.settle()
        if pin == self.board.get("piezo"):
            self.set_tone(None)
        elif pin == self.board.get("power_hold"):
            self._watch_latch()
        elif self.panel and pin == self.panel.part["pins"].get("rst") and state == 0:
            self.panel.reset()

    def millivolts_at(self, pin: int) -> int:
        """Three times what an ADC pin has, since a divider of three leads to it."""
        battery = self.board.get("battery") or {}
        has_vsys = pin == 29 and self.module in ("pico", "pico-w", "pico2")
        if not (has_vsys or pin == battery.get("pin")):
            raise MisuseError(f"nothing is wired to the ADC on GP{pin}")
        if has_vsys and self.module == "pico-w" and not self.outputs.get(25):
            return 90
        return _USB_MV if self._usb else self.millivolts - int(battery.get("drop_mv", 0))

    def set_tone(self, tone: "tuple[int, int] | None") -> None:
        if self.module == "macropad" and not self.outputs.get(14):  # its amplifier is shut down
            tone = None
        if tone != self.tone:
            self.tone = tone
            self.on_tone(tone)

    def stall(self, us: int) -> None:
        """Pass time with interrupts off, as the flash does."""
        self.without_interrupts(lambda: self.clock.spend(us))

    def watch_watchdog(self) -> None:
        if self.watchdog_due is not None:
            left = self.watchdog_due - self.clock.now()
            if left <= 0:
                self.fire_watchdog("the watchdog expired")
            self.clock.after(left, self.watch_watchdog)

    def fire_watchdog(self, why: str) -> None:
        self._watchdog_fired = True
        raise Reset(why)

    def _contact_of(self, key: str) -> "tuple[int, int]":
        place = self.board["keys"][key]
        return (place, GROUND) if isinstance(place, int) else (place[0], place[1])

    def _bounce(self, contact: "tuple[int, int]", closed: bool, edges_left: int) -> None:
        if edges_left:
            self.clock.after(1, lambda: self._bounce(contact, not closed, edges_left - 1))
        self.move(contact, closed)

    def _latch_is_open(self) -> bool:
        if self._usb or self.outputs.get(self.board.get("power_hold", -1)) != 0:
            return False
        return self._contact_of(self.wake_key) not in self.closed

    def _watch_latch(self) -> None:
        if self._latch_is_open():
            self.clock.after(_LATCH_MS, self._lose_power)

    def _lose_power(self) -> None:
        if self._latch_is_open():
            self.forget()
            self.lights = {}
            if self.panel:
                self.panel.reset()
            raise PowerLost
