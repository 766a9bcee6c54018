"""Whether his answer was right, and why. The next question is dealt while he reads."""

from micropython import const

from holdem.game.game import Game
from holdem.study.drills.round import Round
from holdem.ui import cards, widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import REDRAW, Back
from holdem.ui.screens.drills.spot import LINE, describe_spot, draw_spot
from holdem.ui.screens.help.prose import wrap
from holdem.ui.screens.screen import NEVER, Answer, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Line = tuple[str, list[int]]  # words, and the cards that follow them

_LINES_A_PAGE = const(6)
_CARDS_A_LINE = const(5)
_CARDS_AT = const(36)


class Explanation(Screen):
    name = "drill"

    def __init__(self, game: Game, round_: Round, key: str) -> None:
        super().__init__(game)
        assert round_.question
        self._round, self.question = round_, round_.question
        self.is_right = key == self.question.answer
        self._pages = _pages(self.question.exhibits, self.question.reasons)
        self._at = 0
        self._looking = False  # at the question again

    def live_keys(self) -> tuple[str, ...]:
        return ("DEAL", "7", "REVIEW")

    def key(self, key: str) -> Answer:
        if key == "REVIEW":
            return Back(2)
        if key == "7" or self._looking:
            self._looking = not self._looking
        elif self._at + 1 < len(self._pages):
            self._at += 1
        else:
            return Back()
        return REDRAW

    def step(self, elapsed: int) -> None:
        if self._round.is_dealing():
            self._round.work()

    def due(self) -> int:
        return 0 if self._round.is_dealing() else NEVER

    def draw(self, canvas: Canvas) -> None:
        if self._looking:
            canvas.text("THE QUESTION AGAIN", 0, 0, TINY)
            canvas.right("7: BACK", 0, TINY)
            draw_spot(canvas, self.question, answered=True)
            return
        canvas.text("RIGHT" if self.is_right else "WRONG", 0, 0, MEDIUM)
        answer = self._answer().upper()
        canvas.right(answer if self.is_right else "ANSWER: " + answer, 1, TINY)
        for row, (text, shown) in enumerate(self._pages[self._at]):
            y = 9 + LINE * row
            canvas.text(text, 0, y)
            cards.in_line(canvas, shown, _CARDS_AT, y)
        more = self._at + 1 < len(self._pages)
        widgets.hints(canvas, ("7", "LOOK AGAIN"), ("DEAL", "MORE" if more else "NEXT"))

    def describe(self) -> list[str]:
        question, answer = self.question, f"The answer is {self._answer()}."
        if self._looking:
            return describe_spot(question)[:-1] + [answer, "7 goes back."]
        sentences = [("Right. " if self.is_right else "Wrong. ") + answer]
        sentences += [f"{label}: {words.cards(shown)}." for label, shown in question.exhibits]
        more = self._at + 1 < len(self._pages)
        keys = f"DEAL {'turns the page' if more else 'goes on'}, and 7 shows the question again."
        return sentences + question.reasons + [keys]

    def _answer(self) -> str:
        return self.question.label(self.question.answer)


def _pages(exhibits: "list[Line]", reasons: list[str]) -> "list[list[Line]]":
    """No sentence is split between two."""
    paragraphs: list[list[Line]] = [
        [
            ("" if at else label + ":", shown[at : at + _CARDS_A_LINE])
            for at in range(0, len(shown), _CARDS_A_LINE)
        ]
        for label, shown in exhibits
    ]
    paragraphs += [[(line, []) for line in wrap(reason)] for reason in reasons]
    pages: list[list[Line]] = [[]]
    for lines in paragraphs:
        if len(pages[-1]) + len(lines) > _LINES_A_PAGE:
            pages.append([])
        pages[-1] += lines
    return pages
