"""The main menu, which REVIEW opens at setup."""

from micropython import const

from holdem.ui import widgets
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import Back
from holdem.ui.screens.career.lobby import Lobby
from holdem.ui.screens.coach.rating import RatingScreen
from holdem.ui.screens.drills.train import Train
from holdem.ui.screens.lessons.contents import Contents
from holdem.ui.screens.menu.items import Item, choose, draw_hints, shown
from holdem.ui.screens.menu.new_games import HowManyFriends, quick_game
from holdem.ui.screens.players import PlayersScreen
from holdem.ui.screens.screen import Answer, Screen, number

ITEMS = (
    Item("1", "Learn", Contents, note="ten minutes"),
    Item("2", "Quick game", quick_game, note="no-limit"),
    Item("3", "Career", Lobby, note="five rooms"),
    Item("4", "Train", Train, note="six drills"),
    Item("5", "With friends", HowManyFriends, note="2 to 7 people"),
    Item("6", "Your rating", RatingScreen),
    Item("7", "Players", PlayersScreen),
)
_WHOLE_LINES = const(5)  # the items after those share the last line
_SECOND_COLUMN = const(76)


class MainMenu(Screen):
    name = "menu"

    def live_keys(self) -> list[str]:
        return [item.key for item in shown(ITEMS, self.game)] + ["FOLD"]

    def key(self, key: str) -> Answer:
        return Back() if key == "FOLD" else choose(ITEMS, key, self.game)

    def draw(self, canvas: Canvas) -> None:
        canvas.text("MAIN MENU", 0, 0, MEDIUM)
        canvas.right("PRESS A NUMBER", 1, TINY)
        items = shown(ITEMS, self.game)
        for row, item in enumerate([item for item in items if number(item.key)]):
            column = max(0, row - _WHOLE_LINES)
            y = 9 + 8 * (row - column)
            widgets.choice(canvas, number(item.key), item.label, _SECOND_COLUMN * column, y)
            canvas.right(item.note.upper(), y + 1, TINY)
        named = [item.hint() for item in items if not number(item.key)]
        draw_hints(canvas, [("FOLD", "BACK")] + named, widgets.FOOTER)

    def describe(self) -> list[str]:
        items = [item.describe() for item in shown(ITEMS, self.game)]
        return ["The main menu."] + items + ["FOLD goes back."]
