"""Before the flop with chips to spare: the charts, made wider or narrower by named factors.

Each factor multiplies the odds of playing a hand, or of raising it. 1000 changes nothing.
"""

from micropython import const

from holdem.players.big_bet import sizes
from holdem.players.by_chart import ByChart, prize_factors
from holdem.players.odds.chances import clamp, likelier, odds, scaled, thousandths
from holdem.players.reading.baseline import SHORT
from holdem.players.reading.spots import FACING, FOLDS, RAISED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.characters import Character
    from holdem.players.reading.big_bet_ranges import BigBetRanges
    from holdem.players.reading.charts import Row
    from holdem.players.view import Move, View

_WIDEST = const(4000)  # against a raise
_ALWAYS_RAISED = const(12)  # aces and kings
_IMPLIED_ODDS_WITH_NO_STACK = const(400)
_SHORT_SMALL_BLIND = const(2500)
_SHORT_OPENING = const(600)


def fold_equity(folds: int) -> int:
    """The more they fold, the more hands raise. `folds` is 500 for a stranger."""
    return clamp(700, odds(folds), 5000)


def loose_raiser(looseness: int) -> int:
    """The more hands he raises, the more play against him: three quarters as many more."""
    return 1000 + (clamp(300, looseness, 4000) - 1000) * 3 // 4


def sobered(playing: int) -> int:
    """What is left of a loose style after a re-raise, of which anybody takes notice."""
    return thousandths(2 * playing, 1000 + playing)


def implied_odds(depth: int) -> int:
    """A short stack cannot win enough later to pay for a speculative call."""
    return min(1000, _IMPLIED_ODDS_WITH_NO_STACK + depth)


def short_opening(depth: int, behind: int) -> int:
    """With short stacks, anybody behind may reshove. The small blind has just one to get past."""
    if depth >= SHORT or not behind:
        return 1000
    return _SHORT_SMALL_BLIND if behind == 1 else _SHORT_OPENING


def least_folds(view: "View", ranges: "BigBetRanges") -> int:
    """How often the most stubborn rival folds to a raise, where a stranger does half the time."""
    spot = RAISED if ranges.first_round.raises else FACING
    return min([ranges.adjusted(seat, spot, FOLDS, 500) for seat in view.rivals])


def usual_raise(view: "View", ranges: "BigBetRanges", character: "Character") -> "Move":
    opening = character.level.opening + sizes.for_a_caller(least_folds(view, ranges)) // 2
    return sizes.before_flop(view, ranges.first_round, opening)


def rows(view: "View", ranges: "BigBetRanges", character: "Character") -> "tuple[Row, Row]":
    """The hands that he plays and raises, if chips are all that is at stake."""
    plays, raises = ranges.baseline_rows(view.seat)
    playing, folding = character.playing, fold_equity(least_folds(view, ranges))
    if ranges.first_round.raises:
        style = sobered(playing) if ranges.first_round.raises > 1 else playing
        continuing = min(_WIDEST, scaled(style, loose_raiser(ranges.looseness)))
        raising = scaled(scaled(continuing, character.aggression), min(2000, folding))
        playing = scaled(continuing, implied_odds(ranges.depth(view.at_stake)))
    else:
        if character.level.presses:
            behind = ranges.first_round.behind(view.seat)
            playing = scaled(playing, short_opening(ranges.depth(view.at_stake), behind))
        raising = scaled(scaled(playing, character.aggression), folding)
    plays.width = likelier(plays.width, playing)
    raises.width = max(_ALWAYS_RAISED, likelier(raises.width, raising))
    return plays, raises


def size_up(
    view: "View", ranges: "BigBetRanges", character: "Character", wager: "Move"
) -> "Generator[None, None, ByChart]":
    so_far = ranges.first_round
    prizes = yield from prize_factors(view, ranges.last_to_wager, view.at_stake)
    yield None
    plays, raises = rows(view, ranges, character)
    return ByChart(view, plays, raises, [wager], prizes, not so_far.raises + so_far.callers)
