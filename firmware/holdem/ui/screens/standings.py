"""A tournament's standings: at its end, or once no person is left in it."""

from holdem.game.game import Game
from holdem.game.record import HANDS, KIND
from holdem.poker.seats import PERSON, SEATS
from holdem.ui import portraits, widgets, words
from holdem.ui.canvas import WIDTH, Canvas
from holdem.ui.fonts import SMALL, TINY
from holdem.ui.screens.answers import Back, Open
from holdem.ui.screens.career.ending import Ending
from holdem.ui.screens.career.lobby import Lobby
from holdem.ui.screens.options import OptionsMenu
from holdem.ui.screens.screen import Answer, Screen


class Standings(Screen):
    """Those who are still in come first, by their chips."""

    name = "standings"
    way_out = ("FOLD", "BACK")

    def live_keys(self) -> list[str]:
        return ["FOLD" if self.way_out[0] == "FOLD" else "RAISE"] + ["DEAL"] * bool(self.game.entry)

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        if key == "RAISE":
            return Open(OptionsMenu(self.game))
        return Open(Lobby(self.game), costly=True)  # so that tapping on does not skip this

    def draw(self, canvas: Canvas) -> None:
        table, entry = self.table, self.game.entry
        seats = [seat for seat in SEATS if table.kinds[seat] or table.places[seat]]
        seats.sort(key=lambda seat: (table.places[seat], -table.chips[seat], seat))
        champion = table.champion()
        heading = f"{table.label(champion)} IS THE CHAMPION" if champion else "STANDINGS SO FAR"
        widgets.header(canvas, heading, "")
        for row, seat in enumerate(seats):
            self._draw_seat(canvas, seat, 8 + bool(entry) + 7 * row, 90 if entry else WIDTH - 1)
        if not entry:
            widgets.hints(canvas, ("HOLD NEW GAME", "AGAIN"), self.way_out)
            return
        portraits.large_face(canvas, table.names[seats[0]] or portraits.TROPHY, 96, 9)
        canvas.right("YOU HAVE", 43, TINY)
        canvas.right(words.money(self.game.career.bankroll), 50)
        widgets.hints(canvas, self.way_out, ("DEAL", "PLAY AGAIN"))

    def _draw_seat(self, canvas: Canvas, seat: int, y: int, right: int) -> None:
        table, entry = self.table, self.game.entry
        place, row = table.places[seat], self.game.record.rows[seat]
        canvas.text(words.ordinal(place) or "in", 1, y)
        canvas.text(table.names[seat] or row[KIND] + str(seat), 20, y)
        if not place:
            canvas.right(words.chips(table.chips[seat]), y, SMALL, right)
        elif not entry:
            canvas.right(f"{row[HANDS]:,} HAND{'S' * (row[HANDS] != 1)}", y + 1, TINY, right)
        elif prize := entry.prize(table, seat):
            canvas.right(words.money(prize), y, SMALL, right)
        if entry and row[KIND] == PERSON:
            canvas.flash(18, y - 1, 13, 8)


class FinalStandings(Standings):
    name = "champion"
    cue = "champion"
    way_out = ("POT", "MENU")


def tournament_end(game: Game) -> Screen:
    if game.entry and game.entry.has_won_it_all(game.career, game.table):
        return Ending(game, Standings(game))
    return FinalStandings(game)
