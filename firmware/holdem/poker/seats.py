"""Going round the table, and where the button and the blinds fall.

Seats are 1 to 7 and 0 is nobody. "Left" is the next higher seat, 7 wrapping to 1.
"""

from micropython import const

from holdem.fields import letters
from holdem.poker.rules import Rules

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

SEATS = (1, 2, 3, 4, 5, 6, 7)
PERSON, COMPUTER, EMPTY = "P", "C", ""
LONGEST_NAME = const(6)
NAME = letters(ord("A"), ord("Z"), LONGEST_NAME)  # the check of a saved name


def leftwards(after: int, present: "Sequence[object]") -> list[int]:
    """The seats whose entry in `present` is true, from the left of `after` round to `after`."""
    return [seat for seat in SEATS[after:] + SEATS[:after] if present[seat]]


def positions(rules: Rules, dealer: int, present: "Sequence[object]") -> tuple[int, int, int]:
    """The dealer, the small blind and the big blind."""
    order = leftwards(dealer, present)
    if len(order) == 2 and rules.heads_up_dealer_small:
        return dealer, dealer, order[0]
    return dealer, order[0], order[1]


def next_positions(
    rules: Rules, last_dealer: int, last_big: int, present: "Sequence[object]"
) -> tuple[int, int, int]:
    """The same for the following hand. The small blind is 0 when it falls on an empty seat."""
    if not rules.big_blind_moves:
        return positions(rules, leftwards(last_dealer, present)[0], present)
    order = leftwards(last_big, present)
    if len(order) == 2:
        return positions(rules, order[1], present)
    if present[last_big]:
        return order[-2], last_big, order[0]
    return order[-1], 0, order[0]
