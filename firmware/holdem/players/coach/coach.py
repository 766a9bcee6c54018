"""Advice for one player through one hand.

The coach is given his cards, the face-up board and the betting, and no more. It uses no random
stream of the game's, so it cannot change a card or a computer's choice. Amounts are mbb.
"""

from collections import namedtuple

from micropython import const

from holdem.players import strategy
from holdem.players.big_bet import after_flop
from holdem.players.characters import LEVELS, SLIGHTLY, TIGHT_AGGRESSIVE, Character
from holdem.players.coach import plain_blunders, reasons
from holdem.players.coach.advice import BLUNDER, DOUBTFUL, GOOD, GRADES, Advice, grade_of
from holdem.players.coach.lines import Lines
from holdem.players.coach.profiles import A_PERSON, PRIOR_WEIGHT, Profiles
from holdem.players.coach.reading import Reading
from holdem.players.coach.weighing import sizes, stake, value_of, weigh
from holdem.players.reading.big_bet_ranges import BigBetRanges
from holdem.players.reading.habits import Habits
from holdem.players.view import View
from holdem.poker.actions import BET, FOLD, RAISE, RIVER
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.poker.hand import Hand

# All that is known of the table before the deal. `styles` and `counts` are by seat.
Company = namedtuple("Company", ("level", "styles", "counts", "prizes"))

_TRIALS = const(600)
_HARD = SLIGHTLY + TIGHT_AGGRESSIVE  # the style that leans least
_EVEN_THROW = const(0x84)  # every byte of the hard computer's dice
_OTHER_THROWS = const((0x20, 0xDF, 0x48, 0xB7))  # low and high, which tip his close choices


class Coach:
    """For the player who is to act in that hand. It is asked again at each of his turns."""

    def __init__(self, hand: "Hand", company: Company, trials: "int | None" = None) -> None:
        betting = hand.betting
        self.hand, self.seat, self._hole = hand, betting.turn, hand.holes[betting.turn]
        self._company, self._trials = company, trials or _TRIALS
        habits = Habits(company.counts, betting, PRIOR_WEIGHT)
        self._profiles = Profiles(betting, company.level, company.styles, habits)
        view = self._view()
        computers = [seat for seat in view.rivals if company.styles[seat] != A_PERSON]
        self._reading = Reading(betting, self._hole, self._profiles, computers)
        self._ranges = strategy.ranges_for(view, company.counts, LEVELS["hard"])

    def advise(self) -> "Generator[None, None, Advice]":
        """Yields between slices of the work."""
        view = self._view()
        betting, hard = view.betting, None
        if betting.street < RIVER and view.at_stake > betting.to_match and not betting.frozen:
            chooser = yield from self._hard(view)
            hard = yield from chooser.choose(self._hole, bytes([_EVEN_THROW]) * 32, self._trials)
        lines = yield from self._lines(view)
        best = {view.stay: (yield from lines.line(min(betting.to_match, view.at_stake)))}
        for action in (BET, RAISE):
            for total in sizes(view, action, hard) if action in view.options else ():
                line = yield from lines.line(total)
                if action not in best or value_of(view, line) > value_of(view, best[action]):
                    best[action] = line
        yield None
        too_good = yield from self._why_too_good_to_fold(view)
        advice = weigh(view, best, hard, may_fold=bool(view.price) and not too_good)
        if too_good:
            advice.mark_down(FOLD, BLUNDER, too_good)
        elif not view.price:
            advice.mark_down(FOLD, DOUBTFUL, reasons.FREE_CHECK)
        advice.reason = reasons.for_the_move(view, advice, best, lines.holdings)
        return advice

    def judge(
        self, advice: Advice, action: str, total: int
    ) -> "Generator[None, None, tuple[int, str, str]]":
        """The loss, the grade and the reason for that move. Only an outsize wager takes work."""
        view = self._view()
        betting, loss, grade = view.betting, advice.losses[action], advice.grades[action]
        reason = advice.faults.get(action, advice.reason)
        ordinary = max(2 * advice.totals[action], betting.pot_share(1, 1))
        if betting.form == LIMIT or min(total, view.at_stake) <= ordinary:
            return loss, grade, reason
        lines = yield from self._lines(view)
        usual = yield from lines.line(advice.totals[action])
        outsize = yield from lines.line(total)
        loss += max(0, value_of(view, usual) - value_of(view, outsize))
        worse = grade_of(loss, stake(view, min(total, betting.pot_share(2, 1))))
        if GRADES.index(worse) <= GRADES.index(grade):
            return loss, grade, reason
        return loss, worse, reasons.TOO_LARGE if grade == GOOD else reason

    def is_mixed_in(self, action: str) -> "Generator[None, None, bool]":
        """Whether the hard computer would do that here, at least some of the time."""
        chooser = yield from self._hard(self._view())
        for throw in _OTHER_THROWS:
            decision = yield from chooser.choose(self._hole, bytes([throw]) * 32, self._trials)
            if decision.move[0] == action:
                return True
        return False

    def _hard(self, view: View) -> "strategy.SizingUp":
        """Without his solver of the river, for which there is no room beside the game's own."""
        yield None
        ranges, character = self._ranges, Character(_HARD, LEVELS["hard"])
        if view.betting.street == RIVER and isinstance(ranges, BigBetRanges):
            yield from ranges.follow(view.board)
            yield None
            return (yield from after_flop.size_up(view, ranges, character))
        return (yield from strategy.size_up(view, ranges, character))

    def _view(self) -> View:
        return View(self.hand, self._company.prizes)

    def _lines(self, view: View) -> "Generator[None, None, Lines]":
        reading = self._reading
        yield from reading.follow(view.board)
        holdings = yield from reading.holdings(view, self._ranges, self._trials)
        return Lines(view, reading.situation, self._profiles, holdings)

    def _why_too_good_to_fold(self, view: View) -> "Generator[None, None, str]":
        if not view.board and plain_blunders.are_aces(self._hole) and not view.stakes.matter:
            return reasons.ACES
        if len(view.board) == 5 and (yield from plain_blunders.is_the_nuts(self._hole, view.board)):
            return reasons.NUTS
        return ""
