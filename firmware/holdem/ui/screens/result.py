"""Between hands: how the last one ended, everybody's chips, and the free seats.

The game never goes on past news that has not stood long enough to be read. After an early DEAL
that news is shown first, and the game waits at a page that asks for a key.
"""

from micropython import const

from holdem.game.game import Game
from holdem.poker.seats import PERSON, SEATS
from holdem.ui import narration, widgets
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import TINY
from holdem.ui.screens.answers import GO_ON, REDRAW, Change, Deal, Do, Open, Refuse
from holdem.ui.screens.coach.costliest import Costliest
from holdem.ui.screens.options import OptionsMenu
from holdem.ui.screens.paged import Paged
from holdem.ui.screens.result_pages import Page, pages_of, people_out
from holdem.ui.screens.screen import NEVER, Answer, number
from holdem.ui.screens.standings import Standings
from holdem.ui.screens.tournament_pages import tournament_pages

_GLIMPSE_MS = const(300)  # of who won, for one who is skipping to his next turn


class Result(Paged):
    name = "result"
    cue = "win"

    def __init__(self, game: Game, skipping: bool = False) -> None:
        """If he is `skipping` to his next turn, it goes on without a key."""
        super().__init__(game)
        self._stood_ms: dict[str, int] = {}  # by each page's heading
        self.refresh()
        self._leaving = self._skipping = skipping
        self.pages[0].needs_ms = _GLIMPSE_MS * skipping

    def refresh(self) -> None:
        amounts = self.amounts_at(self.hand.betting.big_blind)
        if self.table.in_force("tournament"):
            self.pages = tournament_pages(self.game, self.hand, amounts)
        else:
            self.pages = pages_of(self.table, self.hand, amounts)
        if self.at >= len(self.pages):
            self.at = 0
        self._leaving = self._skipping = False

    def live_keys(self) -> list[str]:
        keys = [str(seat) for seat in SEATS if self.table.is_free(seat)]
        keys += ["FOLD"] * (self.table.is_only_watched() or self._needs_a_person())
        return keys + ["DEAL", "RAISE"] + ["CALL"] * (len(self.pages) > 1)

    def key(self, key: str) -> Answer:
        if key == "DEAL":
            return Do(self._leave, costly=True)
        if key == "CALL":
            self._leaving = self._skipping = False
            return self.turn_by_hand()
        if key == "FOLD":
            return Open((Costliest if self._needs_a_person() else Standings)(self.game))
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

    def step(self, elapsed: int) -> "Answer | None":
        page = self.pages[self.at]
        if self._unread_ms(page):
            self._stood_ms[page.heading] = self._stood_ms.get(page.heading, 0) + elapsed
        if self._leaving:
            return None if self._unread_ms(page) else self._leave()
        return super().step(elapsed)

    def due(self) -> int:
        unread = self._unread_ms(self.pages[self.at])
        return unread if self._leaving else min(unread or NEVER, super().due())

    def has_more_to_show(self) -> bool:
        if self._leaving or self._unread_ms(self.pages[self.at]):
            return True
        return self.turning and 1 < len(self.pages) > self.turns

    def _needs_a_person(self) -> bool:
        table = self.table
        return PERSON not in table.kinds and not (table.champion() or table.is_only_watched())

    def _unread_ms(self, page: Page) -> int:
        return max(0, page.needs_ms - self._stood_ms.get(page.heading, 0))

    def _cycle_seat(self, seat: int) -> None:
        self.game.cycle_seat(seat)
        self.refresh()  # he may no longer be out

    def _leave(self) -> Answer:
        table, self._leaving = self.table, False
        if self._needs_a_person():
            self._skipping = False
            seat = (people_out(table) or [seat for seat in SEATS if table.is_free(seat)])[0]
            return Refuse(f"A person must sit: press {seat}")
        unread = [at for at, page in enumerate(self.pages) if self._unread_ms(page)]
        if not unread:
            if table.champion():
                return Change(table.crown, then=GO_ON)
            return Deal(skipping=self._skipping)
        self.at, self.turning = self.at if self.at in unread else unread[0], False
        self._leaving = not self.pages[self.at].asks_for_a_key
        self._skipping = self._skipping and self._leaving
        return REDRAW

    def describe(self) -> list[str]:
        said: list[str] = self.pages[self.at].describe()
        said += narration.stacks(self.table, self.amounts)
        said += ["DEAL goes on." if self.table.champion() else "DEAL deals the next hand."]
        said += ["FOLD shows your costliest decisions."] * self._needs_a_person()
        return said + ["CALL turns the page."] * (len(self.pages) > 1) + ["POT opens the options."]

    def draw(self, canvas: Canvas) -> None:
        self.pages[self.at].draw(canvas)
        widgets.stacks(canvas, self.table, amounts=self.amounts)
        if self._needs_a_person():  # his game is over, unless he sits down again
            widgets.hint(canvas, "FOLD", "COSTLIEST", 68)
            return
        x = 68 + canvas.pill("DEAL", 68, widgets.FOOTER, TINY, flash=True)
        if len(self.pages) > 1:
            canvas.right(f"CALL:{self.page_count()}", widgets.FOOTER + 1, TINY)
        else:
            canvas.text("POT:MORE", x + 7, widgets.FOOTER + 1, TINY)
