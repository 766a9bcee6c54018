"""The start of a hand: the cut for the first deal, and then the dealer and the blinds."""

from holdem.game.game import Game
from holdem.poker.dealing import cut_winner
from holdem.poker.events import BIG_BLIND, SMALL_BLIND, Event
from holdem.ui import cards, narration, portraits, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, fitting, width
from holdem.ui.fonts import LARGE, MEDIUM, SMALL, TINY
from holdem.ui.screens.passing import Passing


class Cut(Passing):
    """A card each, for the first deal."""

    name = "cut"
    cue = "card"

    def __init__(self, game: Game, cut: list[tuple[int, int]]) -> None:
        super().__init__(game, 4)
        self._cut = cut

    def describe(self) -> list[str]:
        cut = [f"{self.table.label(seat)}, {words.card(card)}" for seat, card in self._cut]
        return [f"The cut: {'; '.join(cut)}.", self._verdict() + "."]

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, "HIGH CARD")
        table, x = self.table, 65 - 9 * len(self._cut)
        for seat, card in self._cut:  # in the order dealt, which settles a tie
            cards.face_up(canvas, card, x, 16)
            if face := portraits.of(self.game, table.names[seat]):
                portraits.face(canvas, face, x, 39)
            else:
                canvas.centre(table.kinds[seat] + str(seat), 42, SMALL, x + 8)
                if seat == cut_winner(self._cut):
                    canvas.flash(x + 1, 41, 15, 8)
            x += 18
        canvas.centre(self._verdict(), widgets.FOOTER if any(table.names) else 55)

    def _verdict(self) -> str:
        return f"{self.table.label(cut_winner(self._cut))} deals first"


class Dealer(Passing):
    """The dealer, the blinds, and everybody's chips once those are in."""

    name = "dealer"
    cue = "card"

    def __init__(self, game: Game) -> None:
        super().__init__(game, 3 if game.table.hands == 1 else 2)

    def describe(self) -> list[str]:
        table, hand, amounts = self.table, self.hand, self.amounts
        said = [f"Hand {table.hands}.", narration.dealer(table, hand)]
        if hand.betting.ante:
            said.append(f"Everybody antes {words.chips(hand.betting.ante)}.")
        said += [narration.move(table, event, amounts.said) + "." for event in self._blinds()]
        if table.prizes_paid():
            said.append(f"The prizes are {words.prizes(table)}.")
        return (
            said + [narration.BUBBLE] * table.is_on_the_bubble() + narration.stacks(table, amounts)
        )

    def draw(self, canvas: Canvas) -> None:
        table, ante = self.table, self.hand.betting.ante
        dealer = table.label(self.hand.dealer)
        font = fitting("DEALER" + dealer, WIDTH - 18, LARGE, MEDIUM)
        x = 55 - width("DEALER" + dealer, font) // 2
        x += canvas.pill("DEALER", x, 0, font, flash=True) + 8
        canvas.pill(dealer, x, 0, font, flash=True)
        lines, corner = (
            ["No small blind this hand", "No big blind this hand"],
            f"HAND {table.hands}",
        )
        for event in self._blinds():
            row, blind = (1, "big") if event.kind == BIG_BLIND else (0, "small")
            lines[row] = f"{table.label(event.seat)} {blind} blind {words.chips(event.total)}"
        if table.prizes_paid():
            lines.append(words.prize_line(table))
            corner = f"ANTES {words.chips(ante)}" if ante else corner
        for row, string in enumerate(lines):
            widgets.line(canvas, string, 12 + 7 * row if ante or lines[2:] else 15 + 9 * row)
        if ante and not lines[2:]:
            canvas.centre(f"EVERYBODY ANTES {words.chips(ante)}", 27, TINY)
        canvas.fill(0, widgets.GRID - 2, WIDTH, 1)
        widgets.stacks(canvas, table, amounts=self.amounts)
        canvas.right(corner, widgets.FOOTER + 1, TINY)

    def _blinds(self) -> list[Event]:
        return [event for event in self.hand.betting.log if event.kind in (SMALL_BLIND, BIG_BLIND)]
