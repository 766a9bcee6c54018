"""Having heap enough, and in one piece. Import it before the rest of the game."""

import gc

from micropython import const

_MORE_THAN_AN_RP2040 = const(264 * 1024)

# Frozen code stays on the flash. Compiled files, as mip installs them, are loaded into the heap,
# and an RP2040 has less of it than they need.
if __file__.endswith(".mpy") and gc.mem_free() + gc.mem_alloc() < _MORE_THAN_AN_RP2040:
    raise MemoryError("This MicroPython has too little heap: flash the game's UF2 (make uf2).")


def tidy() -> None:
    """Collect now, and from now on whenever half of what is free has been used.

    Nothing in it is ever moved. Left to fill up, it would have lasting objects strewn all through
    it, and no gap for a save.
    """
    gc.collect()
    if gc.threshold() < 0:  # once, as counting what is free takes 6 ms
        gc.threshold(gc.mem_free() // 2)
