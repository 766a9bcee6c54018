"""The rating of his decisions, from 0 to 1000, and the kind of mistake that costs him most.

It goes by the mean penalty of a hand, from the coach's marks, and never by who won. One decision
can only cost so much, so a large pot does not sway it. Old hands fade, so it follows him as he
improves.
"""

from micropython import const

from holdem.fields import COUNT, list_of, whole
from holdem.players.coach.advice import GOOD
from holdem.players.odds.chances import thousandths
from holdem.study.drill_scores import DRILLS
from holdem.study.played_hand import HAND_ID

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.study.marks import Mark

BEST = const(1000)
HANDS_A_POINT = const(10)  # of the graph
POINTS = const(60)
REMEMBERED = const(8)  # hands: more than a restart can bring back to be graded
_MEMORY = const(300)  # hands, in which a hand's weight fades to about a third
_HAND = const(1000)  # the weight of one that has not faded
_MOST_COST = const(50_000)  # of one mistake, in thousandths of a big blind
_MIDDLING = const(250)  # the mean penalty of a hand that is rated half the best
_AT_FIRST = const(3)  # he begins as if with that many middling hands


def _faded(amount: int) -> int:
    return amount - (amount + _MEMORY - 1) // _MEMORY


class Rating:
    SAVED = {
        "hands": COUNT,
        "weight": COUNT,
        "penalties": COUNT,
        "costs": list_of(COUNT, len(DRILLS), len(DRILLS)),
        "graph": list_of(whole(0, BEST), POINTS),
        "counted": list_of(HAND_ID, REMEMBERED),
    }

    def __init__(self) -> None:
        self.hands = 0  # in which he made a decision
        self.weight, self.penalties = _AT_FIRST * _HAND, _AT_FIRST * _MIDDLING
        self.costs = [0] * len(DRILLS)  # of each kind of mistake
        self.graph: list[int] = []  # the rating after every ten hands
        self.counted: list[str] = []

    def count(self, hand_id: str, marks: "list[Mark]") -> bool:
        """False if there was nothing to count, or it had been counted."""
        if not marks or hand_id in self.counted:
            return False
        self.counted = self.counted[1 - REMEMBERED :] + [hand_id]
        self.hands += 1
        self.weight = _faded(self.weight) + _HAND
        self.penalties = _faded(self.penalties) + sum([mark.penalty for mark in marks])
        self.costs = [_faded(cost) for cost in self.costs]
        for mark in marks:
            if mark.grade != GOOD:
                self.costs[DRILLS.index(mark.kind)] += min(mark.loss, _MOST_COST)
        if self.hands % HANDS_A_POINT == 0:
            self.graph = self.graph[1 - POINTS :] + [self.value()]
        return True

    def value(self) -> int:
        return thousandths(self.weight, self.weight + self.penalties * (_HAND // _MIDDLING))

    def costliest_kind(self) -> str:
        """The name of its drill; empty if he has made no mistake lately."""
        most = max(self.costs)
        return DRILLS[self.costs.index(most)] if most else ""
