"""Ten questions of one drill."""

from micropython import const

from holdem.poker.shuffle import Stream, mix
from holdem.study import drill_scores
from holdem.study.drill_scores import QUESTIONS
from holdem.study.drills import bubble, outs, river_call, short_stack, showdown, starting

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from holdem.study.drill_scores import DrillScores
    from holdem.study.drills.question import Question

MODULES: "dict[str, Any]" = {
    drill_scores.SHOWDOWN: showdown,
    drill_scores.OUTS: outs,
    drill_scores.STARTING: starting,
    drill_scores.SHORT_STACK: short_stack,
    drill_scores.BUBBLE: bubble,
    drill_scores.RIVER_CALL: river_call,
}


def intro_of(drill: str) -> str:
    intro: str = MODULES[drill].INTRO
    return intro


class Round:
    """Its cards come from a stream of its own, which is new for each round ever begun."""

    def __init__(self, drill: str, scores: "DrillScores") -> None:
        self.drill, self._scores = drill, scores
        self.answered = self.right = 0
        self.missed: list[str] = []  # the topic of each wrong answer
        self.question: Question | None = None  # None while it is being dealt, and after the last
        self._stream = Stream(mix(f"{drill} {scores.begin()}".encode()))
        self._topic = 0
        self._dealing = self._deal()

    def is_over(self) -> bool:
        return self.answered == QUESTIONS

    def is_dealing(self) -> bool:
        return not (self.question or self.is_over())

    def most_missed(self) -> str:
        return max([(self.missed.count(topic), topic) for topic in self.missed])[1]

    def work(self) -> None:
        """Do a slice of the dealing."""
        next(self._dealing)

    def answer(self, key: str) -> None:
        assert self.question
        right = key == self.question.answer
        self._scores.note_answer(self.drill, self._topic, right)
        self.answered += 1
        self.right += right
        if not right:
            self.missed.append(MODULES[self.drill].TOPICS[self._topic])
        if self.is_over():
            self._scores.note_round(self.drill, self.right)
        self.question, self._dealing = None, self._deal()

    def _deal(self) -> "Iterator[None]":
        module = MODULES[self.drill]
        weights = self._scores.weights(self.drill)[: len(module.TOPICS)]
        lots = [topic for topic, weight in enumerate(weights) for _ in range(weight)]
        self._topic = lots[self._stream.below(len(lots))]
        self.question = yield from module.deal(self._topic, self._stream)
        yield None
