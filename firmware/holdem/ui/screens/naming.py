"""Typing a name: a number picks a group of letters, and a second number one of them."""

from micropython import const

from holdem.career.cast import CAST
from holdem.game.game import Game
from holdem.poker.seats import LONGEST_NAME
from holdem.ui import widgets
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import LARGE, MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import REDRAW, Back, Change
from holdem.ui.screens.screen import NUMBERS, Answer, Screen, number

_GROUPS = const(("ABCD", "EFGH", "IJKL", "MNOP", "QRST", "UVW", "XYZ"))


class Naming(Screen):
    name = "naming"

    def __init__(self, game: Game, seat: int) -> None:
        super().__init__(game)
        self._seat = seat
        self._typed = self._group = ""

    def live_keys(self) -> list[str]:
        numbers = NUMBERS[: len(self._group)] if self._group else NUMBERS
        return [key for key in numbers + ("CALL", "DEAL", "FOLD") if not self.why_not(key)]

    def why_not(self, key: str) -> str:
        typed, table = self._typed, self.table
        if number(key) and len(typed) == LONGEST_NAME:
            return f"{LONGEST_NAME} letters is the most"
        if key != "DEAL":
            return ""
        if typed in [member.name for member in CAST]:
            return "A rival has that name"
        others = [table.names[seat] for seat in table.entrants() if seat != self._seat]
        return "Type a name first" if not typed else "That name is taken" if typed in others else ""

    def key(self, key: str) -> Answer:
        if key == "DEAL":
            return Change(self.game.name_seat, self._seat, self._typed, then=Back())
        if not self._group and key == "FOLD":
            return Back()
        if not self._group and key == "CALL":
            self._typed = self._typed[:-1]
        elif not self._group:
            self._group = _GROUPS[number(key) - 1]
        else:
            self._typed += self._group[number(key) - 1] if number(key) else ""
            self._group = ""
        return REDRAW

    def describe(self) -> list[str]:
        said = [f"The name so far: {' '.join(self._typed) or 'nothing'}."]
        choices = [f"{at}: {' '.join(each)}" for at, each in enumerate(self._group or _GROUPS, 1)]
        return said + [", ".join(choices) + ".", "CALL rubs out, DEAL keeps it and FOLD goes back."]

    def draw(self, canvas: Canvas) -> None:
        canvas.text(f"NAME FOR SEAT {self._seat}", 0, 0, MEDIUM)
        canvas.strings.append(self._typed)
        for at in range(LONGEST_NAME):
            x = 29 + 12 * at
            canvas.stamp(self._typed[at : at + 1], x + 5, 11, LARGE, 1)
            (canvas.flash if at == len(self._typed) else canvas.fill)(x, 22, 10, 2)
        for at, letters in enumerate(self._group or _GROUPS):
            x = 18 * at + 10
            if self._group:
                canvas.centre(letters, 33, LARGE, x)
            else:
                canvas.centre(letters[:2], 30, SMALL, x)
                canvas.centre(letters[2:], 37, SMALL, x)
            canvas.pill(str(at + 1), x - 3, 46, TINY)
        widgets.hints(canvas, ("FOLD", "BACK"), ("DEAL", "OK"))
        widgets.hint(canvas, "CALL", "RUB OUT", 42)
