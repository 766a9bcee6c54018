"""Each hand's chance once the hands are face up and the rest of the board is still to come.

Only the cards on show are known here, and no random stream of the game's is used.
"""

from array import array

from micropython import const

from holdem.players.odds.equity import Equity
from holdem.poker.evaluator import score_pairs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

_TRIALS = const(56_000)  # in all, divided among the hands
_TRIALS_A_SLICE = const(400)
_POT = const(420)  # splits evenly among one to seven players


def chances(holes: list[list[int]], board: list[int]) -> "Iterator[list[int] | None]":
    """The share of the main pot that each of two to seven hands can expect, in thousandths.

    It is exact from the flop on, and 0 and 1000 are then certainties. Yields after each slice of
    the work: None, and at last the shares.
    """
    won = [0] * len(holes)
    yield from _count_boards(holes, board, won) if board else _try_boards(holes, won)
    yield [_share(part, sum(won)) for part in won]


def _share(part: int, total: int) -> int:
    share = (part * 2000 // total + 1) // 2
    if share % 10 == 5:  # keep to the true side of a half, since the screen rounds once more
        share += (part * 1000 > share * total) - (part * 1000 < share * total)
    return max(part > 0, min(999 + (part == total), share))


def _count_boards(holes: list[list[int]], board: list[int], won: list[int]) -> "Iterator[None]":
    pairs = bytes([card for hole in holes for card in hole])
    seen = board + list(pairs)
    unseen = [card for card in range(52) if card not in seen]
    scores = array("I", won)
    full = board + [0] * (5 - len(board))
    for at, turn in enumerate(unseen if len(board) == 3 else board[3:4]):
        yield None
        full[3] = turn
        for river in board[4:] or (unseen[:at] if len(board) == 3 else unseen):
            full[4] = river
            score_pairs(pairs, full, scores)
            _share_out(scores, won)


def _share_out(scores: "array[int]", won: list[int]) -> None:
    best, winners = max(scores), 0
    for each in scores:
        winners += each == best
    for place in range(len(won)):
        if scores[place] == best:
            won[place] += _POT // winners


def _try_boards(holes: list[list[int]], won: list[int]) -> "Iterator[None]":
    for place, hole in enumerate(holes):
        rivals = [bytes(other) for other in holes if other != hole]  # ranges of one hand each
        equity = Equity(hole, [], len(rivals), 399, rivals)
        while equity.trials < _TRIALS // len(holes):
            yield None
            equity.run(_TRIALS_A_SLICE)
        won[place] = equity.share()
