"""Before the flop with a short stack, when nobody has raised: all in, or not at all."""

from micropython import const

from holdem.players import reasons
from holdem.players.by_chart import is_inside, margin, prize_factors
from holdem.players.decision import Decision
from holdem.players.odds import push_fold
from holdem.players.odds.chances import clamp, likelier, scaled, thousandths
from holdem.players.reading import charts
from holdem.players.reading.spots import FACING, FOLDS
from holdem.poker.actions import FOLD, PREFLOP
from holdem.poker.rules import NO_LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.characters import Character
    from holdem.players.decision import Deciding
    from holdem.players.reading.big_bet_ranges import BigBetRanges
    from holdem.players.view import Move, View

_EACH_LIMPER = const(2)  # counts as so many players behind
_ALL_IN_GAINS = const(450)  # of the pot: a quarter of what the best hand gains
_ALL_IN_LOSES = const(200)  # of the stake, for one that is far outside it
_LIMP_LOSES = const(200)  # of its price, since a raise will drive him out
_FREE_FLOP = const(300)  # of the pot


def suits(view: "View", ranges: "BigBetRanges", character: "Character") -> bool:
    short = ranges.depth(view.at_stake) < 10 * character.level.short_stack
    return short and not ranges.first_round.raises


def looseness(folding: int) -> int:
    """The factor for his odds of calling an all-in. His folds to any raise tell half of that."""
    return clamp(300, thousandths(2000, 1000 + folding), 2000)


def size_up(
    view: "View", ranges: "BigBetRanges", character: "Character", wager: "Move"
) -> "Generator[None, None, ShortStack]":
    betting, so_far = view.betting, ranges.first_round
    behind = so_far.behind(view.seat) + _EACH_LIMPER * so_far.callers
    row = charts.Row(charts.all_in_row(behind, ranges.depth(view.at_stake)))
    if betting.form == NO_LIMIT:
        wager = wager[0], betting.wager_range()[1]
    if view.price and not so_far.callers and push_fold.applies(view.stakes, betting.big_blind):
        folding = [ranges.habits.tendency(seat, PREFLOP, FACING, FOLDS) for seat in view.rivals]
        solved = push_fold.PushOrFold(view.stakes, betting.paid, view.seat)
        yield from solved.solve(list(zip(view.rivals, map(looseness, folding))))
        width = solved.width
    else:
        width = likelier(row.width, (yield from prize_factors(view, 0, view.at_stake))[1])
    style = (1000 + scaled(character.playing, character.aggression)) // 2
    yield None
    return ShortStack(view, row, likelier(width, style), wager)


class ShortStack:
    """He goes in with the best `width` of the row, whose own width is the one for chips."""

    def __init__(self, view: "View", row: charts.Row, width: int, wager: "Move") -> None:
        self._view, self._row, self._width, self._wager = view, row, width, wager
        self._needed = view.needed()

    def choose(self, hole: list[int], dice: bytes, trials: int) -> "Deciding":
        yield None
        view, percentile, (action, total) = self._view, self._row.percentile(hole), self._wager
        stake = view.in_pots(min(total, view.at_stake) - view.betting.bets[view.seat])
        gain = margin(percentile, self._width, _ALL_IN_GAINS, scaled(stake, _ALL_IN_LOSES))
        for_chips, decision = percentile < self._row.width, Decision(view)
        decision.needed = self._needed
        covers = view.at_stake < view.betting.wager_range()[1]
        leans = view.stakes.matter and covers and not for_chips
        reason = reasons.LEAN if leans else reasons.SHORT_STACK
        if view.price:
            limping = max(0, gain) // 2 - scaled(view.in_pots(view.price), _LIMP_LOSES) - 1
            decision.add(view.stay, limping, reasons.PLAYABLE)
            decision.add(action, gain, reason, total)
        else:
            decision.add(view.stay, _FREE_FLOP, reasons.FREE_CARD)
            decision.add(action, _FREE_FLOP + gain, reason, total)
        if for_chips and view.stakes.matter:
            decision.reasons[FOLD] = reasons.PRIZES
        return decision.play(action if is_inside(percentile, self._width, dice) else view.give_up)
