"""Two ranges on a full board, cut into bands of hands of about the same strength."""

from array import array

from micropython import const

from holdem.players.odds.starting_hands import HANDS
from holdem.players.river.kernel import BANDS
from holdem.poker.evaluator import score, score_pairs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

_HANDS_A_SLICE = const(133)
# The best band first: its size beside the others. The hands that raise and call raises are few,
# so their bands are narrow.
_WIDTHS = const((1, 1, 2, 2, 3, 4, 5, 6, 6, 7, 7, 7, 8, 8, 8, 8, 8, 9))


class Bands:
    def __init__(self, board: list[int], least_scores: list[int], ranges: list[list[int]]) -> None:
        self._board, self._least_scores = board, least_scores
        self.ranges = ranges  # each player's weight in each band, the weakest first

    def band_of(self, hole: list[int]) -> int:
        value = score(hole + self._board)
        return max(0, sum([value >= least for least in self._least_scores]) - 1)


def cut_into_bands(
    board: list[int], weights: "Sequence[Sequence[int]]"
) -> "Generator[None, None, Bands]":
    """`weights` has each player's, for each of HANDS. Equal hands are always in one band."""
    firsts, seconds = yield from _weights_by_score(board, weights)
    yield None
    wholes = sum(firsts.values()), sum(seconds.values())
    scores = sorted(firsts, reverse=True)
    yield None
    # Both ranges count alike towards a band's width, each as 4,096.
    left, widths_left = 2 << 12, sum(_WIDTHS)
    band, filled = BANDS - 1, 0
    least_scores, ranges = [0] * BANDS, [[0] * BANDS, [0] * BANDS]
    for value in scores:
        first, second = firsts[value], seconds[value]
        size = (first << 12) // wholes[0] + (second << 12) // wholes[1]
        width = _WIDTHS[BANDS - 1 - band]
        if band and filled and filled + size // 2 > left * width // widths_left:
            band, left, widths_left, filled = band - 1, left - filled, widths_left - width, 0
        filled += size
        least_scores[band] = value
        ranges[0][band] += first
        ranges[1][band] += second
    return Bands(board, least_scores, ranges)


def _weights_by_score(
    board: list[int], weights: "Sequence[Sequence[int]]"
) -> "Generator[None, None, tuple[dict[int, int], dict[int, int]]]":
    """Every hand that the board allows weighs at least one, for a range is only a guess."""
    firsts: dict[int, int] = {}
    seconds: dict[int, int] = {}
    first, second = weights
    scores, shown = array("I", bytes(2 * len(HANDS))), bytearray(52)
    for card in board:
        shown[card] = 1
    score_pairs(HANDS, board, scores)
    for at, value in enumerate(scores):
        if at % _HANDS_A_SLICE == 0:
            yield None
        if not shown[HANDS[2 * at]] | shown[HANDS[2 * at + 1]]:
            firsts[value] = firsts.get(value, 0) + (first[at] or 1)
            seconds[value] = seconds.get(value, 0) + (second[at] or 1)
    return firsts, seconds
