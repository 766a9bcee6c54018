"""`holdem399 play`: this terminal as the keys and the display of a unit that runs main.py."""

import os
import select
import subprocess
import sys
import termios
import time
import tty
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from holdem399 import cpython
from holdem399.boards import Board
from holdem399.errors import UserError
from holdem399.simulator.inside import marks
from holdem399.simulator.launch import Launcher, Process

cpython.install()

from holdem.terminal import view  # noqa: E402 (the firmware is importable from here on)
from holdem.terminal.keyboard import Keyboard  # noqa: E402

_QUIT, _RESET = ("\x03", "\x04", "q"), "x"
_RESIZE_MS = 200


class _Unit:
    """The unix port runs only while the unit has power."""

    def __init__(self, launcher: Launcher, wake_key: str) -> None:
        self._launcher, self._wake_key = launcher, wake_key
        self._down: list[str] = []
        self.process: Process | None = None
        self.pixels, self.dark = view.DARK, False
        self.printed = b""

    def start(self) -> None:
        self.stop()
        self.pixels, self.dark = view.DARK, False
        self.process = self._launcher.start("game", subprocess.PIPE, held=self._down)

    def stop(self) -> None:
        if self.process:
            self.process.stop()
            self.process = None

    def move(self, key: str, down: bool) -> None:
        self._down = [each for each in self._down if each != key] + [key] * down
        if self.process and self.process.stdin:
            with suppress(BrokenPipeError):  # the power has just gone
                self.process.stdin.write(f"{'+' if down else '-'}{key}\n".encode())
        elif down and key == self._wake_key:
            self.start()

    def listen(self, process: Process) -> None:
        received = process.receive()
        for output, mark in received:
            self.printed = (self.printed + output)[-10_000:]
            if mark == marks.RESET:
                self.start()
            elif mark == marks.DARK:
                self.pixels, self.dark = view.DARK, True
            elif mark:
                self.pixels, self.dark = bytes.fromhex(mark[len(marks.FRAME) :].decode()), False
        if not received:
            if process.wait():
                raise UserError(f"the simulator stopped with status {process.returncode}")
            self.stop()


def play(launcher: Launcher, board: Board) -> None:
    keys = board.data["keys"]
    unit = _Unit(launcher, "POWER" if "POWER" in keys else "DEAL")
    keyboard = Keyboard([key for key in ("MUTE", "POWER") if key not in keys])
    try:
        unit.start()
        with _whole_terminal():
            _run(unit, keyboard)
    finally:
        unit.stop()
        sys.stderr.buffer.write(unit.printed)


def _run(unit: _Unit, keyboard: Keyboard) -> None:
    terminal, before = view.View("X RESET    Q quit"), _now_ms()
    while True:
        elapsed = _now_ms() - before
        before += elapsed
        keyboard.unit_is_off = unit.dark
        if move := keyboard.step(elapsed):
            unit.move(*move)
        columns, rows = os.get_terminal_size()
        _write(terminal.update(unit.pixels, (rows, columns), keyboard.note()))
        sources: list[int | Process] = [0, unit.process] if unit.process else [0]
        ready = select.select(sources, [], [], min(keyboard.due(), _RESIZE_MS) / 1000)[0]
        if unit.process and unit.process in ready:
            unit.listen(unit.process)
        if 0 in ready:
            for character in os.read(0, 256).decode("latin-1") or "q":
                other = keyboard.take(character)
                if other in _QUIT:
                    return
                if other == _RESET:
                    unit.start()


@contextmanager
def _whole_terminal() -> Iterator[None]:
    usual = termios.tcgetattr(0)
    tty.setraw(0, termios.TCSANOW)
    try:
        _write(view.ENTER)
        yield
    finally:
        with suppress(OSError, termios.error):  # the terminal may have been closed
            _write(view.LEAVE)
            termios.tcsetattr(0, termios.TCSADRAIN, usual)


def _write(text: str) -> None:
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def _now_ms() -> int:
    return time.monotonic_ns() // 1_000_000
