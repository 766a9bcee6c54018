"""Learn: the list of the lessons, with those that are done and the one to go on with."""

from holdem.study.lessons import LESSONS
from holdem.ui import widgets
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import TINY
from holdem.ui.screens.answers import Back, Open
from holdem.ui.screens.lessons.lesson import Lessons, StepScreen
from holdem.ui.screens.screen import NUMBERS, Answer, Screen, number


class Contents(Screen):
    name = "lessons"

    def live_keys(self) -> tuple[str, ...]:
        return NUMBERS[: len(LESSONS)] + ("DEAL", "FOLD")

    def key(self, key: str) -> Answer:
        place = self.game.progress.lessons
        if key == "FOLD":
            return Back()
        start = (place.lesson, place.step) if key == "DEAL" else (number(key), 0)
        return Open(StepScreen(Lessons(self.game, *start)))

    def _standing(self, lesson: int) -> str:
        place = self.game.progress.lessons
        if lesson == place.lesson and place.step:
            return "begun"
        return "done" if lesson in place.done else ""

    def _way_on(self) -> str:
        place = self.game.progress.lessons
        return f"{'resume' if place.step else 'start'} lesson {place.lesson}"

    def draw(self, canvas: Canvas) -> None:
        for lesson, (title, _) in enumerate(LESSONS, 1):
            widgets.choice(canvas, lesson, title, 0, 8 * lesson - 8)
            canvas.right(self._standing(lesson).upper(), 8 * lesson - 7, TINY)
        widgets.hints(canvas, ("FOLD", "BACK"), ("DEAL", self._way_on().upper()))

    def describe(self) -> list[str]:
        said = ["The lessons, about ten minutes in all."]
        for lesson, (title, _) in enumerate(LESSONS, 1):
            standing = self._standing(lesson)
            said.append(f"{lesson}: {title}{', ' * bool(standing)}{standing}.")
        return said + [f"Press DEAL to {self._way_on()}.", "FOLD goes back."]
