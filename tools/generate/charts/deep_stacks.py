"""Charts for deep stacks, fitted to the public hands by logistic regression.

Those hands are six-handed, and hardly anybody limps in them. The other spots borrow the ranking of
the nearest one that they do have, with widths that are set here.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np

from generate.charts import matchups
from generate.charts.matchups import Vector
from generate.charts.public_hands import PublicHand
from holdem.players.reading.charts import (
    EARLY,
    HEADS_UP,
    IN_A_BLIND,
    KINDS,
    LATE,
    LIMPED,
    OPENED,
    OPENED_AND_CALLED,
    RAISED_THRICE,
    RERAISED,
    RERAISED_COLD,
    UNOPENED,
    Round,
    kind_of,
)

Spot = tuple[int, int, int]

_FAMILIES = (
    (UNOPENED,),
    (LIMPED,),
    (OPENED, OPENED_AND_CALLED),
    (RERAISED_COLD, RERAISED, RAISED_THRICE),
)
_DEALER = 2
# Heads-up: the spot that is borrowed, the parts of all hands that play and that raise, and the
# bet_share of the raise that they face: to 2.5 big blinds, then to 10, then to 25.
_HEADS_UP = {
    UNOPENED: ((UNOPENED, _DEALER, IN_A_BLIND), 0.86, 0.80, 0),
    LIMPED: ((LIMPED, 0, IN_A_BLIND), 1, 0.35, 0),
    OPENED: ((OPENED, 0, LATE), 0.72, 0.16, 430),
    RERAISED: ((RERAISED, _DEALER, IN_A_BLIND), 0.36, 0.06, 600),
    RAISED_THRICE: ((RAISED_THRICE, 0, LATE), 0.10, 0.04, 430),
}
_SURE = 4  # log odds past which the fit ranks hands by chance, and their strength must do it


class Row(NamedTuple):
    merit: Vector
    width: float
    bet_share: float


class Fit:
    def __init__(self, hands: list[PublicHand]) -> None:
        # By spot and kind of hand: how many folded, stayed and raised.
        self._counts: dict[Spot, Vector] = defaultdict(lambda: np.zeros((KINDS, 3)))
        self._bet_shares: dict[int, list[int]] = defaultdict(list)
        for hand in hands:
            self._count(hand)
        self._weights = {family: self._fit(family) for family in _FAMILIES}

    def rows(self, action: int, behind: int, rival: int) -> tuple[Row, Row]:
        """The hands to play, and the hands to raise."""
        if rival == HEADS_UP:
            spot, plays, raises, faced = _HEADS_UP.get(action, _HEADS_UP[OPENED])
            play, raise_ = self.rows(*spot)
            return Row(play.merit, plays, faced), Row(raise_.merit, raises, faced)
        if action == LIMPED and (behind or rival != IN_A_BLIND):
            play = self.rows(UNOPENED, behind if behind > 1 else 4, IN_A_BLIND)[0]
            plays = play.width * (1.1 if behind > 1 else 2.2)
            return play._replace(width=plays), play._replace(width=play.width * 0.65)
        if behind == 6:
            play, raise_ = self.rows(action, 5, rival)
            return play._replace(width=play.width * 0.87), raise_._replace(
                width=raise_.width * 0.87
            )
        family = next(each for each in _FAMILIES if action in each)
        odds = _features((action, behind, rival)) @ self._weights[family]
        bet_share = float(np.median(self._bet_shares[action]))
        play, raise_ = (
            Row(np.minimum(each, _SURE) + 8 * _strength(), matchups.width(_chance(each)), bet_share)
            for each in odds.T
        )
        return play, raise_

    def _count(self, hand: PublicHand) -> None:
        so_far, bets = Round([3, 4, 5, 6, 1, 2]), [0, 50, 100, 0, 0, 0, 0]
        for street, seat, verb, total in hand.moves:
            if street:
                return
            spot, to_match = so_far.spot(seat), max(bets)
            self._counts[spot][kind_of(*hand.holes[seat - 1]), ("f", "cc", "cbr").index(verb)] += 1
            self._bet_shares[spot[0]].append(so_far.bet_share)
            if verb != "f":
                bets[seat] = total or to_match
                so_far.note(seat, verb == "cbr", 1000 * (bets[seat] - to_match) // sum(bets))

    def _fit(self, family: tuple[int, ...]) -> Vector:
        """Two columns of weights: for playing on, and for raising."""
        spots = [spot for spot in self._counts if spot[0] in family]
        features = np.vstack([_features(spot) for spot in spots])
        counts = np.vstack([self._counts[spot] for spot in spots])
        if RERAISED in family:  # nobody gets here with rubbish, so the fit must be told of it
            counts[:, 0] += 0.3 * np.tile(matchups.places(_strength()) > 0.6, len(spots))
        seen = counts.sum(axis=1)
        played = seen - counts[:, 0]
        return np.column_stack([_regress(features, hits, seen) for hits in (played, counts[:, 2])])


@cache
def _strength(top: float = 0.3) -> Vector:
    """Each kind's share of the pot against that part of the best hands."""
    best = matchups.places(matchups.share_against(np.ones(KINDS))) < top
    return matchups.share_against(best.astype(float))


def _features(spot: Spot) -> Vector:
    """A row for each kind of hand. A feature's scale says how freely the fit may use it."""
    action, behind, rival = spot
    row, column = np.divmod(np.arange(KINDS), 13)
    high, low = np.maximum(row, column), np.minimum(row, column)
    suited, pair, gap = row > column, row == column, high - low
    shares = [20 * (_strength(top) - 0.4) for top in (0.05, 0.3, 1)]
    broad = np.array([np.full(KINDS, 3), *shares, suited, pair, high == 12, low >= 8, gap == 1]).T
    fine = np.array(
        [high / 3, low / 3, np.minimum(gap, 5), suited * (gap < 3), suited * (high == 12)]
    ).T
    place = [behind == each for each in range(6)] + [behind > 1, max(0, behind - 2) / 2]
    marks = [*place, *(rival == each for each in (IN_A_BLIND, LATE, EARLY))]
    marks += [action == each for each in (OPENED_AND_CALLED, RERAISED_COLD, RAISED_THRICE)]
    marks += [behind == 0 and rival == IN_A_BLIND, behind > 1 and rival == IN_A_BLIND]
    return np.hstack([3 * broad, fine, 0.7 * np.eye(KINDS), *(0.4 * m * broad for m in marks)])


def _chance(odds: Vector) -> Vector:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def _regress(features: Vector, hits: Vector, seen: Vector) -> Vector:
    """Newton's method, with a standard normal prior on each weight."""
    weights = np.zeros(features.shape[1])
    for _ in range(15):
        chance = _chance(features @ weights)
        slope = features.T @ (hits - seen * chance) - weights
        curve = (features.T * seen * chance * (1 - chance)) @ features + np.eye(len(weights))
        weights += np.linalg.solve(curve, slope)
    return weights
