"""The pages of help that lie behind REVIEW's prompt. They only read the screen that it covers."""

from micropython import const

from holdem.ui import widgets, words
from holdem.ui.canvas import Canvas, width
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.help import hand_order
from holdem.ui.screens.help.glossary import sections_of
from holdem.ui.screens.help.prose import wrap
from holdem.ui.screens.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.ui.screens.help.glossary import Section

_LINES = const(6)  # on a page
_PILL_MARGIN = const(6)


class Help:
    """The order of the hands comes first. Each later page is laid out when it is turned to."""

    def __init__(self, covered: Screen) -> None:
        self._covered = covered
        self.close()

    def close(self) -> None:
        self.is_open = False
        self._unread: list[Section] = []
        self._heading = ""
        self._terms: list[tuple[str, list[str]]] = []  # on this page, each with its lines

    def turn(self) -> None:
        """To the next page. After the last it is closed."""
        if not self.is_open:
            self.is_open, self._unread = True, sections_of(self._covered)
        elif self._unread:
            self._fill_page()
        else:
            self.close()

    def _fill_page(self) -> None:
        self._heading, unread = self._unread[0]
        self._terms, room = [], _LINES
        while unread:
            term, meaning = unread[0]
            lines = wrap(meaning, indent=width(term, TINY) + _PILL_MARGIN)
            room -= len(lines)
            if room < 0:
                return
            self._terms.append((term, lines))
            unread.pop(0)
        self._unread.pop(0)

    def _own_cards(self) -> list[int]:
        """None, unless they are up on the covered screen or he has shown them to the table."""
        covered = self._covered
        hand, alone = covered.hand, covered.table.lone_person()
        if covered.viewer:
            return hand.cards(covered.viewer)
        if covered.name == "all in" and hand.betting.live[alone]:
            return hand.cards(alone)
        return hand.fives[alone]

    def draw(self, canvas: Canvas) -> None:
        if self._terms:
            self._draw_terms(canvas)
        elif own := self._own_cards():
            hand_order.draw(canvas, hand_order.place_of(own))
            canvas.centre("Yours: " + words.hand_name(own).lower(), 49)
        else:
            hand_order.draw(canvas)
        last = "MORE HELP" if self._unread else "THE STACKS"
        widgets.hints(canvas, ("DEAL", "BACK"), ("REVIEW", last))

    def _draw_terms(self, canvas: Canvas) -> None:
        canvas.centre(self._heading, 0, MEDIUM)
        y = 9
        for term, lines in self._terms:
            x = canvas.pill(term, 0, y, TINY) + 2
            for string in lines:
                canvas.text(string, x, y)
                x, y = 0, y + 8

    def describe(self) -> list[str]:
        if self._terms:
            said = [f"Help: {self._heading.lower()}."]
            said += [f"{term}: {' '.join(lines).strip()}" for term, lines in self._terms]
        else:
            said = ["Help."] + hand_order.describe()
            if own := self._own_cards():
                place = hand_order.place_of(own)
                said.append(f"Yours is number {place} of 10: {words.hand_name(own).lower()}.")
        return said + ["REVIEW turns the page, and DEAL goes back to the game."]
