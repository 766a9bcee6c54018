"""What the table has seen of each seat: how often he folds, stays and wagers, and how he bluffs.

A seat's counts are a string, a letter a count, which keeps the save small.
"""

from holdem import fields
from holdem.players.shares import thousandths
from holdem.poker.actions import BACK, BET, BOARD_SIZES, CHECK, FOLD, POST, PREFLOP, RAISE
from holdem.poker.evaluator import category, score
from holdem.poker.seats import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.poker.actions import Log
    from holdem.poker.betting import Betting

# A spot: nobody has wagered in this round; somebody has; or has since he put chips in.
UNOPENED, FACING, RAISED = 0, 1, 2
FOLDS, STAYS, WAGERS = 0, 1, 2

_SHOWN_WEAK, _SHOWN_STRONG = 36, 37  # after the counts by street, spot and choice
_ZERO, _MOST = 40, 50  # the letter for 0; a spot's counts are halved when they add up to more
BLANK = chr(_ZERO) * 38
CHECK_COUNTS = fields.letters(_ZERO, _ZERO + _MOST, 38, 38)

# What is expected of a stranger in each spot, as thousandths that fold and that wager.
_HEADS_UP = ((120, 520), (220, 170), (70, 170))
_FULL_TABLE = ((600, 190), (690, 70), (170, 130))
_LATER_ROUNDS = ((0, 380), (330, 140), (180, 130))
_USUAL_BLUFFS, _ALL_BLUFFS = 130, 450  # the weak hands among a stranger's wagers, and among any
_KING = 44


def moves(log: "Log") -> "Iterator[tuple[int, int, int, str, int]]":
    """Yields (street, seat, spot, action, pressure) for each choice that was made.

    The pressure is the share of the pot that the wager, made or faced, is of.
    """
    now, pot = -1, 0
    for street, seat, action, total in log:
        if street != now:
            now, bets, level, invested, wagered = street, [0] * 8, 0, 0, False
        before, pot = pot, pot + total - bets[seat]
        if action not in (POST, BACK):
            spot = (RAISED if invested >> seat & 1 else FACING) if wagered else UNOPENED
            if action in (BET, RAISE):
                wagered, pressure = True, thousandths(max(0, total - level), pot)
            else:
                pressure = thousandths(max(0, level - bets[seat]), before)
            yield street, seat, spot, action, pressure
            invested |= (action != CHECK) << seat
        bets[seat], level = total, max(level, total)


def choice(action: str) -> int:
    return FOLDS if action == FOLD else WAGERS if action in (BET, RAISE) else STAYS


def counted(counts: list[str], log: "Log", shown: list[list[int]], board: list[int]) -> list[str]:
    """The counts after one more hand. `shown` has the hole cards that were turned up, by seat."""
    tallies = [bytearray(letters.encode()) for letters in counts]
    judged = set()
    for street, seat, spot, action, _ in moves(log):
        _add(tallies[seat], 9 * street + 3 * spot, 3, choice(action))
        if street and shown[seat] and choice(action) == WAGERS and (street, seat) not in judged:
            judged.add((street, seat))
            _add(tallies[seat], _SHOWN_WEAK, 2, _has_something(shown[seat], board, street))
    return [tally.decode() for tally in tallies]


def _add(tally: bytearray, first: int, kinds: int, kind: int) -> None:
    if sum(tally[first : first + kinds]) >= kinds * _ZERO + _MOST:
        for at in range(first, first + kinds):  # so a change of habit shows within an evening
            tally[at] = (tally[at] + _ZERO) // 2
    tally[first + kind] += 1


def _has_something(hole: list[int], board: list[int], street: int) -> bool:
    shared = board[: BOARD_SIZES[street]]
    return max(hole) >= _KING + 4 or category(score(hole + shared)) > category(score(shared))


class Habits:
    """The counts as chances. What is expected of a stranger weighs as much as `doubt` choices."""

    def __init__(self, counts: list[str], betting: "Betting", doubt: int) -> None:
        self._counts, self._doubt = counts, doubt
        self._free_check = betting.rules.free_check
        self.dealt = len([seat for seat in SEATS if betting.stacks[seat] or betting.paid[seat]])

    def chances(self, seat: int, street: int, spot: int) -> tuple[int, int]:
        """That he folds, and that he wagers."""
        if street == PREFLOP:
            crowd = min(4, self.dealt - 2)
            folds, wagers = [
                (few * (4 - crowd) + many * crowd) // 4
                for few, many in zip(_HEADS_UP[spot], _FULL_TABLE[spot])
            ]
            if self._free_check and spot == UNOPENED:
                folds = 0
        else:
            folds, wagers = _LATER_ROUNDS[spot]
        at = 9 * street + 3 * spot
        folded, stayed, wagered = self._counts[seat][at : at + 3].encode()
        seen = folded + stayed + wagered - 3 * _ZERO + self._doubt
        return (
            (1000 * (folded - _ZERO) + folds * self._doubt) // seen,
            (1000 * (wagered - _ZERO) + wagers * self._doubt) // seen,
        )

    def randomness(self, seat: int) -> int:
        """The part of his choices that has nothing to do with his cards."""
        weak, strong = self._counts[seat][_SHOWN_WEAK:].encode()
        doubt = 2 * self._doubt
        bluffs = (1000 * (weak - _ZERO) + _USUAL_BLUFFS * doubt) // (
            weak + strong - 2 * _ZERO + doubt
        )
        return min(1000, bluffs * 1000 // _ALL_BLUFFS)
