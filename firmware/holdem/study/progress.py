"""What a learner has achieved. It has a file of its own, and outlives an erased career."""

from micropython import const

from holdem.fields import dump, restore
from holdem.study.drill_scores import DrillScores
from holdem.study.lessons_done import LessonsDone
from holdem.study.rating import Rating

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_PARTS = const(("lessons", "drills", "rating"))


class Progress:
    def __init__(self) -> None:
        self.lessons = LessonsDone()
        self.drills = DrillScores()
        self.rating = Rating()
        self.changed = False  # since it was last written

    def note_change(self) -> None:
        """Whatever changes a part calls this, and the file is written in the next spare moment."""
        self.changed = True

    def dump(self) -> "dict[str, Any]":
        return {part: dump(getattr(self, part)) for part in _PARTS}


def restore_progress(saved: "dict[str, Any]") -> Progress:
    progress = Progress()
    for part in _PARTS:
        restore(getattr(progress, part), saved.get(part, {}))
    return progress
