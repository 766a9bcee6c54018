"""Hold the power on, before the tap on the wake key runs out, and keep the heap in one piece."""

import gc

from holdem.drivers import board, latch

latch.hold(board.load(), True)

# Left to fill up before each collection, the heap would have modules scattered all through it,
# and no gap large enough for a save.
gc.threshold(gc.mem_free() // 10)
