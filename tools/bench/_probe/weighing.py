"""The free heap on each new screen, and after every third turn of the loop.

Weighing it spoils all the times.
"""

import gc

from micropython import const

from bench._probe import say

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_gc: "Any" = gc
_turns = 0


def _widest_gap() -> int:
    """In KB, up to 32. Free heap is of no use to a save if it is all in crumbs."""
    for size in (32, 24, 16, 12, 8, 6, 4, 2, 1):
        try:
            return len(bytearray(size << 10)) >> 10
        except MemoryError:
            pass
    return 0


def look(app: object, is_new: bool) -> None:
    global _turns
    _turns += 1
    if is_new:
        say(b"gap %d" % _widest_gap())
    if is_new or _turns % 3 == 0:
        gc.collect()
        say(b"free %d" % _gc.mem_free())
