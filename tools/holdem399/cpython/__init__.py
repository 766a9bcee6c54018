"""What CPython lacks to import the firmware: the `micropython` and `framebuf` modules."""

import sys

from holdem399.cpython import framebuf, micropython
from holdem399.paths import FIRMWARE


def install() -> None:
    sys.modules["framebuf"] = framebuf
    sys.modules["micropython"] = micropython
    if str(FIRMWARE) not in sys.path:
        sys.path.insert(0, str(FIRMWARE))
