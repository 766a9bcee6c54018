"""Calling an all-in when the next player out wins nothing, by the Independent Chip Model."""

from micropython import const

from holdem.players.odds.icm import prize_equity
from holdem.players.odds.starting_hands import HANDS
from holdem.study.drills.facing_all_in import hand_against
from holdem.study.drills.question import Question, percent, pick

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.poker.shuffle import Stream

INTRO = (
    "Four are left, and three win 50%, 30% and 20% of the money. Going out now "
    "costs more than doubling up gains."
)
TOPICS = (
    "waiting out a short stack",
    "even stacks",
    "calling as the leader",
    "calling as the shortest",
)
PRIZES = const((50, 30, 20))
BIG_BLIND = const(200)
# By topic, the least and the most of each stack in big blinds: his own, that of the small blind,
# who is all in, and the two that have folded.
_STACKS = const(
    (
        ((10, 16), (20, 30), (10, 18), (2, 4)),
        ((10, 12), (12, 14), (10, 14), (10, 14)),
        ((24, 32), (4, 8), (10, 15), (10, 15)),
        ((3, 5), (14, 24), (14, 20), (14, 20)),
    )
)
# By topic: a word for a fold, and one for a call.
_OUT = const("Lose, and you are out with no prize.")
_WHY = const(
    (
        ("Fold, and the short stack may go out first.", "Your hand is too good to wait for P4."),
        (_OUT, "That is worth the risk of going out."),
        ("Even the leader needs the odds.", "You have more chips, so a loss cannot put you out."),
        (_OUT, "As the shortest, you have the least to gain by waiting."),
    )
)
_RANGES = const((100, 100, 70, 50, 30))  # in percent of all hands


def deal(topic: int, stream: "Stream") -> "Generator[None, None, Question]":
    calls, found = bool(stream.below(2)), None
    while not found:
        stacks = [BIG_BLIND * (low + stream.below(high - low + 1)) for low, high in _STACKS[topic]]
        needed = yield from _needed(stacks)
        width = pick(_RANGES, stream)
        best = memoryview(HANDS)[len(HANDS) // 2 * (100 - width) // 100 * 2 :]
        found = yield from hand_against(best if width < 100 else None, needed, calls, stream)
    hands = f"the best {width}% of hands" if width < 100 else "any two cards"
    question = Question(f"P2 goes all in with {hands}. Three of you four are paid.", found[0])
    question.stacks = list(zip(("You", "P2", "P3", "P4"), stacks))
    question.facts = [f"Your big blind is {BIG_BLIND}"]
    at_stake = min(stacks[:2])
    question.pot, question.to_call = at_stake + BIG_BLIND, at_stake - BIG_BLIND
    question.call_or_fold(calls)
    in_chips = percent(question.to_call, 2 * at_stake)
    question.reasons = [
        f"You win about {percent(found[1])}.",
        f"For chips you need {in_chips}, and for the prizes {percent(needed)}.",
        _WHY[topic][calls],
    ]
    return question


def _needed(stacks: list[int]) -> "Generator[None, None, int]":
    """The equity, in thousandths, at which a call is worth as much prize money as a fold."""
    at_stake, worth = min(stacks[:2]), []
    for gain in (-at_stake, -BIG_BLIND, at_stake):
        yield None
        worth.append(prize_equity(PRIZES, [stacks[0] + gain, stacks[1] - gain] + stacks[2:], 0))
    losing, folding, winning = worth
    return 1000 * (folding - losing) // (winning - losing)
