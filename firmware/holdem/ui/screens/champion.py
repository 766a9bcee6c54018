"""The end of a game."""

from holdem.ui import widgets, words
from holdem.ui.fonts import LARGE, MEDIUM, TINY
from holdem.ui.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from holdem.ui.canvas import Canvas


class Champion(Screen):
    name = "won"

    def draw(self, canvas: "Canvas") -> None:
        seat = self.table.champion()
        canvas.centre(f"{self.table.label(seat)} IS CHAMPION", 8, LARGE)
        canvas.flash(0, 4, 128, 17)
        canvas.centre(f"{words.chips(self.table.chips[seat])} CHIPS", 30, MEDIUM)
        canvas.centre("HOLD NEW GAME TO PLAY AGAIN", widgets.FOOTER + 1, TINY)
