"""A round of a drill: what it is about, its ten questions, and the score."""

from holdem.game.game import Game
from holdem.study.drill_scores import QUESTIONS, TITLES
from holdem.study.drills.round import Round, intro_of
from holdem.ui import widgets
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import REDRAW, Back, Do, Open
from holdem.ui.screens.drills.explanation import Explanation
from holdem.ui.screens.drills.spot import describe_spot, draw_lines, draw_spot
from holdem.ui.screens.screen import NEVER, Answer, Screen


def open_drill(game: Game, drill: str) -> Answer:
    return Open(Drill(game, drill))


class Drill(Screen):
    """FOLD is an answer, so it is REVIEW that stops a round."""

    name = "drill"

    def __init__(self, game: Game, drill: str) -> None:
        super().__init__(game)
        self._drill = drill
        self.round: Round | None = None  # while he reads what the drill is about

    def live_keys(self) -> list[str]:
        if not self.round or self.round.is_over():
            return ["DEAL", "FOLD", "REVIEW"]
        question = self.round.question
        return [key for key, _ in question.choices] + ["REVIEW"] if question else ["REVIEW"]

    def key(self, key: str) -> Answer:
        if key == "DEAL":
            return Do(self._begin, costly=True)
        round_ = self.round
        if key == "REVIEW" or not round_ or round_.is_over():
            return Back()
        return Do(lambda: self._answer(round_, key), costly=True)

    def why_not(self, key: str) -> str:
        if not self.round or not self.round.question:
            return ""
        keys = [key for key, _ in self.round.question.choices]
        return f"Press {', '.join(keys[:-1])} or {keys[-1]}"

    def _begin(self) -> Answer:
        self.round = Round(self._drill, self.game.progress.drills)
        self.game.progress.note_change()
        return REDRAW

    def _answer(self, round_: Round, key: str) -> Answer:
        explanation = Explanation(self.game, round_, key)
        round_.answer(key)
        self.game.progress.note_change()
        return Open(explanation, "chips" if explanation.is_right else "refuse")

    def step(self, elapsed: int) -> "Answer | None":
        if self.round and self.round.is_dealing():
            self.round.work()
            return REDRAW if self.round.question else None
        return None

    def due(self) -> int:
        return 0 if self.has_more_to_show() else NEVER

    def has_more_to_show(self) -> bool:
        return bool(self.round and self.round.is_dealing())

    def draw(self, canvas: Canvas) -> None:
        round_, title = self.round, TITLES[self._drill].upper()
        if round_ and not round_.is_over():
            canvas.text(f"{round_.answered + 1}/{QUESTIONS} {title}", 0, 0, TINY)
            canvas.right("REVIEW: STOP", 0, TINY)
            if round_.question:
                draw_spot(canvas, round_.question)
            else:
                canvas.centre("Dealing", 28)
            return
        canvas.text(f"{round_.right} RIGHT OF {QUESTIONS}" if round_ else title, 0, 0, MEDIUM)
        draw_lines(canvas, self._verdict(round_) if round_ else [intro_of(self._drill)], 10)
        widgets.hints(canvas, ("FOLD", "BACK"), ("DEAL", "AGAIN" if round_ else "START"))

    def describe(self) -> list[str]:
        round_, title = self.round, TITLES[self._drill]
        if not round_:
            return [f"{title}.", intro_of(self._drill), "DEAL starts, and FOLD goes back."]
        if round_.is_over():
            score = f"{round_.right} right of {QUESTIONS}."
            return [score] + self._verdict(round_) + ["DEAL plays again, and FOLD goes back."]
        heading = f"{title}, question {round_.answered + 1} of {QUESTIONS}."
        spot = describe_spot(round_.question) if round_.question else ["Dealing."]
        return [heading] + spot + ["REVIEW stops."]

    def _verdict(self, round_: Round) -> list[str]:
        best = f"Your best is {self.game.progress.drills.scores(self._drill)[1]}."
        if not round_.missed:
            return ["Not one mistake!"]
        return [best, f"Work on {round_.most_missed()}.", "What you miss comes back more often."]
