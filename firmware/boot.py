"""Hold the power on, before the tap on the wake key runs out, and keep the heap in one piece."""

import gc
import sys

from holdem.drivers import board
from holdem.drivers.supply import hold_latch

hold_latch(board.load(), True)

# Left to fill up before each collection, the heap would have modules scattered all through it,
# and no gap large enough for a save.
gc.threshold(gc.mem_free() // 4)

# The stock start-up leaves this loaded, with 1.4 KB that the game has no use for.
for holder in (sys.modules, globals()):
    holder.pop("rp2", None)

# Every import of these would search the flash for a file of that name first.
for name in ("array", "binascii", "json"):
    sys.modules[name] = __import__(name)
