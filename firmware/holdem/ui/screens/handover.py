"""A person's turn, before he looks: nothing private, so the unit can be passed to him."""

from micropython import const

from holdem.poker.actions import CALL
from holdem.ui import felt, widgets, words
from holdem.ui.screens.screen import Screen, number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.ui.canvas import Canvas
    from holdem.ui.ui import Ui


def acting(ui: "Ui") -> Screen:
    """The screen with his cards up."""
    if ui.game.options.coach:
        from holdem.ui.screens.coaching import Coaching

        return Coaching(ui)
    from holdem.ui.screens.acting import Acting

    return Acting(ui)


class Handover(Screen):
    name = "handover"
    battery_at = (118, 58)

    def key(self, key: str) -> bool:
        if number(key) != self.hand.betting.turn:
            return False
        self.ui.flow.looked = True
        self.ui.cue = "card"
        self.ui.show(acting(self.ui))
        return True

    def draw(self, canvas: "Canvas") -> None:
        seat = self.hand.betting.turn
        felt.draw(canvas, self.table, self.hand, seat)
        widgets.line(canvas, self._price(), felt.MESSAGE)
        felt.draw_cards(canvas, self.hand, None)
        canvas.centre(f"{self.table.label(seat)}: press {seat} to look", widgets.FOOTER)

    def _price(self) -> str:
        betting = self.hand.betting
        owed = betting.options().get(CALL)
        price = "Nothing to call" if owed is None else f"{words.chips(owed)} to call"
        if betting.frozen:
            spent = min(self.table.players(), key=lambda seat: betting.stacks[seat])
            return f"{self.table.label(spent)} is ALL IN: {price.lower()}"
        return price + ": all you have" if owed == betting.stacks[betting.turn] else price
