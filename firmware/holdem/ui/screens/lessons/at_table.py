"""The steps of a lesson that lay a few words over the real table."""

from holdem.poker.actions import CHECK
from holdem.poker.evaluator import score
from holdem.ui import widgets
from holdem.ui.canvas import HEIGHT, WIDTH, Canvas
from holdem.ui.screens.answers import GO_ON, REDRAW, Open, Refuse, ShowFive
from holdem.ui.screens.lessons import captions
from holdem.ui.screens.lessons.pages import NEXT, Step
from holdem.ui.screens.lessons.set_hand import LEARNER, SetHand
from holdem.ui.screens.review import Review
from holdem.ui.screens.screen import NEVER, Answer

# How the sentences of a real table begin that offer what a lesson does not.
_NOT_IN_A_LESSON = ("DEAL deals", "POT opens", "Free seats", "Hold FOLD", "CALL turns")


class AtTable(Step):
    def __init__(self, set_hand: SetHand) -> None:
        super().__init__(set_hand.game)
        self._set_hand, self._view = set_hand, set_hand.view
        self.viewer = self._view.viewer

    def describe_table(self) -> list[str]:
        return [each for each in self._view.describe() if not each.startswith(_NOT_IN_A_LESSON)]


class Watch(AtTable):
    """A notice of the game. With no event, it is the one that is up already."""

    passing = True

    def __init__(self, set_hand: SetHand, event: str, unseen: bool = False) -> None:
        if event:
            set_hand.play(event)
        super().__init__(set_hand)
        self.unseen, self.cue = unseen or not self._view.passing, self._view.cue

    def live_keys(self) -> tuple[str, ...]:
        return ("DEAL",)

    def step(self, elapsed: int) -> "Answer | None":
        answer = self._view.step(elapsed)
        return NEXT if answer is GO_ON else answer

    def due(self) -> int:
        return self._view.due()

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas)

    def describe(self) -> list[str]:
        return self.describe_table()


class Waiting(AtTable):
    """The table stands still while the learner reads."""

    def __init__(self, set_hand: SetHand, text: str) -> None:
        before = set_hand.view
        set_hand.come_to_rest()
        super().__init__(set_hand)
        self._text = text
        self.cue = "" if self._view is before else self._view.cue


class Point(Waiting):
    """A caption about one part of the table, laid over another."""

    def __init__(self, set_hand: SetHand, part: str, text: str) -> None:
        super().__init__(set_hand, text)
        self._part = part
        self._working = self._view.passing  # an all-in's chances may not be known yet

    def step(self, elapsed: int) -> "Answer | None":
        answer = None if self.due() else self._view.step(0)
        self._working = self._working and answer is not GO_ON
        return REDRAW if answer is REDRAW else None

    def due(self) -> int:
        return 0 if self._working and not self._view.due() else NEVER

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas)
        captions.draw(canvas, self._part, self._text)
        self.draw_keys(canvas, captions.make_room_for_keys(canvas, self._part))

    def describe(self) -> list[str]:
        return self.describe_table() + [self._text] + self.describe_keys()


class Asking(Waiting):
    """What to press is on the last line. A caption over the seats may say why."""

    def __init__(self, set_hand: SetHand, text: str, why: str = "") -> None:
        super().__init__(set_hand, text)
        self._why = why

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas)
        if self._why:
            captions.draw(canvas, "result" if self._view.name == "result" else "choices", self._why)
        top = widgets.FOOTER - 1
        canvas.cover(top, HEIGHT - top)
        widgets.line(canvas, self._text, widgets.FOOTER)
        canvas.invert(0, top, WIDTH, HEIGHT - top)

    def describe(self) -> list[str]:
        return self.describe_table() + [self._why] * bool(self._why) + [self._text + "."]


class Press(Asking):
    def __init__(self, set_hand: SetHand, key: str, text: str, why: str = "") -> None:
        super().__init__(set_hand, text, why)
        self._key = key

    def live_keys(self) -> tuple[str, ...]:
        return (self._key,)

    def key(self, key: str) -> Answer:
        return NEXT

    def why_not(self, key: str) -> str:
        if key == "FOLD" and self._key == "CALL" and CHECK in self.hand.betting.options():
            return "No need: CHECK is free"
        return f"Press {self._key} (REVIEW exits)"

    def finish(self) -> None:
        self._set_hand.press(self._key)


class Pick(Asking):
    """The picking is real, but only his best five are taken."""

    def live_keys(self) -> tuple[str, ...]:
        return tuple(self._view.live_keys())

    def key(self, key: str) -> Answer:
        answer = self._view.key(key)
        if not isinstance(answer, ShowFive):
            return answer
        if score(answer.picked) < score(self.hand.cards(LEARNER)):
            return Refuse("Not your best. CALL finds it")
        return NEXT

    def finish(self) -> None:
        self._set_hand.press("CALL")
        self._set_hand.press("DEAL")


class TryHelp(Asking):
    """REVIEW is the real one here, and the lesson goes on when he comes back from it."""

    _tried = False

    def live_keys(self) -> tuple[str, ...]:
        return ("REVIEW",)

    def key(self, key: str) -> Answer:
        self._tried = True
        return Open(Review(self.game, self._view))

    def step(self, elapsed: int) -> "Answer | None":
        return NEXT if self._tried else None

    def due(self) -> int:
        return 0 if self._tried else NEVER
