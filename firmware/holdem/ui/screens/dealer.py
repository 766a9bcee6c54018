"""The start of a hand: the cut for the first deal, and then the dealer and the blinds."""

from holdem.game.game import Game
from holdem.poker.dealing import cut_winner
from holdem.poker.events import BIG_BLIND, SMALL_BLIND
from holdem.ui import cards, portraits, widgets, words
from holdem.ui.canvas import Canvas, width
from holdem.ui.fonts import LARGE, SMALL, TINY
from holdem.ui.screens.passing import Passing


class Cut(Passing):
    """A card each, for the first deal."""

    name = "cut"
    cue = "card"

    def __init__(self, game: Game, cut: list[tuple[int, int]]) -> None:
        super().__init__(game, 4)
        self._cut = cut

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, "HIGH CARD")
        dealer = cut_winner(self._cut)
        x = 65 - 9 * len(self._cut)
        for seat, card in self._cut:  # in the order dealt, which settles a tie
            cards.face_up(canvas, card, x, 16)
            if name := self.table.names[seat]:
                portraits.face(canvas, name, x, 38)
            else:
                canvas.centre(self.table.label(seat), 42, SMALL, x + 8)
            if seat == dealer and not name:
                canvas.flash(x + 1, 41, 15, 8)
            x += 18
        canvas.centre(f"{self.table.label(dealer)} deals first", 55 + any(self.table.names))


class Dealer(Passing):
    """The dealer, the blinds, and everybody's chips once those are in."""

    name = "dealer"
    cue = "card"

    def __init__(self, game: Game) -> None:
        super().__init__(game, 3 if game.table.hands == 1 else 2)

    def draw(self, canvas: Canvas) -> None:
        table, hand = self.table, self.hand
        dealer = table.label(hand.dealer)
        x = 55 - width("DEALER" + dealer, LARGE) // 2
        x += canvas.pill("DEALER", x, 0, LARGE, flash=True) + 8
        canvas.pill(dealer, x, 0, LARGE, flash=True)
        lines = ["No small blind this hand", "No big blind this hand"]
        for event in hand.betting.log:
            if event.kind in (SMALL_BLIND, BIG_BLIND):
                row, blind = (1, "big") if event.kind == BIG_BLIND else (0, "small")
                lines[row] = f"{table.label(event.seat)} {blind} blind {words.chips(event.total)}"
        ante = hand.betting.ante
        for row, string in enumerate(lines):
            widgets.line(canvas, string, 13 + 7 * row if ante else 15 + 9 * row)
        if ante:
            canvas.centre(f"EVERYBODY ANTES {words.chips(ante)}", 27, TINY)
        canvas.fill(0, widgets.GRID - 3, 128, 1)
        widgets.stacks(canvas, table)
        canvas.right(f"HAND {table.hands}", widgets.FOOTER + 1, TINY)
