"""The hands that each player may hold, narrowed by every choice that he makes.

All of it follows from the betting and the face-up board, so one set serves every computer.
"""

from array import array

from holdem.players import habits
from holdem.players.range_kernel import COUNT, GRADES, add_up, grade_hands, pick_hands, reweigh
from holdem.players.shares import rarer
from holdem.players.starting_hands import HANDS
from holdem.poker.actions import BOARD_SIZES, CHECK, PREFLOP, RIVER
from holdem.poker.evaluator import score_pairs
from holdem.poker.rules import LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.players.characters import Level
    from holdem.poker.betting import Betting

_PICKS = 160
_BATCH = COUNT // 6
_GOOD_DRAW = 14  # the grade of a hand that beats seven in ten
_USUAL_PRESSURE = 420  # of a bet of three quarters of the pot
_TRUER = 2500  # how much longer the odds are against a careless choice when it costs more
_SHARPNESS = 550  # of the line between the hands that he plays one way and the other
_FLAT = b"\xff" * GRADES + b"\0"


def size_factor(betting: "Betting", pressure: int) -> int:
    """How much rarer a wager, or a call, of that size is than one of the usual size."""
    if betting.form == LIMIT or not pressure:
        return 1000
    return max(200, pressure * pressure // (_USUAL_PRESSURE * _USUAL_PRESSURE // 1000))


def _edge(grade: int, count: int) -> int:
    """How many of `count` hands lie below that grade. Grades are finest among the best hands."""
    return count - count * (GRADES - grade) ** 2 // GRADES**2


def _rise(place: int, above: int) -> int:
    """The chance that a hand at that place in a range is played as one of its top `above`."""
    blur = min(above, 1000 - above)
    if not blur:
        return above
    return max(0, min(1000, 500 + (place - 1000 + above) * _SHARPNESS // blur))


class Ranges:
    def __init__(self, betting: "Betting", seen: habits.Habits, level: "Level") -> None:
        self.habits, self._betting, self._level = seen, betting, level
        self._weights = [bytearray(b"\xff" * (COUNT * live)) for live in betting.live]
        self._grades = bytearray()
        for grade in range(GRADES):
            self._grades += bytes([grade]) * (_edge(grade + 1, COUNT) - _edge(grade, COUNT))
        self._street, self._followed = PREFLOP, 0
        self.invested, self.wagered = 0, False  # in this round: a bit a seat, and by anybody

    def follow(self, board: list[int]) -> "Iterator[None]":
        """Catch up with the hand, yielding between slices of the work."""
        betting = self._betting
        for number, (street, seat, spot, action, pressure) in enumerate(habits.moves(betting)):
            if number < self._followed:
                continue
            yield from self._reach(street, board)
            self._followed += 1
            choice = habits.choice(action)
            self.invested |= (action != CHECK) << seat
            self.wagered = self.wagered or choice == habits.WAGERS
            if betting.live[seat] and (choice == habits.WAGERS or self._level.reads_calls):
                folds, wagers = self.chances(seat, spot, size_factor(betting, pressure))
                low, high = (1000 - folds, wagers) if choice == habits.STAYS else (wagers, 0)
                reweigh(0, self._weights[seat], self._grades, self._curve(seat, spot, low, high)[0])
                yield None
        yield from self._reach(betting.street, board)

    def chances(self, seat: int, spot: int, factor: int) -> tuple[int, int]:
        """That he folds and that he wagers, at a size that is rarer by that factor."""
        folds, wagers = self.habits.chances(seat, self._street, spot)
        if spot in (habits.FACING, habits.RAISED):
            folds = 1000 - rarer(1000 - folds, factor)
        return folds, min(1000 - folds, rarer(wagers, factor))

    def noise(self, seat: int, spot: int) -> int:
        """Players are truest to their cards before the flop, and once there is a wager."""
        noise = self.habits.noise(seat)
        if spot != habits.FREE or self._street == PREFLOP:
            noise = rarer(noise, _TRUER * (1 + (spot == habits.RAISED)))
        return max(self._level.least_noise, noise)

    def hands(self, seat: int, staying: int, dice: int) -> memoryview:
        """A fair sample of what he holds, if the best `staying` thousandths of it play on."""
        curve, total = self._curve(seat, habits.FACING, staying, 0)
        picked, every = bytearray(2 * _PICKS), total // _PICKS + 1
        weights, grades = self._weights[seat], self._grades
        start = every * dice >> 8
        filled = pick_hands(0, start, every, weights, grades, curve, HANDS, picked, len(picked))
        return memoryview(picked)[:filled]

    def _curve(self, seat: int, spot: int, among: int, but_not: int) -> tuple[bytes, int]:
        """By grade, how likely a choice made with his top `among` but not his top `but_not` is.

        Also the sum of his weights times that curve.
        """
        totals = array("I", bytes(4 * GRADES + 4))
        add_up(0, self._weights[seat], self._grades, totals)
        whole, noise = sum(totals) - totals[GRADES], self.noise(seat, spot)
        if among - but_not == 1000:
            return _FLAT, 255 * whole
        floor = noise * (among - but_not) // 1000 + 1
        likely, below = [], 0
        for total in totals[:GRADES]:
            place = (2 * below + total) * 500 // whole
            below += total
            part = _rise(place, among) - (but_not and _rise(place, but_not))
            likely.append(floor + max(0, part) * (1000 - noise) // 1000)
        most = max(likely)
        curve = bytes([(255 * each + most - 1) // most for each in likely] + [0])
        return curve, sum([total * point for total, point in zip(totals, curve)])

    def _reach(self, street: int, board: list[int]) -> "Iterator[None]":
        if street == self._street:
            return
        board = board[: BOARD_SIZES[street]]
        suits = [card & 3 for card in board]
        marks = bytearray([suits.count(suit) for suit in range(4)] * 13)
        ranks = 0
        for card in board:
            marks[card] = 8
            ranks |= 2 << (card >> 2)
        scores, hands = array("I", bytes(4 * _BATCH)), memoryview(HANDS)
        edges = self._edges(board, marks, scores)
        drawing = 0 if street == RIVER else _GOOD_DRAW
        for at in range(0, COUNT, _BATCH):
            if not at % (3 * _BATCH):
                yield None
            score_pairs(hands[2 * at : 2 * (at + _BATCH)], board, scores)
            grade_hands(at, at + _BATCH, HANDS, scores, edges, marks, ranks, drawing, self._grades)
        self._street, self.invested, self.wagered = street, 0, False
        yield None

    def _edges(self, board: list[int], marks: bytearray, scores: "array[int]") -> "array[int]":
        """The least score of each grade, judged from every thirteenth hand."""
        places = range(2 * COUNT - 2, 0, -26)
        sample = b"".join(
            [HANDS[at : at + 2] for at in places if marks[HANDS[at]] | marks[HANDS[at + 1]] < 8]
        )
        score_pairs(sample, board, scores)
        ordered = sorted(scores[: len(sample) // 2])
        return array("I", [ordered[_edge(grade, len(ordered) - 1)] for grade in range(GRADES)])
