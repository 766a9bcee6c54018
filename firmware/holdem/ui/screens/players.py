"""The people at the table: their names and faces, leaving, and a computer to mind a seat."""

from holdem.game.game import Game
from holdem.poker import leaving
from holdem.poker.seats import PERSON
from holdem.ui import portraits, widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import Back, Change, Open
from holdem.ui.screens.confirming import Confirming
from holdem.ui.screens.naming import Naming
from holdem.ui.screens.screen import Answer, Screen, number


class PlayersScreen(Screen):
    name = "players"
    _NOBODY = ("Nobody is seated yet.", "At setup, press a number.")

    def live_keys(self) -> list[str]:
        return [str(seat) for seat in self._seats()] + ["FOLD"]

    def key(self, key: str) -> Answer:
        return Back() if key == "FOLD" else Open(SeatScreen(self.game, number(key)))

    def describe(self) -> list[str]:
        seats = [f"{seat}: {self.table.label(seat)}, {self._note(seat)}." for seat in self._seats()]
        return ["Players."] + (seats or list(self._NOBODY)) + ["FOLD goes back."]

    def draw(self, canvas: Canvas) -> None:
        canvas.text("PLAYERS", 0, 0, MEDIUM)
        seats = self._seats()
        for row, seat in enumerate(seats):
            y = 8 + 7 * row if len(seats) > 6 else 9 + 8 * row
            widgets.choice(canvas, seat, self.table.label(seat), 0, y)
            canvas.right(self._note(seat), y)
        if seats:
            canvas.right("PRESS YOUR NUMBER", 1, TINY)
        for row, string in enumerate(() if seats else self._NOBODY):
            canvas.centre(string, 24 + 9 * row)
        widgets.hint(canvas, "FOLD", "BACK", 0)

    def _seats(self) -> list[int]:
        table = self.table
        return [s for s in table.players() if table.kinds[s] == PERSON or table.is_minded(s)]

    def _note(self, seat: int) -> str:
        minded = self.table.is_minded(seat)
        return "a computer plays" if minded else words.chips(self.table.stacks()[seat])


class SeatScreen(Screen):
    """What one person can do. Its lines keep their numbers, whether or not they are live."""

    name = "seat"

    def __init__(self, game: Game, seat: int) -> None:
        super().__init__(game)
        self._seat = seat

    def live_keys(self) -> list[str]:
        return [key for key in "123456" if not self.why_not(key)] + ["FOLD"]

    def why_not(self, key: str) -> str:
        if key == "2":
            return "" if self._known_names()[1:] else "No other name is known"
        if key in ("3", "4"):
            return "" if self.table.names[self._seat] else "Type a name first"
        if key == "5" and self.table.is_minded(self._seat):
            return ""
        if key in ("5", "6"):
            return (
                "Not in the career" if self.game.entry else leaving.why_not(self.table, self._seat)
            )
        return ""

    def key(self, key: str) -> Answer:
        game, seat = self.game, self._seat
        if key == "FOLD":
            return Back()
        if key == "1":
            return Open(Naming(game, seat))
        if key == "2":
            return Change(self._next_name)
        if key == "3":
            return Change(self._next_face)
        if key == "4":
            return Change(self._forget_name)
        if key == "5":
            change = leaving.take_back if self.table.is_minded(seat) else leaving.hand_over
            return Change(change, self.table, seat)
        return Open(Leaving(game, seat))

    def _known_names(self) -> list[str]:
        """No name, and then those that nobody else at the table has."""
        table = self.table
        others = [table.names[seat] for seat in table.players() if seat != self._seat]
        return [""] + [name for name in self.game.family.names() if name not in others]

    def _next_name(self) -> None:
        names, now = self._known_names(), self.table.names[self._seat]
        at = names.index(now) if now in names else 0
        self.game.name_seat(self._seat, names[(at + 1) % len(names)])

    def _next_face(self) -> None:
        name = self.table.names[self._seat]
        self.game.name_seat(self._seat, name)  # a game that was brought back may have an old name
        self.game.family.next_face(name)

    def _forget_name(self) -> None:
        self.game.family.forget(self.table.names[self._seat])
        self.game.name_seat(self._seat, "")

    def _lines(self) -> tuple[str, ...]:
        minding = "Take my seat back" if self.table.is_minded(self._seat) else "Let a computer play"
        names = ("Type a name", "Next known name", "Next face", "Forget this name")
        return names + (minding, "Leave the table")

    def describe(self) -> list[str]:
        said = [f"Seat {self._seat} is {self.table.label(self._seat)}."]
        face = self.game.family.face(self.table.names[self._seat])
        said += [] if face is None else [f"Face {face + 1}."]
        live = self.live_keys()
        said += [f"{at}: {line}." for at, line in enumerate(self._lines(), 1) if str(at) in live]
        return said + ["FOLD goes back."]

    def draw(self, canvas: Canvas) -> None:
        name, live = self.table.names[self._seat], self.live_keys()
        canvas.text(self.table.label(self._seat), 0, 0, MEDIUM)
        canvas.right(f"SEAT {self._seat}", 1, TINY)
        if face := portraits.of(self.game, name):
            portraits.large_face(canvas, face, 96, 8)
        for at, line in enumerate(self._lines(), 1):
            widgets.choice(canvas, at, line, 0, 1 + 8 * at, live=str(at) in live)
        widgets.hint(canvas, "FOLD", "BACK", 0)


class Leaving(Confirming):
    name = "leaving"

    def __init__(self, game: Game, seat: int) -> None:
        table = game.table
        self._seat, label = seat, table.label(seat)
        lines = (f"{label} takes {words.chips(table.chips[seat])}", "and is dealt no more cards.")
        if table.in_force("tournament"):
            place = words.ordinal(len(table.players()))
            lines = (f"{label} finishes {place},", "and cannot come back.")
        super().__init__(game, "LEAVE?", lines, "STAY", "LEAVE", self._leave)

    def _leave(self) -> Answer:
        leaving.leave(self.table, self._seat)
        self.game.family.seat(self._seat, "")  # the next to sit there is somebody else
        return Back(2)
