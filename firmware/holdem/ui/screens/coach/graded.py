"""The base of the screens that show the coach's marks, which may still be in the making."""

from holdem.game.game import Game
from holdem.study.marks import Mark
from holdem.ui.screens.answers import REDRAW
from holdem.ui.screens.screen import NEVER, Answer, Screen


class Graded(Screen):
    """It comes up at once, with no marks, and draws again when the grading has caught up."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.is_waiting = game.grading.has_work()
        self.marks = [] if self.is_waiting else self.read_marks()

    def read_marks(self) -> list[Mark]:
        return []

    def step(self, elapsed: int) -> "Answer | None":
        if self.due():
            return None
        self.is_waiting, self.marks = False, self.read_marks()
        return REDRAW

    def due(self) -> int:
        return 0 if self.is_waiting and not self.game.grading.has_work() else NEVER
