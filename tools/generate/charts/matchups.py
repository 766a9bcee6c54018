"""Each of the 169 kinds of starting hand against each other, all in before the flop."""

import itertools
import json
import subprocess
from functools import cache

import numpy as np
from numpy.typing import NDArray

from holdem.players.reading.charts import KINDS, kind_of
from holdem399 import paths
from holdem399.simulator import runtime

Vector = NDArray[np.float64]

HOLES: list[list[tuple[int, int]]] = [[] for _ in range(KINDS)]
for _hole in itertools.combinations(range(52), 2):
    HOLES[kind_of(*_hole)].append(_hole)
DEALT = np.array([len(holes) for holes in HOLES]) / 1326  # how often each kind is
TRIALS = 10_000  # a matchup is within a point, and a hand against a range far closer

# This runs on MicroPython, where viper makes seconds of what would take CPython hours.
_SHARES = """
import sys
sys.path.insert(0, {firmware!r})
from holdem.players.odds.equity import Equity

def share(mine, his):
    hole = holes[mine][0]
    hands = [card for other in holes[his] if not set(other) & set(hole) for card in other]
    equity = Equity(hole, [], 1, 7919 * (169 * mine + his), [bytes(hands)])
    equity.run({trials})
    return equity.share()

holes = {holes}
print([[share(mine, his) for his in range(mine)] for mine in range(169)])
"""


@cache
def shares() -> Vector:
    """[mine, his]: my share of the pot."""
    program = _SHARES.format(firmware=str(paths.FIRMWARE), trials=TRIALS, holes=HOLES)
    rows = json.loads(subprocess.check_output([runtime.micropython()], input=program, text=True))
    ahead = np.zeros((KINDS, KINDS))
    for mine, row in enumerate(rows):
        ahead[mine, :mine] = np.array(row) / 1000 - 0.5
    return np.asarray(0.5 + ahead - ahead.T)


@cache
def meetings() -> Vector:
    """[mine, his]: the chance that he holds that kind when I hold this one."""
    counts = [
        [sum(not set(other) & set(mine[0]) for other in his) for his in HOLES] for mine in HOLES
    ]
    return np.array(counts, dtype=np.float64) / np.float64(1225)


def share_against(hands: Vector) -> Vector:
    """Of each kind, against one who holds each kind with that weight."""
    return np.asarray((meetings() * shares()) @ hands / (meetings() @ hands))


def width(hands: Vector) -> float:
    """The part of all deals that those weights are."""
    return float(DEALT @ hands)


def places(merit: Vector) -> Vector:
    """For each kind, the part of all deals that have more merit, and half of its own."""
    order = np.argsort(-merit, kind="stable")
    found = np.empty(KINDS)
    found[order] = np.cumsum(DEALT[order]) - DEALT[order] / 2
    return found
