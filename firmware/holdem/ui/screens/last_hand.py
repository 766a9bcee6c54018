"""The last hand, a step at a time. It shows the history's story, which holds no secret."""

from micropython import const

from holdem.game.game import Game
from holdem.game.story import BOARD, SHOW, SIDE_WIN, WIN, Story, story
from holdem.poker.actions import BOARD_SIZES
from holdem.poker.events import Event, phrase
from holdem.poker.rules import RULES
from holdem.poker.seats import PERSON
from holdem.ui import cards, felt, widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.screens.answers import REDRAW, Back
from holdem.ui.screens.screen import NUMBERS, Answer, Screen, number

_END = const(5)  # keys 1 to 4 are the streets
_AFTER_THE_BETTING = {SHOW: "SHW", WIN: "WIN", SIDE_WIN: "WIN"}


class LastHand(Screen):
    name = "last hand"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        table = self.table
        self._story = Story(story(table))
        self._steps = list(self._story.steps())
        self._at = 0
        # A person who played alone sees his own cards throughout, until another sits down.
        people = set(self._story.people)
        people.update([seat for seat in table.newcomers if table.kinds[seat] == PERSON])
        self._viewer = people.pop() if len(people) == 1 else 0

    def live_keys(self) -> list[str]:
        return [key for key in NUMBERS + ("DEAL",) if self._places(key)] + ["FOLD"]

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        self._at = self._places(key)[0]
        return REDRAW

    def _places(self, key: str) -> list[int]:
        """The step that the key leads to comes first; there may be none."""
        steps, digit = self._steps, number(key)
        if 0 < digit < _END:
            return [at for at, step in enumerate(steps) if step.street == digit - 1]
        at = len(steps) - 1 if digit == _END else self._at + (-1 if digit == 6 else 1)
        return [at] if 0 <= at < len(steps) else []

    def draw(self, canvas: Canvas) -> None:
        hand, so_far = self._story, self._steps[: self._at + 1]
        step = so_far[-1]
        seat = step.seat
        left = f"{hand.labels[seat]} {words.chips(step.stack)}" if seat else f"HAND {hand.number}"
        pot = sum(hand.won.values()) if step.kind in (WIN, SIDE_WIN) else step.pot
        widgets.header(canvas, left, f"POT {words.chips(pot)}")
        felt.draw_seats(canvas, hand.labels, self._marks(so_far), hand.dealer, seat)
        widgets.line(canvas, self._sentence(step), felt.MESSAGE)
        cards.seven(canvas, self._hole(step), hand.board[: BOARD_SIZES[step.street]], felt.CARDS)
        if step.kind == SHOW:
            for card, x in zip(hand.holes[seat] + hand.board, cards.COLUMNS):
                if card in hand.fives[seat]:
                    cards.pick_out(canvas, x, felt.CARDS)
        widgets.hints(canvas, ("1-5", "JUMP"), ("FOLD", "DONE"))
        widgets.hint(canvas, "6 7", "STEP", 43)

    def _marks(self, steps: list[Event]) -> list[str]:
        hand = self._story
        moves = [step for step in steps if step.seat and step.kind not in _AFTER_THE_BETTING]
        side_pots = RULES[hand.rules_name].side_pots
        marks = felt.marks(moves, steps[-1].street, side_pots)
        for step in steps:
            marks[step.seat] = _AFTER_THE_BETTING.get(step.kind, marks[step.seat])
        return marks

    def _hole(self, step: Event) -> "list[int] | None":
        """That seat's cards once the table saw them; between turns, the viewer's."""
        holes, seat = self._story.holes, step.seat or self._viewer
        if not seat:
            return []
        shown = step.kind in _AFTER_THE_BETTING and self._story.fives[seat]
        return holes[seat] if shown or seat == self._viewer else None

    def _sentence(self, step: Event) -> str:
        hand = self._story
        if step.kind == BOARD:
            return words.STREETS[step.street]
        label = hand.labels[step.seat]
        if step.kind == SHOW:
            return f"{label}: {words.hand_name(hand.fives[step.seat]).lower()}"
        if step.kind in (WIN, SIDE_WIN):
            pot = ", side pot" if step.kind == SIDE_WIN else ", main pot" if hand.pots[1:] else ""
            return f"{label} wins {words.chips(-step.chips)}{pot}"
        return f"{label} {phrase(step)}"
