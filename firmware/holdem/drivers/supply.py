"""Where the power comes from, how much is left, and the latch that keeps it on."""

from machine import ADC, Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.drivers.board import Wiring

_FULL_SCALE_MV = const(9900)  # 3.3 V behind the Pico's divider of three
_FLASH_NEEDS_MV = const(2000)  # the CPU runs on below this, and would write rubbish


def hold_latch(wiring: "Wiring", on: bool) -> None:
    pin = wiring.get("power_hold")
    if pin is not None:
        Pin(pin, Pin.OUT, value=on)  # in one call: an output starts low, which is off


class Supply:
    """A board that cannot measure its cells is treated as if it were always on USB."""

    def __init__(self, battery: "Wiring | None") -> None:
        self._usb = None
        if battery:
            self._usb = Pin(battery["usb_pin"], Pin.IN)
            self._adc = ADC(Pin(battery["pin"]))  # by channel number it would read low

    def on_cells(self) -> bool:
        return self._usb is not None and not self._usb.value()

    def millivolts(self) -> "int | None":
        """The median of five samples, after two that are thrown away. None on USB."""
        if not self.on_cells():
            return None
        samples = [self._adc.read_u16() for _ in range(7)]
        return sorted(samples[2:])[2] * _FULL_SCALE_MV // 65535

    def can_write(self) -> bool:
        millivolts = self.millivolts()
        return millivolts is None or millivolts >= _FLASH_NEEDS_MV
