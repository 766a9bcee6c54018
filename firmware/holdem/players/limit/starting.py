"""Before the flop at limit, as people play it: by the hand's rank, the seat and the raiser.

A *width* is thousandths of all hands. He opens more of them the fewer players are behind him. He
re-raises with the best part of the hands that he puts the raiser on, and calls by the pot odds.
"""

from micropython import const

from holdem.players.by_chart import ByChart, limit_wagers, prize_factors
from holdem.players.characters import MOST_WAGERS
from holdem.players.odds.chances import clamp, likelier, scaled, thousandths
from holdem.players.reading import charts, spots
from holdem.players.reading.spots import FACING, FOLDS, STAYS, WAGERS
from holdem.poker.actions import CHECK, PREFLOP
from holdem.poker.seats import leftwards

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.characters import Character
    from holdem.players.reading.habits import Habits
    from holdem.players.view import View

_OPENS = const((300, 560, 400, 280, 210, 170, 140))  # by the number of players behind
_OPENS_HEADS_UP = const(780)
_BETS_FOR_VALUE = const((420, 310, 250, 210, 180, 160))  # by rivals, where no blind can be stolen
_OVER_A_LIMPER = const(650)  # multiplies the odds of raising
_EACH_LIMPER = const(250)  # adds to the odds of playing
_COMPLETES = const(600)  # the small blind
_THREE_BETS = const(370)  # of the raiser's width
_CAPS = const(200)  # of the re-raiser's
_ALWAYS_RAISED = const(10)  # aces and kings
_FAIR_POT_ODDS = const(300)  # at these he calls with as many hands as the raiser has
_EACH_CALLER = const(250)  # adds to the pot odds, as there are more hands to beat
_GIVES_UP = const(5000)  # from one whose odds of folding are this factor higher, any hand steals
_PLAINLY_WILD = const(5000)  # the same for his odds of a raise
_NEVER = const(60)  # and for the odds of what he does not do
_SHORT = const(3)  # bets: with no more left, he goes by equity
_HANDS_COST = const(6)  # big blinds, if it is played to the end


def suits(view: "View") -> bool:
    betting = view.betting
    deep = view.at_stake - betting.to_match >= _SHORT * betting.big_blind
    return not view.board and deep and not betting.frozen and betting.wagers < MOST_WAGERS


def opening_width(behind: int, dealt: int, limpers: int, free_check: bool) -> int:
    """The hands with which a stranger makes the first wager."""
    if free_check:
        return int(_BETS_FOR_VALUE[dealt - 2])
    width: int = _OPENS_HEADS_UP if dealt == 2 and behind else _OPENS[behind]
    if limpers and behind:  # a limper will not fold
        width = min(width, _OPENS[3])
    for _ in range(limpers - (not behind)):
        width = likelier(width, _OVER_A_LIMPER)
    return width


def reraising_width(raiser: int, raises: int) -> int:
    """Against one who made the last of those raises with the best `raiser` of hands."""
    # One who raises with anything is no stronger for having done it twice.
    part = _THREE_BETS if raises == 1 else _CAPS + scaled(_THREE_BETS - _CAPS, raiser)
    return scaled(raiser, part)


def calling_width(raiser: int, pot_odds: int, callers: int) -> int:
    """The odds of a call grow with the fourth power of how cheap it is."""
    needed = scaled(pot_odds, 1000 + _EACH_CALLER * callers)
    cheapness = min(2500, thousandths(_FAIR_POT_ODDS, needed + 1))
    squared = scaled(cheapness, cheapness)
    return likelier(min(raiser, 900), scaled(squared, squared))


