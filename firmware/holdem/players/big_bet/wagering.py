"""The score of a bet or a raise after the flop, in points. Equities and chances are thousandths."""

from micropython import const

from holdem.players.big_bet import sizes
from holdem.players.odds.chances import clamp, interpolate, scaled, thousandths
from holdem.players.reading.range_equity import RangeEquity, likely_callers
from holdem.players.reading.spots import (
    BEFORE_THE_AGGRESSOR,
    FACING,
    FOLDS,
    FREE,
    LAST,
    RAISED,
    WAGERS,
)
from holdem.poker.actions import RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.players.characters import Character
    from holdem.players.reading.big_bet_ranges import BigBetRanges
    from holdem.players.view import View

# By street: the points for each of these equities against the hands that call.
_EQUITIES = const((0, 200, 400, 600, 800, 1000))
_BET = const(
    (
        (-420, -200, -130, -80, 60, 110),
        (-410, -220, -220, -50, 100, 160),
        (-200, -290, -130, 50, 170, 230),
    )
)
_RAISE = const(
    (
        (-500, -270, -230, -140, 40, 40),
        (-460, -350, -300, -180, 60, 60),
        (-330, -320, -300, -100, 150, 500),
    )
)
_ROLE = const(((-330, 70, 0, 40), (-250, 30, 40, 40), (-280, 30, 0, -20)))  # for a bet, by street
_NO_SHOWDOWN_VALUE = const((170, 220, 230))  # for a bet with his worst hand, by street
_AN_OUT = const((8, 10, 0))
_EACH_RIVAL = const(50)  # after the first
_OUT_OF_LINE = const(150)  # against a bluff that is all in, or raises a raise
_USUAL_POT_ODDS = const(250)  # a smaller bet invites a raise
_LIKELY_TO_BET = const(400)  # where others do half the time
_LEAN = const(2)  # for a bluff, for each thousandth of his risk premium; one's own counts once
# With little behind, whoever answers a wager must play for his stack.
_DEPTHS = const((200, 400))  # tenths of a big blind: he presses fully, and no longer
_PRESSING_RAISE = const((250, 300, 0))  # by street
_PRESSING_LEAD = const((250, 0, 0))  # into the aggressor
_GAIN = const(600)  # of the chips risked: what a thousand points are taken to be worth
_PICKS = const(160)


class Wagering:
    def __init__(self, view: "View", ranges: "BigBetRanges", character: "Character") -> None:
        self._view, self._character = view, character
        betting, spot = view.betting, RAISED if view.price else FACING
        folds = min([ranges.adjusted(seat, spot, FOLDS, 500) for seat in view.rivals])
        self.move = sizes.after_flop(view, character.level.bet_size + sizes.for_a_caller(folds))
        total = min(self.move[1], view.at_stake)
        more = total - betting.to_match
        self._risked = view.in_pots(more)
        usual_folds = ranges.baseline_folds(thousandths(more, view.pot + more))
        staying = [
            (1000 - ranges.adjusted(s, spot, FOLDS, usual_folds) if betting.stacks[s] else 1000, s)
            for s in view.rivals
        ]
        self.if_called = RangeEquity(ranges, view.board, likely_callers(staying)[1], _PICKS)
        # How much more often than a stranger the most stubborn of them folds.
        stays, self._stubborn = max(staying)
        self._overfolds = 1000 - stays - usual_folds
        self._threatened = total if betting.street == RIVER else min(2 * total, view.at_stake)
        self._role = ranges.role(view.seat)
        presses = character.level.presses and len(view.rivals) == 1
        self._pressure = self._for_short_stacks(ranges, folds) if presses else 0
        self._bets = max([ranges.adjusted(seat, FREE, WAGERS, 500) for seat in view.rivals])

    def weigh_the_prizes(self) -> "Iterator[None]":
        """This must follow the constructor."""
        premiums = yield from self._view.premiums(self._stubborn, self._threatened)
        self._premium, self._his_premium = premiums

    def terms(self, equity: int, percentile: int, outs: int) -> dict[str, int]:
        """`equity` is against the hands that call, and `percentile` is in his own range."""
        view, street = self._view, self._view.betting.street - 1
        judged = equity + (self._character.betting - self._premium if equity > 400 else 0)
        terms = {
            "equity": interpolate(judged, _EQUITIES, (_RAISE if view.price else _BET)[street]),
            "outs": outs * _AN_OUT[street],
            "rivals": -_EACH_RIVAL * (len(view.rivals) - 1),
            "short stacks": self._pressure,
        }
        if view.price:
            terms["small bet"] = (_USUAL_POT_ODDS - view.in_pots(view.price)) // 2
        else:
            terms["role"] = self._for_his_role()
        if equity < 500:
            purity = min(1000, 4 * (500 - equity))  # how far it is a bluff
            for name, points in self._bluff_terms().items():
                terms[name] = scaled(points, purity)
            if not view.price:
                terms["no showdown value"] = (
                    _NO_SHOWDOWN_VALUE[street] * max(0, percentile - 500) // 500
                )
        else:
            terms["calling station"] = max(0, -self._overfolds) * min(200, equity - 500) // 250
            if not view.price and self._role == LAST and view.betting.street == RIVER:
                terms["last chance"] = 2 * max(0, judged - 600)  # a check would trap nobody
        return terms

    def gain(self, score: int) -> int:
        """Over the better of folding and staying, in thousandths of the pot."""
        return scaled(scaled(clamp(-1500, score, 1500), _GAIN), min(self._risked, 3000))

    def _bluff_terms(self) -> dict[str, int]:
        view = self._view
        reckless = view.betting.wagers > 1 or (view.price and self.move[1] >= view.at_stake)
        return {
            "fold equity": self._overfolds * 3 // 2,
            "style": self._character.bluffing,
            "out of line": -_OUT_OF_LINE if reckless else 0,
            "leverage": _LEAN * self._his_premium - self._premium,
        }

    def _for_short_stacks(self, ranges: "BigBetRanges", folds: int) -> int:
        """Less against one who seldom folds. `folds` is to this wager, and 500 for a stranger."""
        view, street = self._view, self._view.betting.street - 1
        leads = self._role == BEFORE_THE_AGGRESSOR
        points = _PRESSING_RAISE[street] if view.price else _PRESSING_LEAD[street] * leads
        points = interpolate(ranges.depth(view.at_stake), _DEPTHS, (points, 0))
        # Raises are rare, so one who never folds to a bet is not expected to fold to one either.
        folds = min(folds, ranges.adjusted(view.main_rival, FACING, FOLDS, 500))
        return max(0, points - max(0, 500 - folds))

    def _for_his_role(self) -> int:
        points: int = _ROLE[self._view.betting.street - 1][self._role]
        if self._role == BEFORE_THE_AGGRESSOR:  # a check is worth less, if he is not likely to bet
            return points * min(_LIKELY_TO_BET, self._bets) // _LIKELY_TO_BET
        return points
