"""The options: pages of up to four settings, each stepped by its number key.

The lines come from the settings' own declarations, so a new setting needs nothing here.
"""

from holdem.fields import DamagedError
from holdem.game.game import Game
from holdem.game.options import Options
from holdem.game.restoring import take_back
from holdem.poker.house_rules import HouseRules
from holdem.settings import Settings, pages_of
from holdem.ui import widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import MENU, REDRAW, Back, Change, Refuse, Resume
from holdem.ui.screens.career.lobby import Lobby
from holdem.ui.screens.last_hand import LastHand
from holdem.ui.screens.menu.items import Item, choose, draw_hints, shown
from holdem.ui.screens.players import PlayersScreen
from holdem.ui.screens.record import RecordScreen
from holdem.ui.screens.screen import Answer, Screen, number


def _has_a_hand(game: Game) -> bool:
    return bool(game.table.hand)


def _can_take_back(game: Game) -> bool:
    return bool(game.ended) and not game.table.hand


def _take_back(game: Game) -> Answer:
    try:
        take_back(game)
    except DamagedError:
        return Refuse("That game cannot be read")
    return Resume()


ITEMS = (  # on every page
    Item("5", "Career", Lobby),
    Item("6", "Last hand", LastHand, _has_a_hand),
    Item("7", "Record", RecordScreen, _has_a_hand),
    Item("7", "Bring back last game", lambda game: Change(_take_back, game), _can_take_back),
    Item("CALL", "Main menu", lambda game: MENU),
    Item("DEAL", "Players", PlayersScreen),
)
_PAGES = pages_of(HouseRules, Options)
_TITLES = ("GAME", "PLAY", "UNIT", "MORE")


class OptionsMenu(Screen):
    name = "options"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._at = 0
        self._help = ""

    def live_keys(self) -> list[str]:
        keys = [str(row) for row, name in self._lines() if not self._why_fixed(name)]
        return keys + [item.key for item in shown(ITEMS, self.game)] + ["RAISE", "FOLD"]

    def why_not(self, key: str) -> str:
        name = _PAGES[self._at].get(number(key))
        return self._why_fixed(name) if name else ""

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        if key == "RAISE":
            self._at, self._help = (self._at + 1) % len(_PAGES), ""
            return REDRAW
        if name := _PAGES[self._at].get(number(key)):
            return Change(self._step_setting, name)
        return choose(ITEMS, key, self.game)

    def _lines(self) -> list[tuple[int, str]]:
        """The number and the name of each setting on this page."""
        return sorted(_PAGES[self._at].items())

    def _owner(self, name: str) -> Settings:
        return self.table if name in HouseRules.SETTINGS else self.game.options

    def _imposed(self, name: str) -> "tuple[object, str] | None":
        """The value that this game sets in place of the owner's, and why."""
        if name == "level" and self.game.entry:
            return self.game.level(), "The room decides"
        if name == "cards_stay_up" and self.table.usual:
            return True, "Always, in a quick game"
        return None

    def _why_fixed(self, name: str) -> str:
        owner = self._owner(name)
        if owner is self.table and self.table.hand:
            return "Fixed until the next game"
        imposed = self._imposed(name)
        return imposed[1] if imposed else owner.SETTINGS[name].why_barred(owner)

    def _label_and_value(self, name: str) -> tuple[str, str]:
        owner, imposed = self._owner(name), self._imposed(name)
        declared = owner.SETTINGS[name]
        return declared.label, declared.name_of(imposed[0] if imposed else owner.in_force(name))

    def _step_setting(self, name: str) -> None:
        owner = self._owner(name)
        owner.step(name)
        self._help = owner.SETTINGS[name].help_on(getattr(owner, name))

    def _title(self) -> str:
        return f"{_TITLES[min(self._at, len(_TITLES) - 1)]} OPTIONS"

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self._title(), 0, 0, MEDIUM)
        canvas.right(f"{self._at + 1}/{len(_PAGES)}", 1, TINY)
        for row, name in self._lines():
            label, value = self._label_and_value(name)
            widgets.choice(canvas, row, label, 0, 1 + 8 * row, live=not self._why_fixed(name))
            canvas.right(value, 1 + 8 * row)
        items = [item.hint() for item in shown(ITEMS, self.game)]
        numbered = [item for item in items if number(item[0])]
        if self._help:
            canvas.centre(self._help.upper(), 42, TINY)
        else:
            draw_hints(canvas, [item for item in items if item not in numbered], 41)
        draw_hints(canvas, numbered, 49)
        widgets.hints(canvas, ("FOLD", "DONE"), ("POT", "MORE"))
        canvas.centre("1-4 CHANGE", widgets.FOOTER + 1, TINY, 66)

    def describe(self) -> list[str]:
        said = [f"{words.sentence(self._title())}, page {self._at + 1} of {len(_PAGES)}."]
        for row, name in self._lines():
            label, value = self._label_and_value(name)
            fixed = self._why_fixed(name)
            said.append(f"{row}: {label}, {value}." + (f" {fixed}." if fixed else ""))
        said += [self._help + "."] * bool(self._help)
        said += [item.describe() for item in shown(ITEMS, self.game)]
        return said + ["POT turns the page, and FOLD leaves."]
