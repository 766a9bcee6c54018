"""What a hand is worth. The cards given must all differ."""

from array import array

from micropython import const

from holdem.poker.kernel import fill_row, score_rows
from holdem.poker.rank_table import KEYS, TABLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    Pairs = bytes | bytearray | memoryview  # two cards a hand

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
_NAMES = const(
    (
        "High Card",
        "One Pair",
        "Two Pair",
        "Three of a Kind",
        "Straight",
        "Flush",
        "Full House",
        "Four of a Kind",
        "Straight Flush",
    )
)
_ACE = const(12)
_ROYAL = STRAIGHT_FLUSH << 26 | 1 << 13 << _ACE

CARD_KEYS = array("I", KEYS)
_row = bytearray(7)
_one_score = array("I", [0])


def score(cards: "Sequence[int]") -> int:
    """Of the best five among 2 to 7 cards. Higher wins, and equal hands score the same.

    A score is category << 26 | the ranks that make the hand << 13 | the kickers.
    """
    row, count = _row, len(cards)
    if count < 2 or not fill_row(row, 0, cards, count):
        raise ValueError(f"a hand is 2 to 7 cards from 0 to 51, not {cards}")
    return score_rows(0, 0, 2, 2, 2, TABLE, CARD_KEYS, row, row, _one_score, 0)


def score_pairs(pairs: "Pairs", board: "Sequence[int]", out: "array[int]") -> None:
    """Set out[n] to the score of pairs[2n] and pairs[2n + 1] with a board of 0 to 5 cards.

    `out` is an array("I"). A pair that shares a card with the board gets a meaningless score.
    """
    width = len(pairs) & ~1
    if 2 * len(out) < width:
        raise ValueError(f"{width // 2} scores do not fit in {len(out)} places")
    if not fill_row(_row, 2, board, len(board)):
        raise ValueError(f"a board is 0 to 5 cards from 0 to 51, not {board}")
    score_rows(0, 0, width, width, width, TABLE, CARD_KEYS, _row, pairs, out, 0)


def count_wins(deals: "Pairs", first: int, end: int, wins: "array[int]") -> None:
    """Play off deals `first` to `end` - 1, each nine cards: a pair, the board and a rival pair.

    In `wins`, an array("I"), [0] grows by the first pair's losses, [1] by wins and [2] by ties.
    """
    if not 0 <= first <= end <= len(deals) // 9 or len(wins) < 3:
        raise ValueError(f"there are no deals {first} to {end}, or no room to count them")
    score_rows(0, 9 * first, 9 * end, 9, 9, TABLE, CARD_KEYS, deals, deals, wins, 1)


def category(score: int) -> int:
    return score >> 26


def top_rank(score: int) -> int:
    """Of the cards that make the hand, or else of the highest."""
    return _ranks(score >> 13 & 0x1FFF or score)[0]


def rank_name(score: int) -> str:
    return "Royal Flush" if score == _ROYAL else _NAMES[score >> 26]


def best_five(cards: "Sequence[int]") -> list[int]:
    """The cards that count, as they are read out: K K 9 9 J, or 5 4 3 2 A.

    Where either of two cards would do, the one given first is taken.
    """
    value = score(cards)
    kind = category(value)
    left = list(cards)
    if kind in (FLUSH, STRAIGHT_FLUSH):
        suits = [card & 3 for card in cards]
        left = [card for card in cards if suits.count(card & 3) >= 5]

    made, kickers = _ranks(value >> 13), _ranks(value)
    if kind in (STRAIGHT, STRAIGHT_FLUSH):
        wanted = [(made[0] - step) % 13 for step in range(5)]
    else:
        each = 4 if kind == QUADS else 3 if kind in (TRIPS, FULL_HOUSE) else 2
        wanted = [rank for rank in made for _ in range(each)]
        wanted += kickers * 2 if kind == FULL_HOUSE else kickers

    five = []
    for rank in wanted:
        for card in left:
            if card >> 2 == rank:
                five.append(card)
                left.remove(card)
                break
    return five


def _ranks(ranks: int) -> list[int]:
    return [rank for rank in range(_ACE, -1, -1) if ranks >> rank & 1]
