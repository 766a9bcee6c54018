"""Choosing the size of a bet or raise, at pot-limit and no-limit."""

from micropython import const

from holdem.poker.actions import BET
from holdem.ui import cards, widgets, words
from holdem.ui.canvas import WIDTH, fitting
from holdem.ui.fonts import LARGE, MEDIUM, SMALL, TINY
from holdem.ui.screens.screen import NEVER, Screen, number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.ui.canvas import Canvas
    from holdem.ui.ui import Ui

_LEGENDS = const(("MIN", "1/2", "3/4", "POT", "MAX", "-", "+"))
_FIRST_REPEAT_MS = const(400)
_REPEAT_MS = const(120)


class Sizing(Screen):
    name = "sizing"

    def __init__(self, ui: "Ui", action: str) -> None:
        super().__init__(ui)
        betting = self.hand.betting
        self.action, self._back = action, ui.screen
        self._least, self._most = betting.wager_range()
        self._everything = betting.bets[betting.turn] + betting.stacks[betting.turn]
        self._total = self._least
        self._stride = betting.big_blind
        self._held = ""
        self._repeats = self._until_repeat_ms = 0

    def key(self, key: str) -> bool:
        betting, ui = self.hand.betting, self.ui
        self._held = ""
        if key in ("6", "7"):
            self._held, self._repeats, self._until_repeat_ms = key, 0, _FIRST_REPEAT_MS
            self._nudge(self._stride, self._most)
        elif number(key):
            shares = [betting.pot_share(quarters, 4) for quarters in (2, 3, 4)]
            total = ([self._least] + shares + [self._most])[number(key) - 1]
            self._total = max(self._least, min(total, self._most))
        elif key == "CALL":
            self._stride = 1 if self._stride > 1 else betting.big_blind
        elif key == "DEAL":
            ui.flow.act(self.hand, self.action, self._total)
        elif key == "FOLD":
            ui.show(self._back)
            ui.guard_against_repeat(key)
        else:
            return False
        return True

    def step(self, elapsed: int) -> None:
        self._until_repeat_ms -= elapsed
        if self._held in self.ui.down and self._until_repeat_ms <= 0:
            self._until_repeat_ms = _REPEAT_MS
            self._repeats += 1
            # A held key stops short of all in; that takes a press of its own.
            ceiling = max(self._total, min(self._most, self._everything - self._stride))
            before = self._total
            self._nudge(min(self._stride << min(self._repeats // 5, 12), self._most), ceiling)
            if self._total == before:
                self._held = ""
            else:
                self.ui.stale = True

    def due(self) -> int:
        return max(0, self._until_repeat_ms) if self._held in self.ui.down else NEVER

    def _nudge(self, chips: int, ceiling: int) -> None:
        total = self._total + (chips if self._held == "7" else -chips)
        self._total = max(self._least, min(total, ceiling))

    def draw(self, canvas: "Canvas") -> None:
        hand, betting = self.hand, self.hand.betting
        stack = widgets.seat_and_stack(self.table, betting.turn)
        widgets.header(canvas, stack, f"POT {words.chips(betting.pot())}")
        x = cards.in_line(canvas, hand.holes[betting.turn], 0, 10)
        cards.in_line(canvas, hand.board(), x + 12, 10)

        all_in = self._total == self._everything
        verb = "ALL IN" if all_in else "BET" if self.action == BET else "RAISE TO"
        wager = f"{verb} {words.chips(self._total)}"
        canvas.centre(wager, 22, fitting(wager, WIDTH - 6, LARGE, MEDIUM))
        (canvas.flash if all_in else canvas.box)(0, 19, WIDTH, 15)

        for place, legend in enumerate(_LEGENDS):
            x = 18 * place + 10
            canvas.centre(legend, 36, TINY, x)
            canvas.centre(str(place + 1), 42, SMALL, x)
        widgets.hint(canvas, "CALL", f"CHANGE THE STEP OF {words.brief(self._stride)}", 0, 49)
        widgets.hints(canvas, ("FOLD", "BACK"), ("DEAL", "CONFIRM"))
