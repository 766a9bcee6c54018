"""The main menu, which REVIEW opens at setup."""

from micropython import const

from holdem.ui import widgets
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import Back
from holdem.ui.screens.career.lobby import Lobby
from holdem.ui.screens.drills.train import Train
from holdem.ui.screens.menu.items import Item, choose, shown
from holdem.ui.screens.menu.new_games import HowManyFriends, quick_game
from holdem.ui.screens.screen import Answer, Screen

ITEMS = (
    Item("2", "Quick game", quick_game, note="no-limit"),
    Item("3", "Career", Lobby, note="five rooms"),
    Item("4", "Train", Train, note="six drills"),
    Item("5", "With friends", HowManyFriends, note="2 to 7 people"),
)
_WHOLE_LINES = const(5)  # the items after those share the last line


class MainMenu(Screen):
    name = "menu"

    def live_keys(self) -> list[str]:
        return [item.key for item in shown(ITEMS, self.game)] + ["FOLD"]

    def key(self, key: str) -> Answer:
        return Back() if key == "FOLD" else choose(ITEMS, key, self.game)

    def draw(self, canvas: Canvas) -> None:
        canvas.text("MENU", 0, 0, MEDIUM)
        canvas.right("PRESS A NUMBER", 1, TINY)
        for row, item in enumerate(shown(ITEMS, self.game)):
            column = max(0, row - _WHOLE_LINES)
            y = 9 + 8 * (row - column)
            widgets.choice(canvas, int(item.key), item.label, 64 * column, y)
            canvas.right(item.note.upper(), y + 1, TINY)
        widgets.hint(canvas, "FOLD", "BACK", 0)

    def describe(self) -> list[str]:
        items = [item.describe() for item in shown(ITEMS, self.game)]
        return ["The menu."] + items + ["FOLD goes back."]
