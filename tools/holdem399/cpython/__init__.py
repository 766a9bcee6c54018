"""What CPython lacks to import the firmware: two modules, and a few calls of `sys` and `gc`."""

import gc
import sys
import traceback
from typing import TextIO

from holdem399.cpython import framebuf, micropython
from holdem399.paths import FIRMWARE


def install() -> None:
    sys.modules["framebuf"] = framebuf
    sys.modules["micropython"] = micropython
    vars(sys)["print_exception"] = _print_exception
    vars(gc).update(mem_free=lambda: 1 << 20, threshold=lambda amount: None)
    if str(FIRMWARE) not in sys.path:
        sys.path.insert(0, str(FIRMWARE))


def _print_exception(error: BaseException, file: TextIO) -> None:
    traceback.print_exception(error, file=file)
