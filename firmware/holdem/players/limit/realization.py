"""How much of its equity a hand can expect to keep through the rounds to come, at limit.

Figures are thousandths, and the terms were found by play in the arena.
"""

from micropython import const

from holdem.players.odds.chances import scaled
from holdem.players.reading.spots import FACING, FREE
from holdem.players.reasons import GOOD_DRAW
from holdem.poker.actions import RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.reading.habits import Habits
    from holdem.players.view import View

_BET_OUT = const((700, 550, 350))  # by street: lost by a hopeless hand, to bets it cannot call
_POSITION = const(40)
_IMPLIED_ODDS = const(50)
_PAID_BY_A_MANIAC = const(150)
_WILD = const(600)  # one who bets more often than this
_TIMID = const(500)  # one who folds to more bets than this will give up pots


def terms(street: int, strength: int, drawing: bool, acts_last: bool, bets: int) -> dict[str, int]:
    """What each adds to the part kept.

    `strength` is 1000 for an even share, and `bets` is how often the keenest rival will bet. One
    who never does drives nobody out, and one who always does means nothing by it.
    """
    weakness = 0 if drawing else max(0, 1000 - strength * 2 // 3)
    threat = 2 * min(bets, 1000 - bets)
    return {
        "bet out of the pot": -scaled(scaled(_BET_OUT[street], weakness), threat),
        "position": scaled(_POSITION if acts_last else -_POSITION, threat),
        "implied odds": _IMPLIED_ODDS,
        "paid by a maniac": _PAID_BY_A_MANIAC * max(0, bets - _WILD) // (1000 - _WILD),
    }


def gives_up(habits: "Habits", seat: int, street: int) -> int:
    """The chance that he hands over the pot on that street, whatever we hold."""
    folds, wagers = habits.chances(seat, street, FREE)
    timid = max(0, habits.chances(seat, street, FACING)[0] - _TIMID)
    return folds + scaled(timid, 1000 - folds - wagers)


def realized(
    view: "View",
    habits: "Habits",
    seats: list[int],
    equity: int,
    outs: int,
    to_come: int,
    optimism: int,
) -> int:
    """His equity against those seats, corrected. `to_come` is 0 with nothing left to bet."""
    street, gained, given_up = view.betting.street, optimism, 0
    if street < RIVER and to_come:
        bets, given_up = 0, 1000
        for seat in seats:
            bets = max(bets, habits.chances(seat, street + 1, FREE)[1])
            given_up = scaled(given_up, gives_up(habits, seat, street + 1))
        each = terms(street, equity * (len(seats) + 1), outs >= GOOD_DRAW, view.acts_last, bets)
        gained += scaled(sum(each.values()), to_come)
    # The correction fades towards a sure thing, which can get no better.
    equity = min(1000, equity + scaled(min(equity, 1000 - equity), gained))
    return equity + scaled(1000 - equity, given_up)
