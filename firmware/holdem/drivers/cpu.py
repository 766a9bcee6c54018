"""Sleep and the watchdog."""

import machine
from micropython import const
from utime import sleep_ms, ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.drivers.board import Wiring
    from holdem.drivers.keypad import Keypad
    from holdem.drivers.supply import Supply

_HERTZ = const(125_000_000)
_NAP_MS = const(250)  # an edge just before a sleep does not end it, nor may plugging in USB
_DOZE_MS = const(4)  # no edge ends sleep_ms
_WATCHDOG_MS = const(8000)
_RP2040_WATCHDOG = const(0x40058000)
_RP2350_WATCHDOG = const(0x400D8000)
_WATCHDOG_ENABLE = const(1 << 30)
_SCRATCH = const(0x0C)  # a word among the watchdog's registers that outlives its reset
_WAS_OFF = const(0x3990)
_WAS_ON = const(0x3991)


class Cpu:
    """Light sleep and the watchdog are for cells only: on USB either would lock mpremote out."""

    def __init__(self, wiring: "Wiring", supply: "Supply", keypad: "Keypad") -> None:
        self._supply, self._keypad = supply, keypad
        self._watchdog: machine.WDT | None = None
        self._registers = _RP2350_WATCHDOG if wiring.get("module") == "pico2" else _RP2040_WATCHDOG
        self._met_usb = not supply.on_cells()
        note = machine.mem32[self._registers + _SCRATCH]  # from `restart`
        self.was_on, self.was_off = note == _WAS_ON, note == _WAS_OFF
        self.restarted = machine.reset_cause() == machine.WDT_RESET  # and not switched on
        machine.mem32[self._registers + _SCRATCH] = 0
        machine.freq(_HERTZ)

    def rest(self, ms: int, sounding: bool) -> None:
        """Feed the watchdog, and sleep for that long or until a key moves."""
        deadline = ticks_add(ticks_ms(), ms)
        slept = False
        try:
            while True:
                # Fed before every nap: until 1.29, running out in light sleep hangs the chip.
                on_cells = self._mind_watchdog()
                left = ticks_diff(deadline, ticks_ms())
                if left <= 0 or self._keypad.stirred:
                    return
                nap = self._keypad.longest_nap(min(left, _NAP_MS))
                if nap and on_cells and not sounding:  # light sleep stops the PWM
                    slept = True
                    machine.lightsleep(nap)
                else:
                    sleep_ms(min(left, _DOZE_MS))
        finally:
            if slept:
                machine.freq(_HERTZ)  # waking changes the clock from which the buses are divided

    def unplugged(self) -> bool:
        """Whether USB has been and gone. MicroPython never notices, and keeps USB's clocks running
        in light sleep, for nearly three times the current. Only `restart` ends that."""
        return self._met_usb and self._watchdog is not None

    def restart(self, on: bool) -> None:
        """Reset the chip. After it, `was_on` or `was_off` says how the unit was."""
        machine.mem32[self._registers + _SCRATCH] = _WAS_ON if on else _WAS_OFF
        machine.reset()

    def stop_watchdog(self) -> None:
        """MicroPython has no call for this, and a soft reset leaves it running."""
        machine.mem32[self._registers] &= ~_WATCHDOG_ENABLE
        self._watchdog = None

    def _mind_watchdog(self) -> bool:
        """Returns whether the unit is on its cells."""
        on_cells = self._supply.on_cells()
        if on_cells:
            self._watchdog = self._watchdog or machine.WDT(timeout=_WATCHDOG_MS)
            self._watchdog.feed()
        else:
            self._met_usb = True
            if self._watchdog:
                self.stop_watchdog()
        return on_cells
