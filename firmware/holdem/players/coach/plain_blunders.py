"""The folds that are blunders however small the pot: those of the best hand that there can be."""

from array import array

from micropython import const

from holdem.poker.evaluator import score, score_pairs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

_LOWEST_ACE = const(48)
_ROWS_A_SLICE = const(12)


def are_aces(hole: list[int]) -> bool:
    return min(hole) >= _LOWEST_ACE


def is_the_nuts(hole: list[int], board: list[int]) -> "Generator[None, None, bool]":
    """Whether no two unseen cards make a better hand on a full board."""
    seen, scores = hole + board, array("I", bytes(4 * 45))
    mine, unseen = score(seen), [card for card in range(51, -1, -1) if card not in seen]
    pairs = b"".join([bytes([card, 255]) for card in unseen])
    for row, card in enumerate(unseen, 1):
        score_pairs(pairs[2 * row :].replace(b"\xff", bytes([card])), board, scores)
        if max(scores) > mine:
            return False
        if row % _ROWS_A_SLICE == 0:
            yield None
    return True
