"""What the table has seen of each seat: how often he folds, stays and wagers, and how he bluffs.

A seat's counts are a string, a letter a count, which keeps the save small and lets them be
handed from one game to another. Chances are thousandths.
"""

from micropython import const

from holdem.fields import letters
from holdem.players.shares import thousandths
from holdem.poker.actions import BET, BOARD_SIZES, CHECK, FOLD, PREFLOP, RAISE, TURN
from holdem.poker.evaluator import category, score
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.poker.betting import Betting
    from holdem.poker.events import Event

# A spot: he may check; he faces a wager; he faces another after putting chips in; or, before the
# flop, he has only the big blind to match. At the cap he cannot raise, so that is not counted.
FREE, FACING, RAISED, BLIND, CAPPED = range(5)
FOLDS, STAYS, WAGERS = 0, 1, 2

# Where the counts are. The string begins with three for each of three spots on each street.
_BLIND = const(36)
_SHOWN = const(39)  # weak and strong hands shown behind a wager
_HEADS_UP = const(41)  # the four spots before the flop again: two players act quite unlike seven
_SIZES = const(53)  # ordinary choices and huge wagers before the flop, and then after it
ZERO = const(40)  # the letter for 0
MOST = const(50)  # a spot's counts are halved when they add up to more
BLANK = chr(ZERO) * (_SIZES + 4)
COUNTS = letters(ZERO, ZERO + MOST, len(BLANK), _HEADS_UP)  # the check of a saved string

# What is expected of a stranger in each spot, as the chances that he folds and that he wagers:
# before the flop heads-up, before it at a full table, and after it.
_AT_LIMIT = const(
    (
        ((0, 300), (220, 170), (50, 170), (150, 600)),
        ((0, 200), (690, 70), (150, 130), (650, 190)),
        ((0, 380), (330, 140), (180, 130)),
    )
)
_AT_BIG_BET = const(
    (
        ((0, 350), (300, 160), (520, 90), (140, 780)),
        ((0, 300), (750, 70), (470, 120), (720, 250)),
        ((0, 350), (480, 90), (480, 70)),
    )
)
RECKLESS = const(800)  # one who bets more often than this is hardly looking at his cards
_WEAK = const(500)  # of all hands after the flop
_LOWEST_ACE = const(48)


def moves(betting: "Betting", first: int = 0) -> "Iterator[tuple[Event, int, int]]":
    """Yields (event, spot, pressure) for each choice from the log's `first` entry.

    The pressure is the share of the pot that the wager, made or faced, is of: 500 for a bet of
    the pot.
    """
    rules, street = betting.rules, -1
    cap = rules.raise_cap if betting.form == LIMIT else 0
    for number, event in enumerate(betting.log):
        if event.street != street:
            street, invested, wagers = event.street, 0, 0
            blind = street == PREFLOP and not rules.free_check  # it is the round's first bet
        wager = event.kind in (BET, RAISE)
        if event.chosen and number >= first:
            owed = max(0, event.to_match - event.total + event.chips)
            spot = spot_of(wagers > 0, invested >> event.seat & 1, blind and owed > 0)
            if 0 < cap < wagers + blind:
                spot = CAPPED
            if wager:
                pressure = thousandths(max(0, event.total - event.to_match), event.pot)
            else:
                pressure = thousandths(owed, event.pot - event.chips)
            yield event, spot, pressure
        wagers += wager
        invested |= (event.chosen and event.kind != CHECK) << event.seat


def spot_of(wagered: bool, invested: int, owes_blind: bool) -> int:
    if wagered:
        return RAISED if invested else FACING
    return BLIND if owes_blind else FREE


def choice(action: str) -> int:
    return FOLDS if action == FOLD else WAGERS if action in (BET, RAISE) else STAYS


def is_huge(event: "Event", pressure: int, big_blind: int) -> bool:
    """Whether he wagered far more than the pot. A short stack's all-in is ordinary."""
    if choice(event.kind) != WAGERS:
        return False
    return pressure > 570 if event.street else pressure > 670 and event.total > 15 * big_blind


