"""The end of a game: the champion, and then each seat's record in turn."""

from micropython import const

from holdem.poker.seats import leftwards
from holdem.ui import widgets
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.record import draw_record
from holdem.ui.screens.screen import Paged

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.ui.canvas import Canvas
    from holdem.ui.ui import Ui


class Champion(Paged):
    name = "won"
    page_ms = 5_000

    def __init__(self, ui: "Ui") -> None:
        super().__init__(ui)
        self.pages = leftwards(self.table.champion() - 1, ui.game.record.rows)

    def draw(self, canvas: "Canvas") -> None:
        canvas.centre(f"{self.table.label(self.table.champion())} IS THE CHAMPION", 1, MEDIUM)
        canvas.flash(0, 0, 128, 9)
        draw_record(canvas, self.ui.game, self.page())
        canvas.centre("HOLD NEW GAME TO PLAY AGAIN", widgets.FOOTER + 1, TINY)
