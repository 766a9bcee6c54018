"""The simulated board's serial port: a pty on which mpremote finds what it expects of a Pico.

The unix port differs from a board in four ways, and this bridge makes up for each. Ctrl-C is a
signal. A reset ends the process. Output has bare line feeds. Raw-paste mode cannot be interrupted.
"""

import os
import re
import select
import signal
import termios
import time
import tty
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from holdem399.errors import UserError
from holdem399.simulator.inside import marks
from holdem399.simulator.launch import Launcher, Process

GAME, PROMPT = ("boot.py", "main.py"), ("boot.py",)  # what a start runs
_RAW_BANNER, _FRIENDLY_BANNER = b"raw REPL; CTRL-B to exit\r\n", b'Type "help()"'
_RAW_PASTE, _NO_RAW_PASTE = b"\x05A\x01", b"R\x00"
_LOCAL_MODES, _CHARACTERS = 3, 6  # in a list of terminal attributes
_BACKLOG = 1 << 16
_START_S, _INTERRUPT_S = 3.0, 0.3


class _Bridge:
    def __init__(self, launcher: Launcher, files: tuple[str, ...]) -> None:
        self._launcher = launcher
        self._host, self._host_end = _pty()
        self._stdin, self._stdin_end = _pty()
        self.path = os.ttyname(self._host_end)
        self.ready = Event()
        self._to_host = self._to_board = b""
        # The REPL clears ISIG while it reads a line, so that flag tells us whether code is running.
        self._running_mode = termios.tcgetattr(self._stdin_end)
        self._running_mode[_LOCAL_MODES] |= termios.ISIG
        for character in (termios.VINTR, termios.VQUIT, termios.VSUSP):
            self._running_mode[_CHARACTERS][character] = os.fpathconf(
                self._stdin_end, "PC_VDISABLE"
            )
        self._process = self._start(files)

    def run(self, finished: Event) -> None:
        try:
            while not finished.is_set():
                self._turn()
        finally:
            self.ready.set()
            self._process.stop()
            for descriptor in (self._host, self._host_end, self._stdin, self._stdin_end):
                os.close(descriptor)

    def _start(self, files: tuple[str, ...], raw: bool = False) -> Process:
        termios.tcsetattr(self._stdin_end, termios.TCSAFLUSH, self._running_mode)
        self._starting = True
        self._deaf_until = time.monotonic() + _START_S
        self._raw = self._ctrl_c_is_data = self._muted = False
        self._resume_raw = raw
        self._tail = b""
        return self._launcher.start("prompt", self._stdin_end, "-i", files=files)

    def _restart(self, files: tuple[str, ...], raw: bool = False) -> None:
        self._process.stop()
        self._process = self._start(files, raw)

    def _turn(self) -> None:
        sources: list[int | Process] = [self._process] if len(self._to_host) < _BACKLOG else []
        sources += [self._host] if len(self._to_board) < _BACKLOG else []
        sinks = [self._host] if self._to_host else []
        readable, writable, _ = select.select(sources, sinks, [], 0.002 if self._to_board else 0.1)
        if self._process in readable:
            self._hear_board()
        if self._host in readable:
            self._to_board += os.read(self._host, 4096)
        if writable:
            self._to_host = self._to_host[os.write(self._host, self._to_host) :]
        if time.monotonic() >= self._deaf_until or not (self._starting or self._is_running()):
            self._starting = False
            self.ready.set()
            self._send_to_board()

    def _is_running(self) -> bool:
        return bool(termios.tcgetattr(self._stdin_end)[_LOCAL_MODES] & termios.ISIG)

    def _send_to_board(self) -> None:
        running = self._is_running()
        if running and not self._ctrl_c_is_data and b"\x03" in self._to_board:
            self._to_board = self._to_board.partition(b"\x03")[2]
            termios.tcflush(self._stdin_end, termios.TCIFLUSH)
            self._process.send_signal(signal.SIGINT)
            self._deaf_until = time.monotonic() + _INTERRUPT_S  # a second signal could be fatal
        elif self._raw and not running and self._to_board.startswith(_RAW_PASTE):
            self._to_board = self._to_board.removeprefix(_RAW_PASTE)
            self._to_host += _NO_RAW_PASTE
        elif self._to_board and select.select([], [self._stdin], [], 0)[1]:
            self._to_board = self._to_board[os.write(self._stdin, self._to_board) :]

    def _hear_board(self) -> None:
        received = self._process.receive()
        for output, mark in received:
            self._pass_on(output)
            if mark == marks.RESET:
                self._restart(GAME)
                return
            if mark == marks.PROMPT and self._resume_raw:
                self._muted = True  # a board would not greet us at its friendly prompt first
                os.write(self._stdin, b"\x01")
            elif mark == marks.ASLEEP and self._starting:
                self._deaf_until = 0
            elif mark == marks.PROMPT:
                self._starting = False
            elif mark in (marks.CTRL_C_IS_DATA, marks.CTRL_C_INTERRUPTS):
                self._ctrl_c_is_data = mark == marks.CTRL_C_IS_DATA
        if received:
            return
        if self._process.wait() == -signal.SIGINT:  # the code ended just as it was interrupted
            self._restart((), self._raw)
        elif self._starting:
            raise UserError(f"the simulator would not start: {self._tail.decode().strip()}")
        else:
            self._to_host += b"MPY: soft reboot\r\n"
            self._restart(PROMPT if self._raw else GAME, self._raw)

    def _pass_on(self, output: bytes) -> None:
        if not self._ctrl_c_is_data:  # then it may be a mounted file's bytes
            after = self._tail[-1:].replace(b"\n", b" ")
            output = re.sub(rb"(?<!\r)\n", b"\r\n", after + output)[len(after) :]
        recent = self._tail + output
        self._tail = recent[-200:]
        raw_at, friendly_at = recent.rfind(_RAW_BANNER), recent.rfind(_FRIENDLY_BANNER)
        if raw_at != friendly_at:
            self._raw = raw_at > friendly_at
        if not self._muted:
            self._to_host += output
        elif self._raw:
            self._muted = self._starting = False
            self._to_host += recent[raw_at:]


@contextmanager
def served(launcher: Launcher, files: tuple[str, ...]) -> Iterator[tuple[str, "Future[None]"]]:
    """The port's path, once the board has started; and a future that ends only if it fails."""
    bridge, finished = _Bridge(launcher, files), Event()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(bridge.run, finished)
        try:
            bridge.ready.wait()
            yield bridge.path, running
        finally:
            finished.set()
            running.result()


def _pty() -> tuple[int, int]:
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    os.set_blocking(ours, False)
    return ours, theirs
