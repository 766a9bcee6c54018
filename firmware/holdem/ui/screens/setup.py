"""Before a game: the limit, the amount and the seats."""

from holdem.game.game import Game
from holdem.poker.rules import LIMIT
from holdem.poker.seats import COMPUTER, PERSON, SEATS
from holdem.ui import widgets, words
from holdem.ui.canvas import Canvas, clipped
from holdem.ui.fonts import MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import MENU, Change, Deal, Open, Refuse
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
        return NUMBERS + ("FOLD", "CALL", "RAISE", "DEAL", "REVIEW")

    def key(self, key: str) -> Answer:
        if key == "DEAL":
            return self._start()
        if key == "REVIEW":
            return MENU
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
            self.game.cycle_seat(number(key))

    def _start(self) -> Answer:
        if len(self.table.players()) < 2:
            return Refuse("Seat two players: press 1-7")
        if PERSON not in self.table.kinds:
            return Refuse("One must be a person (P)")
        return Deal()

    def _title(self) -> str:
        table = self.table
        game = "Texas Hold'em" if table.rules_name == "399" else f"{table.rules_name} {table.form}"
        if table.in_force("tournament"):
            game = f"{table.form} tournament"
        return self._heading or game.upper()

    def _kind_of_limit(self) -> str:
        table = self.table
        rising = table.rise_every or table.in_force("tournament")
        kind = ("RISING " if rising else "") + ("" if table.in_force("form") == LIMIT else "BLINDS")
        return kind.strip()

    def _note(self) -> str:
        """What the seats' keys do, or the way back to a game that was left."""
        if self._heading and self.game.career.paused and not self.game.ended:
            return "Tournament kept: POT, then 5"
        if self._heading and self.game.ended:
            return "By mistake? Press POT, then 7"
        return "1-7: person, computer, empty"

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        widgets.title(canvas, self._title())
        for y, legend, value in (
            (11, "LIMIT", words.stakes(table)),
            (20, "AMOUNT", words.chips(table.amount)),
        ):
            canvas.text(legend, 0, y, MEDIUM)
            canvas.right(value, y, MEDIUM)
        canvas.text(self._kind_of_limit(), 38, 12, TINY)
        for seat in SEATS:
            self._draw_seat(canvas, seat, 18 * seat - 16)
        if not any(table.names):  # which have that line
            canvas.centre(self._note().upper(), 42, TINY)
        widgets.hint(canvas, "REVIEW", "MENU: LEARN, QUICK GAME", 0, 49)
        widgets.hints(canvas, ("START", "TO PLAY"), ("POT", "OPTIONS"))

    def _draw_seat(self, canvas: Canvas, seat: int, x: int) -> None:
        kind = self.table.kinds[seat]
        canvas.centre(kind + str(seat), 31, MEDIUM if kind else SMALL, x + 8)
        canvas.centre(clipped(self.table.names[seat], 16, TINY), 42, TINY, x + 8)
        if kind == PERSON:
            canvas.invert(x, 29, 17, 11)
        elif kind == COMPUTER:
            canvas.box(x, 29, 17, 11)
        else:
            canvas.fill(x + 3, 39, 11, 1)

    def describe(self) -> list[str]:
        table = self.table
        kind = self._kind_of_limit().lower()
        said = [
            f"Setup: {self._title().lower()}.",
            f"LIMIT: {words.stakes(table)}{', ' * bool(kind)}{kind}.",
            f"AMOUNT: {words.chips(table.amount)} chips each.",
        ]
        for seat in table.players():
            who = "a person" if table.kinds[seat] == PERSON else "a computer"
            said.append(f"Seat {seat}: {who}, {table.label(seat)}.")
        if empty := [str(seat) for seat in SEATS if not table.kinds[seat]]:
            said.append(f"Empty seats: {', '.join(empty)}.")
        return said + [
            self._note() + ".",
            "START plays, and POT opens the options.",
            "REVIEW opens the menu, which has lessons and a quick game.",
        ]
