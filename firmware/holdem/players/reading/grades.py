"""How strong each of the 663 HANDS is on a board, as one of 32 grades."""

from array import array

from micropython import const

from holdem.players.odds.starting_hands import HANDS
from holdem.players.reading.range_kernel import COUNT, GRADES, grade_hands
from holdem.poker.evaluator import score, score_pairs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

GOOD_DRAW = const(14)  # the grade of a hand that beats seven in ten, which a good draw is given
_BATCH = COUNT // 3


def _hands_below(grade: int, count: int) -> int:
    """Of `count` hands. Grades are finest among the best."""
    return count - count * (GRADES - grade) ** 2 // GRADES**2


class Grading:
    """`grades` is by a hand's index in HANDS. It begins as it is before the flop."""

    def __init__(self) -> None:
        self.grades = bytearray(COUNT)
        for grade in range(1, GRADES):
            first, end = _hands_below(grade, COUNT), _hands_below(grade + 1, COUNT)
            self.grades[first:end] = bytes([grade]) * (end - first)
        self._least_scores = array("I")  # of each grade

    def regrade(self, board: list[int]) -> "Iterator[None]":
        """For a board of three cards or more. A hand that holds one of them gets GRADES."""
        suits = [card & 3 for card in board]
        marks = bytearray([suits.count(suit) for suit in range(4)] * 13)
        ranks = 0
        for card in board:
            marks[card] = 8
            ranks |= 2 << (card >> 2)
        every_seventh = range(2 * COUNT - 2, 0, -14)
        possible = [at for at in every_seventh if marks[HANDS[at]] | marks[HANDS[at + 1]] < 8]
        sample = b"".join([HANDS[at : at + 2] for at in possible])
        yield None
        scores, hands = array("I", bytes(4 * _BATCH)), memoryview(HANDS)
        score_pairs(sample, board, scores)
        ordered = sorted(scores[: len(possible)])
        least = [ordered[_hands_below(grade, len(ordered) - 1)] for grade in range(GRADES)]
        self._least_scores = edges = array("I", least)
        yield None
        drawing = 0 if len(board) == 5 else GOOD_DRAW
        for at in range(0, COUNT, _BATCH):
            score_pairs(hands[2 * at : 2 * (at + _BATCH)], board, scores)
            grade_hands(at, at + _BATCH, HANDS, scores, edges, marks, ranks, drawing, self.grades)

    def made_grade(self, hole: list[int], board: list[int]) -> int:
        """Of any two cards on the board last graded, with nothing allowed for a draw."""
        value, grade = score(hole + board), GRADES - 1
        while grade and value < self._least_scores[grade]:
            grade -= 1
        return grade
