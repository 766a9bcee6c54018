"""`holdem399 run`: boot.py and then a script, as `mpremote run` does."""

import gc
import sys
import termios

from holdem399 import fake
from holdem399.simulator.inside import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_termios: "Any" = termios
_gc: "Any" = gc
_taken: list[bytearray] = []


def _leave_free(heap: int) -> None:
    """Load the game, as a chip has it in its flash, and take away all of the heap but that much."""
    __import__("holdem.console")
    gc.collect()
    while _gc.mem_free() > heap + 4096:
        _taken.append(bytearray(4096))


def main() -> None:
    name, source = board.settings()["name"], board.read(board.settings()["script"])
    try:
        usual = _termios.tcgetattr(0)
    except OSError:
        usual = None

    def kbd_intr(character: int) -> None:
        """A program that reads Ctrl-C for itself wants each key at once, as from a serial port."""
        if usual and character < 0:
            _termios.setraw(0)
        elif usual and _termios.tcgetattr(0) != usual:
            _termios.tcsetattr(0, termios.TCSANOW, usual)

    board.start(fake.RealClock(), usb=True)
    board.replace_kbd_intr(kbd_intr)
    sys.argv[:] = [name]
    if heap := board.settings()["heap"]:
        _leave_free(heap)
    try:
        sys.exit(board.execute("boot.py") or board.execute(name, source or "pass"))
    except fake.Reset:
        sys.exit(f"{name} ended: the board was reset")
    finally:
        kbd_intr(3)
