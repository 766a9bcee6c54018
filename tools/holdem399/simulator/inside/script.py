"""`holdem399 run`: boot.py and then a script, as `mpremote run` does."""

import sys
import termios

from holdem399 import fake
from holdem399.simulator.inside import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_termios: "Any" = termios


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
    try:
        sys.exit(board.execute("boot.py") or board.execute(name, source or "pass"))
    except fake.Reset:
        sys.exit(f"{name} ended: the board was reset")
    finally:
        kbd_intr(3)
