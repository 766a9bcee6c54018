"""A person's turn with the coach on: his chance, his outs, and the chance that a call needs."""

from holdem.game.game import Game
from holdem.players import coach
from holdem.players.odds import draws
from holdem.poker.evaluator import PAIR, category, score
from holdem.ui import cards, felt, widgets, words
from holdem.ui.canvas import WIDTH, Canvas
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.acting import Acting
from holdem.ui.screens.answers import REDRAW
from holdem.ui.screens.screen import NEVER, Answer


class Coaching(Acting):
    name = "coaching"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        hand = self.hand
        hole, board = hand.holes[self.seat], hand.board()
        self._work = coach.chance(hole, board, hand.betting)
        self._chance: int | None = None
        self._needed = coach.chance_needed(hand.betting)
        self._hoping_for, self._outs = draws.find_outs(hole, board)

    def step(self, elapsed: int) -> "Answer | None":
        if self._chance is not None:
            return None
        self._chance = next(self._work)
        return None if self._chance is None else REDRAW

    def due(self) -> int:
        return 0 if self._chance is None else NEVER

    def draw_footer(self, canvas: Canvas) -> None:
        hole, board = self.hand.holes[self.seat], self.hand.board()
        hoping = self._hoping_for and category(score(hole + board)) <= PAIR
        if self._chance is None:
            odds = coach.ASSUMPTION.upper() + "..."
        else:
            odds = "WIN " + words.percent(self._chance)
            odds += " NEED " + words.percent(self._needed) if self._needed else ""
        widgets.footer(canvas, self._hoping_for if hoping else words.holding(hole, board), odds)
        if not board:
            self._draw_meaning(canvas)
        elif self._outs:  # there are outs only while the river's place is empty
            x, y = cards.COLUMNS[6], felt.CARDS
            canvas.fill(x, y + 2, cards.CARD_WIDTH, cards.CARD_HEIGHT - 4, 0)
            canvas.strings.append(f"{self._outs} OUTS")
            canvas.stamp(str(self._outs), x + 8, y + 4, MEDIUM, 1)
            canvas.stamp("OUTS", x + 8, y + 13, TINY, 1)

    def _draw_meaning(self, canvas: Canvas) -> None:
        """Before the flop there is room to say what the figures mean."""
        x = cards.COLUMNS[4]
        canvas.fill(x, felt.CARDS, WIDTH - x, cards.CARD_HEIGHT, 0)
        meaning = (
            ("WIN OVER NEED", "PAYS TO STAY") if self._needed else ("WIN IS YOUR", "POT SHARE")
        )
        for row, string in enumerate((coach.ASSUMPTION.upper() + ":",) + meaning):
            canvas.right(string, felt.CARDS + 2 + 7 * row, TINY)
