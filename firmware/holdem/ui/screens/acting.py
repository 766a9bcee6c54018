"""A person's turn, with his cards up and the legal options flashing."""

from micropython import const

from holdem.poker.actions import BET, CALL, CHECK, FOLD, PREFLOP, RAISE
from holdem.poker.rules import LIMIT
from holdem.ui import cards, felt, widgets, words
from holdem.ui.canvas import WIDTH, width
from holdem.ui.fonts import SMALL, TINY
from holdem.ui.screens.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.ui.canvas import Canvas
    from holdem.ui.ui import Ui

# What each key can mean; the first that is legal.
_MEANINGS = {"FOLD": (FOLD,), "CALL": (CHECK, CALL), "DEAL": (BET,), "RAISE": (RAISE,)}


class Acting(Screen):
    name = "acting"

    def __init__(self, ui: "Ui") -> None:
        super().__init__(ui)
        self.seat = self.hand.betting.turn
        self.options = self.hand.betting.options()

    def key(self, key: str) -> bool:
        betting = self.hand.betting
        just_bets = key == "RAISE" and BET in self.options and not betting.rules.double_open
        for action in _MEANINGS.get("DEAL" if just_bets else key, ()):
            if action not in self.options:
                continue
            if action in (BET, RAISE) and betting.form != LIMIT:
                from holdem.ui.screens.sizing import Sizing

                self.ui.show(Sizing(self.ui, action))
                if key == "DEAL" and self._is_all_in(action):
                    self.ui.guard_against_repeat(key)
                else:
                    self.ui.guard()
            else:
                self.ui.flow.act(self.hand, action)
            return True
        return False

    def draw(self, canvas: "Canvas") -> None:
        hand = self.hand
        felt.draw(canvas, self.table, hand, self.seat)
        self._draw_options(canvas)
        felt.draw_cards(canvas, hand, hand.holes[self.seat])
        if hand.betting.street == PREFLOP:
            self._draw_letters(canvas)
        self.draw_footer(canvas)

    def draw_footer(self, canvas: "Canvas") -> None:
        name = words.hand_name(self.hand.cards(self.seat))
        widgets.footer(canvas, name, words.stakes(self.table))

    def _is_all_in(self, action: str) -> bool:
        return self.options[action] == self.hand.betting.stacks[self.seat]

    def _draw_options(self, canvas: "Canvas") -> None:
        options, betting = self.options, self.hand.betting
        legal = [action for action in (FOLD, CHECK, CALL, BET, RAISE) if action in options]
        for font, spell in ((SMALL, words.chips), (TINY, words.chips), (TINY, words.brief)):
            labels = [f"{a} {spell(options[a])}" if a in felt.LETTERS else a for a in legal]
            if betting.frozen or (betting.rules.side_pots and self._is_all_in(legal[-1])):
                labels.append("ALL IN")
            spare = WIDTH - width("".join(labels), font) - 3 * len(labels) - 1
            if spare >= len(labels) - 1:
                break
        x, y = 0, felt.MESSAGE - (font is SMALL)
        for place, label in enumerate(labels):
            at = x + spare * place // (len(labels) - 1)
            if place < len(legal):
                x += canvas.pill(label, at, y, font, flash=True)
            else:
                canvas.text(label, at + 4, y + 1, font)

    def _draw_letters(self, canvas: "Canvas") -> None:
        """In the middle card, as on the original."""
        letters = [felt.LETTERS[action] for action in (BET, CALL, RAISE) if action in self.options]
        y = felt.CARDS + 12 - 9 * len(letters) // 2
        for row, letter in enumerate(letters):
            canvas.pill(letter, cards.COLUMNS[3] + 4, y + 9 * row - 1, flash=True)
