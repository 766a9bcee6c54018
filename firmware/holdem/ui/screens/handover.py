"""A person's turn, before he looks: nothing private, so the unit can be passed to him."""

from micropython import const

from holdem.poker.actions import CALL
from holdem.ui import felt, narration, portraits, widgets
from holdem.ui.canvas import Canvas
from holdem.ui.screens.answers import LOOK
from holdem.ui.screens.screen import Answer, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable


class Handover(Screen):
    name = "handover"
    battery_at = (118, 58)

    def live_keys(self) -> tuple[str, ...]:
        return (str(self.hand.betting.turn),)

    def key(self, key: str) -> Answer:
        return LOOK

    def describe(self) -> list[str]:
        table, amounts = self.table, self.amounts
        said = narration.felt(table, self.hand, amounts)
        said.append(narration.stack(table, self.hand.betting.turn, amounts))
        return said + [self._price(amounts.said) + ".", self._prompt() + "."]

    def draw(self, canvas: Canvas) -> None:
        seat, amounts = self.hand.betting.turn, self.amounts
        face = portraits.of(self.game, self.table.names[seat])
        felt.draw(canvas, self.table, self.hand, seat, amounts, face)
        widgets.line(canvas, self._price(amounts.full), felt.MESSAGE)
        felt.draw_cards(canvas, self.hand, None)
        canvas.centre(self._prompt(), widgets.FOOTER)

    def _prompt(self) -> str:
        seat = self.hand.betting.turn
        return f"{self.table.label(seat)}: press {seat} to look"

    def _price(self, spell: "Callable[[int], str]") -> str:
        betting = self.hand.betting
        owed = betting.options().get(CALL)
        price = "Nothing to call" if owed is None else f"{spell(owed)} to call"
        if owed == betting.stacks[betting.turn]:
            return price + ": all you have"
        if betting.frozen:
            spent = min(self.table.players(), key=lambda seat: betting.stacks[seat])
            return f"{self.table.label(spent)} is ALL IN: {price[:1].lower()}{price[1:]}"
        return price
