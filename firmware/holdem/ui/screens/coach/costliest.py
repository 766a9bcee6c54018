"""The three costliest decisions of each person in this game."""

from micropython import const

from holdem.game.game import Game
from holdem.poker.actions import BOARD_SIZES, CALL
from holdem.study.marks import Mark
from holdem.ui import widgets, words
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import REDRAW, Back
from holdem.ui.screens.coach import panel
from holdem.ui.screens.coach.graded import Graded
from holdem.ui.screens.screen import Answer

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

KEY = "6"  # opens it, wherever it is offered
OFFER = "6 shows your costliest decisions."
_STREETS = const(("Pre-flop", "Flop", "Turn", "River"))
_PANEL = const(26)


def offer_between(canvas: Canvas, left: tuple[str, str], right: tuple[str, str]) -> None:
    """Those hints, and its own in the middle."""
    widgets.hints(canvas, left, right)
    before, own, after = [width("".join(each), TINY) for each in (left, (KEY, "COACH"), right)]
    widgets.hint(canvas, KEY, "COACH", (before + WIDTH - after - own - 5) // 2)


class Costliest(Graded):
    name = "costliest"

    def __init__(self, game: Game) -> None:
        self._at = 0
        super().__init__(game)

    def read_marks(self) -> list[Mark]:
        return self.game.grading.costliest_decisions(self.table)

    def live_keys(self) -> list[str]:
        return ["FOLD"] + ["6", "7", "DEAL"] * (len(self.marks) > 1)

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        self._at = (self._at + (-1 if key == "6" else 1)) % len(self.marks)
        return REDRAW

    def draw(self, canvas: Canvas) -> None:
        if not self.marks:
            canvas.text("COSTLIEST", 0, 0, MEDIUM)
            for row, line in enumerate(self._why_none()):
                widgets.line(canvas, line, 22 + 10 * row)
            widgets.hint(canvas, "FOLD", "DONE", 0)
            return
        mark = self.marks[self._at]
        amounts = self.amounts_at(mark.big_blind)
        canvas.text(f"COSTLIEST {self._at + 1}/{len(self.marks)}", 0, 0, MEDIUM)
        canvas.right(f"HAND {words.brief(mark.hand)}", 1, TINY)
        spell = amounts.full if max(mark.pot, mark.total) < 100_000 else amounts.brief
        widgets.line(canvas, _spot(mark, spell), 9)
        widgets.line(canvas, self._move(mark, spell), 17)
        panel.draw_mark(canvas, mark, amounts, _PANEL)
        if self.marks[1:]:
            widgets.hints(canvas, ("6 7", "STEP"), ("FOLD", "DONE"))
        else:
            widgets.hint(canvas, "FOLD", "DONE", 0)

    def describe(self) -> list[str]:
        if not self.marks:
            return ["The costliest decisions.", " ".join(self._why_none()), "FOLD leaves."]
        mark = self.marks[self._at]
        amounts, board = self.amounts_at(mark.big_blind), mark.cards[2:]
        said = [f"Costly decision {self._at + 1} of {len(self.marks)}, in hand {mark.hand}."]
        said.append(f"{self.table.dealt_label(mark.seat)} holds {words.cards(mark.cards[:2])}.")
        said += [f"The board is {words.cards(board)}."] * bool(board)
        said += [_spot(mark, amounts.said) + ".", self._move(mark, amounts.said) + "."]
        keys = "7 steps on, 6 back, and FOLD leaves." if self.marks[1:] else "FOLD leaves."
        return said + panel.say_mark(mark, amounts) + [keys]

    def _why_none(self) -> tuple[str, ...]:
        if self.is_waiting:
            return ("Grading...",)
        if self.table.lone_person():
            return "No decision of this game", "was marked down."
        return "No hand that was shown", "was marked down."

    def _move(self, mark: Mark, spell: "Callable[[int], str]") -> str:
        verb, _, rest = panel.move(mark.action, mark.total, spell).partition(" ")
        if mark.action == CALL and mark.price:
            rest = spell(mark.price)
        return f"{self.table.dealt_label(mark.seat)} {verb}s {rest}".rstrip()


def _spot(mark: Mark, spell: "Callable[[int], str]") -> str:
    street = _STREETS[BOARD_SIZES.index(len(mark.cards) - 2)]
    return f"{street}, pot {spell(mark.pot)}" + (
        f", call {spell(mark.price)}" if mark.price else ""
    )
