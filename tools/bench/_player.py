"""A person at the emulated Pico, who knows from _probe/ which screen is up."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bench._emulated import booted_short_of_heap
from emulator.engine import EmulatorError
from emulator.pico import Pico
from holdem399 import boards, build

_LONGEST_WAIT_MS = 600_000
_LONG_WORK_MS = 30
_MAIN = """
import gc
from holdem.runner import Runner
gc.collect()
before = gc.mem_free()
from bench._probe import {0}, run, say
gc.collect()
say(b"probe %d" % (before - gc.mem_free()))
run({0}.{1})
"""


class Report(NamedTuple):
    ms: float
    word: str
    rest: str


class Press(NamedTuple):
    ms: float
    key: str
    screen: str
    interrupts: bool


class Player:
    def __init__(self, pico: Pico, impatient: bool) -> None:
        """An impatient one also presses REVIEW during every long piece of work."""
        self.pico = pico
        self.screen = ""
        self.reports: list[Report] = []
        self.presses: list[Press] = []
        self._impatient = impatient
        self._working_since: float | None = None
        self._line, self._line_ms = b"", 0.0

    def press(self, keys: str, hold_ms: float = 80) -> None:
        for key in keys.split():
            self._tap(Press(self.pico.ms, key, self.screen, False), hold_ms)
            self.wait(700)  # a key that comes again any sooner is a stray tap

    def wait(self, ms: float) -> None:
        end = self.pico.ms + ms
        while self.pico.ms < end:
            self._run(5 if self._impatient else max(1, end - self.pico.ms))
            since = self._working_since
            if self._impatient and since and since + _LONG_WORK_MS < self.pico.ms:
                self._interrupt(since)

    def wait_for(self, *screens: str) -> str:
        end = self.pico.ms + _LONGEST_WAIT_MS
        while self.screen not in screens:
            if self.pico.ms > end:
                raise EmulatorError(f"waited for one of {screens}, but '{self.screen}' stays up")
            self.wait(200)
        return self.screen

    def said(self, word: str) -> list[Report]:
        return [report for report in self.reports if report.word == word]

    def _interrupt(self, since: float) -> None:
        """The key is timed from the start of the work, as it would wait as long from there."""
        reviewing = self.screen == "review"
        self._tap(Press(since, "REVIEW", self.screen, True), 80)
        if self.screen == "review" and not reviewing:
            self._tap(Press(self.pico.ms, "DEAL", self.screen, False), 80)
            self._run(700)

    def _tap(self, press: Press, hold_ms: float) -> None:
        self.presses.append(press)
        self.pico.down(press.key)
        self._run(hold_ms)
        self.pico.up(press.key)
        self._run(200)  # the key's own work

    def _run(self, ms: float) -> None:
        self.pico.run(ms)
        for mark in self.pico.marks:
            self._line_ms = self._line_ms if self._line else mark.ms
            self._line += bytes([mark.value])
            if self._line.endswith(b"\n"):
                word, _, rest = self._line.decode().strip().partition(" ")
                self._take(Report(self._line_ms, word, rest))
                self._line = b""
        self.pico.marks.clear()

    def _take(self, report: Report) -> None:
        self.reports.append(report)
        if report.word == "screen":
            self.screen = report.rest
        elif report.word in ("(", ")"):
            self._working_since = report.ms if report.word == "(" else None
        elif report.word == "crashed":
            logs = [
                data for name, data in self.pico.files().items() if name.startswith("save/crash")
            ]
            raise EmulatorError("the game crashed:\n" + b"".join(logs).decode())


@contextmanager
def playing(
    firmware: Path,
    files: Mapping[str, bytes] | None = None,
    weighing: bool = False,
    impatient: bool = False,
    board: str = boards.DEFAULT,
) -> Iterator[Player]:
    kind = "weighing" if weighing else "timing"
    names = [f"bench/_probe/{name}.py" for name in ("__init__", kind)]
    probe = build.compiled(
        {name: Path(__file__).parents[1].joinpath(name).read_bytes() for name in names}
    )
    probe["main.py"] = _MAIN.format(kind, "look_closely" if impatient else "look").encode()
    with booted_short_of_heap(firmware, probe | dict(files or {}), board=board) as pico:
        pico.run(2_000)
        yield Player(pico, impatient)
