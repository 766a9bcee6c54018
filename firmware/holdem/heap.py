"""Having heap enough, and in one piece. Import it before the rest of the game."""

import gc

from micropython import const

_FOR_LOADED_CODE = const(600 * 1024)

_free = gc.mem_free()
# Frozen code stays on the flash, but the compiled files that mip installs are loaded into the heap.
if globals().get("__file__", "").endswith(".mpy") and _free < _FOR_LOADED_CODE:
    raise MemoryError("This MicroPython has too little heap: flash the game's UF2 (make uf2).")

# Nothing in the heap is ever moved. Left to fill up before each collection, it would have lasting
# objects strewn all through it, and no gap for a save.
gc.threshold(_free // 5)
