"""At limit after the flop, or with little left to bet: the line of the highest expected value."""

from micropython import const

from holdem.players import reasons
from holdem.players.by_chart import limit_wagers
from holdem.players.characters import MOST_WAGERS
from holdem.players.decision import Decision
from holdem.players.limit import restraint
from holdem.players.limit.lines import Lines
from holdem.players.odds.chances import scaled
from holdem.players.odds.draws import find_outs
from holdem.players.reading.spots import AGGRESSOR
from holdem.poker.actions import FLOP, FOLD, RAISE, RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.characters import Character
    from holdem.players.decision import Deciding
    from holdem.players.limit.lines import Line
    from holdem.players.reading.ranges import Ranges
    from holdem.players.view import View

_STICKY = const(150)  # one who folds less often than this gets the 399's double opening
_DOUBLES_ANYWAY = const(60)  # in 256ths, so that the size marks no hand
_CLEARLY_AHEAD = const(100)  # an edge with which even a passive player wagers
_WAVER = const(300)  # of the chips risked: the most by which the dice tip a close choice
_UNTHINKABLE = const(150)  # of the chips risked: the least that a wager past restraint loses
_CONTINUES = const((250, 60))  # of a bet on the flop and the turn: a check would give him away
_CRYING_CALL = const(50)  # of the pot: what it is worth not to be known to raise and then fold


class ByValue:
    def __init__(self, view: "View", ranges: "Ranges", character: "Character") -> None:
        self._view, self._ranges, self._character = view, ranges, character
        self._needed = view.needed()

    def choose(self, hole: list[int], dice: bytes, trials: int) -> "Deciding":
        view, character, betting = self._view, self._character, self._view.betting
        outs, cards_to_come = find_outs(hole, view.board)[1], betting.street < RIVER
        lines, decision = Lines(view, self._ranges, hole, dice, trials, outs), Decision(view)
        called = betting.bets[view.seat] + view.price
        staying = yield from lines.line(called, character)
        equity = decision.equity = staying.equity
        decision.needed = self._needed
        if view.price:
            value = staying.value + self.crying_call(equity)
            decision.add(
                view.stay, value, reasons.to_call(equity, self._needed, outs, cards_to_come)
            )
            later = cards_to_come or betting.bets[view.rivals[0]] < betting.to_match
            for_chips = view.in_pots(view.price)
            decision.reasons[FOLD] = reasons.to_fold(equity, for_chips, self._needed, later)
        else:
            reason = reasons.to_check(staying.edge > 400, cards_to_come)
            decision.add(view.stay, max(1, staying.value), reason)
        action, passive = decision.best()[0], max(decision.values.values())

        wagers, keen = limit_wagers(view), []
        for wager, total in wagers:
            line = yield from lines.line(total, character)
            yield None
            risked = view.in_pots(total - called)
            gain = sum(self.wager_terms(line, passive, risked).values())
            thinkable = restraint.may_wager(view, self._ranges, character, line, outs)
            if total > wagers[0][1]:
                thinkable = thinkable and restraint.may_double(view, character, line, outs)
            if not thinkable:
                gain = min(gain, -scaled(risked, _UNTHINKABLE) - 1)
            elif gain + self._waver(dice, risked) > 0 and betting.wagers < MOST_WAGERS:
                keen.append(wager)
            decision.add(wager, passive + gain, reasons.to_wager(line.edge > 0, outs), total)
        if keen and (action == FOLD or line.edge <= 0 or not self._traps(lines, called, dice)):
            sticky = min([lines.reply(seat, wagers[0][1])[0] for seat in view.rivals]) < _STICKY
            action = keen[-1] if sticky or dice[0] < _DOUBLES_ANYWAY else keen[0]
        return decision.play(action)

    def wager_terms(self, line: "Line", passive: int, risked: int) -> dict[str, int]:
        """They add up to what the wager gains over the better of folding and staying."""
        view, character, habits = self._view, self._character, self._ranges.habits
        exposed = risked * (1000 - line.all_fold) // 700  # less, against those who seldom call
        liking = character.liking_for_wagers
        terms = {
            "expected value": line.value - passive,
            "style": scaled(exposed, max(0, liking) if line.edge > _CLEARLY_AHEAD else liking),
        }
        if self._has_the_initiative():
            terms["initiative"] = scaled(risked, _CONTINUES[view.betting.street - 1])
        elif line.edge <= 0:
            # A bluff that is caught teaches the others to call, unless they heed nothing.
            heed = 1000 - min([habits.noise(seat) for seat in view.rivals])
            caution = character.level.bluff_caution * (1 + view.betting.wagers * bool(view.board))
            terms["table image"] = -scaled(exposed, caution * heed // 800)
        return terms

    def _has_the_initiative(self) -> bool:
        """Whether he made the last wager, and it is now checked to him by one or two."""
        view = self._view
        if view.price or len(view.rivals) > 2 or not self._character.level.tricky:
            return False
        return FLOP <= view.betting.street < RIVER and self._ranges.role(view.seat) == AGGRESSOR

    def crying_call(self, equity: int) -> int:
        """Having raised on the river, he pays one more bet with any hand that might win."""
        view, betting = self._view, self._view.betting
        if betting.street < RIVER or view.price > betting.fixed_bet() or not equity:
            return 0
        own = [each for each in betting.log if each.street == RIVER and each.seat == view.seat]
        return _CRYING_CALL if own and own[-1].kind == RAISE else 0

    def _waver(self, dice: bytes, risked: int) -> int:
        """Close choices go either way, so that no action marks a hand."""
        if not self._character.level.tricky:
            return -risked // 8
        return (dice[2] + dice[3] - 255) * min(risked, 500) * _WAVER // 255_000

    def _traps(self, lines: Lines, called: int, dice: bytes) -> bool:
        view = self._view
        bet_to_come = any(lines.reply(seat, called)[1] for seat in view.rivals)
        chance = restraint.trap_chance(view, self._ranges.habits, bet_to_come)
        return self._character.level.tricky and dice[1] < chance and not self._has_the_initiative()
