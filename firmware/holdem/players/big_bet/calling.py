"""The score of a call after the flop, in points. Equities and chances are thousandths."""

from micropython import const

from holdem.players.odds.chances import clamp, scaled, thousandths
from holdem.players.reading.range_equity import RangeEquity
from holdem.players.reading.spots import FACING, FREE, WAGERS
from holdem.poker.actions import RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.characters import Character
    from holdem.players.reading.big_bet_ranges import BigBetRanges
    from holdem.players.view import View

_POINTS = const(1250)  # for a whole pot of equity
_LATER_BETS = const((130, 110))  # against a call on the flop and the turn
_IMPLIED_BY_AN_OUT = const((40, 30))
_RIVER_CAUTION = const(40)  # river bets are bluffs less often than they should be
_EACH_BEHIND = const(100)
_PUSHY = const(550)  # one who wagers more often than this, where others do half the time
_STUBBORN = const(600)  # for his best hands against the pushiest, and against his worst
_DEAR = const(30)  # big blinds: even a player who calls too much thinks twice about so many
_PICKS = const(160)


class Calling:
    def __init__(self, view: "View", ranges: "BigBetRanges", character: "Character") -> None:
        self._view, self._character = view, character
        betting = view.betting
        matched = [
            (1000, seat)
            for seat in view.rivals
            if betting.bets[seat] == betting.to_match or not betting.stacks[seat]
        ]
        self.against = RangeEquity(ranges, view.board, matched, _PICKS)
        self.behind = len(view.rivals) - len(matched)
        self.pot_odds, self.needed = view.in_pots(view.price), view.needed()
        # What may yet be bet, up to one pot. With little, equity decides, so he tries more hands.
        left = clamp(0, view.at_stake - betting.to_match, view.pot)
        self.to_come = view.in_pots(left)
        self.care = 1 if self.to_come > 500 else 3
        at_risk = view.price + (left // 2 if betting.street < RIVER else 0)
        self._premium = view.stakes.risk_premium(view.seat, view.main_rival, at_risk)
        bet_share = thousandths(view.price, view.pot - view.price)
        self._usual_defence = 1000 - ranges.baseline_folds(bet_share)
        # If he went on with less of his range than this, a bluff with any two cards would pay.
        self._minimum_defence = max(1, 1000 - thousandths(betting.to_match, betting.pot()))
        spot = FACING if betting.wagers > 1 else FREE
        wagers = ranges.adjusted(ranges.last_to_wager, spot, WAGERS, 500)
        self._pushed = clamp(0, wagers - _PUSHY, 250) * _STUBBORN // 250 // len(view.rivals)

    def terms(self, equity: int, percentile: int, outs: int) -> dict[str, int]:
        """`percentile` is the hand's in his own range, from 0 for the best."""
        street, defence = self._view.betting.street, self._minimum_defence
        terms = {
            "equity": scaled(equity, _POINTS),
            "pot odds": -scaled(self.pot_odds, _POINTS),
            "risk premium": -scaled(self._premium, _POINTS),
            "style": scaled(self._optimism(), _POINTS),
            "top of his range": (self._usual_defence - percentile) // 4,
            # The more he is pushed, the more he goes by his own range, and not his guess at theirs.
            "minimum defence": self._pushed * (defence - percentile) // (defence + percentile),
            "players behind": -_EACH_BEHIND * self.behind,
        }
        if street == RIVER:
            terms["river caution"] = -_RIVER_CAUTION
        else:
            terms["later bets"] = -scaled(_LATER_BETS[street - 1], self.to_come)
            terms["implied odds"] = scaled(outs * _IMPLIED_BY_AN_OUT[street - 1], self.to_come)
        return terms

    def value(self, score: int) -> int:
        """In thousandths of the pot. A call can lose no more than its price."""
        return max(-self.pot_odds, thousandths(score, _POINTS))

    def _optimism(self) -> int:
        """The equity that a loose player imagines: the cheaper the call, the more."""
        view = self._view
        optimism: int = self._character.calling * (550 - self.pot_odds) // 300
        if view.betting.street == RIVER:
            optimism = optimism * 2 // 3
        return optimism // 2 if view.price > _DEAR * view.betting.big_blind else optimism
