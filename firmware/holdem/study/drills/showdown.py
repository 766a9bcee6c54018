"""Who wins this showdown?"""

from micropython import const

from holdem.poker.evaluator import (
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TWO_PAIR,
    best_five,
    category,
    score,
)
from holdem.study.drills.question import DECK, Question, draw

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from holdem.poker.shuffle import Stream

INTRO = (
    "Each hand makes its best five cards from its own two and the five below. "
    "Say which wins, or that they split the pot."
)
TOPICS = ("pairs and trips", "straights", "flushes", "full houses", "kickers", "split pots")
_PAIRS, _STRAIGHTS, _FLUSHES, _FULL_HOUSES, _KICKERS, _SPLITS = range(6)
_DEALS_A_SLICE = const(3)
_KINDS = const(
    (
        "a high card",
        "a pair",
        "two pair",
        "three of a kind",
        "a straight",
        "a flush",
        "a full house",
        "four of a kind",
        "a straight flush",
    )
)
_RANKS = const("two three four five six seven eight nine ten jack queen king ace")


def deal(topic: int, stream: "Stream") -> "Generator[None, None, Question]":
    while True:
        yield None
        deck = _deck_for(topic, stream)
        for _ in range(_DEALS_A_SLICE):
            cards = draw(9, stream, deck)
            scores = score(cards[:7]), score(cards[2:])
            if _topic_of(max(scores), min(scores)) == topic:
                yield None
                return _question(cards[:2], cards[2:7], cards[7:], scores)


def _deck_for(topic: int, stream: "Stream") -> "Sequence[int]":
    """A part of the deck in which such showdowns are common."""
    if topic == _FLUSHES:
        suit = stream.below(4)
        return list(DECK) + list(range(suit, 52, 4)) * 4
    if topic == _PAIRS:
        return DECK
    if topic == _STRAIGHTS:
        lowest = stream.below(7) - 1  # the ace is also below the two
        return [card % 52 for card in range(4 * lowest, 4 * lowest + 32)]
    ranks = draw(5 if topic == _FULL_HOUSES else 8, stream, range(13))
    return [4 * rank + suit for rank in ranks for suit in range(4)]


def _topic_of(best: int, other: int) -> int:
    kind = category(best)
    if best == other:
        return _SPLITS
    if kind in (FLUSH, STRAIGHT_FLUSH):
        return _FLUSHES
    if best >> 13 == other >> 13 and kind != FULL_HOUSE:
        return _KICKERS
    return _STRAIGHTS if kind == STRAIGHT else _FULL_HOUSES if kind > FLUSH else _PAIRS


def _question(
    one: list[int], board: list[int], two: list[int], scores: tuple[int, int]
) -> Question:
    question = Question("Who wins?", one, board)
    question.rival, question.is_showdown = two, True
    winner = int(scores[1] > scores[0])
    question.one_of(["HAND 1", "HAND 2", "SPLIT"], 2 if scores[0] == scores[1] else winner)
    fives = best_five(one + board), best_five(two + board)
    question.exhibits = [("Hand 1", fives[0]), ("Hand 2", fives[1])]
    kinds = category(scores[winner]), category(scores[1 - winner])
    if kinds[0] != kinds[1]:
        beaten = f"{_KINDS[kinds[0]]}, which beats {_KINDS[kinds[1]]}"
        question.reasons = [f"Hand {winner + 1} has {beaten}."]
    else:
        reason = _tie_break(kinds[0], fives[winner], fives[1 - winner])
        question.reasons = [f"Both have {_KINDS[kinds[0]]}.", reason]
    return question


def _tie_break(kind: int, best: list[int], other: list[int]) -> str:
    """Two fives of one kind are compared card by card."""
    names = _RANKS.split()
    for place in range(5):
        high, low = names[best[place] >> 2], names[other[place] >> 2]
        if high == low:
            continue
        if kind in (STRAIGHT, STRAIGHT_FLUSH):
            return f"One that ends in the {high} beats one that ends in the {low}."
        if kind in (HIGH_CARD, FLUSH):
            return f"The highest card that differs decides: {high} beats {low}."
        ranks = [card >> 2 for card in best]
        if ranks.count(ranks[place]) == 1:
            return f"The spare card, or kicker, decides: {high} beats {low}."
        part = ""
        if kind == FULL_HOUSE:
            part = "The pair decides: " if place else "The three decide: "
        elif kind == TWO_PAIR:
            part = "The lower pair decides: " if place else "The top pair decides: "
        return (part or "The higher wins: ") + f"{_plural(high)} beat {_plural(low)}."
    return "Only these five count, and suits never break a tie."


def _plural(rank: str) -> str:
    return "sixes" if rank == "six" else rank + "s"
