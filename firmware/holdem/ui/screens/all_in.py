"""When all-ins end the betting: the hands face up, a street at a time.

Beside each is the part of all the chips at stake that it can expect, side pots included.
"""

from holdem.game.game import Game
from holdem.players.odds import all_in
from holdem.poker.actions import RIVER
from holdem.poker.seats import leftwards
from holdem.ui import cards, narration, words
from holdem.ui.canvas import WIDTH, Canvas, clipped, fitting
from holdem.ui.fonts import MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import REDRAW
from holdem.ui.screens.passing import Passing
from holdem.ui.screens.screen import Answer

_NAME_INDENT = 17  # a name in the career takes this much more room than a seat's label


class AllIn(Passing):
    name = "all in"
    cue = "card"
    worth_seeing = True

    def __init__(self, game: Game) -> None:
        super().__init__(game, 5)
        hand = self.hand
        self._seats = leftwards(0, hand.betting.live)
        holes = [hand.holes[seat] for seat in self._seats]
        pots = [(chips, [self._seats.index(s) for s in seats]) for chips, seats in hand.pots()]
        self._work = all_in.chances(holes, hand.board(), pots)
        self._chances: list[int] | None = None  # in thousandths

    def step(self, elapsed: int) -> "Answer | None":
        if self._chances:  # the pause begins when the figures are up
            return super().step(elapsed)
        self._chances = next(self._work)
        return REDRAW if self._chances else None

    def due(self) -> int:
        return super().due() if self._chances else 0

    def describe(self) -> list[str]:
        table, hand = self.table, self.hand
        said = ["All in."] + [narration.hole(table, hand, seat) for seat in self._seats]
        said += narration.board(hand) + [narration.pot(hand, self.amounts)]
        for seat, chance in zip(self._seats, self._chances or ()):
            if hand.betting.street == RIVER:
                said.append(f"{table.label(seat)} has {words.hand_name(hand.cards(seat)).lower()}.")
            said.append(f"{table.label(seat)} can expect {words.percent(chance)} of the pot.")
        return said

    def draw(self, canvas: Canvas) -> None:
        hand = self.hand
        cards.board(canvas, hand.board(), 0, 0)
        canvas.centre("ALL IN", 1, MEDIUM, 110)
        canvas.centre("ALL POTS" if hand.pots()[1:] else "POT", 10, TINY, 110)
        chips = self.amounts.full(hand.betting.pot())
        canvas.centre(chips, 16, fitting(chips, 36, SMALL, TINY), 110)
        if len(self._seats) == 2:
            self._draw_duel(canvas)
        else:
            self._draw_list(canvas)

    def _draw_duel(self, canvas: Canvas) -> None:
        """Two hands face each other, over a bar that their chances divide."""
        hand, chances = self.hand, self._chances
        for side, seat in enumerate(self._seats):
            edge, align = WIDTH * side, 2 * side
            canvas.text(self.table.label(seat), edge, 49, SMALL, align)
            for place, card in enumerate(hand.holes[seat]):
                cards.face_up(canvas, card, 93 * side + 18 * place, 25)
            if not chances:
                continue
            x = 90 if side else 39
            wide = canvas.text(words.percent(chances[side]), x, 32, MEDIUM, align)
            if chances[side] > chances[1 - side]:
                canvas.invert(x - 2 - wide * side, 30, wide + 4, 11)
            if hand.betting.street == RIVER:
                canvas.text(words.hand_name(hand.cards(seat)).upper(), edge, 58, TINY, align)
        if chances and hand.betting.street != RIVER:
            canvas.box(0, 57, WIDTH, 7)
            canvas.fill(2, 59, (WIDTH - 4) * chances[0] // 1000, 3)

    def _draw_list(self, canvas: Canvas) -> None:
        hand, roomy = self.hand, len(self._seats) <= 4
        indent = _NAME_INDENT if roomy and any(self.table.names) else 0
        names = [self.table.names[seat] for seat in self._seats]
        names = [clipped(name, 10 + indent, TINY) for name in names]
        for place, seat in enumerate(self._seats):
            x, y = 65 * (place // 4), 25 + 10 * (place % 4)
            if names[place] and names.count(names[place]) == 1:
                canvas.text(names[place], x + 1, y + 1, TINY)
            else:
                canvas.text(self.table.kinds[seat] + str(seat), x + 1, y + 1)
            after = cards.in_line(canvas, hand.holes[seat], x + 13 + indent, y)
            if not self._chances:
                continue
            chance, end = self._chances[place], 62 + indent
            if indent and hand.betting.street == RIVER:
                end = 66  # the name of his hand needs the room
            else:
                percent = words.percent(chance)
                canvas.right(
                    percent, y + 1, fitting(percent, x + end - after, SMALL, TINY), x + end
                )
            if chance == max(self._chances) or (chance and hand.betting.street == RIVER):
                canvas.invert(x, y - 1, end + 1, 9)
            if roomy:
                self._draw_beside(canvas, seat, chance, end + 4, y)

    def _draw_beside(self, canvas: Canvas, seat: int, chance: int, x: int, y: int) -> None:
        """A bar as long as his chance, and at the end the name of his hand."""
        if self.hand.betting.street == RIVER:
            canvas.right(words.hand_name(self.hand.cards(seat)).upper(), y + 1, TINY)
        else:
            canvas.box(x, y, WIDTH - x, 7)
            canvas.fill(x + 2, y + 2, (WIDTH - x - 4) * chance // 1000, 3)
