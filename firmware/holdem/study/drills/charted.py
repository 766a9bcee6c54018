"""What the drills that go by the computers' charts share."""

from micropython import const

from holdem.players.odds.chances import likelier, rarer
from holdem.study.drills.question import percent, starting_hand

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.reading.charts import Row
    from holdem.poker.shuffle import Stream
    from holdem.study.drills.question import Question

# At a table of six, by the players who are still to act.
SEATS = const(
    (
        "in the big blind",
        "in the small blind",
        "the dealer",
        "just before the dealer",
        "second to act",
        "first to act",
    )
)
# The odds of a hand's percentile over those of the chart's edge, in thousandths. Nearer to the edge
# than _CLEAR it is too close to call, and further out than _OBVIOUS too easy to ask.
_CLEAR = const(1800)
_OBVIOUS = const(7000)
_DEALS_A_SLICE = const(10)


def well_inside(row: "Row") -> tuple[int, int]:
    """The percentiles of the hands that clearly play."""
    return rarer(row.width, _OBVIOUS), rarer(row.width, _CLEAR)


def well_outside(row: "Row") -> tuple[int, int]:
    return likelier(row.width, _CLEAR), likelier(row.width, _OBVIOUS)


def hand_between(
    row: "Row", percentiles: tuple[int, int], stream: "Stream"
) -> "Generator[None, None, list[int]]":
    while True:
        yield None
        for _ in range(_DEALS_A_SLICE):
            hole = starting_hand(stream)
            if percentiles[0] <= row.percentile(hole) <= percentiles[1]:
                return hole


def explain(question: "Question", row: "Row", rule: str) -> None:
    """`rule` says how many hands the chart plays."""
    better = percent(row.percentile(question.hole))
    question.exhibits = [("Yours", question.hole)]
    question.reasons = [rule, f"About {better} of hands are better than yours."]
