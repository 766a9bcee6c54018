"""Hold the power on, before the tap on the wake key runs out."""

from holdem.drivers import board
from holdem.drivers.supply import Supply, hold_latch

# On USB that is left to main.py. mpremote runs only this file, and a prompt that held the latch
# would empty the cells once it was unplugged.
wiring = board.load()
hold_latch(wiring, not Supply(wiring).on_usb())
