"""Calling an all-in on the bubble, beside an exact calculation that shares no code with it.

Four are left at the Final Table. One goes all in, and the big blind is the last to act. The range
is the equilibrium of those two for the prizes, found by fictitious play. The computer is not told
it. Amounts are chips, with blinds of 50 and 100.
"""

import itertools
import random
from collections.abc import Iterator, Sequence

import numpy as np

from arena import matches, worker
from arena.checks import Figure
from generate.charts import matchups
from generate.charts.matchups import Vector
from holdem.career.rooms import ROOMS

ANTE = 10
NEAR_TIE = 0.02  # of equity, from what the call needs
_BLINDS = (50, 100, 0, 0)  # seat 1 is the small blind, and seat 4 deals
_BIG = 1
_ROUNDS = 150
_HANDS_A_SPOT = 25
_MOST_AT_STAKE = 1500


def expected_prizes(prizes: Sequence[int], stacks: Sequence[int]) -> Vector:
    """By the Independent Chip Model, over every order of finishing. At most one stack is empty."""
    expected = np.zeros(len(stacks))
    for order in itertools.permutations(range(len(stacks))):
        chance, left = 1.0, sum(stacks)
        for seat in order[:-1]:
            chance, left = chance * stacks[seat] / left, left - stacks[seat]
        expected[list(order[: len(prizes)])] += chance * np.array(prizes)
    return expected


def _outcome(prizes: Sequence[int], stacks: list[int], paid: list[int], winner: int) -> Vector:
    after = [stack - chips for stack, chips in zip(stacks, paid)]
    after[winner] += sum(paid)
    return expected_prizes(prizes, after)


def solve(prizes: Sequence[int], stacks: list[int], pusher: int) -> tuple[Vector, float]:
    """The small blind's or the dealer's range, and the equity that a call needs.

    Everybody who is still to act may call the range, but once one has the rest fold.
    """
    forced = [ANTE + blind for blind in _BLINDS]
    folded, stolen = (_outcome(prizes, stacks, forced, each) for each in (_BIG, pusher))
    callers = []
    for seat in (_BIG,) if pusher == 0 else (0, _BIG):
        paid = forced[:]
        paid[seat] = paid[pusher] = min(stacks[seat], stacks[pusher])
        won, lost = (_outcome(prizes, stacks, paid, each) for each in (pusher, seat))
        needed = (stolen[seat] - won[seat]) / (lost[seat] - won[seat])
        callers.append((needed, won[pusher], lost[pusher], np.full(len(matchups.DEALT), 0.3)))
    meets, all_in = matchups.meetings(), np.ones(len(matchups.DEALT))
    wins = meets * matchups.shares()
    for done in range(_ROUNDS):
        step, worth, uncalled = 2 / (done + 3), np.zeros_like(all_in), np.ones_like(all_in)
        for needed, if_won, if_lost, calls in callers:
            calls += step * ((matchups.share_against(all_in) > needed) - calls)
            worth += uncalled * (wins @ calls * (if_won - if_lost) + meets @ calls * if_lost)
            uncalled *= 1 - meets @ calls
        all_in += step * ((worth + uncalled * stolen[pusher] > folded[pusher]) - all_in)
    return all_in, float(callers[-1][0])


def _spots(seed: str, count: int) -> Iterator[tuple[list[int], int, list[int], bool]]:
    """The stacks, the seat that goes all in, the big blind's cards, and whether he should call."""
    chance, holes = random.Random(seed), list(itertools.combinations(range(52), 2))
    kinds = {hole: kind for kind, each in enumerate(matchups.HOLES) for hole in each}
    for _ in range(count):
        pusher, stacks = chance.choice((0, 3)), [0] * 4
        while not 0 < min(stacks[pusher], stacks[_BIG]) <= _MOST_AT_STAKE:
            stacks = [10 * chance.randint(20, 300) for _ in range(4)]
        all_in, needed = solve(ROOMS[-1].prizes, stacks, pusher)
        spare = matchups.share_against(all_in) - needed
        for hole in chance.sample(holes, _HANDS_A_SPOT):
            if abs(spare[kinds[hole]]) > NEAR_TIE:
                yield stacks, pusher + 1, list(hole), bool(spare[kinds[hole]] > 0)


def figures(seed: str, effort: matches.Effort) -> Iterator[Figure]:
    spots = list(_spots(seed, max(2, effort.deals // 100)))
    right = np.array([spot[3] for spot in spots])
    for hero in ("hard", "normal", "easy"):
        terms = {"hero": hero, "prizes": ROOMS[-1].prizes, "ante": ANTE}
        jobs = [
            terms | {"seed": f"{seed} {at}", "spots": [spot[:3] for spot in spots[at : at + 500]]}
            for at in range(0, len(spots), 500)
        ]
        calls = np.concatenate(worker.call_all("spots.on_the_bubble", jobs, effort.jobs)) == 1
        least = 90 if hero == "hard" else None
        for name, among in (("calls", calls), ("folds", ~calls)):
            agreed = 100 * np.mean(calls[among] == right[among])
            yield Figure(f"{hero}'s {among.sum():,} {name} that are right", agreed, least=least)
        found = 100 * np.mean(calls[right])
        yield Figure(f"  the {right.sum():,} right calls that he makes", found, least=least)
