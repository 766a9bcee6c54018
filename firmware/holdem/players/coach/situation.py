"""The betting so far, as the figures that say how a player is likely to choose.

It follows the log and holds no card. A copy can be played on, to ask what a move would meet.
"""

from micropython import const

from holdem.players.odds.chances import clamp, thousandths
from holdem.players.reading import spots
from holdem.poker.actions import BET, CALL, CHECK, FOLD, PREFLOP, RAISE, TURN
from holdem.poker.events import ANTE, BACK
from holdem.poker.rules import LIMIT
from holdem.poker.seats import leftwards

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.reading.habits import Habits
    from holdem.poker.betting import Betting

# He owes nothing; he owes the big blind or a first bet; he faces a raise.
FREE, FACING_A_BET, FACING_A_RAISE = range(3)
ONE = const(8)  # every feature is in eighths
_CROWD = const((0, 8, 13, 16, 19, 21, 22))  # by number of players: each counts less than the last


def log_ratio(part: int, whole: int) -> int:
    """Roughly the logarithm to base 2 of their ratio, in eighths, from -6 to 8."""
    ratio, doublings = max(16, min(256_000, thousandths(part, whole))), 0
    while ratio >= 2000:
        ratio, doublings = ratio >> 1, doublings + 1
    while ratio < 1000:
        ratio, doublings = ratio << 1, doublings - 1
    return ONE * doublings + (ratio - 930) // 125


class Situation:
    """It begins before the blinds. Lists are by seat."""

    def __init__(self, betting: "Betting") -> None:
        self._betting = betting
        self.stacks = betting.log.opening[:]
        self.live = [chips > 0 for chips in self.stacks]
        self.pot = self.aggressor = self.wagers = 0
        self._dealt = sum(self.live)
        self._earlier_wagers, self._round_wagers = [0] * 8, [0] * 8
        self.begin_round(PREFLOP)
        self.to_match = 0 if betting.rules.free_check else betting.big_blind

    def copy(self) -> "Situation":
        copy = Situation(self._betting)
        for name, value in self.__dict__.items():
            setattr(copy, name, value[:] if type(value) is list else value)
        return copy

    def begin_round(self, street: int) -> None:
        self.street, self.bets, self.to_match = street, [0] * 8, 0
        self._last_aggressor, self._checked_through = self.aggressor, street and not self.wagers
        self.aggressor = self.wagers = 0
        self._earlier_wagers = [a + b for a, b in zip(self._earlier_wagers, self._round_wagers)]
        self._round_wagers, self._invested = [0] * 8, [False] * 8
        self.to_act = self._with_chips()

    def note(self, seat: int, kind: str, chips: int) -> None:
        """An event of this round."""
        self.stacks[seat] -= chips
        self.pot += chips
        self.bets[seat] += chips * (kind != ANTE)
        if kind in (BET, RAISE):
            self.to_match, self.aggressor, self.to_act = self.bets[seat], seat, self._with_chips()
            self.wagers += 1
            self._round_wagers[seat] += 1
        elif kind == BACK:
            self.to_match = self.bets[seat]
        elif kind == FOLD:
            self.live[seat] = False
        if kind in (FOLD, CHECK, CALL, BET, RAISE) or not self.stacks[seat]:
            self.to_act[seat] = False
            self._invested[seat] = self._invested[seat] or kind != CHECK

    def owed(self, seat: int) -> int:
        return max(0, min(self.to_match - self.bets[seat], self.stacks[seat]))

    def spot(self, seat: int) -> int:
        if not self.owed(seat):
            return FREE
        raised = self.wagers > 1 if self.street else self.to_match > self._betting.big_blind
        return FACING_A_RAISE if raised else FACING_A_BET

    def may_wager(self, seat: int) -> bool:
        rules = self._betting.rules
        blind = self.street == PREFLOP and not rules.free_check  # it is the round's first bet
        capped = self._betting.form == LIMIT and 0 < rules.raise_cap < self.wagers + blind
        frozen = not rules.side_pots and self._with_chips() != self.live
        return self._left_to_bet(seat) > 0 and not (capped or frozen)

    def is_large(self, seat: int, chips: int) -> bool:
        """Of a wager that is about to be made: a double bet, an all-in, or most of the pot."""
        more = self.bets[seat] + chips - self.to_match
        if self._betting.form == LIMIT:
            return more > self._betting.big_blind << (self.street >= TURN)
        if self.street == PREFLOP:
            return more >= self._left_to_bet(seat)
        return 5 * more > 3 * (self.pot + self.owed(seat))

    def habit_spot(self, seat: int) -> int:
        """As the habits are counted."""
        return spots.spot_of(self.wagers > 0, self._invested[seat], self.owed(seat) > 0)

    def features(self, seat: int, habits: "Habits") -> list[int]:
        """A change to this list needs `python -m generate coach_profiles`."""
        rivals, owed = leftwards(seat, self.live)[:-1], self.owed(seat)
        last, earlier = self._last_aggressor, self._earlier_wagers
        rival = self.aggressor or last
        rival = rival if rival in rivals else rivals[0]
        folds, wagers = self._leanings(habits, seat, self.habit_spot(seat))
        opening = spots.FREE if self.street or self._betting.rules.free_check else spots.BLIND
        depth = log_ratio(self._left_to_bet(seat), self.pot + owed)
        reraises = max(0, self.wagers - 1 - (self.street > PREFLOP))
        return [
            ONE * (self._dealt == 2),  # a table of two
            _CROWD[len(rivals) - 1],
            _CROWD[sum(self.to_act) - self.to_act[seat]],  # those behind him
            log_ratio(3 * owed, self.pot) if owed else 0,  # the price, beside a usual one
            log_ratio(self.pot, 6 * self._betting.big_blind),  # the pot, likewise
            clamp(-3 * ONE, depth, 2 * ONE),
            ONE * min(3, reraises),
            ONE * self._invested[seat],
            ONE * (last == seat),  # he was the last round's aggressor
            ONE * (last != seat and self.to_act[last]),  # or that player is yet to act
            ONE * self._checked_through,
            ONE * min(4, sum([earlier[each] for each in rivals])) // 2,  # their earlier wagers
            ONE * min(4, earlier[seat]) // 2,  # and his own
            # The last four are habits: his own, and those of the rival whom he would answer.
            folds,
            wagers,
            self._leanings(habits, rival, spots.FACING)[0],
            self._leanings(habits, rival, opening)[1],
        ]

    def _leanings(self, habits: "Habits", seat: int, spot: int) -> tuple[int, int]:
        """How much more often than a stranger he has folded and wagered: ONE for 20 points."""
        seen, usual = habits.chances(seat, self.street, spot), habits.usual(self.street, spot)
        return (seen[0] - usual[0]) // 25, (seen[1] - usual[1]) // 25

    def _with_chips(self) -> list[bool]:
        return [live and chips > 0 for live, chips in zip(self.live, self.stacks)]

    def _left_to_bet(self, seat: int) -> int:
        """After a call, between him and his deepest rival."""
        reach = [self.bets[each] + self.stacks[each] for each in leftwards(seat, self.live)]
        return max(0, min(reach[-1], max(reach[:-1])) - self.to_match)
