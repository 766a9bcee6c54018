"""`holdem399 sim`: start as a board on USB does. The unix port's own REPL follows."""

import select
import sys

from holdem399 import fake
from holdem399.fake import machine
from holdem399.simulator.inside import board, marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class _Clock(fake.RealClock):
    def __init__(self) -> None:
        super().__init__(self._doze)
        self._slept = False
        self._host = select.poll()
        self._host.register(sys.stdout, 0)  # only its closing is reported

    def sleep(self, ms: int, woken: "Callable[[], bool]" = bool) -> None:
        try:
            super().sleep(ms, woken)
        except fake.Reset:
            _reset()

    def _doze(self, ms: int) -> None:
        if not self._slept:
            self._slept = True
            board.send_mark(marks.ASLEEP)
        if self._host.poll(ms):
            sys.exit()


def main() -> None:
    settings = board.settings()
    board.start(_Clock(), usb=True)
    machine.reset = _reset
    board.replace_kbd_intr(
        lambda key: board.send_mark(marks.CTRL_C_IS_DATA if key < 0 else marks.CTRL_C_INTERRUPTS)
    )
    for name in settings["files"]:
        try:
            if board.execute(name):
                break
        except SystemExit:
            break
    board.send_mark(marks.PROMPT)


def _reset() -> None:
    board.send_mark(marks.RESET)
    while True:  # until the host ends this process
        if not sys.stdin.buffer.read(1):
            sys.exit()
