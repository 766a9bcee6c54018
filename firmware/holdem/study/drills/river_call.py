"""Calling on the river, against an opponent whose good hands and bluffs are stated."""

from array import array

from micropython import const

from holdem.poker.evaluator import (
    HIGH_CARD,
    PAIR,
    TRIPS,
    TWO_PAIR,
    best_five,
    category,
    score,
    score_pairs,
)
from holdem.study.drills.question import Question, draw, percent, pick

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.poker.shuffle import Stream

INTRO = (
    "He bets good hands, and bluffs with no pair. Call if you beat more of his bets "
    "than your part of the final pot."
)
TOPICS = ("small bets", "large bets", "players who never bluff", "good hands")
_SMALL, _LARGE, _HONEST, _GOOD = range(4)
# By topic: his bets in twelfths of the pot, and the percent of them that are bluffs.
_BETS = const(((3, 4, 6), (12, 18, 24), (4, 6, 9, 12), (9, 12, 24)))
_BLUFFS = const(((5, 10, 30, 40), (10, 20, 25, 50), (0,), (10, 20)))
_CLEAR = const(60)  # thousandths between the chance and the pot odds, or the spot is too close
_DEALS_A_SLICE = const(4)
_CARDS_A_SLICE = const(3)


def deal(topic: int, stream: "Stream") -> "Generator[None, None, Question]":
    calls = bool(stream.below(2))
    while True:
        two_pair = stream.below(2)
        question, least = yield from _spot(topic, bool(two_pair), stream)
        beaten = yield from _beaten(question, least)
        for _ in range(_DEALS_A_SLICE):
            question.bet_into_pot(pick(_BETS[topic], stream), stream)
            bluffs = pick(_BLUFFS[topic], stream)
            chance = 10 * bluffs + (100 - bluffs) * beaten // 100
            if (chance - question.needed()) * (1 if calls else -1) >= _CLEAR:
                good = "two pair" if two_pair else "top pair"
                _put_into_words(question, good, bluffs, beaten, chance)
                question.call_or_fold(calls)
                return question


def _spot(
    topic: int, two_pair: bool, stream: "Stream"
) -> "Generator[None, None, tuple[Question, int]]":
    """A board with no pair and a hand that beats every bluff, and the least score that he bets."""
    while True:
        yield None
        for _ in range(_DEALS_A_SLICE):
            cards = draw(7, stream)
            hole, board = sorted(cards[:2], reverse=True), cards[2:]
            least = TWO_PAIR << 26 if two_pair else PAIR << 26 | 1 << 13 << (max(board) >> 2)
            mine = score(cards)
            fits = PAIR <= category(mine) <= TRIPS and (mine >= least) == (topic >= _HONEST)
            if fits and category(score(board)) == HIGH_CARD:
                return Question("", hole, board), least


def _beaten(question: Question, least: int) -> "Generator[None, None, int]":
    """The thousandths of all hands of at least that score that his own beats, a tie being half."""
    seen = question.hole + question.board
    mine, unseen = score(seen), [card for card in range(52) if card not in seen]
    scores, halves, hands = array("I", bytes(4 * len(unseen))), 0, 0
    for at, first in enumerate(unseen if mine >= least else ()):
        if at % _CARDS_A_SLICE == 0:
            yield None
        pairs = bytes([card for second in unseen[:at] for card in (first, second)])
        score_pairs(pairs, question.board, scores)
        for his in scores[:at]:
            if his >= least:
                hands += 1
                halves += (mine > his) + (mine >= his)
    return (1000 * halves + hands) // (2 * hands or 1)


def _put_into_words(question: Question, good: str, bluffs: int, beaten: int, chance: int) -> None:
    bluffing = f"{bluffs}% of his bets are bluffs." if bluffs else "He never bluffs."
    question.text = f"He bets {good} or better. {bluffing}"
    if not bluffs:
        why = f"You beat {percent(beaten)} of the hands that he bets."
    elif beaten:
        why = f"You beat his bluffs and {percent(beaten)} of the rest: {percent(chance)} in all."
    else:
        why = f"You beat only his bluffs, so you win {bluffs}%."
    question.exhibits = [("Yours", best_five(question.hole + question.board))]
    question.reasons = [why, question.pot_odds()]
