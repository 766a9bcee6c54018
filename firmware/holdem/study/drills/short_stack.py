"""All in or fold with a short stack, by the equilibrium that the computers' charts hold."""

from micropython import const

from holdem.players.odds.starting_hands import HANDS
from holdem.players.reading import charts
from holdem.poker.actions import FOLD, RAISE
from holdem.study.drills.charted import SEATS, explain, hand_between, well_inside, well_outside
from holdem.study.drills.facing_all_in import hand_against
from holdem.study.drills.question import Question, percent, pick

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.poker.shuffle import Stream

INTRO = (
    "With ten big blinds or fewer, go all in or fold. The shorter the stacks and the later "
    "your seat, the more hands go in."
)
TOPICS = ("calling an all-in", "the small blind", "the dealer's seat", "late seats", "early seats")
_CALLING, _SMALL_BLIND, _DEALER, _LATE, _EARLY = range(5)
_DEPTHS = const((4, 5, 6, 7, 8, 10))  # in big blinds
_BIG_BLIND = const(100)
_HANDS_A_SLICE = const(40)


def deal(topic: int, stream: "Stream") -> "Generator[None, None, Question]":
    plays = bool(stream.below(2))
    if topic == _CALLING:
        return (yield from _call(plays, stream))
    behind, depth = topic + (stream.below(2) if topic == _EARLY else 0), pick(_DEPTHS, stream)
    row = charts.Row(charts.all_in_row(behind, 10 * depth))
    hole = yield from hand_between(row, well_inside(row) if plays else well_outside(row), stream)
    question = _at_the_table(f"You are {SEATS[behind]}. Nobody is in yet.", hole, depth)
    question.facts.append(f"{behind} still to act")
    question.choices = [(FOLD, FOLD), (RAISE, "RAISE ALL IN")]
    question.answer = RAISE if plays else FOLD
    rule = f"With {depth} big blinds and {behind} to act, the best {percent(row.width)} go all in."
    explain(question, row, rule)
    return question


def _at_the_table(text: str, hole: list[int], depth: int) -> Question:
    question = Question(text, hole)
    question.pot, question.facts = 3 * _BIG_BLIND // 2, [f"All have {depth} big blinds"]
    return question


def _call(calls: bool, stream: "Stream") -> "Generator[None, None, Question]":
    found = None
    while not found:
        behind, depth = 1 + stream.below(2), pick(_DEPTHS, stream)
        row = charts.Row(charts.all_in_row(behind, 10 * depth))
        who = "small blind" if behind == _SMALL_BLIND else "dealer"
        text = f"The {who} goes all in, as he does with the best {percent(row.width)} of hands."
        question = _at_the_table(text, [], depth)
        question.facts.insert(0, "You are the big blind")
        question.to_call = (depth - 1) * _BIG_BLIND
        question.pot = (depth + 1) * _BIG_BLIND + (behind == _DEALER) * _BIG_BLIND // 2
        his_range = yield from _range_of(row)
        found = yield from hand_against(his_range, question.needed(), calls, stream)
    question.hole, equity = found
    question.call_or_fold(calls)
    question.exhibits = [("Yours", question.hole)]
    question.reasons = [
        f"You win about {percent(equity)} against those hands.",
        question.pot_odds(),
    ]
    return question


def _range_of(row: charts.Row) -> "Generator[None, None, bytearray]":
    pairs = bytearray()
    for at in range(0, len(HANDS), 2):
        if at // 2 % _HANDS_A_SLICE == 0:
            yield None
        hole = [HANDS[at], HANDS[at + 1]]
        if row.percentile(hole) < row.width:
            pairs.extend(bytes(hole))
    return pairs
