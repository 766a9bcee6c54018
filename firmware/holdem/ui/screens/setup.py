"""Before a game: the limit, the amount and the seats."""

from holdem.game.game import Game
from holdem.poker.rules import LIMIT
from holdem.poker.seats import COMPUTER, PERSON, SEATS
from holdem.ui import widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import Change, Deal, Open, Refuse
from holdem.ui.screens.options import OptionsMenu
from holdem.ui.screens.screen import NUMBERS, Answer, Screen, number


class Setup(Screen):
    name = "setup"
    battery_at = (0, 1)

    def __init__(self, game: Game, heading: str = "") -> None:
        """`heading` stands in for the title until something is changed."""
        super().__init__(game)
        self._heading = heading

    def live_keys(self) -> tuple[str, ...]:
        return NUMBERS + ("FOLD", "CALL", "RAISE", "DEAL")

    def key(self, key: str) -> Answer:
        if key == "DEAL":
            return self._start()
        if key == "RAISE":
            self._heading = ""
            return Open(OptionsMenu(self.game))
        return Change(self._step, key)

    def _step(self, key: str) -> None:
        table, self._heading = self.table, ""
        if key == "FOLD":
            table.step("limit")
        elif key == "CALL":
            table.step("amount")
            table.set_amount(table.amount)
        else:
            table.cycle_seat(number(key))

    def _start(self) -> Answer:
        if len(self.table.players()) < 2:
            return Refuse("Seat two players: press 1-7")
        if PERSON not in self.table.kinds:
            return Refuse("One must be a person (P)")
        return Deal()

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        game = "Texas Hold'em" if table.rules_name == "399" else f"{table.rules_name} {table.form}"
        if table.in_force("tournament"):
            game = f"{table.form} tournament"
        widgets.title(canvas, self._heading or game.upper())
        for y, legend, value in (
            (12, "LIMIT", words.stakes(table)),
            (22, "AMOUNT", words.chips(table.amount)),
        ):
            canvas.text(legend, 0, y, MEDIUM)
            canvas.right(value, y, MEDIUM)
        rising = table.rise_every or table.in_force("tournament")
        kind = ("RISING " if rising else "") + ("" if table.in_force("form") == LIMIT else "BLINDS")
        canvas.text(kind.strip(), 38, 13, TINY)
        for seat in SEATS:
            self._draw_seat(canvas, seat, 18 * seat - 16)
        if self._heading and self.game.ended:
            canvas.centre("BY MISTAKE? PRESS POT, THEN 7", 50, TINY)
        else:
            canvas.centre("1-7: PERSON, COMPUTER, EMPTY", 50, TINY)
        widgets.hints(canvas, ("START", "TO PLAY"), ("POT", "OPTIONS"))

    def _draw_seat(self, canvas: Canvas, seat: int, x: int) -> None:
        kind = self.table.kinds[seat]
        canvas.centre(self.table.label(seat), 36, MEDIUM if kind else SMALL, x + 8)
        if kind == PERSON:
            canvas.invert(x, 32, 17, 15)
        elif kind == COMPUTER:
            canvas.box(x, 32, 17, 15)
        else:
            canvas.fill(x + 3, 46, 11, 1)
