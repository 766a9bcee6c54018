"""Playing a contest as many matches, each in a MicroPython of its own."""

import math
import os
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

from arena import worker
from arena.contests import DEALS, Contest
from arena.inside.match import BIG_BLIND
from arena.revisions import RELEASE

MATCH = 1_000  # deals; then the computers forget all that they have learned
CLOSE_ENOUGH = 50  # mbb: the margin at which a best response stops
_TERMS = ("hero", "rival", "rules", "form", "seats", "depth")

Progress = Callable[[int], object]  # is given the deals of each match that ends


@dataclass(frozen=True)
class Result:
    contest: Contest
    deals: int
    mbb: float
    margin: float  # half of the 95% interval
    played: float  # the parts of the hero's hands that he played, and that he showed down
    shown: float
    all_ins: tuple[list[int], ...] = ()  # the hands with which he was all in before the flop
    pots: tuple[str, ...] = ()  # the stories of his largest

    @property
    def met(self) -> bool:
        target = self.contest.target
        return target is None or (self.mbb >= target and (target < 0 or self.mbb > self.margin))


@dataclass(frozen=True)
class Effort:
    """How much is played, on how many cores, and against which revision."""

    deals: int = DEALS
    minutes: float = 30  # after which no more matches of a best response begin
    jobs: int = os.cpu_count() or 1
    revision: str = RELEASE  # whose computers play where a contest has a rival from git
    stories: int = 0  # hands that a check prints for reading

    def divided(self, thrift: int) -> "Effort":
        return replace(self, deals=self.deals // thrift)


def run(
    contest: Contest, effort: Effort, seed: str, progress: Progress = bool, pots: int = 0
) -> Result:
    """`pots` is how many stories of the hero's largest pots to keep."""

    def match(first: int, count: int) -> Any:
        terms = {name: getattr(contest, name) for name in _TERMS}
        terms["rival"] = contest.rival.replace("revision", f"hard@{effort.revision}")
        terms |= {"deals": count, "seed": f"{seed} {first}", "pots": pots}
        outcome = worker.call("match.play", terms)
        progress(count)
        return outcome

    deals = max(2, effort.deals // contest.thrift)
    pool, end = ThreadPoolExecutor(effort.jobs), time.monotonic() + 60 * effort.minutes
    try:
        if not contest.open_ended:
            firsts = range(0, deals, MATCH)
            counts = [min(MATCH, deals - first) for first in firsts]
            return _result(contest, list(pool.map(match, firsts, counts)), pots)
        outcomes: list[Any] = []
        count = min(MATCH, deals)
        while True:
            firsts = range(count * len(outcomes), count * (len(outcomes) + effort.jobs), count)
            outcomes += pool.map(match, firsts, [count] * effort.jobs)
            result = _result(contest, outcomes, pots)
            if result.margin <= CLOSE_ENOUGH or time.monotonic() >= end:
                return result
    finally:
        pool.shutdown(cancel_futures=True)


def _result(contest: Contest, outcomes: list[Any], pots: int) -> Result:
    each = [won / BIG_BLIND / contest.seats for one in outcomes for won in one["won"]]
    deals = len(each)
    margin = 1.96 * statistics.stdev(each) / math.sqrt(deals)
    played, shown = (
        sum(one[key] for one in outcomes) / deals / contest.seats for key in ("played", "shown")
    )
    all_ins = tuple(hole for one in outcomes for hole in one["all_ins"])
    largest = sorted((pot for one in outcomes for pot in one["pots"]), reverse=True)[:pots]
    stories = tuple(story for _, story in largest)
    return Result(contest, deals, statistics.fmean(each), margin, played, shown, all_ins, stories)
