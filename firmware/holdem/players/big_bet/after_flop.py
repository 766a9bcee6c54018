"""After the flop: calling.py and wagering.py each score their choice, as a sum of named terms.

The dice add or take a few hundred points, and a score above zero is acted on. So a clear choice is
always made, and a close one goes either way. A hundred points are about one step in log odds: the
terms were fitted to the professionals' choices, and then rounded and firmed up in the arena.
"""

from micropython import const

from holdem.players import reasons
from holdem.players.big_bet.calling import Calling
from holdem.players.big_bet.wagering import Wagering
from holdem.players.characters import MOST_WAGERS
from holdem.players.decision import Decision
from holdem.players.odds.draws import find_outs
from holdem.poker.actions import FOLD, RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.characters import Character
    from holdem.players.decision import Deciding
    from holdem.players.reading.big_bet_ranges import BigBetRanges
    from holdem.players.view import View

_MOST_OUTS = const(9)  # any more are in the hand's equity already


def size_up(
    view: "View", ranges: "BigBetRanges", character: "Character"
) -> "Generator[None, None, AfterFlop]":
    wagering = Wagering(view, ranges, character) if view.betting.wager_range()[0] else None
    if wagering:
        yield from wagering.weigh_the_prizes()
    calling = Calling(view, ranges, character) if view.price else None
    return AfterFlop(view, ranges, calling, wagering)


class AfterFlop:
    def __init__(
        self,
        view: "View",
        ranges: "BigBetRanges",
        calling: "Calling | None",
        wagering: "Wagering | None",
    ) -> None:
        self._view, self._ranges, self.calling, self.wagering = view, ranges, calling, wagering

    def choose(self, hole: list[int], dice: bytes, trials: int) -> "Deciding":
        view, calling, wagering = self._view, self.calling, self.wagering
        percentile = self._ranges.percentile(view.seat, hole, view.board)
        outs = min(_MOST_OUTS, find_outs(hole, view.board)[1])
        cards_to_come = view.betting.street < RIVER
        decision, action = Decision(view), view.stay
        if calling:
            equity = yield from calling.against.equity(hole, dice, trials * calling.care)
            decision.equity, decision.needed = equity, calling.needed
            score = sum(calling.terms(equity, percentile, outs).values())
            later = cards_to_come and calling.to_come > 0
            reason = reasons.to_call(equity, calling.needed, outs, later)
            decision.add(action, calling.value(score), reason)
            decision.reasons[FOLD] = reasons.to_fold(
                equity, calling.pot_odds, calling.needed, later or calling.behind > 0
            )
            if score + (dice[3] + dice[4] - 255) // 2 <= 0:
                action = FOLD
        else:
            decision.add(action, max(1, 1000 - percentile), reasons.NO_VALUE)
        if wagering:
            equity = yield from wagering.if_called.equity(hole, dice, trials)
            if not calling:
                decision.add(action, max(1, equity), reasons.to_check(equity > 700, cards_to_come))
            score = sum(wagering.terms(equity, percentile, outs).values())
            value = max(decision.values.values()) + wagering.gain(score)
            wager, total = wagering.move
            decision.add(wager, value, reasons.to_wager(equity >= 500, outs), total)
            waver = (dice[0] + dice[1] + dice[2] - 382) * 5 // 4
            if score + waver > 0 and view.betting.wagers < MOST_WAGERS:
                action = wager
        return decision.play(action)
