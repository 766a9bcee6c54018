"""What every step of a lesson is, and the steps that need no table."""

from micropython import const

from holdem.game.game import Game
from holdem.poker.cards import parse_cards
from holdem.poker.evaluator import HIGH_CARD, category, rank_name, score
from holdem.ui import cards, widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import REDRAW, Refuse
from holdem.ui.screens.help import hand_order
from holdem.ui.screens.help.prose import wrap
from holdem.ui.screens.screen import Answer, Screen

NEXT, PREVIOUS = Answer(), Answer()  # what a step answers to its lesson
_TIE = const("3")


class Step(Screen):
    """As it is, a step is read: DEAL goes on, and FOLD goes back."""

    unseen = False

    def live_keys(self) -> tuple[str, ...]:
        return ("DEAL", "FOLD")

    def key(self, key: str) -> Answer:
        return NEXT if key == "DEAL" else PREVIOUS

    def why_not(self, key: str) -> str:
        return "" if self.passing else f"Press {self.live_keys()[0]} to go on"

    def finish(self) -> None:
        """Do to the set hand what the learner was asked to."""

    def draw_keys(self, canvas: Canvas, y: int = widgets.FOOTER) -> None:
        widgets.hint(canvas, "FOLD", "BACK", 0, y)
        widgets.hint(canvas, "REVIEW", "EXIT", 41, y)
        if "DEAL" in self.live_keys():
            widgets.hint(canvas, "DEAL", "NEXT", 91, y)

    def describe_keys(self) -> list[str]:
        return ["DEAL goes on, FOLD goes back, and REVIEW leaves the lesson."]


def draw_lines(canvas: Canvas, text: str, middle: int) -> None:
    lines = wrap(text)
    for row, string in enumerate(lines):
        canvas.centre(string, middle - 4 * len(lines) + 8 * row)


class Page(Step):
    note = ""  # under the heading of a lesson's first page

    def __init__(self, game: Game, heading: str, text: str) -> None:
        super().__init__(game)
        self._heading, self._text = heading, text

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, self._heading)
        canvas.centre(self.note.upper(), 12, TINY)
        draw_lines(canvas, self._text, 37 if self.note else 34)
        self.draw_keys(canvas)

    def describe(self) -> list[str]:
        headings = [words.sentence(each) + "." for each in (self.note, self._heading) if each]
        return headings + [self._text] + self.describe_keys()


class Rank(Step):
    """One of the ten hands, beside a staircase that shows how high it stands."""

    cue = "card"

    def __init__(self, game: Game, five: str, text: str) -> None:
        super().__init__(game)
        self._five, self._text = parse_cards(five), text
        self._name = rank_name(score(self._five))
        self._place = hand_order.place_of(self._five)

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, self._name.upper())
        value = score(self._five)
        for at, card in enumerate(self._five):
            cards.face_up(canvas, card, 18 * at, 13)
            others = self._five[:at] + self._five[at + 1 :]
            makes_it = category(score(others)) < category(value)
            if makes_it or (category(value) == HIGH_CARD and not at):
                canvas.fill(18 * at + 1, 36, cards.CARD_WIDTH - 2, 1)
        for stair in range(len(hand_order.HANDS)):
            high = 2 + 2 * stair
            reached = stair <= len(hand_order.HANDS) - self._place
            canvas.fill(97 + 3 * stair, 35 - high, 2, high if reached else 1)
        draw_lines(canvas, self._text, 48)
        self.draw_keys(canvas)

    def describe(self) -> list[str]:
        name = words.sentence(self._name)
        return [f"{name}: {words.cards(self._five)}.", self._text] + self.describe_keys()


class Order(Step):
    def draw(self, canvas: Canvas) -> None:
        hand_order.draw(canvas)
        self.draw_keys(canvas)

    def describe(self) -> list[str]:
        return hand_order.describe() + self.describe_keys()


class Quiz(Step):
    """Which of two hands wins. The evaluator knows the answer."""

    cue = "card"

    def __init__(self, game: Game, first: str, second: str, hint: str, reason: str) -> None:
        super().__init__(game)
        self._hands = parse_cards(first), parse_cards(second)
        self._hint, self._reason = hint, reason
        lead = score(self._hands[0]) - score(self._hands[1])
        self._right_key = "1" if lead > 0 else "2" if lead < 0 else _TIE
        self._solved = False

    def live_keys(self) -> tuple[str, ...]:
        return super().live_keys() if self._solved else ("1", "2", _TIE, "FOLD")

    def why_not(self, key: str) -> str:
        return super().why_not(key) if self._solved else "Answer with 1, 2 or 3"

    def key(self, key: str) -> Answer:
        if not key.isdigit():
            return super().key(key)
        if key != self._right_key:
            return Refuse("No. " + self._hint)
        self._solved = True
        return REDRAW

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, "THAT'S RIGHT" if self._solved else "WHICH WINS?")
        for number, five in enumerate(self._hands, 1):
            y = 1 + 12 * number
            canvas.pill(str(number), 0, y, MEDIUM)
            cards.in_line(canvas, five, 13, y + 1)
            if self._solved:
                won = self._right_key == str(number)
                canvas.right("TIES" if self._right_key == _TIE else "WINS" * won, y + 2, TINY)
        if self._solved:
            draw_lines(canvas, self._reason, 47)
        else:
            canvas.pill(_TIE, 0, 37, MEDIUM)
            canvas.text("Neither: they tie", 13, 39)
        self.draw_keys(canvas)

    def describe(self) -> list[str]:
        if self._solved:
            return ["That's right.", self._reason] + self.describe_keys()
        hands = [f"{number}: {words.cards(five)}." for number, five in enumerate(self._hands, 1)]
        return ["Which wins?"] + hands + ["3: neither, they tie."]
