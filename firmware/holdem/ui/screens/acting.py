"""A person's turn, with his cards up and the legal options flashing."""

from holdem.game.game import Game
from holdem.poker.actions import BET, CALL, CHECK, FOLD, PREFLOP, RAISE
from holdem.poker.rules import LIMIT
from holdem.ui import cards, felt, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.fonts import SMALL, TINY
from holdem.ui.screens.answers import Open, Play
from holdem.ui.screens.screen import Answer, Screen
from holdem.ui.screens.sizing import Sizing

_KEYS = {FOLD: "FOLD", CHECK: "CALL", CALL: "CALL", BET: "DEAL", RAISE: "RAISE"}


class Acting(Screen):
    name = "acting"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        betting = self.hand.betting
        self.seat = self.viewer = betting.turn
        self.options = betting.options()
        self._actions = {_KEYS[action]: action for action in self.options}  # by key
        if BET in self.options and not betting.rules.double_open:
            self._actions["RAISE"] = BET

    def live_keys(self) -> list[str]:
        return list(self._actions)

    def key(self, key: str) -> Answer:
        action = self._actions[key]
        if action in (BET, RAISE) and self.hand.betting.form != LIMIT:
            return Open(Sizing(self.game, action), costly=True)
        return Play(action)

    def why_not(self, key: str) -> str:
        betting = self.hand.betting
        if key == "RAISE" or (key == "DEAL" and not betting.to_match):
            return betting.why_no_wager() or "Too few chips for it"
        return ""

    def turn_knob(self, clicks: int) -> "Answer | None":
        sizable = "RAISE" in self._actions and self.hand.betting.form != LIMIT
        return self.key("RAISE") if sizable else None

    def draw(self, canvas: Canvas) -> None:
        hand = self.hand
        felt.draw(canvas, self.table, hand, self.seat)
        self._draw_options(canvas)
        felt.draw_cards(canvas, hand, hand.holes[self.seat])
        if hand.betting.street == PREFLOP:
            self._draw_letters(canvas)
        self.draw_footer(canvas)

    def draw_footer(self, canvas: Canvas) -> None:
        name = words.holding(self.hand.holes[self.seat], self.hand.board())
        widgets.footer(canvas, name, words.stakes(self.table))

    def _draw_options(self, canvas: Canvas) -> None:
        options = self.options
        legal = [action for action in (FOLD, CHECK, CALL, BET, RAISE) if action in options]
        remark = []
        if options[legal[-1]] == self.hand.betting.stacks[self.seat]:
            remark = ["ALL IN"]
        elif len(legal) == 2:
            remark = ["NO RAISE"]
        for font, spell in ((SMALL, words.chips), (TINY, words.chips), (TINY, words.brief)):
            labels = [f"{a} {spell(options[a])}" if a in felt.LETTERS else a for a in legal]
            labels += remark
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

    def _draw_letters(self, canvas: Canvas) -> None:
        """In the middle card, as on the original."""
        letters = [felt.LETTERS[action] for action in (BET, CALL, RAISE) if action in self.options]
        y = felt.CARDS + 12 - 9 * len(letters) // 2
        for row, letter in enumerate(letters):
            canvas.pill(letter, cards.COLUMNS[3] + 4, y + 9 * row - 1, flash=True)
