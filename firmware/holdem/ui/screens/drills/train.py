"""The six drills, with how he has done in each."""

from holdem.study.drill_scores import DRILLS, QUESTIONS, TITLES, UNTRIED
from holdem.ui import widgets
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import Back
from holdem.ui.screens.drills.drill import open_drill
from holdem.ui.screens.screen import NUMBERS, Answer, Screen, number


class Train(Screen):
    name = "train"

    def live_keys(self) -> tuple[str, ...]:
        return NUMBERS[: len(DRILLS)] + ("FOLD",)

    def key(self, key: str) -> Answer:
        return Back() if key == "FOLD" else open_drill(self.game, DRILLS[number(key) - 1])

    def draw(self, canvas: Canvas) -> None:
        canvas.text("TRAIN", 0, 0, MEDIUM)
        canvas.right("LAST", 2, TINY, 107)
        canvas.right("BEST", 2, TINY)
        for row, drill in enumerate(DRILLS):
            y = 9 + 8 * row
            widgets.choice(canvas, row + 1, TITLES[drill], 0, y)
            for score, x in zip(self.game.progress.drills.scores(drill), (107, 128)):
                canvas.right("-" if score == UNTRIED else str(score), y, SMALL, x)
        widgets.hint(canvas, "FOLD", "BACK", 0)
        canvas.right(f"RIGHT OUT OF {QUESTIONS}", widgets.FOOTER + 1, TINY)

    def describe(self) -> list[str]:
        sentences = [f"Train. Each drill has {QUESTIONS} questions."]
        for key, drill in enumerate(DRILLS, 1):
            last, best = self.game.progress.drills.scores(drill)
            scores = "" if last == UNTRIED else f" Last {last}, best {best}."
            sentences.append(f"{key}: {TITLES[drill]}.{scores}")
        return sentences + ["FOLD goes back."]
