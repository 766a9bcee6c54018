"""How far the learner has come in the lessons."""

from holdem.fields import list_of, whole
from holdem.study.lessons import LESSONS

_LESSON = whole(1, len(LESSONS))


class LessonsDone:
    SAVED = {"done": list_of(_LESSON, len(LESSONS)), "lesson": _LESSON, "step": whole(0, 999)}

    def __init__(self) -> None:
        self.done: list[int] = []  # the lessons' numbers, from 1
        self.lesson, self.step = 1, 0  # where he goes on

    def reach(self, lesson: int, step: int) -> None:
        self.lesson, self.step = lesson, step

    def finish(self, lesson: int) -> None:
        if lesson not in self.done:
            self.done = self.done + [lesson]
        self.reach(lesson % len(LESSONS) + 1, 0)
