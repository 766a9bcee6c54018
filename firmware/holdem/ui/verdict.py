"""Why one hand of five beats another."""

from micropython import const

from holdem.poker.cards import RANKS
from holdem.poker.evaluator import FULL_HOUSE, TWO_PAIR, best_five, category, rank_name, score
from holdem.ui import words

# For each kind of hand from the lowest, how many of its cards make it. The rest are kickers.
_MADE = const((1, 2, 4, 3, 5, 5, 5, 4, 5))
_LONGEST = const(35)  # letters that fit on a line


def deciding_place(winner: list[int], other: list[int]) -> int:
    """Of the first cards that differ, as two hands of one kind are read out; otherwise -1."""
    if category(score(winner)) == category(score(other)):
        for place, (one, another) in enumerate(zip(best_five(winner), best_five(other))):
            if one >> 2 != another >> 2:
                return place
    return -1


def reason(winner: list[int], other: list[int], spoken: bool = False) -> str:
    """ "One pair: kicker 9 beats 4". The two may also be equal."""
    value = score(winner)
    name = words.sentence(rank_name(value))
    if value == score(other):
        return f"{name}: a tie"
    place, kind = deciding_place(winner, other), category(value)
    if place < 0:
        said = f"{name} beats {rank_name(score(other)).lower()}"
        return said if len(said) <= _LONGEST else said.replace("three of", "3 of")
    higher, lower = (_rank(best_five(five)[place], spoken) for five in (winner, other))
    part = ""
    if place >= _MADE[kind]:
        part = "kicker "
    elif place and kind in (TWO_PAIR, FULL_HOUSE):
        part = "second pair " if kind == TWO_PAIR else "pair "
    return f"{name}: {part}{higher} beats {lower}"


def _rank(card: int, spoken: bool) -> str:
    return words.rank(card) if spoken else RANKS[card >> 2].replace("T", "10")
