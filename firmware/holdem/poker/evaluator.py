"""What a hand is worth. The cards given must all differ."""

from array import array

from holdem.poker.kernel import score_hands
from holdem.poker.rank_table import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Pairs = bytes | bytearray | memoryview  # two cards a hand

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
_NAMES = (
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
_ACE = 12
_ROYAL = STRAIGHT_FLUSH << 26 | 1 << 13 << _ACE

_board = array("H", bytes(8))
_pair = bytearray(2)
_score = array("I", bytes(4))


def score(cards: "Sequence[int]") -> int:
    """Of the best five among 2 to 7 cards. Higher wins, and equal hands score the same."""
    size = len(cards)
    if not 2 <= size <= 7:
        raise ValueError(f"a hand has 2 to 7 cards, not {size}")
    _pair[0], _pair[1] = cards[0], cards[1]
    score_hands(TABLE, 0, 1, 1, size, by_suit(cards, _board, 2), _pair, _score)
    return _score[0]


def score_pairs(pairs: "Pairs", board: "Sequence[int]", out: "array[int]") -> None:
    """Set out[n] to the score of pairs[2n] and pairs[2n + 1] with a board of 0 to 5 cards.

    `out` is an array("I"). A pair that shares a card with the board gets a meaningless score.
    """
    count = len(pairs) >> 1
    if len(board) > 5 or len(out) < count:
        raise ValueError("more than five board cards, or too little room for the scores")
    score_hands(TABLE, 0, count, count, len(board) + 2, by_suit(board, _board), pairs, out)


def by_suit(cards: "Sequence[int]", suits: "array[int]", start: int = 0) -> "array[int]":
    """Fill `suits` with the set of ranks in each suit, from cards[start] on."""
    suits[0] = suits[1] = suits[2] = suits[3] = 0
    for at in range(start, len(cards)):
        card = cards[at]
        suits[card & 3] |= 1 << (card >> 2)
    return suits


def category(score: int) -> int:
    return score >> 26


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
