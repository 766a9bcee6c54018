"""Importing this refuses, in a sentence, a MicroPython that the rest of the game would not fit.

Frozen code stays on the flash. Compiled files, as mip installs them, are loaded into the heap,
and an RP2040 has less of it than they need.
"""

import gc

from micropython import const

_MORE_THAN_AN_RP2040 = const(264 * 1024)

if __file__.endswith(".mpy") and gc.mem_free() + gc.mem_alloc() < _MORE_THAN_AN_RP2040:
    raise MemoryError("This MicroPython has too little heap: flash the game's UF2 (make uf2).")
