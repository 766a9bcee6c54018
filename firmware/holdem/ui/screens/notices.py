"""The table with a line about what has just happened: a move, a refund, a new street.

`viewer` is the person whose cards stay up, or 0.
"""

from micropython import const

from holdem.game.game import Game
from holdem.poker.events import BACK, NEWCOMER_BLIND, Event
from holdem.poker.hand import Hand
from holdem.poker.seats import PERSON
from holdem.ui import felt, narration, portraits, widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import TINY
from holdem.ui.screens.passing import Passing
from holdem.ui.screens.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable


class Move(Passing):
    name = "move"

    def __init__(
        self,
        game: Game,
        viewer: int,
        seat: int,
        message: "str | Event",
        cue: str = "",
        beats: int = 1,
        note: str = "",  # for the last line
    ) -> None:
        super().__init__(game, beats)
        self.viewer, self._seat, self._message, self._note = viewer, seat, message, note
        self.cue = cue

    def describe(self) -> list[str]:
        table, hand, amounts = self.table, self.hand, self.amounts
        said = [self._words(amounts.said) + "."] + [self._note + "."] * bool(self._note)
        said += [each for each in narration.felt(table, hand, amounts) if each != said[0]]
        if self.viewer and not table.only_computers_left():
            said.append(narration.hole(table, hand, self.viewer))
        return said + ["Hold FOLD to skip to the next hand."] * self._offers_skip()

    def draw(self, canvas: Canvas) -> None:
        table, hand, amounts = self.table, self.hand, self.amounts
        face = portraits.of(self.game, table.names[self._seat])
        felt.draw(canvas, table, hand, self._seat, amounts, face)
        widgets.line(canvas, self._words(amounts.full), felt.MESSAGE)
        if table.only_computers_left():
            felt.draw_cards(canvas, hand, [])
            hint = "DEAL: to the result"
        else:
            felt.draw_cards(canvas, hand, hand.holes[self.viewer] if self.viewer else None)
            hint = "DEAL: hurry"
        if self._offers_skip():  # where his cards were
            for row, string in enumerate(("HOLD FOLD:", "NEXT", "HAND")):
                canvas.centre(string, felt.CARDS + 2 + 7 * row, TINY, 18)
        if self._note:
            widgets.line(canvas, self._note, widgets.FOOTER)
        else:
            widgets.footer(canvas, hint, felt.corner(table))

    def _words(self, spell: "Callable[[int], str]") -> str:
        told = self._message
        return told if isinstance(told, str) else narration.move(self.table, told, spell)

    def _offers_skip(self) -> bool:
        return self.table.only_computers_left() and PERSON in self.table.kinds and not self._note


def of_deal(game: Game, viewer: int) -> list[Screen]:
    betting = _hand(game).betting
    notices: list[Screen] = []
    for event in betting.log:
        if event.kind == BACK:
            notices += _of_refund(game, viewer, event)
        elif event.kind == NEWCOMER_BLIND:
            notices.append(Move(game, viewer, event.seat, event, "chips", 2))
    if not game.awaited() or betting.frozen:
        message = "ALL IN on the blind" if betting.frozen else "The cards are dealt"
        notices.append(Move(game, viewer, betting.turn, message))
    return notices


def of_last_move(game: Game, viewer: int) -> list[Screen]:
    """The move, and the refunds that it brought about."""
    latest: list[Event] = []
    for event in _hand(game).betting.log:
        if event.chosen:
            latest.clear()
        latest.append(event)
    move = latest[0]
    beats = 1 if move.stack else 2
    cue = "chips" if move.kind in felt.LETTERS else "key"
    notices: list[Screen] = [Move(game, viewer, move.seat, move, cue, beats)]
    for refund in latest[1:]:
        notices += _of_refund(game, viewer, refund)
    return notices


def of_street(game: Game, viewer: int) -> Screen:
    betting = _hand(game).betting
    name = words.STREETS[betting.street]
    if betting.turn:
        return Move(game, viewer, betting.turn, name, "card")
    return Move(game, viewer, 0, f"ALL IN: {name.lower()}", "card", 2)


def _of_refund(game: Game, viewer: int, event: Event) -> list[Screen]:
    betting = _hand(game).betting
    if sum(betting.live) < 2:
        return []  # one who has won by folds need not be told that he keeps his own bet
    why = "Nobody could match it" if betting.rules.side_pots else f"The ALL IN was {event.total:,}"
    return [Move(game, viewer, event.seat, event, "chips", 3, why)]


def _hand(game: Game) -> Hand:
    assert game.table.hand
    return game.table.hand
