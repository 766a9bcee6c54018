"""Checks of no-limit play against strangers that are not matches. Each yields figures."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from arena import matches, worker
from arena.contests import Contest
from generate.charts import matchups, public_hands, short_stacks
from holdem.players.reading.spots import FOLDS

_STREETS = ("before the flop", "on the flop", "on the turn", "on the river")


@dataclass(frozen=True)
class Figure:
    title: str
    value: float
    unit: str = "%"
    least: float | None = None
    most: float | None = None
    margin: float = 0  # half of the 95% interval, all of which must meet the target

    @property
    def met(self) -> bool:
        high_enough = self.least is None or self.value - self.margin >= self.least
        return high_enough and (self.most is None or self.value + self.margin <= self.most)


def agreement(hero: str, seed: str, hands: list[public_hands.PublicHand]) -> Iterator[Figure]:
    """How often he folds, stays or wagers as the professional in that seat did."""
    answers = []
    for first in range(0, len(hands), 100):
        terms = {"hero": hero, "seed": f"{seed} {first}", "hands": hands[first : first + 100]}
        answers += worker.call("spots.in_their_seats", terms)
    street, owes, theirs, ours, calling = np.reshape(answers, (-1, 5)).T
    targets = (86, 68) if hero == "hard" else (None, None)
    for title, among, least in zip(("before", "after"), (street == 0, street > 0), targets):
        alike = 100 * np.mean(ours[among] == theirs[among])
        yield Figure(f"{hero} agrees {title} the flop, of {among.sum():,}", alike, least=least)
    for later in (1, 2, 3):
        among = (street == later) & (owes == 1)
        rates = [
            100 * np.bincount(each[among], minlength=3) / among.sum() for each in (ours, theirs)
        ]
        both = " to their ".join("/".join(f"{rate:.0f}" for rate in each) for each in rates)
        gap, most = max(abs(rates[0] - rates[1])), 8 if hero == "hard" else None
        yield Figure(f"  fold/call/raise {_STREETS[later]} {both}", gap, " points", most=most)
    # A raise counts as a call, since what would have followed it is not known.
    more = (calling * ((ours != FOLDS) * 1 - (theirs != FOLDS)))[calling != 0] / 10
    title = f"  its calls of {len(more)} river bets win more than theirs by"
    yield Figure(title, more.mean(), "% of the pot", margin=1.96 * more.std() / np.sqrt(len(more)))


def calls(hero: str, seed: str, depth: int) -> matchups.Vector:
    """How often he calls an opening all-in, heads-up, with each kind of hand."""
    terms = {"hero": hero, "seed": seed, "depth": depth, "holes": matchups.HOLES}
    return np.asarray(worker.call("spots.against_an_all_in", terms) / (1326 * matchups.DEALT))


def loss(calling: matchups.Vector, depth: int) -> float:
    """Beside the best calling range, in mbb for each equilibrium all-in that he faces."""
    all_in = short_stacks.solve(1, depth).all_in
    faced = matchups.DEALT * (matchups.meetings() @ all_in)
    gain = 2 * depth * matchups.share_against(all_in) - (depth - 1)
    return float(1000 * faced @ (np.maximum(gain, 0) - calling * gain) / faced.sum())


def is_premium(hole: list[int]) -> bool:
    """88 or a better pair, AJ or a better ace, or KQ suited. A rank of 0 is a two."""
    low, high = sorted(card >> 2 for card in hole)
    suited = hole[0] & 3 == hole[1] & 3
    return low == high >= 6 or (high == 12 and low >= 9) or ((high, low) == (11, 10) and suited)


def _professionals(seed: str, effort: matches.Effort) -> Iterator[Figure]:
    if not public_hands.PATH.is_file():
        print(f"  not measured: there is no {public_hands.PATH}")
        return
    hands = public_hands.read(public_hands.PATH, held_out=True)
    for hero in ("hard", "normal"):
        yield from agreement(hero, seed, hands)


def _all_ins(seed: str, effort: matches.Effort) -> Iterator[Figure]:
    for hero, widest, most_lost in (("hard", 8, 10), ("normal", 11, 60)):
        width = 100 * matchups.width(calls(hero, seed, 100))
        yield Figure(f"{hero} calls an all-in of 100 big blinds with", width, most=widest)
        for depth in (5, 10, 15):
            lost = loss(calls(hero, seed, depth), depth)
            yield Figure(f"{hero} loses against an all-in of {depth}", lost, " mbb", most=most_lost)
    table = Contest("", "", "normal", hero="normal", form="no-limit", seats=7, thrift=4)
    holes = matches.run(table, effort, seed).all_ins
    weak = 100 * sum(not is_premium(hole) for hole in holes) / max(1, len(holes))
    yield Figure(f"normal's {len(holes)} deep all-ins outside 88+, AJ+ and KQs", weak, most=10)


CHECKS: dict[str, tuple[str, Callable[[str, matches.Effort], Iterator[Figure]]]] = {
    "professionals": ("In the professionals' seats, on hands held out of tuning", _professionals),
    "all-ins": ("All-ins before the flop", _all_ins),
}
