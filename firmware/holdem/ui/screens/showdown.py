"""The showdown: a person reveals and picks his five, or a hand is shown by itself."""

from micropython import const

from holdem.game.game import Game
from holdem.poker.evaluator import best_five
from holdem.ui import cards, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.fonts import MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import REDRAW, Open, Refuse, ShowFive
from holdem.ui.screens.passing import Passing
from holdem.ui.screens.screen import NUMBERS, Answer, Screen, number

_CARDS = const(27)  # their y


def _draw(screen: Screen, canvas: Canvas, seat: int, held: "list[int] | None") -> None:
    """All but the last line. The hole cards are face down if `held` is None."""
    table, hand = screen.table, screen.hand
    _draw_hand_to_beat(screen, canvas)
    stack = widgets.seat_and_stack(table, seat)
    name = words.hand_name(held) if held and len(held) > 1 else ""
    room = WIDTH - canvas.text(stack, 0, 11, MEDIUM) - 4
    if width(name) > room:
        canvas.right(name.upper(), 12, TINY)
    else:
        canvas.right(name, 12)
    cards.seven(canvas, None if held is None else hand.holes[seat], hand.board(), _CARDS)
    for card, x in zip(hand.cards(seat), cards.COLUMNS):
        if held and card in held:
            cards.pick_out(canvas, x, _CARDS)
            canvas.text("HOLD", x + 1, 50, TINY)


def _draw_hand_to_beat(screen: Screen, canvas: Canvas) -> None:
    leaders = screen.hand.leaders()
    if not leaders:
        widgets.header(canvas, "SHOWDOWN", f"POT {words.chips(screen.table.pot())}")
        return
    x = cards.in_line(canvas, screen.hand.fives[leaders[0]], 0, 0)
    named = any(screen.table.names[seat] for seat in leaders)
    for seat in leaders:
        if len(leaders) <= (1 if named else 3):
            x += canvas.pill(screen.table.label(seat), x, 0, SMALL, flash=True) + 1
        else:  # only the numbers fit
            canvas.strings.append(screen.table.label(seat))
            canvas.stamp(str(seat), x + 1, 1, TINY)
            canvas.flash(x, 0, 5, 7)
            x += 6
    if len(leaders) == 1 and not named:
        canvas.right("to beat", 1)


class Showdown(Screen):
    name = "showdown"

    def live_keys(self) -> tuple[str, ...]:
        return (str(self.hand.next_to_show()),)

    def key(self, key: str) -> Answer:
        return Open(Choosing(self.game), "card")

    def draw(self, canvas: Canvas) -> None:
        seat = self.hand.next_to_show()
        _draw(self, canvas, seat, None)
        canvas.centre(f"{self.table.label(seat)}: press {seat} to show", widgets.FOOTER)


class Choosing(Screen):
    name = "choosing"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._seat = self.viewer = self.hand.next_to_show()
        self._held: list[int] = []

    def live_keys(self) -> tuple[str, ...]:
        return NUMBERS + ("CALL", "DEAL")

    def key(self, key: str) -> Answer:
        seven, held = self.hand.cards(self._seat), self._held
        if key == "DEAL":
            return ShowFive(held) if len(held) == 5 else Refuse("Pick five, or press CALL")
        if key == "CALL":
            self._held = best_five(seven)
        elif (card := seven[number(key) - 1]) in held:
            held.remove(card)
        elif len(held) == 5:
            return Refuse("Five only: let one go first")
        else:
            held.append(card)
        return REDRAW

    def draw(self, canvas: Canvas) -> None:
        _draw(self, canvas, self._seat, self._held)
        for place, x in enumerate(cards.COLUMNS):
            canvas.text(str(place + 1), x + 7, 21, TINY)
        last = ("DEAL", "CONFIRM") if len(self._held) == 5 else ("1-7", "PICK")
        widgets.hints(canvas, ("CALL", "BEST FIVE"), last)


class Shown(Passing):
    """A hand just shown, beside the best so far."""

    name = "shown"
    cue = "card"

    def __init__(self, game: Game, seat: int) -> None:
        super().__init__(game, 3)
        self._seat = seat

    def draw(self, canvas: Canvas) -> None:
        _draw(self, canvas, self._seat, self.hand.fives[self._seat])
        verdict = "is beaten"
        for place, (_, winners) in enumerate(self.hand.awards()):
            if self._seat in winners:
                verdict = "ties" if winners[1:] else "leads"
                verdict += " for a side pot" if place else ""
                break
        canvas.centre(f"{self.table.label(self._seat)} {verdict}", widgets.FOOTER)
