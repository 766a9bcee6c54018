"""One seat's play at heads-up limit, by CFR-BR (Johanson, Bard, Burch and Bowling, 2012).

The table knows only the band of a hand and the betting. Two such players would agree to ignore the
board, and both be easy to beat. So the table learns against a rival who sees the board, and who on
the turn and river always makes the best reply to it.

Seat 0 has the small blind, and chips are counted in big blinds. A *way* is how the earlier rounds
went, and all the ways into a street are worked at once.
players/limit/heads_up.py explains the digits.
"""

import numpy as np

from generate.heads_up.boards import Array, Board, moves
from holdem.players.limit.heads_up import BANDS, DIGITS
from holdem.players.reading.range_kernel import COUNT
from holdem.poker.actions import PREFLOP, RIVER, TURN

Strategy = dict[tuple[int, int], Array]  # by street and digit, the chances [move, way, band]

FOLD, STAY, WAGER = range(3)
_SLIP = 0.002  # every legal move is made that often, so that there is an answer to each
_RIVERS = 6  # that are tried for each turn
_WINS = np.sign(np.subtract.outer(range(BANDS), range(BANDS))).astype(np.float32).T


def solve(boards: list[Board], seat: int, rounds: int = 9_600) -> Strategy:
    chance = np.random.default_rng(seat)
    streets = [_Street(PREFLOP, np.ones(1, np.float32), seat)]
    while streets[-1].later:
        streets.append(streets[-1].later)
    dealt = (np.bincount(boards[0].early[0], minlength=BANDS) / COUNT).astype(np.float32)[
        None, None
    ]
    for age in range(1, rounds + 1):  # the later a round, the more it counts
        (first, flop, turn), rivers = boards[age % len(boards)]
        tried = list(chance.choice(rivers, _RIVERS, replace=False))
        held = dealt * age
        for street, before, after in zip(streets, (first, flop, turn), ([flop], [turn], tried)):
            street.weight, street.moves = held, np.stack([moves(before, each) for each in after])
            held = held @ street.moves
        streets[RIVER].weight = held
        for learner in (1 - seat, seat):
            streets[PREFLOP].gain(dealt, learner, age)
    return {
        (at, digit): _as_chances(spot.played, spot.legal)[:, 0]
        for at, street in enumerate(streets)
        for digit, spot in enumerate(street.spots)
        if spot.actor == seat
    }


def _as_chances(weights: Array, legal: Array) -> Array:
    weights = np.maximum(weights, 1e-20) * legal
    return np.asarray(weights / weights.sum(axis=0))


class _Spot:
    """A choice that is learned by its regrets. Arrays are [move, river, way, band]."""

    def __init__(self, street: int, digit: int, ways: int) -> None:
        self.actor = (digit // 2 + digit + (street != PREFLOP)) % 2
        legal = [digit > 1 or (street, digit) == (PREFLOP, 0), True, digit < DIGITS[street] - 2]
        self.legal = np.array(legal, np.float32).reshape(3, 1, 1, 1)
        self.played = np.zeros((3, 1, ways, BANDS), np.float32)
        self._regrets = self.played.copy()
        self.chances = _as_chances(self._regrets, self.legal)

    def learn(self, gains: Array, weight: Array) -> Array:
        """From what each move gains, to what the choice does."""
        gain = (gains * self.chances).sum(axis=0)
        self._regrets += ((gains - gain) * weight).sum(axis=1, keepdims=True)
        self.chances = _as_chances(self._regrets, self.legal)
        return np.asarray(gain)


class _BestReply(_Spot):
    def learn(self, gains: Array, weight: Array) -> Array:
        gains = gains - (1 - self.legal) * 1_000
        best = gains.max(axis=0)
        self.chances = _as_chances((gains == best).astype(np.float32), self.legal)
        return np.asarray(best)


class _Street:
    weight: Array  # of each band's regrets, by how many hands it has on this board
    moves: Array  # to the next street: [river, band before, band after]

    def __init__(self, street: int, paid: Array, seat: int) -> None:
        """`paid` is what each player has put in by each way; before the flop, the big blind."""
        self._seat, self._bet = seat, 1 if street < TURN else 2
        self._matched = [paid[:, None] + self._bet * (each // 2) for each in range(DIGITS[street])]
        self.spots = [_Spot(street, digit, len(paid)) for digit in range(DIGITS[street])]
        for digit, spot in enumerate(self.spots):
            if street >= TURN and spot.actor != seat:
                self.spots[digit] = _BestReply(street, digit, len(paid))
        closed = np.hstack(self._matched[1:]).reshape(-1)
        self.later = _Street(street + 1, closed, seat) if street < RIVER else None

    def gain(self, entering: Array, learner: int, age: int) -> Array:
        """From how often the other comes here with each band, to the learner's gain with each."""
        reach, folds, stays = {0: entering}, {}, []
        for digit, spot in enumerate(self.spots):
            his = [reach[digit]] * 3
            if spot.actor != learner:
                his = list(reach[digit] * (spot.chances + _SLIP * spot.legal))
                if spot.actor == self._seat:
                    spot.played += age * spot.chances * reach[digit].sum(axis=0)
            folds[digit], reach[digit + 2] = his[FOLD].sum(axis=-1, keepdims=True), his[WAGER]
            stays.append(his[STAY])
            reach.setdefault(1, his[STAY])
        closed = self._gain_after(np.stack(stays[1:], axis=2), learner, age)

        gain = [np.zeros_like(entering)] * (len(self.spots) + 2)
        for digit, spot in reversed(list(enumerate(self.spots))):
            staying = closed[:, :, digit - 1] if digit else gain[1]
            forfeit = folds[digit] * (self._matched[digit] - (self._bet if digit else 0.5))
            if spot.actor == learner:
                gains = np.stack(np.broadcast_arrays(-forfeit, staying, gain[digit + 2]))
                gain[digit] = spot.learn(gains, self.weight)
            else:
                gain[digit] = forfeit + staying + gain[digit + 2]
        return gain[0]

    def _gain_after(self, reach: Array, learner: int, age: int) -> Array:
        """For each [river, way, digit less one, band] on which the round may close."""
        flat = reach.reshape(len(reach), -1, BANDS)
        if self.later:
            after = self.later.gain(flat @ self.moves, learner, age)
            gain = (after @ self.moves.transpose(0, 2, 1)).mean(axis=0)
        else:
            gain = flat @ _WINS * np.hstack(self._matched[1:]).reshape(-1, 1)
        return np.asarray(gain.reshape(reach.shape))
