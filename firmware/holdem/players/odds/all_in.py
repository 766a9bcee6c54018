"""Each hand's chance once the hands are face up and the rest of the board is still to come.

Only the cards on show are known here, and no random stream of the game's is used.
"""

from array import array

from micropython import const

from holdem.players.odds.equity import Equity
from holdem.poker.evaluator import score_pairs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    Pots = Sequence[
        tuple[int, list[int]]
    ]  # the chips, and the places of the hands that can win them

_TRIALS = const(56_000)  # in all, divided among the hands
_TRIALS_A_SLICE = const(400)
_BOARDS = const(2_000)  # tried before the flop when there are side pots
_POTS_A_SLICE = const(48)
_POT = const(420)  # splits evenly among one to seven players


def chances(
    holes: list[list[int]], board: list[int], pots: "Pots" = ()
) -> "Iterator[list[int] | None]":
    """The share of all the chips that each of two to seven hands can expect, in thousandths.

    With no `pots` there is one, which any of them can win. It is exact from the flop on, and 0 and
    1000 are then certainties. Yields after each slice of the work: None, and at last the shares.
    """
    pots = pots or [(1, list(range(len(holes))))]
    won = [[0] * len(holes) for _ in pots]
    if board or pots[1:]:
        yield from _play_boards(holes, board, pots, won)
    else:
        yield from _try_boards(holes, won[0])
    coarse = (sum([chips for chips, _ in pots]) >> 19) + 1  # keeps the products in small ints
    sizes = [max(1, chips // coarse) for chips, _ in pots]
    whole, shares = sum(sizes), []
    for place in range(len(holes)):
        part = sum([size * _share(each[place], sum(each)) for size, each in zip(sizes, won)])
        nearest = (part + whole // 2) // whole
        shares.append(max(int(part > 0), min(999 + (part == 1000 * whole), nearest)))
    yield shares


def _share(part: int, total: int) -> int:
    share = (part * 2000 // total + 1) // 2
    if share % 10 == 5:  # keep to the true side of a half, since the screen rounds once more
        share += (part * 1000 > share * total) - (part * 1000 < share * total)
    return max(part > 0, min(999 + (part == total), share))


def _play_boards(
    holes: list[list[int]], board: list[int], pots: "Pots", won: list[list[int]]
) -> "Iterator[None]":
    pairs = bytes([card for hole in holes for card in hole])
    seen = board + list(pairs)
    unseen = [card for card in range(52) if card not in seen]
    scores = array("I", won[0])
    boards = _every_board(board, unseen) if board else _some_boards(unseen)
    for count, full in enumerate(boards):
        if count % (_POTS_A_SLICE // len(pots)) == 0:
            yield None
        score_pairs(pairs, full, scores)
        for (_, places), tally in zip(pots, won):
            _share_out(scores, places, tally)


def _every_board(board: list[int], unseen: list[int]) -> "Iterator[list[int]]":
    full = board + [0] * (5 - len(board))
    for at, turn in enumerate(unseen if len(board) == 3 else board[3:4]):
        full[3] = turn
        for river in board[4:] or (unseen[:at] if len(board) == 3 else unseen):
            full[4] = river
            yield full


def _some_boards(unseen: list[int]) -> "Iterator[list[int]]":
    state = 1
    for _ in range(_BOARDS):
        for at in range(5):
            state = state * 1_021 % 1_048_573  # a small Lehmer generator
            other = at + state % (len(unseen) - at)
            unseen[at], unseen[other] = unseen[other], unseen[at]
        yield unseen[:5]


def _share_out(scores: "array[int]", places: list[int], won: list[int]) -> None:
    best = winners = 0
    for place in places:
        if scores[place] > best:
            best, winners = scores[place], 0
        winners += scores[place] == best
    for place in places:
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
