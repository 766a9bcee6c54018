"""Playing a contest as many matches, each in a MicroPython of its own."""

import json
import math
import os
import statistics
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rlcard.models.limitholdem_rule_models import LimitholdemRuleAgentV1

from arena.contests import Contest
from holdem.poker.rules import LIMITS
from holdem399 import paths, runtime

MATCH = 1_000  # deals; then the computers forget all that they have learned
_MBB_A_CHIP = 1000 / LIMITS[0]


@dataclass(frozen=True)
class Result:
    contest: Contest
    deals: int
    mbb: float
    margin: float  # half of the 95% interval
    played: float  # the parts of the hero's hands that he played, and that he showed down
    shown: float

    @property
    def met(self) -> bool:
        target = self.contest.target
        return target is None or (self.mbb >= target and self.mbb > self.margin)


def run(
    contest: Contest, deals: int, seed: str, progress: Callable[[int], object] = bool
) -> Result:
    program = runtime.micropython()

    def match(first: int) -> dict[str, Any]:
        terms = {
            name: getattr(contest, name) for name in ("hero", "rival", "rules", "form", "seats")
        }
        count = min(MATCH, deals - first)
        outcome = _play(program, terms | {"deals": count, "seed": f"{seed} {first}"})
        progress(count)
        return outcome

    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        outcomes = list(pool.map(match, range(0, deals, MATCH)))
    finally:
        pool.shutdown(cancel_futures=True)
    each = [chips * _MBB_A_CHIP / contest.seats for one in outcomes for chips in one["won"]]
    margin = 1.96 * statistics.stdev(each) / math.sqrt(deals)
    played, shown = (
        sum(one[key] for one in outcomes) / deals / contest.seats for key in ("played", "shown")
    )
    return Result(contest, deals, statistics.fmean(each), margin, played, shown)


def _play(program: Path, terms: dict[str, Any]) -> dict[str, Any]:
    code = "from arena.inside import match; match.main()"
    path = os.pathsep.join(map(str, (paths.FIRMWARE, paths.PACKAGE.parent)))
    with subprocess.Popen(
        [program, "-X", "heapsize=3M", "-c", code],
        env={"MICROPYPATH": path},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as worker:
        assert worker.stdin and worker.stdout
        print(json.dumps(terms), file=worker.stdin, flush=True)
        while (line := worker.stdout.readline()).startswith("?"):
            print(_ask_rlcard(*json.loads(line[1:])), file=worker.stdin, flush=True)
        if not line.startswith("{"):
            raise RuntimeError(f"the match failed: {line}{worker.stdout.read()}")
        return dict(json.loads(line))


def _ask_rlcard(cards: list[str], legal: list[str]) -> str:
    """Its cards are written suit first, and it expects to be able to call a cap."""
    names = [card[::-1].upper() for card in cards]
    seen = {"hand": names[:2], "public_cards": names[2:]}
    state = {"raw_obs": seen, "raw_legal_actions": [action.lower() for action in legal]}
    action = str(LimitholdemRuleAgentV1.step(state)).upper()
    return action if action in legal else legal[1]
