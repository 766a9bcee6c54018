"""Before the flop, once a raise would commit a stack: fold, call or go all in, by equity.

Values are thousandths of the pot after a call.
"""

from micropython import const

from holdem.players import reasons
from holdem.players.big_bet import before_flop
from holdem.players.decision import Decision
from holdem.players.odds import push_fold
from holdem.players.odds.chances import likelier, scaled, thousandths
from holdem.players.odds.icm import leverage
from holdem.players.reading.baseline import reshoving_width
from holdem.players.reading.charts import BY_STRENGTH, Row
from holdem.players.reading.range_equity import RangeEquity, likely_callers
from holdem.players.reading.spots import FOLDS, RAISED
from holdem.poker.actions import FOLD, RAISE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from holdem.players.characters import Character
    from holdem.players.decision import Deciding
    from holdem.players.reading.big_bet_ranges import BigBetRanges
    from holdem.players.view import Move, View

_DEEP = const(400)  # in tenths of a big blind
_MORE_TRIALS = const(10)  # times as many as usual
_PICKS = const(500)
_EACH_BEHIND = const(12)  # the equity that is allowed for each player who may yet find a big hand
_BLUFFS_EQUITY = const(370)  # what the worst hand of a balanced all-in has, when it is called
_FOR_VALUE = const(420)  # an all-in with this equity, when it is called, is no bluff
_SHORT_BLUFFS = const(2500)  # the factor by which a short stack bluffs with more than the chart's
# The big blind against a steal: few who raise that wide will call off a stack as the sums allow.
_CUTOFF = const(3)  # players behind: a raise from here on is a steal
_RESTEAL = const(4000)  # the factor for the odds of a reshove
_CALLS_OFF = const(650)  # of the hands that have the equity
_WORST_REALIZATION = const(600)


def suits(view: "View", ranges: "BigBetRanges", usual_raise: "Move") -> bool:
    """Whether he cannot raise, or his re-raise would be a third of the stack."""
    total = usual_raise[1]
    return not total or (ranges.first_round.raises > 0 and 3 * total > view.at_stake)