def counted(
    counts: list[str], betting: "Betting", shown: list[list[int]], board: list[int]
) -> list[str]:
    """The counts after one more hand. `shown` has the hole cards that were turned up, by seat."""
    tallies, dealt = [bytearray(_in_full(each)) for each in counts], dealt_in(betting)
    judged = set()
    for event, spot, pressure in moves(betting):
        street, seat, made = event.street, event.seat, choice(event.kind)
        if spot != CAPPED:
            _add(tallies[seat], _place(street, spot, dealt), 3, made)
        if betting.form != LIMIT and (made == WAGERS or spot in (FREE, BLIND) or not street):
            huge = is_huge(event, pressure, betting.big_blind)
            _add(tallies[seat], _SIZES + 2 * bool(street), 2, huge)
        if street and shown[seat] and made == WAGERS and (street, seat) not in judged:
            judged.add((street, seat))
            _add(tallies[seat], _SHOWN, 2, _has_something(shown[seat], board, street))
    return [tally.decode() for tally in tallies]


def _in_full(counts: str) -> bytes:
    """Version 1.0 saved a shorter string, whose counts before the flop were for any table."""
    if len(counts) < len(BLANK):
        counts = counts[:_HEADS_UP] + counts[:9] + counts[_BLIND:_SHOWN] + BLANK[_SIZES:]
    return counts.encode()  # slicing a string is slow


def dealt_in(betting: "Betting") -> int:
    return 8 - betting.log.opening.count(0)


def _place(street: int, spot: int, dealt: int) -> int:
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


class Habits:
    """The counts as chances. What is expected of a stranger weighs as much as `doubt` choices."""

    def __init__(self, counts: list[str], betting: "Betting", doubt: int) -> None:
        self._counts, self._doubt = [_in_full(each) for each in counts], doubt
        self._dealt = dealt = dealt_in(betting)
        limit = betting.form == LIMIT
        self._usual = _AT_LIMIT if limit else _AT_BIG_BET
        self._usual_noise = 200 if limit else 400
        # In eighths: how far this table is on the way from heads-up to a full one.
        self._crowd = min(8, 2 * (dealt - 2) if limit or dealt == 2 else dealt + 3)

    def usual(self, street: int, spot: int) -> tuple[int, int]:
        """The chances that a stranger folds, and that he wagers."""
        if street != PREFLOP:
            folds, wagers = self._usual[2][spot]
            return folds, wagers
        few, many, crowd = self._usual[0][spot], self._usual[1][spot], self._crowd
        return (
            (few[0] * (8 - crowd) + many[0] * crowd) // 8,
            (few[1] * (8 - crowd) + many[1] * crowd) // 8,
        )

    def chances(self, seat: int, street: int, spot: int) -> tuple[int, int]:
        """The same for this player."""
        if spot == CAPPED:
            return self.chances(seat, street, RAISED)[0], 0
        folds, wagers = self.usual(street, spot)
        counts, at = self._counts[seat], _place(street, spot, self._dealt)
        folded, stayed, wagered = counts[at + FOLDS], counts[at + STAYS], counts[at + WAGERS]
        seen = folded + stayed + wagered - 3 * ZERO
        # In sixteenths. It fades, so that "always" and "never" come to be believed.
        doubt = 32 * self._doubt * self._doubt // (2 * self._doubt + seen)
        return (
            (16_000 * (folded - ZERO) + folds * doubt) // (16 * seen + doubt),
            (16_000 * (wagered - ZERO) + wagers * doubt) // (16 * seen + doubt),
        )

    def huge_wagers(self, seat: int, street: int) -> int:
        """The chance that he makes one. Every level notices that, and forgives the first."""
        at = _SIZES + 2 * bool(street)
        ordinary, huge = self._counts[seat][at] - ZERO, self._counts[seat][at + 1] - ZERO
        return 1000 * max(0, huge - 1) // (ordinary + huge + 2)

    def noise(self, seat: int) -> int:
        """The part of his choices that has nothing to do with his cards, by what he has shown."""
        weak, strong = self._counts[seat][_SHOWN] - ZERO, self._counts[seat][_SHOWN + 1] - ZERO
        bets = self.chances(seat, TURN, FREE)[1]
        if bets > RECKLESS:
            return bets - RECKLESS // 2
        # One who bets often must bet some weak hands, even if he picks the best of them.
        honest = max(0, bets + _WEAK - 1000) * 1000 // (bets or 1)
        bluffs = (1000 * weak - honest * (weak + strong)) * 1000 // (_WEAK - honest)
        doubt = 2 * self._doubt
        return max(0, min(1000, (bluffs + self._usual_noise * doubt) // (weak + strong + doubt)))
