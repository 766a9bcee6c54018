"""A person at the emulated Pico, who knows from _probe/ which screen is up."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bench._emulated import booted
from emulator.engine import EmulatorError
from emulator.pico import Pico
from holdem399 import boards
from holdem399.building import plain

_LONGEST_WAIT_MS = 600_000
_LONG_WORK_MS = 30
_TAP_MS = 80
_STRAY_MS = 700  # a key that comes again any sooner is a stray tap
_GLANCE_MS = 4  # between a hasty player's looks at the screen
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
    def __init__(self, pico: Pico, impatient: bool, hasty: bool) -> None:
        """An impatient one also presses REVIEW during every long piece of work. A hasty one
        presses each key as soon as its screen is up, before any spare time has been used.
        """
        self.pico = pico
        self.screen = ""
        self.reports: list[Report] = []
        self.presses: list[Press] = []
        self._impatient, self._hasty = impatient, hasty
        self._let_go: dict[str, float] = {}  # when each key was last released
        self._working_since: float | None = None
        self._line, self._line_ms = b"", 0.0

    def press(self, keys: str, hold_ms: float = _TAP_MS) -> None:
        for key in keys.split():
            if self._hasty and hold_ms == _TAP_MS:
                self._tap_in_haste(key)
            else:
                self._tap(Press(self.pico.ms, key, self.screen, False), hold_ms)
                self.wait(_STRAY_MS)

    def wait(self, ms: float) -> None:
        end = self.pico.ms + ms
        while self.pico.ms < end:
            self._run(5 if self._impatient else max(1, end - self.pico.ms))
            since = self._working_since
            if self._impatient and since and since + _LONG_WORK_MS < self.pico.ms:
                self._interrupt(since)

    def linger(self, ms: float) -> None:
        self.wait(0 if self._hasty else ms)

    def wait_for(self, *screens: str) -> str:
        end = self.pico.ms + _LONGEST_WAIT_MS
        while self.screen not in screens:
            if self.pico.ms > end:
                raise EmulatorError(f"waited for one of {screens}, but '{self.screen}' stays up")
            self.wait(_GLANCE_MS if self._hasty else 200)
        return self.screen

    def said(self, word: str) -> list[Report]:
        return [report for report in self.reports if report.word == word]

    def _interrupt(self, since: float) -> None:
        """The key is timed from the start of the work, as it would wait as long from there."""
        reviewing = self.screen == "review"
        self._tap(Press(since, "REVIEW", self.screen, True), _TAP_MS)
        if self.screen == "review" and not reviewing:
            self._tap(Press(self.pico.ms, "DEAL", self.screen, False), _TAP_MS)
            self._run(_STRAY_MS)

    def _tap(self, press: Press, hold_ms: float) -> None:
        self.presses.append(press)
        self.pico.down(press.key)
        self._run(hold_ms)
        self.pico.up(press.key)
        self._run(200)  # the key's own work

    def _tap_in_haste(self, key: str) -> None:
        self.wait(self._let_go.get(key, 0) + _STRAY_MS + 200 - self.pico.ms)
        self.presses.append(Press(self.pico.ms, key, self.screen, False))
        self.pico.down(key)
        seen, end = len(self.reports), self.pico.ms + 300
        while self.pico.ms < end and not _shows_a_key(self.reports[seen:]):
            self._run(_GLANCE_MS)
        self.pico.up(key)
        self._run(_GLANCE_MS)
        self._let_go[key] = self.pico.ms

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


def _shows_a_key(reports: list[Report]) -> bool:
    words = [report.word for report in reports]
    return "press" in words and "frame" in words[words.index("press") :]


@contextmanager
def playing(
    files: Mapping[str, bytes] | None = None,
    weighing: bool = False,
    impatient: bool = False,
    hasty: bool = False,
    board: str = boards.DEFAULT,
) -> Iterator[Player]:
    kind = "weighing" if weighing else "timing"
    probe = {}
    for name in (f"bench/_probe/{name}" for name in ("__init__", kind)):
        source = Path(__file__).parents[1].joinpath(f"{name}.py").read_bytes()
        probe[f"{name}.mpy"] = plain.compiled(f"{name}.py", source)
    look = "look_closely" if impatient else "look_at_once" if hasty else "look"
    probe["main.py"] = _MAIN.format(kind, look).encode()
    with booted(probe | dict(files or {}), board=board) as pico:
        pico.run(2_000)
        yield Player(pico, impatient, hasty)
