"""A person's turn, with his cards up and the legal options flashing."""

from holdem.game.game import Game
from holdem.poker.actions import BET, CALL, CHECK, FOLD, PREFLOP, RAISE
from holdem.poker.rules import LIMIT
from holdem.poker.seats import leftwards
from holdem.ui import cards, felt, narration, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.fonts import SMALL, TINY
from holdem.ui.screens.answers import SKIP, Open, Play
from holdem.ui.screens.screen import Answer, Screen
from holdem.ui.screens.sizing import Sizing

_ORDER = (FOLD, CHECK, CALL, BET, RAISE)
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

    def if_held(self, key: str) -> "Answer | None":
        return SKIP if key == "FOLD" else None

    def turn_knob(self, clicks: int) -> "Answer | None":
        sizable = "RAISE" in self._actions and self.hand.betting.form != LIMIT
        return self.key("RAISE") if sizable else None

    def describe(self) -> list[str]:
        table, hand, amounts = self.table, self.hand, self.amounts
        said = narration.felt(table, hand, amounts)
        said += [narration.stack(table, self.seat, amounts), narration.hole(table, hand, self.seat)]
        said.append(words.holding(hand.holes[self.seat], hand.board()) + ".")
        if at_risk := self._effective_stack():
            said.append(f"The effective stack is {amounts.said(at_risk)}.")
        choices = [self._say_choice(action) for action in _ORDER if action in self.options]
        return said + [f"{table.label(self.seat)} may {', '.join(choices[:-1])} or {choices[-1]}."]

    def _say_choice(self, action: str) -> str:
        cost, betting = self.options[action], self.hand.betting
        if action not in felt.LETTERS:
            return action.lower()
        least = "at least " * (action != CALL and betting.form != LIMIT)
        price = self.amounts.said(cost)
        if cost == betting.stacks[self.seat]:
            return f"{action.lower()} all in for {price}"
        return f"{action.lower()}{' for' * (action == RAISE)} {least}{price}"

    def _effective_stack(self) -> int:
        """The most that he can still lose, if no rival has as much as he has; otherwise 0."""
        betting, seat = self.hand.betting, self.seat
        if betting.form == LIMIT:
            return 0
        rivals = leftwards(seat, betting.live)[:-1]
        most = max([betting.stacks[each] + betting.bets[each] for each in rivals])
        at_risk = max(0, most - betting.bets[seat])
        return at_risk if at_risk < betting.stacks[seat] else 0

    def draw(self, canvas: Canvas) -> None:
        felt.draw(
            canvas, self.table, self.hand, self.seat, self.amounts, "", self._effective_stack()
        )
        self._draw_options(canvas)
        self.draw_cards_and_footer(canvas)

    def draw_cards_and_footer(self, canvas: Canvas) -> None:
        hand = self.hand
        felt.draw_cards(canvas, hand, hand.holes[self.seat])
        if hand.betting.street == PREFLOP:
            self._draw_letters(canvas)
        self.draw_footer(canvas)

    def draw_footer(self, canvas: Canvas) -> None:
        name = words.holding(self.hand.holes[self.seat], self.hand.board())
        widgets.footer(canvas, name, felt.corner(self.table))

    def _draw_options(self, canvas: Canvas) -> None:
        options, amounts = self.options, self.amounts
        legal = [action for action in _ORDER if action in options]
        remark = []
        if options[legal[-1]] == self.hand.betting.stacks[self.seat]:
            remark = ["ALL IN"]
        elif len(legal) == 2:
            remark = ["NO RAISE"]
        for font, spell in ((SMALL, amounts.full), (TINY, amounts.full), (TINY, amounts.brief)):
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
