"""How he has done in the drills, and which kinds of question he gets wrong."""

from micropython import const

from holdem.fields import COUNT, list_of, whole

SHOWDOWN, OUTS, STARTING = "showdown", "outs", "starting"
SHORT_STACK, BUBBLE, RIVER_CALL = "short_stack", "bubble", "river"
DRILLS = (SHOWDOWN, OUTS, STARTING, SHORT_STACK, BUBBLE, RIVER_CALL)  # as they are saved
TITLES = {
    SHOWDOWN: "Who wins",
    OUTS: "Outs and odds",
    STARTING: "Starting hands",
    SHORT_STACK: "All in or fold",
    BUBBLE: "The bubble",
    RIVER_CALL: "River calls",
}
QUESTIONS = const(10)  # in a round
UNTRIED = const(-1)
MOST_TOPICS = const(6)  # of one drill
_FOR_A_MISS = const(2)  # added to a topic's weight; each right answer takes one away
_HEAVIEST = const(6)
_SCORES = list_of(whole(UNTRIED, QUESTIONS), len(DRILLS), len(DRILLS))


class DrillScores:
    SAVED = {
        "begun": COUNT,
        "last": _SCORES,
        "best": _SCORES,
        "topics": list_of(
            list_of(whole(1, _HEAVIEST), MOST_TOPICS, MOST_TOPICS), len(DRILLS), len(DRILLS)
        ),
    }

    def __init__(self) -> None:
        self.begun = 0  # rounds, finished or not
        self.last = [UNTRIED] * len(DRILLS)  # the right answers of a finished round
        self.best = [UNTRIED] * len(DRILLS)
        self.topics = [[1] * MOST_TOPICS for _ in DRILLS]

    def begin(self) -> int:
        """Returns a number that no other round has had."""
        self.begun += 1
        return self.begun

    def weights(self, drill: str) -> list[int]:
        """By topic: how likely it is to be asked, beside the others."""
        return self.topics[DRILLS.index(drill)]

    def scores(self, drill: str) -> tuple[int, int]:
        """The last and the best."""
        at = DRILLS.index(drill)
        return self.last[at], self.best[at]

    def note_answer(self, drill: str, topic: int, right: bool) -> None:
        weights = self.weights(drill)
        weights[topic] = max(1, min(_HEAVIEST, weights[topic] + (-1 if right else _FOR_A_MISS)))

    def note_round(self, drill: str, right: int) -> None:
        at = DRILLS.index(drill)
        self.last[at], self.best[at] = right, max(right, self.best[at])
