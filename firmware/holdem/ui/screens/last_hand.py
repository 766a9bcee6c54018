"""The last hand, a step at a time, with the coach's marks. The history's story holds no secret."""

from micropython import const

from holdem.game.game import Game
from holdem.game.story import BOARD, SHOW, SIDE_WIN, WIN, Story, story
from holdem.poker.actions import BOARD_SIZES
from holdem.poker.events import ANTE, BACK, Event, phrase
from holdem.study.marks import Mark
from holdem.ui import cards, felt, widgets, words
from holdem.ui.amounts import Amounts
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.fonts import TINY
from holdem.ui.screens.answers import REDRAW, Back
from holdem.ui.screens.coach import panel
from holdem.ui.screens.coach.graded import Graded
from holdem.ui.screens.screen import NUMBERS, Answer, number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_END = const(5)  # keys 1 to 4 are the streets
_AFTER_THE_BETTING = {SHOW: "SHW", WIN: "WIN", SIDE_WIN: "WIN"}


class LastHand(Graded):
    name = "last hand"

    def __init__(self, game: Game) -> None:
        self._story = Story(story(game.table))
        self._steps = list(self._story.steps())
        self._at = 0
        self._viewer = game.table.lone_person()  # who sees his own cards throughout
        # The step for each place in the hand's log.
        self._logged = [at for at, step in enumerate(self._steps) if step.kind != BOARD]
        super().__init__(game)

    @property
    def amounts(self) -> Amounts:
        return self.amounts_at(self._story.big_blind)

    def read_marks(self) -> list[Mark]:
        marks = self.game.grading.of_last_hand(self.table)
        return [mark for mark in marks if mark.at < len(self._story.log)]

    def live_keys(self) -> list[str]:
        return [key for key in NUMBERS + ("DEAL", "CALL") if self._places(key)] + ["FOLD"]

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        self._at = self._places(key)[0]
        return REDRAW

    def _places(self, key: str) -> list[int]:
        """The step that the key leads to comes first; there may be none."""
        steps, digit = self._steps, number(key)
        if key == "CALL":
            graded = [self._logged[mark.at] for mark in self.marks]
            return [at for at in graded if at > self._at] + graded
        if 0 < digit < _END:
            return [at for at, step in enumerate(steps) if step.street == digit - 1]
        at = len(steps) - 1 if digit == _END else self._at + (-1 if digit == 6 else 1)
        return [at] if 0 <= at < len(steps) else []

    def draw(self, canvas: Canvas) -> None:
        hand, step, spell = self._story, self._steps[self._at], self.amounts.full
        seat = step.seat
        left = f"{hand.labels[seat]} {spell(step.stack)}" if seat else f"HAND {hand.number}"
        widgets.header(canvas, left, f"POT {spell(self._pot(step))}")
        felt.draw_seats(canvas, hand.labels, self._moves(), hand.dealer, seat)
        sentence = self._sentence(step, spell)
        if width(sentence.upper(), TINY) > WIDTH:  # the first line has his name too
            sentence = words.sentence(sentence.partition(" ")[2])
        widgets.line(canvas, sentence, felt.MESSAGE)
        if mark := self._mark():
            panel.draw_mark(canvas, mark, self.amounts)
            return
        cards.seven(canvas, self._hole(step), hand.board[: BOARD_SIZES[step.street]], felt.CARDS)
        if step.kind == SHOW:
            for card, x in zip(hand.holes[seat] + hand.board, cards.COLUMNS):
                if card in hand.fives[seat]:
                    cards.pick_out(canvas, x, felt.CARDS)
        grades = self.marks and self._at % 2 == 0  # there is room for only one of these at a time
        widgets.hints(canvas, ("CALL", "GRADES") if grades else ("1-5", "JUMP"), ("FOLD", "DONE"))
        widgets.hint(canvas, "6 7", "STEP", 53)

    def describe(self) -> list[str]:
        hand, step, amounts = self._story, self._steps[self._at], self.amounts
        mark, board = self._mark(), hand.board[: BOARD_SIZES[step.street]]
        said = [f"The replay of hand {hand.number}.", f"{hand.labels[hand.dealer]} is the dealer."]
        said += [f"The board is {words.cards(board)}."] * bool(board)
        if hole := mark.cards[:2] if mark else self._hole(step):
            said.append(f"{hand.labels[step.seat or self._viewer]} holds {words.cards(hole)}.")
        said.append(f"Step {self._at + 1}: {self._sentence(step, amounts.said)}.")
        said.append(f"The pot is {amounts.said(self._pot(step))}.")
        said += panel.say_mark(mark, amounts) if mark else []
        said += ["CALL goes to the next grade."] * bool(self.marks)
        return said + ["7 steps on, 6 back, 1 to 5 jump, and FOLD leaves."]

    def _mark(self) -> "Mark | None":
        here = [mark for mark in self.marks if self._logged[mark.at] == self._at]
        return here[0] if here else None

    def _pot(self, step: Event) -> int:
        return sum(self._story.won.values()) if step.kind in (WIN, SIDE_WIN) else int(step.pot)

    def _moves(self) -> list[str]:
        """What stands under each seat."""
        steps = self._steps[: self._at + 1]
        events = [step for step in steps if step.seat and step.kind not in _AFTER_THE_BETTING]
        moves = felt.marks(events, steps[-1].street, amounts=self.amounts)
        for step in steps:
            moves[step.seat] = _AFTER_THE_BETTING.get(step.kind, moves[step.seat])
        return moves

    def _hole(self, step: Event) -> "list[int] | None":
        """That seat's cards once the table saw them; between turns, the viewer's."""
        holes, seat = self._story.holes, step.seat or self._viewer
        if seat not in holes:
            return []
        shown = step.kind in _AFTER_THE_BETTING and self._story.fives[seat]
        return holes[seat] if shown or seat == self._viewer else None

    def _sentence(self, step: Event, spell: "Callable[[int], str]") -> str:
        hand = self._story
        if step.kind == BOARD:
            return words.STREETS[step.street]
        label = hand.labels[step.seat]
        if step.kind == SHOW:
            return f"{label}: {words.hand_name(hand.fives[step.seat]).lower()}"
        if step.kind in (WIN, SIDE_WIN):
            pot = ", side pot" if step.kind == SIDE_WIN else ", main pot" if hand.pots[1:] else ""
            return f"{label} wins {spell(-step.chips)}{pot}"
        amount = abs(step.chips) if step.kind in (BACK, ANTE) else step.total
        return f"{label} {phrase(step).replace(words.chips(amount), spell(amount))}"
