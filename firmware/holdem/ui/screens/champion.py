"""The end of a game: the champion, and then each seat's record in turn."""

from holdem.game.game import Game
from holdem.poker.seats import leftwards
from holdem.ui import widgets
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM
from holdem.ui.screens.answers import Open
from holdem.ui.screens.options import OptionsMenu
from holdem.ui.screens.paged import Paged
from holdem.ui.screens.record import draw_record
from holdem.ui.screens.screen import Answer


class Champion(Paged):
    name = "champion"
    cue = "champion"
    page_ms = 5_000

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.pages = leftwards(self.table.champion() - 1, game.record.rows)

    def live_keys(self) -> tuple[str, ...]:
        return ("RAISE",)

    def key(self, key: str) -> Answer:
        return Open(OptionsMenu(self.game))

    def draw(self, canvas: Canvas) -> None:
        canvas.centre(f"{self.table.label(self.table.champion())} IS THE CHAMPION", 1, MEDIUM)
        canvas.flash(0, 0, 128, 9)
        draw_record(canvas, self.game, self.pages[self.at])
        widgets.hints(canvas, ("HOLD NEW GAME", "AGAIN"), ("POT", "MENU"))
