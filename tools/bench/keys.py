"""From a key's edge to the end of its frame, and a computer's thinking, on the emulated RP2040."""

import itertools
import statistics
from bisect import bisect
from typing import Any, NamedTuple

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


def _heavy_hands(**options: Any) -> Player:
    with playing(**options) as player:
        heavy_hands(player)
    return player


def main() -> None:
    keys = _keys(_heavy_hands(board="kit"))
    _report_median("two heavy hands on the kit: a key", keys, most=35, aim=16)
    _report_median("  those that save nothing", [key for key in keys if not key.saved])
    _report_slowest(keys)

    keys = _keys(_heavy_hands(board=boards.DEFAULT))
    _report_median(f"the same on {boards.DEFAULT}", keys)
    _report_slowest(keys)

    keys = _keys(_heavy_hands(board="kit", impatient=True))
    interrupting = [key for key in keys if key.press.interrupts]
    _report_median("on the kit, REVIEW during long work", interrupting)
    _report_slowest(interrupting)

    player = toured(board="kit", hasty=True)
    _report_median("the whole tour, each key as soon as it can be", _keys(player))
    _report_slowest(_keys(player))
    decisions = _decisions(player)
    report(f"a decision, median of {len(decisions)}", statistics.median(decisions), "ms")
    report("  the slowest", max(decisions), "ms", most=600)
