"""The end of a game: the champion, and then each seat's record in turn."""

from holdem.game.game import Game
from holdem.poker.seats import PERSON, leftwards
from holdem.ui.canvas import WIDTH, Canvas, fitting
from holdem.ui.fonts import MEDIUM, SMALL
from holdem.ui.screens.answers import Change, Deal, Open, Resume
from holdem.ui.screens.coach import costliest
from holdem.ui.screens.options import OptionsMenu
from holdem.ui.screens.paged import Paged
from holdem.ui.screens.record import describe_record, draw_record
from holdem.ui.screens.screen import Answer


def play_again(game: Game) -> Answer:
    """The same players start a new game, at setup if they are too few."""
    game.seat_again()
    table = game.table
    return Deal() if table.players()[1:] and PERSON in table.kinds else Resume()


class Champion(Paged):
    name = "champion"
    cue = "champion"
    page_ms = 5_000

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.pages = leftwards(self.table.champion() - 1, game.record.rows)

    def live_keys(self) -> tuple[str, ...]:
        return ("RAISE", costliest.KEY)

    def key(self, key: str) -> Answer:
        return Open((OptionsMenu if key == "RAISE" else costliest.Costliest)(self.game))

    def if_held(self, key: str) -> "Answer | None":
        return Change(play_again, self.game) if key == "DEAL" else None

    def describe(self) -> list[str]:
        said = [f"{self.table.label(self.table.champion())} is the champion."]
        said += ["Hold DEAL to play again.", costliest.OFFER, "POT opens the options."]
        return said + describe_record(self.game, self.pages[self.at])

    def draw(self, canvas: Canvas) -> None:
        heading = f"{self.table.label(self.table.champion())} IS THE CHAMPION"
        canvas.centre(heading, 1, fitting(heading, WIDTH - 2, MEDIUM, SMALL))
        canvas.flash(0, 0, WIDTH, 9)
        draw_record(canvas, self.game, self.pages[self.at])
        costliest.offer_between(canvas, ("HOLD DEAL", "AGAIN"), ("POT", "MORE"))
