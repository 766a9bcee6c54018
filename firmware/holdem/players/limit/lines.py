"""The expected value of a line at limit: who will fold, what the rest hold, and how that fares.

Chips are counted in thousandths of the pot after a call, so that every product is a small int.
"""

from collections import namedtuple

from micropython import const

from holdem.players.limit import realization
from holdem.players.odds.chances import clamp, interpolate, likelier, rarer, scaled, thousandths
from holdem.players.odds.icm import leverage
from holdem.players.reading.range_equity import RangeEquity, likely_callers
from holdem.players.reading.spots import FACING, RAISED, spot_of
from holdem.poker.actions import RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.characters import Character
    from holdem.players.reading.range_equity import Staying
    from holdem.players.reading.ranges import Ranges
    from holdem.players.view import View

_PICKS = const(160)
_USUAL_BET_SHARE = const((300, 170, 220, 150))  # by street, of the bets that habits are seen in
_FAIR_HAND = const((180, 400))  # from the equity at which misjudgment begins, to where it is full
_RESPECT = const(2500)  # adds to the factor by which a rare and honest raise cuts the odds to win

Line = namedtuple(
    "Line",
    (
        "value",  # over folding
        "equity",  # against those who are expected to stay
        "edge",  # 0 if that is an even share of the pot, 1000 if all of it, and below 0 if less
        "all_fold",  # the chance of that
    ),
)


def price_factor(bet_share: int, street: int, spot: int) -> int:
    """For the odds that he folds. Nobody gives up a large pot for one more bet."""
    usual = _USUAL_BET_SHARE[street] * (2 if spot == RAISED else 3) // 3
    return clamp(300, thousandths(bet_share, usual), 1300)


def misjudged(equity: int, misjudgment: int, die: int) -> int:
    """People overrate or underrate a fair hand, but they know when they have nothing."""
    factor = 1000 + interpolate(equity, _FAIR_HAND, (0, misjudgment)) * abs(die - 128) // 128
    return likelier(equity, factor) if die > 128 else rarer(equity, factor)


def if_raised(equity: int, players: int, honesty: int, pot: int, bet: int) -> int:
    """What a further wager gains or loses us. The more honest it is, the better his hand."""
    equity = rarer(equity, 1000 + scaled(_RESPECT, honesty))
    calling, folding = scaled(bet, equity * players - 1000), -scaled(pot, equity)
    return max(calling, folding)


class Lines:
    def __init__(
        self, view: "View", ranges: "Ranges", hole: list[int], dice: bytes, trials: int, outs: int
    ) -> None:
        self._view, self._ranges, self._hole = view, ranges, hole
        self._dice, self._trials, self._outs = dice, trials, outs

    def reply(self, seat: int, total: int) -> tuple[int, int]:
        """The chances that he folds, and that he wagers, once we have put in that total."""
        betting, ranges = self._view.betting, self._ranges
        wagering, owed = total > betting.to_match, max(total, betting.to_match) - betting.bets[seat]
        if not betting.stacks[seat] or not (owed > 0 or betting.acted_at[seat] < 0):
            return 0, 0
        spot = spot_of(wagering or ranges.wagered, ranges.invested >> seat & 1, owed > 0)
        folds, wagers = ranges.habits.chances(seat, betting.street, spot)
        if spot in (FACING, RAISED):
            pot = betting.pot() + total - betting.bets[betting.turn]
            bet_share = thousandths(clamp(0, owed, betting.stacks[seat]), pot)
            folds = likelier(folds, price_factor(bet_share, betting.street, spot))
        capped = 0 < betting.rules.raise_cap < betting.wagers + wagering
        return folds, 0 if capped or betting.frozen else min(wagers, 1000 - folds)

    def line(self, total: int, character: "Character") -> "Generator[None, None, Line]":
        """Of putting in that total for the round."""
        view, betting = self._view, self._view.betting
        cost = total - betting.bets[view.seat]
        pot = view.pot + cost - view.price
        premium, his_premium = yield from self._premiums(total)
        all_fold, raised, callers = self._replies(total, leverage(0, his_premium))

        called, behind = pot, 0
        for _, seat in callers:
            pays = clamp(0, total - betting.bets[seat], betting.stacks[seat])
            called, behind = called + pays, max(behind, betting.stacks[seat] - pays)
        behind = 0 if betting.frozen else min(behind, betting.stacks[view.seat] - cost)
        against = RangeEquity(self._ranges, view.board, callers, _PICKS, self._dice[4])
        equity = yield from against.equity(self._hole, self._dice, self._trials)
        equity = misjudged(equity, character.level.misjudgment, self._dice[8])
        optimism = character.wagering_optimism if total > betting.to_match else character.optimism

        seats, players = [seat for _, seat in callers], len(callers) + 1
        to_come = min(1000, thousandths(min(2 * behind, called), called))
        kept = realization.realized(
            view, self._ranges.habits, seats, equity, self._outs, to_come, optimism
        )
        if_called = scaled(view.in_pots(called), max(0, kept - premium))
        if behind:
            bet = view.in_pots(min(betting.fixed_bet(), behind))
            honesty = scaled(1000 - raised, 1000 - self._ranges.noise(seats[-1], FACING))
            change = if_raised(equity, players, honesty, view.in_pots(called), bet)
            if_called += scaled(change, raised)
        value = scaled(view.in_pots(pot), all_fold) + scaled(if_called, 1000 - all_fold)
        edge = (equity * players - 1000) // (players - 1)
        return Line(value - view.in_pots(cost), equity, edge, all_fold)

    def _premiums(self, total: int) -> "Generator[None, None, tuple[int, int]]":
        """For that total, and a big bet on each street to come."""
        view, betting = self._view, self._view.betting
        later = 2 * betting.big_blind * min(2, RIVER - betting.street)
        own, his = yield from view.premiums(view.main_rival, total + later)
        return own if total > betting.bets[view.seat] else 0, his

    def _replies(self, total: int, fear: int) -> "tuple[int, int, Staying]":
        """The chance that all fold; if they do not, that one wagers, and the likeliest callers.

        `fear` is what the prizes do to the odds of a fold.
        """
        nobody_wagers, staying = 1000, []
        for seat in self._view.rivals:
            folds, wagers = self.reply(seat, total)
            nobody_wagers = scaled(nobody_wagers, 1000 - wagers)
            staying.append((1000 - likelier(folds, fear), seat))
        all_fold, callers = likely_callers(staying)
        return all_fold, min(1000, thousandths(1000 - nobody_wagers, 1000 - all_fold)), callers
