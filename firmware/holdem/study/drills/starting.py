"""Starting hands by position, at a table of six with deep stacks, as professionals play them."""

from micropython import const

from holdem.players.reading import charts
from holdem.poker.actions import FOLD, RAISE
from holdem.study.drills.charted import SEATS, explain, hand_between, well_inside, well_outside
from holdem.study.drills.question import Question, percent

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.poker.shuffle import Stream

INTRO = (
    "Six play no-limit with deep stacks. The more of them are still to act after you, "
    "the better your hand must be."
)
TOPICS = ("the big blind", "the small blind", "the dealer's seat", "late seats", "early seats")
_BIG_BLIND, _SMALL_BLIND, _DEALER, _LATE, _EARLY = range(5)


def deal(topic: int, stream: "Stream") -> "Generator[None, None, Question]":
    plays = stream.below(2)
    if topic == _BIG_BLIND:
        return (yield from _defend(bool(plays), stream))
    behind = topic + (stream.below(2) if topic == _EARLY else 0)
    number = charts.deep_row(charts.UNOPENED, behind, charts.IN_A_BLIND)
    # Only the small blind has a call worth making, so only there do the two rows differ much.
    row = charts.Row(number + plays if topic == _SMALL_BLIND else number + 1)
    hole = yield from hand_between(row, well_inside(row) if plays else well_outside(row), stream)
    before = "" if behind == 5 else " One has folded." if behind == 4 else " All fold to you."
    question = Question(f"You are {SEATS[behind]}.{before} Do you raise?", hole)
    question.pot, question.facts = 30, ["Blinds 10/20", f"{behind} still to act"]
    question.choices = [(FOLD, FOLD), (RAISE, RAISE)]
    question.answer = RAISE if plays else FOLD
    verb = "play" if topic == _SMALL_BLIND and not plays else "raise"
    rule = f"With {behind} still to act, good players {verb} the best {percent(row.width)}."
    explain(question, row, rule)
    return question


def _defend(calls: bool, stream: "Stream") -> "Generator[None, None, Question]":
    early = stream.below(2)
    number = charts.deep_row(charts.OPENED, 0, charts.EARLY if early else charts.LATE)
    row, raises = charts.Row(number), charts.Row(number + 1)
    while True:
        hole = yield from hand_between(
            row, well_inside(row) if calls else well_outside(row), stream
        )
        if raises.percentile(hole) > well_outside(raises)[0]:  # no hand that might raise again
            break
    raiser = "An early" if early else "A late"
    question = Question(
        f"You are in the big blind. {raiser} seat raises to 45. The rest fold.", hole
    )
    question.pot, question.to_call, question.facts = 75, 25, ["Blinds 10/20"]
    question.call_or_fold(calls)
    rule = f"Your blind makes it cheap: good players play the best {percent(row.width)}."
    explain(question, row, rule)
    return question
