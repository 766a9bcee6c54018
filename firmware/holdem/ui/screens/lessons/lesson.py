"""Going through the lessons, a step at a time."""

from micropython import const

from holdem.game.game import Game
from holdem.study.lessons import LESSONS
from holdem.ui.canvas import Canvas
from holdem.ui.screens.answers import Back, Do, Swap
from holdem.ui.screens.career.lobby import Terms
from holdem.ui.screens.lessons.at_table import Pick, Point, Press, TryHelp, Watch
from holdem.ui.screens.lessons.pages import NEXT, PREVIOUS, Order, Page, Quiz, Rank, Step
from holdem.ui.screens.lessons.set_hand import SetHand
from holdem.ui.screens.screen import Answer, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Kinds = dict[str, Callable[..., Step]]

_PAGES: "Kinds" = {"page": Page, "rank": Rank, "order": Order, "quiz": Quiz}
_AT_THE_TABLE: "Kinds" = {
    "watch": Watch,
    "point": Point,
    "press": Press,
    "pick": Pick,
    "help": TryHelp,
}
_KITCHEN_TABLE = const(1)  # the career's first room, where the lessons end


def steps_of(number: int) -> "list[tuple[Any, ...]]":
    """With a step of its own for each event that is watched or skipped."""
    steps: list[tuple[Any, ...]] = []
    lesson: Any = LESSONS[number - 1][1]
    for step in lesson:
        if step[0] == "watch":
            steps += [("watch", event) for event in ("",) + step[1:]]
        elif step[0] == "skip":
            steps += [("watch", event, True) for event in step[1:]]
        else:
            steps.append(step)
    return steps


class Lessons:
    """The step that is up, and the way to the next. The owner's game only keeps the place."""

    def __init__(self, game: Game, number: int, at: int = 0) -> None:
        self.game = game
        self._set_hand: SetHand | None = None
        self._open(number, at)

    def go_on(self) -> Answer:
        watched = self.step.passing
        self.step.finish()
        if self._at + 1 < len(self._steps):
            self._show(self._at + 1)
            return Swap(StepScreen(self, watched), self.step.cue)
        self.game.progress.lessons.finish(self._number)
        self.game.progress.note_change()
        if self._number == len(LESSONS):
            return Swap(Terms(self.game, _KITCHEN_TABLE), "champion")
        self._open(self._number + 1, 0)
        return Swap(StepScreen(self, watched), "win")

    def go_back(self) -> Answer:
        """To the step before that waits for him, or out of the lesson."""
        for at in range(self._at - 1, -1, -1):
            if self._steps[at][0] not in ("deal", "watch"):
                self._open(self._number, at)
                return Swap(StepScreen(self))
        return Back()

    def _open(self, number: int, at: int) -> None:
        """The hand is played again from its deal, unseen, up to that step."""
        self._number, self._steps = number, steps_of(number)
        at = at if at < len(self._steps) else 0  # the place may be in another release's lesson
        deals = [each for each in range(at) if self._steps[each][0] == "deal"]
        for each in range(deals[-1] if deals else at, at):
            self._make_step(each).finish()
        self._show(at)

    def _show(self, at: int) -> None:
        step = self._make_step(at)
        while step.unseen:
            at += 1
            step = self._make_step(at)
        self._at, self.step = at, step
        if isinstance(step, Page) and not at:
            step.note = f"Lesson {self._number} of {len(LESSONS)}"
        if not step.passing:
            self.game.progress.lessons.reach(self._number, at)
            self.game.progress.note_change()

    def _make_step(self, at: int) -> Step:
        kind, *details = self._steps[at]
        if kind == "deal":
            self._set_hand = SetHand(self.game.options.pace, *details)
            return Watch(self._set_hand, "", unseen=True)
        if kind in _PAGES:
            return _PAGES[kind](self.game, *details)
        return _AT_THE_TABLE[kind](self._set_hand, *details)


class StepScreen(Screen):
    """Shows a step, and has that step's table. REVIEW leaves, unless the step wants it."""

    name = "lesson"

    def __init__(self, lessons: Lessons, after_watching: bool = False) -> None:
        super().__init__(lessons.game)
        self._lessons, self._step = lessons, lessons.step
        self.table, self.viewer = self._step.table, self._step.viewer
        # A DEAL that was hurrying the computers must not pass over what he is to read.
        self._guarded = after_watching and not self._step.passing

    def live_keys(self) -> tuple[str, ...]:
        keys = self._step.live_keys()
        return keys if "REVIEW" in keys else keys + ("REVIEW",)

    def why_not(self, key: str) -> str:
        return self._step.why_not(key)

    def key(self, key: str) -> Answer:
        if key not in self._step.live_keys():
            return Back()
        answer = self._step.key(key)
        if answer is NEXT:
            return Do(self._lessons.go_on, costly=self._guarded)
        return Do(self._lessons.go_back) if answer is PREVIOUS else answer

    def step(self, elapsed: int) -> "Answer | None":
        answer = self._step.step(elapsed)
        return Do(self._lessons.go_on) if answer is NEXT else answer

    def due(self) -> int:
        return self._step.due()

    def has_more_to_show(self) -> bool:
        return self._step.passing

    def draw(self, canvas: Canvas) -> None:
        self._step.draw(canvas)

    def describe(self) -> list[str]:
        return self._step.describe()
