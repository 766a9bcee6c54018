"""A person's turn with the coach on: its move and its reason, once they are final."""

from micropython import const

from holdem.game.game import Game
from holdem.players.odds.draws import find_outs
from holdem.poker.actions import BET, CALL, RAISE
from holdem.poker.evaluator import PAIR, category, score
from holdem.ui import felt, widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import TINY
from holdem.ui.screens.acting import Acting
from holdem.ui.screens.answers import REDRAW
from holdem.ui.screens.coach import panel
from holdem.ui.screens.screen import NEVER, Answer

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from holdem.players.coach.advice import Advice

_WARNINGS = const(("DON'T FOLD: IT'S FREE", "DON'T FOLD"))


class Coaching(Acting):
    name = "coaching"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        hole, board = self.hand.holes[self.seat], self.hand.board()
        draw, self._outs = find_outs(hole, board)
        hoping = draw and category(score(hole + board)) <= PAIR
        self._holding = draw if hoping else words.holding(hole, board)
        self._advice: Advice | None = None
        self._work = self._advise()

    def step(self, elapsed: int) -> "Answer | None":
        return None if self._advice else next(self._work)

    def due(self) -> int:
        return NEVER if self._advice else 0

    def _advise(self) -> "Iterator[Answer | None]":
        self._advice = yield from self.game.advise()
        yield REDRAW

    def draw_cards_and_footer(self, canvas: Canvas) -> None:
        advice, amounts = self._advice, self.amounts
        panel.draw_cards(canvas, self.hand.cards(self.seat))
        if self._outs:  # there are outs only while the river's place is empty
            canvas.right(f"{self._outs} OUTS", panel.TOP + 1, TINY)
        if not advice:
            panel.draw_facts(canvas, self._holding.upper(), "")
            widgets.footer(canvas, "Thinking...", felt.corner(self.table))
            return
        panel.draw_facts(canvas, self._holding.upper(), panel.odds(advice.win, advice.need))
        notes = list(_WARNINGS) if self._is_free() else [felt.corner(self.table)]
        panel.draw_verdict(canvas, self._move(advice, amounts.full).upper(), notes, advice.reason)

    def describe(self) -> list[str]:
        said, advice = super().describe(), self._advice
        if self._outs:
            said.append(f"{self._outs} outs make a straight or a flush.")
        if not advice:
            return said
        said += [f"The coach says: {self._move(advice, self.amounts.said)}.", advice.reason + "."]
        said.append(panel.say_odds(advice.win, advice.need))
        return said + ["Do not fold: it is free to stay in."] * self._is_free()

    def _is_free(self) -> bool:
        return not self.options.get(CALL)

    def _move(self, advice: "Advice", spell: "Callable[[int], str]") -> str:
        betting = self.hand.betting
        everything = betting.bets[self.seat] + betting.stacks[self.seat]
        if advice.action in (BET, RAISE) and advice.total == everything:
            return "all in"
        return panel.move(advice.action, advice.total, spell)
