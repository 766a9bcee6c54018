"""The pin that keeps the cells connected."""

from machine import Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.drivers.board import Wiring


def hold(wiring: "Wiring", on: bool) -> None:
    pin = wiring.get("power_hold")
    if pin is not None:
        Pin(pin, Pin.OUT, value=on)  # in one call: an output starts low, which is off
