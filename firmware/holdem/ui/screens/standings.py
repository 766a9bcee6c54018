"""A tournament's standings: at its end, or once no person is left in it."""

from holdem.game.game import Game
from holdem.game.record import HANDS, KIND
from holdem.poker.seats import PERSON
from holdem.ui import portraits, widgets, words
from holdem.ui.canvas import WIDTH, Canvas
from holdem.ui.fonts import SMALL, TINY
from holdem.ui.screens.answers import Back, Change, Open
from holdem.ui.screens.career.ending import Ending
from holdem.ui.screens.career.lobby import Lobby
from holdem.ui.screens.champion import play_again
from holdem.ui.screens.coach import costliest
from holdem.ui.screens.options import OptionsMenu
from holdem.ui.screens.record import row_label
from holdem.ui.screens.screen import Answer, Screen


class Standings(Screen):
    """Those who are still in come first, by their chips."""

    name = "standings"
    way_out = ("FOLD", "BACK")

    def live_keys(self) -> list[str]:
        keys = ["FOLD" if self.way_out[0] == "FOLD" else "RAISE", costliest.KEY]
        return keys + ["DEAL"] * bool(self.game.entry)

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        if key == costliest.KEY:
            return Open(costliest.Costliest(self.game))
        if key == "RAISE":
            return Open(OptionsMenu(self.game))
        return Open(Lobby(self.game), costly=True)  # so that tapping on does not skip this

    def if_held(self, key: str) -> "Answer | None":
        return Change(play_again, self.game) if key == "DEAL" and not self.game.entry else None

    def describe(self) -> list[str]:
        table, said = self.table, [self._heading() + "."]
        for seat in self._seats():
            facts = [words.ordinal(table.places[seat]) or "Still in", row_label(self.game, seat)]
            said.append(", ".join(facts + list(filter(None, self._figures(seat)))) + ".")
        if self.game.entry:
            said += [f"You have {words.money(self.game.career.bankroll)}.", "DEAL opens the rooms."]
        else:
            said.append("Hold DEAL to play again.")
        way_out = "FOLD goes back." if self.way_out[0] == "FOLD" else "POT opens the options."
        return said + [costliest.OFFER, way_out]

    def draw(self, canvas: Canvas) -> None:
        entry, seats = self.game.entry, self._seats()
        widgets.header(canvas, self._heading(), "")
        for row, seat in enumerate(seats):
            self._draw_seat(canvas, seat, 8 + bool(entry) + 7 * row, 92 if entry else WIDTH - 1)
        if not entry:
            costliest.offer_between(canvas, ("HOLD DEAL", "AGAIN"), self.way_out)
            return
        face = portraits.of(self.game, self.table.names[seats[0]])
        portraits.large_face(canvas, face or portraits.TROPHY, 96, 9)
        canvas.right("YOU HAVE", 43, TINY)
        canvas.right(words.money(self.game.career.bankroll), 50)
        costliest.offer_between(canvas, self.way_out, ("DEAL", "AGAIN"))

    def _seats(self) -> list[int]:
        table = self.table
        return sorted(table.entrants(), key=lambda s: (table.places[s], -table.chips[s], s))

    def _heading(self) -> str:
        champion = self.table.champion()
        return f"{self.table.label(champion)} IS THE CHAMPION" if champion else "STANDINGS SO FAR"

    def _figures(self, seat: int) -> tuple[str, str]:
        """His chips or his prize; and among friends, how long he lasted."""
        table = self.table
        if not table.places[seat]:
            return words.chips(table.chips[seat]), ""
        lasted = words.counted(self.game.record.rows[seat][HANDS], "hand")
        return words.prize(table, seat), "" if self.game.entry else lasted

    def _draw_seat(self, canvas: Canvas, seat: int, y: int, right: int) -> None:
        canvas.text(words.ordinal(self.table.places[seat]) or "in", 1, y)
        wide = canvas.text(row_label(self.game, seat), 20, y)
        figure, lasted = self._figures(seat)
        canvas.right(figure, y, SMALL, 82 if lasted else right)
        canvas.right(lasted.upper(), y + 1, TINY, right)
        if self.game.entry and self.game.record.rows[seat][KIND] == PERSON:
            canvas.flash(18, y - 1, wide + 4, 8)


class FinalStandings(Standings):
    name = "champion"
    cue = "champion"
    way_out = ("POT", "MORE")


def tournament_end(game: Game) -> Screen:
    if game.entry and game.entry.has_won_it_all(game.career, game.table):
        return Ending(game, Standings(game))
    return FinalStandings(game)