def realization(equity: int) -> int:
    """The part of its equity that a hand keeps: a weak one is often bet out of the pot later."""
    return min(1000, _WORST_REALIZATION + equity // 2)


def balanced_folds(pot: int, cost: int, final_pot: int) -> int:
    """A stranger calls just often enough that the worst hand to go all in gains nothing."""
    risk = max(0, cost - scaled(final_pot, _BLUFFS_EQUITY))
    return 1000 - thousandths(pot, pot + risk)


def size_up(
    view: "View", ranges: "BigBetRanges", character: "Character"
) -> "Generator[None, None, Commitment]":
    commitment = Commitment(view, ranges, character)
    if view.betting.wager_range()[0]:
        yield from commitment.size_up_an_all_in()
    return commitment


class Commitment:
    def __init__(self, view: "View", ranges: "BigBetRanges", character: "Character") -> None:
        self._view, self._ranges, self._character = view, ranges, character
        betting = view.betting
        self._in_the_pot = [
            seat
            for seat in view.rivals
            if not betting.stacks[seat]
            or (ranges.invested >> seat & 1 and betting.bets[seat] == betting.to_match)
        ] or view.rivals[-1:]
        self._behind = len(view.rivals) - len(self._in_the_pot)
        self._against = RangeEquity(ranges, [], [(1000, s) for s in self._in_the_pot], _PICKS)
        self._deep = ranges.depth(view.at_stake) > _DEEP
        self._needed = view.needed()
        self._all_in = betting.wager_range()[1]
        # With so little left after a call, the rest will go in whatever comes.
        left = max(0, view.at_stake - betting.to_match)
        self._committed = 2 * view.price >= left
        at_risk = view.price + (left if self._committed else left // 2)
        self._call_premium = view.stakes.risk_premium(view.seat, view.main_rival, at_risk)

    def size_up_an_all_in(self) -> "Iterator[None]":
        view, ranges, betting = self._view, self._ranges, self._view.betting
        reach, deepest = max([(betting.bets[s] + betting.stacks[s], s) for s in self._in_the_pot])
        total = min(self._all_in, reach)
        more = max(0, total - betting.to_match)
        self._cost = view.in_pots(view.price + more)
        self._premium, his_premium = yield from view.premiums(deepest, total)
        yield None
        self._bluffs, folds = self._bluffs_and_folds(deepest, more, his_premium)
        staying = [
            (1000 - ranges.adjusted(s, RAISED, FOLDS, folds) if betting.stacks[s] else 1000, s)
            for s in self._in_the_pot
        ]
        self._all_fold, callers = likely_callers(staying)
        self._if_called = RangeEquity(ranges, [], callers, _PICKS)
        matched = sum([min(more, betting.stacks[seat]) for _, seat in callers])
        self._final_pot = 1000 + view.in_pots(more + matched)

    def _bluffs_and_folds(self, rival: int, more: int, his_premium: int) -> "tuple[Row, int]":
        """The hands that may go all in as a bluff, and how often a stranger then folds."""
        view, ranges, character = self._view, self._ranges, self._character
        final_pot, wider = 1000 + 2 * view.in_pots(more), leverage(self._premium, his_premium)
        if ranges.invites_a_reshove(ranges.depth(view.at_stake)) and view.betting.stacks[rival]:
            # He calls with the hands that have the equity he needs against the usual reshove.
            usual = reshoving_width(ranges.raiser_width)
            needed = thousandths(view.in_pots(more), final_pot) + his_premium
            calls = thousandths(push_fold.calling_width(needed, usual), ranges.raiser_width)
            stolen = view.seat == view.big_seat and ranges.first_round.behind(rival) <= _CUTOFF
            if stolen and character.level.presses:
                wider, calls = scaled(wider, _RESTEAL), scaled(calls, _CALLS_OFF)
            width = likelier(usual, scaled(wider, scaled(character.playing, character.aggression)))
            return Row(BY_STRENGTH, width), max(0, 1000 - calls)
        bluffs = before_flop.rows(view, ranges, character)[1]
        bluffs.width = likelier(bluffs.width, scaled(1000 if self._deep else _SHORT_BLUFFS, wider))
        folds = balanced_folds(1000 - view.in_pots(view.price), self._cost, final_pot)
        return bluffs, likelier(folds, leverage(0, his_premium))

    def choose(self, hole: list[int], dice: bytes, trials: int) -> "Deciding":
        view, decision = self._view, Decision(self._view)
        trials = _MORE_TRIALS * trials // (2 if self._all_in else 1)
        equity = yield from self._against.equity(hole, dice, trials)
        decision.equity, decision.needed = equity, self._needed
        calling = sum(self.call_terms(equity).values())
        later = not self._committed
        decision.add(
            view.stay,
            calling if view.price else max(1, calling),
            reasons.to_call(equity, self._needed, 0, later),
        )
        decision.reasons[FOLD] = reasons.to_fold(
            equity, view.in_pots(view.price), self._needed, later or self._behind > 0
        )
        if self._all_in:
            equity = yield from self._if_called.equity(hole, dice, trials)
            raising, for_value = self._value_of_an_all_in(equity), equity > _FOR_VALUE
            if calling > 0 and self._committed and not view.stakes.matter:
                raising = max(raising, calling + 1)
            elif not for_value and self._bluffs.percentile(hole) >= self._bluffs.width:
                # By the sums any two cards may just pay, until he is seen to believe that.
                raising = min(raising, max(0, calling) - self._cost // 20 - 1)
            ahead = reasons.VALUE if equity > 500 else reasons.STRONG_START
            decision.add(RAISE, raising, ahead if for_value else reasons.BLUFF, self._all_in)
        return decision.play(decision.best()[0])

    def call_terms(self, equity: int) -> dict[str, int]:
        """They add up to the value of a call."""
        view, pot_odds = self._view, self._view.in_pots(self._view.price)
        more_betting = self._all_in and not self._committed
        return {
            "equity": equity,
            "pot odds": -pot_odds,
            "risk premium": -self._call_premium,
            "unrealized equity": scaled(equity, realization(equity)) - equity
            if more_betting
            else 0,
            "players behind": -_EACH_BEHIND * self._behind,
            "style": self._character.calling // 4 if view.price else 0,
        }

    def all_in_terms(self, equity: int) -> dict[str, int]:
        """They add up to the equity that he counts on, if his all-in is called."""
        return {
            "equity": equity,
            "risk premium": -self._premium,
            "players behind": -_EACH_BEHIND * self._behind,
            "deep stack": -self._character.level.deep_caution if self._deep else 0,
        }

    def _value_of_an_all_in(self, equity: int) -> int:
        if_called = scaled(self._final_pot, sum(self.all_in_terms(equity).values())) - self._cost
        if_all_fold = 1000 - self._view.in_pots(self._view.price)
        return scaled(if_all_fold, self._all_fold) + scaled(if_called, 1000 - self._all_fold)
