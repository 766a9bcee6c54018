"""The end of a hand: who won each pot with what, everybody's chips, and the free seats."""

from micropython import const

from holdem.poker.evaluator import best_five, rank_name, score
from holdem.poker.seats import PERSON
from holdem.ui import cards, widgets, words
from holdem.ui.fonts import SMALL, TINY
from holdem.ui.screens.screen import Paged, Passing, Screen, number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.ui.canvas import Canvas
    from holdem.ui.ui import Ui

    Page = tuple[str, list[int], str]  # a title, five cards or none, and a note


def awards(ui: "Ui") -> list[Screen]:
    """When there is more to tell than one pot, each page passes once before the result waits."""
    pages = Result(ui).pages
    return [Award(ui, page) for page in pages] if len(pages) > 1 else []


def _draw_page(canvas: "Canvas", page: "Page") -> None:
    heading, five, note = page
    widgets.title(canvas, heading)
    if not five:
        widgets.line(canvas, note or "Everybody else folded", 19)
        canvas.fill(0, widgets.GRID - 3, 128, 1)
        return
    for place, card in enumerate(five):
        cards.face_up(canvas, card, 18 * place, 12)
    name = words.sentence(rank_name(score(five))).split()
    half = (len(name) + 1) // 2
    lines = [" ".join(part) for part in (name[:half], name[half:]) if part]
    y = 23 - 4 * len(lines) - (4 if note else 0)
    for row, string in enumerate(lines):
        canvas.centre(string, y + 8 * row, SMALL, 110)
    canvas.centre(note, 29, TINY, 110)


class Result(Paged):
    name = "result"

    def __init__(self, ui: "Ui") -> None:
        super().__init__(ui)
        table, pages = self.table, self._pots() + self._missed()
        risen = table.rise_every and table.big_blind() == 2 * self.hand.betting.big_blind
        if risen and not table.champion():
            pages.append(("BLINDS DOUBLE", [], f"The next hand is {words.stakes(table)}"))
        self.pages = pages

    def _pots(self) -> "list[Page]":
        pots, pages = self.hand.awards(), []
        for place, (chips, winners) in enumerate(pots):
            names = " ".join([self.table.dealt_label(seat) for seat in winners])
            heading = f"{names} {'SPLIT' if winners[1:] else 'WINS'} {words.chips(chips)}"
            note = f"SIDE POT {place}" if place else "MAIN POT" if pots[1:] else ""
            pages.append((heading, self.hand.fives[winners[0]], note))
        return pages

    def _missed(self) -> "list[Page]":
        hand, pages = self.hand, []
        for seat in hand.showing_order():
            if score(hand.fives[seat]) < score(hand.cards(seat)):
                heading = f"{self.table.dealt_label(seat)} MISSED THIS"
                pages.append((heading, best_five(hand.cards(seat)), ""))
        return pages

    def key(self, key: str) -> bool:
        ui, table, seat = self.ui, self.table, number(key)
        if seat and table.is_free(seat):
            if not table.can_afford(seat):
                return self.refuse("No more chips can be bought")
            table.cycle_seat(seat)
            ui.unsaved = True
        elif key == "RAISE":
            from holdem.ui.screens.options import OptionsScreen

            ui.show(OptionsScreen(ui))
        elif key != "DEAL":
            return False
        elif table.champion():
            table.crown()
            ui.unsaved, ui.cue = True, "champion"
            ui.flow.go_on()
        elif PERSON not in table.kinds:
            return self.refuse("A person must take a seat")
        else:
            ui.flow.deal()
        return True

    def draw(self, canvas: "Canvas") -> None:
        if self.complaint:
            widgets.title(canvas, "NOT YET", 4)
            canvas.centre(self.complaint, 19)
        else:
            _draw_page(canvas, self.page())
        widgets.stacks(canvas, self.table)
        x = 68 + canvas.pill("DEAL", 68, widgets.FOOTER, TINY, flash=True)
        canvas.text("POT:MENU", x + 7, widgets.FOOTER + 1, TINY)


class Award(Passing):
    def __init__(self, ui: "Ui", page: "Page") -> None:
        super().__init__(ui, 3)
        self._page = page

    def draw(self, canvas: "Canvas") -> None:
        _draw_page(canvas, self._page)
        widgets.stacks(canvas, self.table)
