"""The table with a line about what has just happened: a move, a refund, a new street.

`viewer` is the person whose cards stay up, or 0.
"""

from holdem.game.game import Game
from holdem.poker.events import BACK, NEWCOMER_BLIND, Event, phrase
from holdem.poker.hand import Hand
from holdem.ui import felt, widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.screens.passing import Passing
from holdem.ui.screens.screen import Screen


class Move(Passing):
    name = "move"

    def __init__(
        self,
        game: Game,
        viewer: int,
        seat: int,
        message: str,
        cue: str = "",
        beats: int = 1,
        note: str = "",  # for the last line
    ) -> None:
        super().__init__(game, beats)
        self.viewer, self._seat, self._message, self._note = viewer, seat, message, note
        self.cue = cue

    def draw(self, canvas: Canvas) -> None:
        hand = self.hand
        felt.draw(canvas, self.table, hand, self._seat)
        widgets.line(canvas, self._message, felt.MESSAGE)
        if self.table.only_computers_left():
            felt.draw_cards(canvas, hand, [])
            hint = "DEAL: to the result"
        else:
            felt.draw_cards(canvas, hand, hand.holes[self.viewer] if self.viewer else None)
            hint = "DEAL: hurry"
        if self._note:
            widgets.line(canvas, self._note, widgets.FOOTER)
        else:
            widgets.footer(canvas, hint, words.stakes(self.table))


def of_deal(game: Game, viewer: int) -> list[Screen]:
    betting = _hand(game).betting
    notices: list[Screen] = []
    for event in betting.log:
        if event.kind == BACK:
            notices += _of_refund(game, viewer, event)
        elif event.kind == NEWCOMER_BLIND:
            notices.append(Move(game, viewer, event.seat, _said(game, event), "chips", 2))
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
    message, beats = _said(game, move), 1
    if not move.stack:
        message, beats = f"{game.table.label(move.seat)} is ALL IN for {move.total:,}", 2
    cue = "chips" if move.kind in felt.LETTERS else "key"
    notices: list[Screen] = [Move(game, viewer, move.seat, message, cue, beats)]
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
    return [Move(game, viewer, event.seat, _said(game, event), "chips", 3, why)]


def _said(game: Game, event: Event) -> str:
    return f"{game.table.label(event.seat)} {phrase(event)}"


def _hand(game: Game) -> Hand:
    assert game.table.hand
    return game.table.hand