def fold_equity(folding: int) -> int:
    """The factor for the odds of an opening raise. `folding` is that for their odds of a fold."""
    return 1_000_000 if folding >= _GIVES_UP else clamp(700, (1000 + folding) // 2, 2000)


def only_calls(habits: "Habits", seat: int) -> bool:
    """Whether he has shown that he will neither fold to a raise nor make one."""
    return all(habits.tendency(seat, PREFLOP, FACING, kind) < _NEVER for kind in (FOLDS, WAGERS))


class _Round:
    """The betting so far, and the width that it puts the last raiser on."""

    def __init__(self, view: "View", habits: "Habits") -> None:
        betting = view.betting
        self._order = leftwards(view.big_seat, betting.log.opening)
        self._free_check = betting.rules.free_check
        self.raises = self.callers = self.raiser = self.invested = 0
        self.width = 1000
        for event, spot, _ in spots.moves(betting):
            seat, made = event.seat, spots.choice(event.kind)
            if made == WAGERS:
                usual = self.raising_width(seat)
                width = habits.adjusted(seat, PREFLOP, spot, WAGERS, usual)
                if habits.tendency(seat, PREFLOP, spot, WAGERS) < _PLAINLY_WILD:
                    width = (width + usual) // 2  # a few raises may be a run of good cards
                self.width = max(_ALWAYS_RAISED, width)
                self.raises, self.callers, self.raiser = self.raises + 1, 0, seat
            self.callers += made == STAYS and event.kind != CHECK
            self.invested |= (made != FOLDS and event.kind != CHECK) << seat

    def behind(self, seat: int) -> int:
        return len(self._order) - 1 - self._order.index(seat)

    def raising_width(self, seat: int) -> int:
        """A stranger's, in that seat."""
        if self.raises:
            return reraising_width(self.width, self.raises)
        return opening_width(self.behind(seat), len(self._order), self.callers, self._free_check)


def widths(view: "View", habits: "Habits", character: "Character") -> tuple[int, int, int]:
    """The hands that he plays and raises, if only chips are at stake; and who has raised."""
    so_far, betting = _Round(view, habits), view.betting
    raising, playing = so_far.raising_width(view.seat), character.limit_playing
    aggression = character.limit_raising
    if not so_far.raises:
        raising = min(raising, character.level.widest_opening)
        plays = max(raising, _OPENS[so_far.behind(view.seat)])
        if view.price < betting.big_blind:
            plays = max(plays, _COMPLETES)
        if all(only_calls(habits, seat) for seat in view.rivals):
            plays = 1000  # the flop is cheap, and he will pay off whatever it brings
        playing = scaled(playing, 1000 + _EACH_LIMPER * so_far.callers)
        folding = min([habits.tendency(seat, PREFLOP, FACING, FOLDS) for seat in view.rivals])
        if not so_far.callers:
            raising = likelier(raising, fold_equity(folding))
    elif so_far.invested >> view.seat & 1 and view.price <= betting.big_blind:
        plays = 1000  # nobody who has come in folds for one more bet
    else:
        plays = calling_width(so_far.width, view.in_pots(view.price), so_far.callers)
    if so_far.raises > 1 and not character.maniac:  # by now, anybody takes notice
        playing, aggression = (1000 + playing) // 2, min(1000, aggression)
    raises = max(_ALWAYS_RAISED * 3 // (2 + so_far.raises), likelier(raising, aggression))
    if not so_far.raises:
        raises = max(raises, character.level.always_opens)
    return max(raises, likelier(plays, playing)), raises, so_far.raiser


def size_up(
    view: "View", habits: "Habits", character: "Character"
) -> "Generator[None, None, ByChart]":
    betting = view.betting
    playing, raising, raiser = widths(view, habits, character)
    yield None
    cost = min(view.at_stake, betting.to_match + _HANDS_COST * betting.big_blind)
    prizes = yield from prize_factors(view, raiser, cost)
    yield None
    unopened = bool(view.price) and not raiser and betting.pot() < 3 * betting.big_blind
    plays, raises = charts.LimitRow(playing), charts.LimitRow(raising)
    return ByChart(view, plays, raises, limit_wagers(view), prizes, unopened)
