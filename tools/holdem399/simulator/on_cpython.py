"""`holdem399 run --cpython`: the firmware and the fake hardware in this very process."""

import io
import os
import sys
import termios
import time
import traceback
import tty
import types
from pathlib import Path

from holdem399 import cpython
from holdem399.boards import Board
from holdem399.building import flash_image, sources
from holdem399.simulator import flash

cpython.install()

from holdem399 import fake  # noqa: E402 (it imports `micropython`)


class _RealClock(fake.VirtualClock):
    def __init__(self) -> None:
        super().__init__()
        self._start = time.monotonic()

    def now(self) -> int:
        return int((time.monotonic() - self._start) * 1000)

    def spend(self, us: int) -> None:
        pass

    def _pass(self, ms: int) -> None:
        time.sleep(max(ms, 0) / 1000)


def run(name: str, source: str, board: Board, image: Path | None) -> int:
    with flash.opened(image) as opened:
        opened.seek(0)
        stored = flash_image.unpack(opened.read())
        before = {f"/{path}": data for path, data in stored.items()}
        before["/rom/board.json"] = sources.hardware(board)
        _offer_own_drivers(board)
        pico = fake.install(None, files=before, clock=_RealClock(), usb=True)
        try:
            return _execute(name, source)
        finally:
            if image and pico.files.data != before:
                after = {path.lstrip("/"): data for path, data in pico.files.data.items()}
                del after["rom/board.json"]
                flash.replace(image, after).close()


def _offer_own_drivers(board: Board) -> None:
    package = sys.modules["own_drivers"] = types.ModuleType("own_drivers")
    package.__path__ = [str(board.folder)]


def _execute(name: str, source: str) -> int:
    usual = termios.tcgetattr(0) if os.isatty(0) else None

    def kbd_intr(character: int) -> None:
        if usual and character < 0:
            tty.setraw(0)
        elif usual and termios.tcgetattr(0) != usual:
            termios.tcsetattr(0, termios.TCSANOW, usual)

    vars(cpython.micropython)["kbd_intr"] = kbd_intr
    # MicroPython buffers neither, and console.play() counts on that.
    sys.stdin = io.TextIOWrapper(io.FileIO(0, "r", False), "utf-8")
    sys.stdout = io.TextIOWrapper(io.FileIO(1, "w", False), "utf-8", write_through=True)
    sys.argv = [name]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        exec(compile(source, name, "exec"), vars(main))
    except SystemExit:
        raise
    except fake.Reset:
        sys.exit(f"{name} ended: the board was reset")
    except BaseException as error:
        assert error.__traceback__
        traceback.print_exception(error.with_traceback(error.__traceback__.tb_next))
        return 130 if isinstance(error, KeyboardInterrupt) else 1
    finally:
        kbd_intr(3)
    return 0
