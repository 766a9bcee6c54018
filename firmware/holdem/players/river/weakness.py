"""The habits that are worth more to punish than to play an equilibrium against.

An equilibrium loses little to anybody, but goes on bluffing one who never folds, and paying off one
who never bluffs. Figures are thousandths, and a stranger is well within every limit.
"""

from micropython import const

from holdem.players.reading.spots import FACING, FREE
from holdem.poker.actions import RIVER, TURN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.reading.habits import Habits

_FEWEST_FOLDS = const(330)
_MOST_FOLDS = const(650)
_FEWEST_BETS = const(190)
_MOST_BETS = const(650)
_MOST_RAISES = const(300)
_FEWEST_BLUFFS = const(250)  # as `Habits.noise` counts them
_MOST_OVERBETS = const(400)


def has_weakness(habits: "Habits", seat: int) -> bool:
    """By the turn as well as the river, since rivers alone are too few to judge by."""
    folds = raises = bets = 0
    for street in (TURN, RIVER):
        facing = habits.chances(seat, street, FACING)
        folds, raises = folds + facing[0] // 2, raises + facing[1] // 2
        bets += habits.chances(seat, street, FREE)[1] // 2
    return not (
        _FEWEST_FOLDS <= folds <= _MOST_FOLDS
        and _FEWEST_BETS <= bets <= _MOST_BETS
        and raises <= _MOST_RAISES
        and habits.noise(seat) >= _FEWEST_BLUFFS
        and habits.overbets(seat, RIVER) <= _MOST_OVERBETS
    )
