"""The options: pages of up to four settings, each stepped by its number key.

The lines come from the settings' own declarations, so a new setting needs nothing here.
"""

from holdem.fields import DamagedError
from holdem.game.game import Game
from holdem.game.restoring import take_back
from holdem.settings import Settings
from holdem.ui import widgets
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import REDRAW, Back, Change, Open, Refuse, Resume
from holdem.ui.screens.career.lobby import Lobby
from holdem.ui.screens.last_hand import LastHand
from holdem.ui.screens.record import RecordScreen
from holdem.ui.screens.screen import Answer, Screen, number

_TITLES = ("GAME", "PLAY", "UNIT", "MORE")


class OptionsMenu(Screen):
    name = "options"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._page = 1
        self._help = ""
        self._lines: dict[tuple[int, int], tuple[Settings, str]] = {}  # by page and number
        for owner in (game.table, game.options):
            for name, declared in owner.SETTINGS.items():
                self._lines[declared.place] = owner, name
        self._pages = max(self._lines)[0]

    def live_keys(self) -> list[str]:
        keys = [str(row) for row in self._rows() if not self._why_fixed(row)]
        if self.table.hand:
            keys += ["6", "7"]
        elif self.game.ended:
            keys.append("7")
        return keys + ["5", "RAISE", "FOLD"]

    def why_not(self, key: str) -> str:
        return self._why_fixed(number(key)) if number(key) in self._rows() else ""

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        if key == "RAISE":
            self._page, self._help = self._page % self._pages + 1, ""
            return REDRAW
        if key == "5":
            return Open(Lobby(self.game))
        if key == "6":
            return Open(LastHand(self.game))
        if key == "7" and self.table.hand:
            return Open(RecordScreen(self.game))
        if key == "7":
            return Change(self._take_back)
        return Change(self._step_setting, *self._lines[self._page, number(key)])

    def _rows(self) -> list[int]:
        return [row for row in (1, 2, 3, 4) if (self._page, row) in self._lines]

    def _why_fixed(self, row: int) -> str:
        owner, name = self._lines[self._page, row]
        if owner is self.table and self.table.hand:
            return "Fixed until the next game"
        if name == "level" and self.game.entry:
            return "The room decides"
        return owner.SETTINGS[name].why_barred(owner)

    def _step_setting(self, owner: Settings, name: str) -> None:
        owner.step(name)
        self._help = owner.SETTINGS[name].help_on(getattr(owner, name))

    def _take_back(self) -> Answer:
        try:
            take_back(self.game)
        except DamagedError:
            return Refuse("That game cannot be read")
        return Resume()

    def draw(self, canvas: Canvas) -> None:
        canvas.text(f"{_TITLES[min(self._page, len(_TITLES)) - 1]} OPTIONS", 0, 0, MEDIUM)
        canvas.right(f"{self._page}/{self._pages}", 1, TINY)
        for row in self._rows():
            owner, name = self._lines[self._page, row]
            declared, y = owner.SETTINGS[name], 1 + 8 * row
            widgets.choice(canvas, row, declared.label, 0, y, live=not self._why_fixed(row))
            value = self.game.level() if name == "level" else owner.in_force(name)
            canvas.right(declared.name_of(value), y)
        if self.table.hand:
            widgets.choice(canvas, 6, "Last hand", 0, 41)
            widgets.choice(canvas, 7, "Record", 70, 41)
        elif self.game.ended:
            widgets.choice(canvas, 7, "Bring back the last game", 0, 41)
        canvas.centre((self._help or "Press a number to change").upper(), 50, TINY)
        widgets.hints(canvas, ("FOLD", "DONE"), ("POT", "MORE"))
        widgets.hint(canvas, "5", "CAREER", 49)
