"""From a key's edge to the end of its frame, and a computer's thinking, on the emulated RP2040."""

import itertools
import statistics
from bisect import bisect
from typing import NamedTuple

from bench import report
from bench._player import Player, Press, playing
from bench._tour import heavy_hands, toured
from holdem399 import boards

_WORST_MS = 120


class _Key(NamedTuple):
    ms: float
    press: Press
    saved: bool  # before its frame


def _keys(player: Player) -> list[_Key]:
    """Each press that changed the picture."""
    taken = {}
    words = [each.word for each in player.reports]
    for at, each in enumerate(player.reports):
        if each.word == "press":
            end = words.index("frame", at)
            press = player.presses[bisect(player.presses, (each.ms,)) - 1]
            taken[press] = _Key(player.reports[end].ms - press.ms, press, "saved" in words[at:end])
    return list(taken.values())


def _decisions(player: Player) -> list[float]:
    """The milliseconds of all the slices of each."""
    marks = [each for each in player.reports if each.word in ("slice", "sliced", "decided")]
    spent = [0.0]
    for start, end in itertools.pairwise(marks):
        if start.word == "slice":
            spent[-1] += end.ms - start.ms
            spent += [0.0] * (end.word == "decided")
    return spent[:-1]


def _report_median(work: str, keys: list[_Key], **targets: int) -> None:
    report(f"{work}, median of {len(keys)}", statistics.median(k.ms for k in keys), "ms", **targets)


def _report_slowest(keys: list[_Key]) -> None:
    ms, press, _ = max(keys)
    report(f"  the slowest: {press.key} on '{press.screen}'", ms, "ms", most=_WORST_MS, aim=60)
    report(f"  those over {_WORST_MS} ms", sum(key.ms > _WORST_MS for key in keys), "")


def main() -> None:
    with playing(board="kit") as player:
        heavy_hands(player)
    _report_median("two heavy hands on the kit: a key", _keys(player), most=35, aim=16)
    _report_slowest(_keys(player))

    for board in (boards.DEFAULT, "kit"):
        player = toured(board=board)
        keys = _keys(player)
        _report_median(f"the whole tour on {board}: a key", keys)
        _report_median("  a key with a save", [key for key in keys if key.saved])
        _report_slowest(keys)
    decisions = _decisions(player)
    report(f"a decision, median of {len(decisions)}", statistics.median(decisions), "ms")
    report("  the slowest", max(decisions), "ms", most=600)

    keys = _keys(toured(hasty=True))
    _report_median("each key as soon as its screen is up", keys)
    _report_slowest(keys)

    player = toured(impatient=True)
    keys = [key for key in _keys(player) if key.press.interrupts]
    _report_median("REVIEW during long work", keys)
    _report_slowest(keys)
    marks = [each for each in player.reports if each.word in ("(", ")")]
    waits = [end.ms - start.ms for start, end in itertools.pairwise(marks) if start.word == "("]
    report("the longest work that a key can meet", max(waits), "ms")
