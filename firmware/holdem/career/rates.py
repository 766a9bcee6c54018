"""How often the owner plays, raises and shows a hand, beside a sound player in the same seats.

A sound player plays far more hands against one opponent than against five, so each hand adds what
he would have done at a table of that size. A tally is the hands, the owner's three counts, and
the sound player's three in thousandths.
"""

from micropython import const

from holdem.fields import COUNT, list_of
from holdem.poker.actions import BET, CALL, PREFLOP, RAISE
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.poker.hand import Hand

HANDS = const(0)
PLAYED, RAISED, SHOWN = 1, 2, 3  # chose to put chips in before the flop; raised then; showed down
TALLY = list_of(COUNT, 7, 7)  # the check of a saved tally
SOUND = 3  # from one of the owner's counts to the sound player's
_REMEMBERED = const(1_000)  # hands; past that the tally is halved, so that progress shows

# Thousandths of hands played, raised and shown at tables of two to six: the hard level's in the
# owner's seat, as `make careers` measures them.
_AT_LIMIT = const(
    ((560, 460, 460), (440, 310, 330), (400, 240, 290), (350, 190, 230), (340, 170, 160))
)
_AT_BIG_BET = const(
    ((650, 510, 350), (380, 300, 220), (310, 230, 190), (290, 200, 160), (230, 150, 120))
)


def blank() -> list[int]:
    return [0] * 7


def deeds(hand: "Hand", seat: int) -> tuple[bool, bool, bool]:
    """Whether that seat played, raised and showed in a finished hand."""
    kinds = [each.kind for each in hand.betting.log if each.seat == seat and each.street == PREFLOP]
    raised = RAISE in kinds or BET in kinds
    return raised or CALL in kinds, raised, bool(hand.fives[seat])


def of_hand(hand: "Hand", seat: int) -> list[int]:
    dealt = len([hole for hole in hand.holes if hole])
    sound = (_AT_LIMIT if hand.betting.form == LIMIT else _AT_BIG_BET)[dealt - 2]
    return [1] + [int(did) for did in deeds(hand, seat)] + list(sound)


def added(tally: list[int], more: list[int]) -> list[int]:
    total = [one + other for one, other in zip(tally, more)]
    return [count // 2 for count in total] if total[HANDS] > _REMEMBERED else total
