"""Which wagers a person would think of at limit. Figures are thousandths.

The pots are so large beside the bets that the sums, trusted alone, would raise and raise with
nothing. So each further wager of a round needs a clearer edge, and a bluff needs an excuse.
"""

from micropython import const

from holdem.players.odds.chances import interpolate, scaled
from holdem.players.reading.spots import AGGRESSOR, BEFORE_THE_AGGRESSOR, FACING, FREE
from holdem.players.reasons import GOOD_DRAW
from holdem.poker.actions import FLOP, PREFLOP, RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.characters import Character
    from holdem.players.limit.lines import Line
    from holdem.players.reading.habits import Habits
    from holdem.players.reading.ranges import Ranges
    from holdem.players.view import View

_EDGES = const((0, 130, 380, 560, 720, 840))  # by the wagers that have been made in the round
_TO_LEAD = const(480)  # into the one who made the last wager of the round before
_GIVES_UP = const(500)  # unless he folds as often as this
_TO_DOUBLE = const(300)
_TIMID_DOUBLE = const(650)
_USUAL_RAISER = const(250)  # one who raises no more often than this gets all of that respect
_MOST_BLUFFED = const(2)  # rivals
_FOLDS_TO_A_RAISE = const(400)  # what it takes to raise him with nothing
_HONEST_BETS = const(220)  # whoever bets more often than this can be trapped


def edge_needed(wagers: int, raises: int, character: "Character") -> int:
    """For value, after that many wagers, from one who raises a bet so often."""
    edge = _EDGES[min(wagers, len(_EDGES) - 1)]
    respect = interpolate(raises, (_USUAL_RAISER, 1000), (1000, 0))
    edge = scaled(edge, respect)
    return edge // 3 if character.maniac else edge + scaled(1000 - edge, character.shyness)


def may_wager(
    view: "View", ranges: "Ranges", character: "Character", line: "Line", outs: int
) -> bool:
    betting, rivals, habits = view.betting, len(view.rivals), ranges.habits
    street, drawing = betting.street, outs >= GOOD_DRAW
    wagers = max(betting.wagers, betting.to_match // betting.fixed_bet())  # a double counts twice
    wagers -= street == PREFLOP and not betting.rules.free_check
    if not wagers and ranges.role(view.seat) == BEFORE_THE_AGGRESSOR and not character.maniac:
        bets = max([habits.chances(seat, street, FREE)[1] for seat in view.rivals])
        if bets > _HONEST_BETS and line.all_fold < _GIVES_UP:  # then it is his turn to bet
            return bool(line.edge > _TO_LEAD)
    raises = habits.chances(view.main_rival, street, FACING)[1]
    needed = edge_needed(wagers, raises, character)
    if not wagers:  # against a crowd, even a good hand has little edge
        needed = needed * 2 // (1 + rivals)
    if line.edge > needed:
        return True
    if not character.level.tricky or wagers > 1:
        return False
    if not wagers:  # a fair hand is too good to bluff with, unless a bet is expected of him
        expected = street == FLOP and ranges.role(view.seat) == AGGRESSOR
        bluffs = rivals <= _MOST_BLUFFED and (line.edge <= 0 or expected)
        return drawing or bluffs or character.maniac
    if character.maniac and street < RIVER:
        return True
    semi_bluff = drawing and (street == FLOP or rivals == 1)
    return semi_bluff or (rivals == 1 and line.all_fold > _FOLDS_TO_A_RAISE)


def may_double(view: "View", character: "Character", line: "Line", outs: int) -> bool:
    """Whether a bet may be the 399's opening for two: a clear edge, or a good draw on the flop."""
    if not character.level.tricky:
        return bool(line.edge > _TIMID_DOUBLE)
    drawing = outs >= GOOD_DRAW and view.betting.street == FLOP
    return line.edge > _TO_DOUBLE or drawing or character.maniac


def trap_chance(view: "View", habits: "Habits", bet_to_come: bool) -> int:
    """In 256ths: of checking a good hand in order to raise, or of only calling with it."""
    betting = view.betting
    if betting.street in (PREFLOP, RIVER):
        return 0
    bets = max([habits.chances(seat, betting.street, FREE)[1] for seat in view.rivals])
    chance = min(400, bets - _HONEST_BETS) // 3
    if view.price:
        return chance // 4 if betting.wagers == 1 else 0
    return chance if bet_to_come else 0
