"""A hand's exact share of the pot on the turn or river, against one or two unknown hands.

On a full board, each unseen card is paired with every other, and the pairs that the hand beats
and ties are counted. Two opponents hold any two pairs that have no card in common, so the counts
by card say how many such deals there are without playing one.
"""

from array import array

from micropython import const

from holdem.poker.evaluator import count_wins

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

_ROWS_A_SLICE = const(6)
_RIVER = const(b"\xfe")  # places in a row of deals, filled by bytes.replace
_RIVAL = const(b"\xff")
_DEALS = const(45)  # in a row: one for each unseen card


def exact_share(
    hole: list[int], board: list[int], opponents: int
) -> "Iterator[tuple[int, int] | None]":
    """Yields None after each slice of the work, and at last the share as (part, whole)."""
    seen = hole + board
    unseen = bytes([card for card in range(52) if card not in seen])
    start = bytes(seen) + _RIVER * (7 - len(seen)) + _RIVAL
    template = b"".join([start + bytes([card]) for card in unseen])
    wins = array("I", bytes(12))
    part = whole = rows = 0
    yield None
    for river, rivers in _kinds(unseen, board) if len(board) == 4 else [(-1, 1)]:
        full, cards, blank_row = board, unseen, template
        if river >= 0:
            at = unseen.find(bytes([river]))
            full, cards = board + [river], unseen[:at] + unseen[at + 1 :]
            blank_row = (template[: 9 * at] + template[9 * at + 9 :]).replace(
                _RIVER, bytes([river])
            )
        beaten = tied = clashes = 0
        for card, alike in _kinds(cards, full):
            one = bytes([card])
            deals, itself = blank_row.replace(_RIVAL, one), cards.find(one)
            wins[1] = wins[2] = 0
            count_wins(deals, 0, itself, wins)
            count_wins(deals, itself + 1, _DEALS, wins)
            beaten += alike * wins[1]
            tied += alike * wins[2]
            clashes += alike * _thirds(wins[1], wins[2])
            rows += 1
            if rows % _ROWS_A_SLICE == 0:
                yield None
        beaten, tied = beaten // 2, tied // 2  # each pair was met from both of its cards
        if opponents == 1:
            part += rivers * (2 * beaten + tied)
            whole += rivers * 2 * 990
        else:
            part += rivers * (_thirds(beaten, tied) - clashes)
            whole += rivers * 3 * 990 * 903
    yield part, whole


def _thirds(beaten: int, tied: int) -> int:
    """Thirds of a pot won, over every way to give two opponents different ones of these pairs."""
    return 3 * beaten * (beaten - 1) + 3 * beaten * tied + tied * (tied - 1)


def _kinds(cards: bytes, board: list[int]) -> list[tuple[int, int]]:
    """(a card, how many play just like it): a suit that can make no flush does not matter."""
    counts = [0] * 4
    for card in board:
        counts[card & 3] += 1
    least = len(board) - 2
    kinds: list[tuple[int, int]] = []
    rank = at = -1
    for card in cards:
        if counts[card & 3] >= least:
            kinds.append((card, 1))
        elif card >> 2 == rank:
            kinds[at] = (card, kinds[at][1] + 1)
        else:
            rank, at = card >> 2, len(kinds)
            kinds.append((card, 1))
    return kinds
