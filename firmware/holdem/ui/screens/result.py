"""Between hands: how the last one ended, everybody's chips, and the free seats."""

from holdem.game.game import Game
from holdem.poker.seats import PERSON, SEATS
from holdem.ui import widgets
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import TINY
from holdem.ui.screens.answers import GO_ON, Change, Deal, Open, Refuse
from holdem.ui.screens.options import OptionsMenu
from holdem.ui.screens.paged import Paged
from holdem.ui.screens.passing import Passing
from holdem.ui.screens.result_pages import Page, pages_of, people_out
from holdem.ui.screens.screen import Answer, number
from holdem.ui.screens.standings import Standings
from holdem.ui.screens.tournament_pages import tournament_pages


class Result(Paged):
    name = "result"
    cue = "win"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        if self.table.in_force("tournament"):
            self.pages = tournament_pages(game, self.hand)
        else:
            self.pages = pages_of(self.table, self.hand)

    def live_keys(self) -> list[str]:
        keys = [str(seat) for seat in SEATS if self.table.is_free(seat)]
        keys += ["FOLD"] * self.table.is_only_watched()
        return keys + ["DEAL", "RAISE"] + ["CALL"] * (len(self.pages) > 1)

    def key(self, key: str) -> Answer:
        if key == "DEAL":
            return self._go_on()
        if key == "CALL":
            return self.turn_by_hand()
        if key == "FOLD":
            return Open(Standings(self.game))
        if key == "RAISE":
            return Open(OptionsMenu(self.game))
        if not self.table.can_afford(number(key)):
            return Refuse("No more chips can be bought")
        return Change(self._cycle_seat, number(key))

    def turn(self) -> Answer:
        answer = super().turn()
        if self.at == len(self.pages) - 1 and self.pages[-1].asks_for_a_key:
            self.turning = False
        return answer

    def has_more_to_show(self) -> bool:
        return self.turning and 1 < len(self.pages) > self.turns

    def _cycle_seat(self, seat: int) -> None:
        self.table.cycle_seat(seat)
        self.pages = pages_of(self.table, self.hand)  # he may no longer be out
        if self.at >= len(self.pages):
            self.at = 0

    def _go_on(self) -> Answer:
        table = self.table
        if table.champion():
            return Change(table.crown, then=GO_ON)
        if PERSON not in table.kinds and not table.is_only_watched():
            seat = (people_out(table) or [seat for seat in SEATS if table.is_free(seat)])[0]
            return Refuse(f"A person must sit: press {seat}")
        unseen = self.pages[self.turns + 1 :]
        return Deal([LateNews(self.game, page) for page in unseen if page.is_news])

    def draw(self, canvas: Canvas) -> None:
        self.pages[self.at].draw(canvas)
        widgets.stacks(canvas, self.table)
        x = 68 + canvas.pill("DEAL", 68, widgets.FOOTER, TINY, flash=True)
        if len(self.pages) > 1:
            canvas.right(f"CALL:{self.page_count()}", widgets.FOOTER + 1, TINY)
        else:
            canvas.text("POT:MENU", x + 7, widgets.FOOTER + 1, TINY)


class LateNews(Passing):
    """A page of the result that a quick DEAL would have skipped."""

    name = "late news"
    worth_seeing = True

    def __init__(self, game: Game, page: Page) -> None:
        super().__init__(game, 3)
        self._page = page

    def draw(self, canvas: Canvas) -> None:
        self._page.draw(canvas)
        widgets.stacks(canvas, self.table)
