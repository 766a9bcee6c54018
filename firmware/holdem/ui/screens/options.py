"""The options: three pages of four settings, each stepped by its number key."""

from micropython import const

from holdem.game.game import LEVELS, PACES
from holdem.poker.rules import FORMS, LIMIT, RULE_NAMES, RULES
from holdem.poker.table import RISES
from holdem.ui import widgets, words
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.screen import Screen, after, number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from holdem.ui.canvas import Canvas
    from holdem.ui.ui import Ui

_OFF_ON = const(("off", "on"))

# attribute: (label, values, their names, a line about each value or one about all)
_SETTINGS: "dict[str, tuple[str, Any, Any, tuple[str, ...]]]" = {
    "rules_name": (
        "Rules",
        RULE_NAMES,
        ("399", "Booklet", "Casino"),
        ("The original: limit only", "Real blinds and side pots", "As in a card room"),
    ),
    "form": (
        "Betting",
        FORMS,
        FORMS,
        ("Bets have a fixed size", "Bet up to the pot", "Bet up to all you have"),
    ),
    "rise_every": (
        "Blinds double",
        RISES,
        ["never"] + [f"{hands} hands" for hands in RISES[1:]],
        ("Sooner makes a shorter game",),
    ),
    "level": (
        "Computers",
        LEVELS,
        LEVELS,
        ("Loose and easy to read", "A fair game", "They study how you play"),
    ),
    "coach": ("Coach", (False, True), _OFF_ON, ("Shows your odds and outs",)),
    "cards_stay_up": ("Cards stay up", (False, True), _OFF_ON, ("When one person plays alone",)),
    "auto_pick": ("Pick five for me", (False, True), _OFF_ON, ("Best five at the showdown",)),
    "pace": ("Pace", PACES, PACES, ("How long each move shows",)),
    "volume": ("Sound", (3, 2, 1, 0), tuple(reversed(words.VOLUMES)), ("Keys, cards, chips",)),
    "contrast": ("Contrast", (0, 1, 2, 3, 4), "12345", ("1 is faint, 5 is strong",)),
}
_PAGES = const(
    (
        ("GAME", ("rules_name", "form", "rise_every", "level")),
        ("PLAY", ("coach", "cards_stay_up", "auto_pick", "pace")),
        ("UNIT", ("volume", "contrast")),
    )
)


class OptionsScreen(Screen):
    name = "options"

    def __init__(self, ui: "Ui") -> None:
        super().__init__(ui)
        self._page = 0
        self._about = ""

    def key(self, key: str) -> bool:
        ui, settings = self.ui, _PAGES[self._page][1]
        if 0 < number(key) <= len(settings):
            return self._step_setting(settings[number(key) - 1])
        if key == "RAISE":
            self._page, self._about = (self._page + 1) % len(_PAGES), ""
        elif key == "FOLD":
            ui.flow.go_on()
        elif key == "6" and self.table.hand:
            from holdem.ui.screens.last_hand import LastHand

            ui.show(LastHand(ui))
        elif key == "7" and self.table.hand:
            from holdem.ui.screens.record import RecordScreen

            ui.show(RecordScreen(ui))
        elif key == "7" and ui.game.ended:
            return self._take_back()
        else:
            return False
        return True

    def _owner(self, setting: str) -> object:
        return self.table if setting in self.table.SETTINGS else self.ui.game.options

    def _is_fixed(self, setting: str) -> bool:
        return bool(self.table.hand) and setting in self.table.SETTINGS

    def _step_setting(self, setting: str) -> bool:
        table, owner = self.table, self._owner(setting)
        if self._is_fixed(setting):
            return self.refuse("Fixed until the next game")
        _, values, _, about = _SETTINGS[setting]
        value = after(getattr(owner, setting), values)
        if setting == "form" and value not in RULES[table.rules_name].forms:
            return self.refuse("399 is limit only: change Rules")
        setattr(owner, setting, value)
        if table.form not in RULES[table.rules_name].forms:
            table.form = LIMIT
        self._about = about[values.index(value) % len(about)]
        self.ui.unsaved = True
        return True

    def _take_back(self) -> bool:
        from holdem.game.restoring import take_back

        try:
            take_back(self.ui.game)
        except ValueError:
            return self.refuse("That game cannot be read")
        self.ui.unsaved = True
        self.ui.flow.resume()
        return True

    def draw(self, canvas: "Canvas") -> None:
        heading, settings = _PAGES[self._page]
        canvas.text(f"{heading} OPTIONS", 0, 0, MEDIUM)
        canvas.right(f"{self._page + 1}/{len(_PAGES)}", 1, TINY)
        for row, setting in enumerate(settings):
            label, values, names, _ = _SETTINGS[setting]
            y = 9 + 8 * row
            _draw_choice(canvas, row + 1, label, 0, y, self._is_fixed(setting))
            canvas.right(names[values.index(getattr(self._owner(setting), setting))], y)
        if self.table.hand:
            _draw_choice(canvas, 6, "Last hand", 0, 41)
            _draw_choice(canvas, 7, "Record", 70, 41)
        elif self.ui.game.ended:
            _draw_choice(canvas, 7, "Bring back the last game", 0, 41)
        about = self.complaint or self._about or "Press a number to change"
        canvas.centre(about.upper(), 50, TINY)
        if self.complaint:
            canvas.flash(0, 49, 128, 7)
        widgets.hints(canvas, ("FOLD", "DONE"), ("POT", "MORE"))


def _draw_choice(
    canvas: "Canvas", key: int, label: str, x: int, y: int, fixed: bool = False
) -> None:
    if fixed:
        canvas.text(str(key), x + 2, y, TINY)
    else:
        canvas.pill(str(key), x, y - 1, TINY)
    canvas.text(label, x + 10, y)
