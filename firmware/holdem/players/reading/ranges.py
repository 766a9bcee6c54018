"""The hands that each player may hold, narrowed by every choice that he makes.

All of it follows from the betting and the face-up board, so one set serves every computer.
This class reads the choices of limit betting, and big_bet_ranges.py those of the other forms.
"""

from array import array

from micropython import const

from holdem.players.odds.chances import likelier, rarer
from holdem.players.odds.starting_hands import HANDS
from holdem.players.reading import spots
from holdem.players.reading.grades import Grading
from holdem.players.reading.habits import Habits
from holdem.players.reading.range_kernel import COUNT, GRADES, add_up, pick_hands, reweigh, shape
from holdem.players.reading.spots import FACING, FOLDS, FREE, RAISED, STAYS, WAGERS
from holdem.poker.actions import BOARD_SIZES, CHECK, PREFLOP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.players.characters import Level
    from holdem.poker.betting import Betting
    from holdem.poker.events import Event

_TRUER = const(2500)  # divides the odds of a careless choice, each time that it costs more
_BETS_BY_ROLE = const((350, 3500, 1000, 1000))  # factors for the odds of a bet
_SHARPNESS = const(550)  # of the line between the hands that he plays one way and the other


def _slope(top: int) -> tuple[int, int]:
    """Where his `top` thousandths begin in a range, and how steeply. The edge is blurred."""
    blur = min(top, 1000 - top)
    return 1024 - top * 1024 // 1000 if blur else 2048 - 3 * top, 256 * _SHARPNESS // (blur or 1)


class Ranges:
    """`weights[seat]` has a byte for each of HANDS, and `grades` has each one's grade."""

    def __init__(self, betting: "Betting", counts: list[str], level: "Level") -> None:
        self.habits = Habits(counts, betting, level.prior_weight)
        self._betting, self._level = betting, level
        any_two = b"\xff" * COUNT
        self.weights = [bytearray(any_two if live else 0) for live in betting.live]
        self._grading = Grading()
        self.grades = self._grading.grades
        self._totals, self._curve = array("I", bytes(4 * GRADES + 4)), bytearray(GRADES + 1)
        self._street, self._followed = PREFLOP, 0
        self.invested, self.wagered = 0, False  # in this round: a bit a seat, and by anybody
        dealt = [1 << seat for seat, chips in enumerate(betting.log.opening) if chips]
        self._able = self._unheard = sum(dealt)  # to bet, and not yet heard: a bit a seat
        self._aggressor = self.last_to_wager = 0

    def follow(self, board: list[int]) -> "Iterator[None]":
        """Catch up with the hand, yielding between slices of the work."""
        betting = self._betting
        if self._followed < len(betting.log):
            for event, spot, bet_share in spots.moves(betting, self._followed):
                yield from self._reach(event.street, board)
                yield from self._read(event, spot, bet_share)
                self._note(event)
        self._followed = len(betting.log)
        yield from self._reach(betting.street, board)

    def role(self, seat: int) -> int:
        others = self._unheard & ~(1 << seat)
        if others >> self._aggressor & 1:
            return spots.BEFORE_THE_AGGRESSOR
        return (
            spots.AGGRESSOR if seat == self._aggressor else spots.NOT_LAST if others else spots.LAST
        )

    def noise(self, seat: int, spot: int) -> int:
        """Players are truest to their cards before the flop, and once there is a wager."""
        noise, least = self.habits.noise(seat), self._level.least_noise
        if spot != FREE or self._street == PREFLOP:
            noise = rarer(noise, _TRUER * (1 + (spot == RAISED)))
        return max(rarer(least, _TRUER) if spot == RAISED else least, noise)

    def hands(self, seat: int, staying: int, offset: int, picks: int) -> memoryview:
        """A fair sample of what he holds, if the best `staying` thousandths of it play on.

        Each `offset`, from 0 to 255, gives another sample.
        """
        every = self._shape_curve(seat, FACING, staying, 0) // picks + 1
        picked, weights, grades = bytearray(2 * picks), self.weights[seat], self.grades
        start = every * offset >> 8
        filled = pick_hands(0, start, every, weights, grades, self._curve, HANDS, picked, 2 * picks)
        return memoryview(picked)[:filled]

    def percentile(self, seat: int, hole: list[int], board: list[int]) -> int:
        """After the flop: the thousandths of his own range that are better than this hand."""
        whole, grade = self._add_up(seat), self._grading.made_grade(hole, board)
        return (2 * sum(self._totals[grade:GRADES]) - self._totals[grade]) * 500 // whole

    def _begin_round(self) -> None:
        self.invested, self.wagered, self._unheard = 0, False, self._able
        self._aggressor, self.last_to_wager = self.last_to_wager, 0

    def _note(self, event: "Event") -> None:
        seat, made = event.seat, spots.choice(event.kind)
        self.invested |= (event.kind != CHECK) << seat
        self._unheard &= ~(1 << seat)
        if made == WAGERS:
            self.wagered, self.last_to_wager = True, seat
        if made == FOLDS or not event.stack:
            self._able &= ~(1 << seat)
        if not self._betting.live[seat]:
            self.weights[seat] = bytearray()

    def _read(self, event: "Event", spot: int, bet_share: int) -> "Iterator[None]":
        """Narrow his range by that choice."""
        seat, made = event.seat, spots.choice(event.kind)
        if self._betting.live[seat] and (made == WAGERS or self._level.reads_calls):
            folds, wagers = self.habits.chances(seat, self._street, spot)
            if spot == FREE and self._street:
                wagers = likelier(wagers, _BETS_BY_ROLE[self.role(seat)])
            among, but_not = (1000 - folds, wagers) if made == STAYS else (wagers, 0)
            self._shape_curve(seat, spot, among, but_not)
            self._apply_curve(seat)
            yield None

    def _apply_curve(self, seat: int) -> None:
        reweigh(0, 0x10000 // max(self._curve), self.weights[seat], self.grades, self._curve)

    def _add_up(self, seat: int) -> int:
        """Set his total weight in each grade, and return their sum."""
        whole = add_up(0, 0, self.weights[seat], self.grades, self._totals)
        if whole:
            return whole
        self.weights[seat][:] = b"\xff" * COUNT  # the board has ruled out all that he was put on
        return self._add_up(seat)

    def _shape_curve(self, seat: int, spot: int, among: int, but_not: int) -> int:
        """By grade, how likely a choice made with his top `among` but not his top `but_not` is.

        Returns the sum of his weights times that curve.
        """
        whole, noise = self._add_up(seat), self.noise(seat, spot)
        by_chance = noise * (among - but_not) // 1000 + 1
        floor = 254 * by_chance // (by_chance + 1000 - noise) + 1
        (rises_at, rise), (falls_at, fall) = _slope(among), _slope(but_not)
        scale = (1 << 28) // whole
        return shape(scale, rises_at, rise, falls_at, fall, floor, self._totals, self._curve)

    def _reach(self, street: int, board: list[int]) -> "Iterator[None]":
        if street != self._street:
            yield None
            yield from self._grading.regrade(board[: BOARD_SIZES[street]])
            self._street = street
            self._begin_round()
            yield None
