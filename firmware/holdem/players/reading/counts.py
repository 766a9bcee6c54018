"""What the table has seen of each seat: how often he folds, stays and wagers, and what he shows.

A seat's counts are a string, a letter a count, which keeps the save small and lets them be
handed from one game to another.
"""

from micropython import const

from holdem.fields import letters
from holdem.players.reading import spots
from holdem.players.reading.spots import BLIND, CAPPED, FREE, WAGERS
from holdem.poker.actions import BOARD_SIZES, PREFLOP
from holdem.poker.evaluator import category, score
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.poker.betting import Betting

# Where the counts are. The string begins with three for each of three spots on each street.
_BLIND = const(36)
SHOWN = const(39)  # weak and strong hands shown behind a wager
_HEADS_UP = const(41)  # the four spots before the flop again: two players act quite unlike seven
SIZES = const(53)  # ordinary choices and overbets before the flop, and then after it
ZERO = const(40)  # the letter for 0
MOST = const(50)  # a spot's counts are halved when they add up to more
BLANK = chr(ZERO) * (SIZES + 4)
COUNTS = letters(ZERO, ZERO + MOST, len(BLANK), _HEADS_UP)  # the check of a saved string
_LOWEST_ACE = const(48)


def counted(
    counts: list[str], betting: "Betting", shown: list[list[int]], board: list[int]
) -> list[str]:
    """The counts after one more hand. `shown` has the hole cards that were turned up, by seat."""
    tallies, dealt = [bytearray(in_full(each)) for each in counts], spots.dealt_in(betting)
    judged = set()
    for event, spot, bet_share in spots.moves(betting):
        street, seat, made = event.street, event.seat, spots.choice(event.kind)
        if spot != CAPPED:
            _add(tallies[seat], index_of(street, spot, dealt), 3, made)
        if betting.form != LIMIT and (made == WAGERS or spot in (FREE, BLIND) or not street):
            overbet = spots.is_overbet(event, bet_share, betting.big_blind)
            _add(tallies[seat], SIZES + 2 * bool(street), 2, overbet)
        if street and shown[seat] and made == WAGERS and (street, seat) not in judged:
            judged.add((street, seat))
            _add(tallies[seat], SHOWN, 2, _has_something(shown[seat], board, street))
    return [tally.decode() for tally in tallies]


def in_full(counts: str) -> bytes:
    """Version 1.0 saved a shorter string, whose counts before the flop were for any table."""
    if len(counts) < len(BLANK):
        counts = counts[:_HEADS_UP] + counts[:9] + counts[_BLIND:SHOWN] + BLANK[SIZES:]
    return counts.encode()  # slicing a string is slow


def index_of(street: int, spot: int, dealt: int) -> int:
    """Of that spot's three counts."""
    if street == PREFLOP and dealt == 2:
        return _HEADS_UP + 3 * spot
    return _BLIND if spot == BLIND else 9 * street + 3 * spot


def _add(tally: bytearray, first: int, kinds: int, kind: int) -> None:
    if sum(tally[first : first + kinds]) >= kinds * ZERO + MOST:
        for at in range(first, first + kinds):  # so a change of habit shows within an evening
            tally[at] = (tally[at] + ZERO) // 2
    tally[first + kind] += 1


def _has_something(hole: list[int], board: list[int], street: int) -> bool:
    shared = board[: BOARD_SIZES[street]]
    return max(hole) >= _LOWEST_ACE or category(score(hole + shared)) > category(score(shared))
