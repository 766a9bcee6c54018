"""The showdown: a person reveals and picks his five, or a hand is shown by itself."""

from micropython import const

from holdem.game.game import Game
from holdem.poker.evaluator import best_five
from holdem.ui import cards, narration, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, fitting, width
from holdem.ui.fonts import MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import REDRAW, Open, Refuse, ShowFive
from holdem.ui.screens.passing import Passing
from holdem.ui.screens.screen import NUMBERS, Answer, Screen, number

_CARDS = const(27)  # their y


def _draw(screen: Screen, canvas: Canvas, seat: int, held: "list[int] | None") -> None:
    """All but the last line. The hole cards are face down if `held` is None."""
    table, hand = screen.table, screen.hand
    _draw_hand_to_beat(screen, canvas)
    stack = widgets.seat_and_stack(table, seat, screen.amounts)
    name = words.hand_name(held) if held and len(held) > 1 else ""
    font = fitting(stack, WIDTH - 4 - width(name.upper(), TINY), MEDIUM, SMALL, TINY)
    room = WIDTH - canvas.text(stack, 0, 11 + (font is TINY), font) - 4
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
        widgets.header(canvas, "SHOWDOWN", f"POT {screen.amounts.full(screen.table.pot())}")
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


def _describe(screen: Screen) -> list[str]:
    table, hand = screen.table, screen.hand
    said = ["The showdown."] + narration.board(hand)
    if leaders := hand.leaders():
        who, five = words.listed([table.label(seat) for seat in leaders]), hand.fives[leaders[0]]
        return said + [f"Best so far: {who}, with {words.hand_name(five).lower()}."]
    return said + [narration.pot(hand, screen.amounts)]


class Showdown(Screen):
    name = "showdown"

    def live_keys(self) -> tuple[str, ...]:
        return (str(self.hand.next_to_show()),)

    def key(self, key: str) -> Answer:
        return Open(Choosing(self.game), "card")

    def describe(self) -> list[str]:
        return _describe(self) + [self._prompt() + "."]

    def draw(self, canvas: Canvas) -> None:
        _draw(self, canvas, self.hand.next_to_show(), None)
        canvas.centre(self._prompt(), widgets.FOOTER)

    def _prompt(self) -> str:
        seat = self.hand.next_to_show()
        return f"{self.table.label(seat)}: press {seat} to show"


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

    def describe(self) -> list[str]:
        said, held = _describe(self), self._held
        said.append(narration.hole(self.table, self.hand, self._seat))
        for place, card in enumerate(self.hand.cards(self._seat), 1):
            said.append(f"Card {place}, {words.card(card)}{', held' * (card in held)}.")
        if len(held) == 5:
            return said + [f"Five are held: {words.hand_name(held).lower()}.", "DEAL confirms."]
        return said + ["1 to 7 pick five cards, and CALL picks the best five."]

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

    def describe(self) -> list[str]:
        five, label = self.hand.fives[self._seat], self.table.label(self._seat)
        shows = f"{label} shows {words.hand_name(five).lower()}: {words.cards(five)}."
        hole = narration.hole(self.table, self.hand, self._seat)
        return [hole, shows, self._verdict() + "."] + _describe(self)

    def draw(self, canvas: Canvas) -> None:
        _draw(self, canvas, self._seat, self.hand.fives[self._seat])
        widgets.line(canvas, self._verdict(), widgets.FOOTER)

    def _verdict(self) -> str:
        verdict = "is beaten"
        for place, (_, winners) in enumerate(self.hand.awards()):
            if self._seat in winners:
                verdict = "ties" if winners[1:] else "leads"
                verdict += " for a side pot" if place else ""
                break
        return f"{self.table.label(self._seat)} {verdict}"
