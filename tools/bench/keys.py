"""From a key's edge to the end of its frame, and a computer's thinking, on the emulated RP2040."""

import argparse
import statistics
from dataclasses import dataclass
from pathlib import Path

from bench import report
from bench._emulated import HEAVIEST, booted, can_run, next_keys, probe, reported, saved_table
from emulator.pico import Pico

_HANDS = 3
_ERASE_MS = 45
_BETWEEN_HANDS = "RAISE 6 7 5 FOLD 7 2 FOLD FOLD REVIEW RAISE DEAL"


@dataclass
class Press:
    key: str
    ms: float
    saved: bool
    size: int


def _timed(pico: Pico, key: str) -> Press | None:
    """Pressed just after a flash of the options, so that the next frame is the key's own."""
    frames = pico.display.frames
    while not (40 < (quiet := pico.ms - frames[-1].end_ms) < 300 or quiet > 700):
        pico.run(20)
    count, start, programs = len(frames), pico.ms, pico.counters.programs
    pico.down(key)
    while len(frames) == count and pico.ms < start + 250:
        pico.run(2)
    saved = pico.counters.programs > programs
    pico.run(60)
    pico.up(key)
    press = (
        Press(key, frames[count].end_ms - start, saved, frames[count].size)
        if frames[count:]
        else None
    )
    pico.run(450)
    return press


def _await_turn(pico: Pico) -> list[str]:
    """Also until the last notice has passed."""
    while not (keys := next_keys(pico, stay_in=True)):
        pico.run(600)
    pico.run(2_500 if keys == ["DEAL"] else 700)
    return keys


def _play(pico: Pico) -> list[Press]:
    pico.run(2_500)
    presses = [_timed(pico, key) for key in HEAVIEST.split()]
    while (keys := _await_turn(pico)) != ["DEAL"] or saved_table(pico)["hands"] < _HANDS:
        if keys == ["DEAL"] and saved_table(pico)["hands"]:
            pico.run(8_000)  # side pots pass one by one
            keys = _BETWEEN_HANDS.split() + keys
        presses += [_timed(pico, key) for key in keys]
        if keys[-1] == "DEAL":
            pico.run(5_000)
    return [press for press in presses if press]


def _report_keys(presses: list[Press], targets: bool) -> None:
    for saved, work, target in ((False, "a key", 60), (True, "a key with a save", 100)):
        times = sorted(press.ms for press in presses if press.saved == saved)
        report(f"{work}, median of {len(times)}", statistics.median(times), "ms")
        report("  the slowest", times[-1], "ms", most=target if targets else None)


def _measure(firmware: Path) -> None:
    with booted(firmware, probe("report_thinking()")) as pico:
        _report_keys(_play(pico), targets=True)
        decisions, slices = reported(pico, "D"), reported(pico, "S")
        report(f"a decision, median of {len(decisions)}", statistics.median(decisions) / 1000, "ms")
        report("  the slowest", max(decisions) / 1000, "ms", most=150)
        report("  the longest slice", max(slices) / 1000, "ms", most=20)
    print(f"  When a sector's erase takes {_ERASE_MS} ms:")
    with booted(firmware, erase_ms=_ERASE_MS) as pico:
        _report_keys(_play(pico), targets=False)


def main(args: argparse.Namespace) -> None:
    if can_run(args.firmware):
        _measure(args.firmware)
