"""One game's advice and grades: the hands that wait for theirs, and the marks that are kept.

Grading is done in spare time, and asks for no save. A start from an older save grades the same
hands again, with the same result, and the rating knows which of them it has counted.
"""

from micropython import const

from holdem.fields import dump, list_of, restore
from holdem.players.coach.advice import GOOD
from holdem.players.coach.coach import Coach
from holdem.poker.actions import TURN
from holdem.poker.seats import PERSON, SEATS
from holdem.study.marks import Mark, is_a_mark, marks_of
from holdem.study.played_hand import PlayedHand
from holdem.study.rating import REMEMBERED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from holdem.players.coach.advice import Advice
    from holdem.players.coach.coach import Company
    from holdem.poker.hand import Hand
    from holdem.poker.table import Table
    from holdem.study.progress import Progress

COSTLIEST = const(3)  # decisions are kept for each person
_MOST_WAITING = REMEMBERED // 2
_MOST_MARKS = const(200)


def _is_a_played_hand(saved: "Any") -> bool:
    played: PlayedHand = restore(PlayedHand(), saved)
    return played.is_sound()


class Grading:
    SAVED = {
        "waiting": list_of(_is_a_played_hand, _MOST_WAITING),
        "last": list_of(is_a_mark, _MOST_MARKS),
        "costliest": list_of(is_a_mark, 7 * COSTLIEST),
    }

    def __init__(self) -> None:
        self.waiting: list[dict[str, Any]] = []  # each a PlayedHand, the oldest first
        self.last: list[list[Any]] = []  # the marks of the hand that is over, until the next deal
        self.costliest: list[list[Any]] = []
        self._coach: Coach | None = None  # of the hand in play
        self._given: dict[int, Advice] = {}  # in that hand, by place in its log
        self._given_before: dict[str, dict[int, Advice]] = {}  # in those that wait, by their ids
        self._work: Iterator[bool | None] | None = None

    def advise(
        self, hand: "Hand", company: "Company", trials: "int | None" = None
    ) -> "Generator[None, None, Advice]":
        """For the person to act. Yields between slices, and may be dropped at any of them."""
        at, is_cut = len(hand.betting.log), hand.betting.log.is_cut()
        if at in self._given and not is_cut:
            return self._given[at]
        coach, self._coach = self._coach, None  # one that is left half-way is of no more use
        if not coach or is_cut or coach.seat != hand.betting.turn:
            coach = Coach(hand, company, trials)
        advice = yield from coach.advise()
        if hand.betting.street < TURN:  # on the river, a computer's solver needs the room
            self._coach = coach
        if not is_cut:
            self._given[at] = advice
        return advice

    def begin_hand(self, table: "Table", newcomers: list[int]) -> None:
        """Nobody is shown another's hidden cards, nor the mistakes of the last to hold his seat."""
        self._coach, self._given, self.last = None, {}, []
        alone = table.lone_person()
        self.costliest = [
            list(mark)
            for mark in self._costliest()
            if mark.seat == alone or (mark.shown and mark.seat not in newcomers)
        ]

    def note_hand(self, table: "Table", company: "Company", key: str) -> None:
        """Before the payout. No other hand has that `key`."""
        hand, alone = table.hand, table.lone_person()
        assert hand
        people = [seat for seat in SEATS if table.dealt_kinds[seat] == PERSON]
        graded = [seat for seat in people if seat == alone or hand.fives[seat]]
        if graded and len(self.waiting) < _MOST_WAITING:
            played = PlayedHand()
            played.copy_from(hand, table.rules_name, company, graded)
            played.id, played.number, played.rated = key, table.hands, alone
            self.waiting = self.waiting + [dump(played)]
            self._given_before[key] = self._given
        self._coach, self._given = None, {}

    def has_work(self) -> bool:
        return bool(self.waiting)

    def work(self, table: "Table", progress: "Progress", trials: "int | None" = None) -> None:
        """One slice."""
        self._work = self._work or self._grade_the_oldest(table, progress, trials)
        if next(self._work):
            self._work = None

    def of_last_hand(self, table: "Table") -> list[Mark]:
        return _on_show([Mark(*mark) for mark in self.last], table)

    def costliest_decisions(self, table: "Table") -> list[Mark]:
        """By seat, and the dearest of each first."""
        return _on_show(self._costliest(), table)

    def _costliest(self) -> list[Mark]:
        return [Mark(*mark) for mark in self.costliest]

    def _grade_the_oldest(
        self, table: "Table", progress: "Progress", trials: "int | None"
    ) -> "Iterator[bool | None]":
        played: PlayedHand = restore(PlayedHand(), self.waiting[0])
        marks = yield from marks_of(played, self._given_before.pop(played.id, {}), trials)
        yield None
        self.waiting = self.waiting[1:]
        if played.number == table.hands:
            self.last = [list(mark) for mark in marks]
        self._keep_the_costliest([mark for mark in marks if mark.grade != GOOD and mark.cost])
        if played.rated and progress.rating.count(played.id, marks):
            progress.note_change()
        yield True

    def _keep_the_costliest(self, mistakes: list[Mark]) -> None:
        marks = self._costliest() + mistakes
        marks.sort(key=lambda mark: (mark.seat, -mark.cost, mark.hand, mark.at))
        self.costliest = [
            list(mark)
            for at, mark in enumerate(marks)
            if at < COSTLIEST or marks[at - COSTLIEST].seat != mark.seat
        ]


def _on_show(marks: list[Mark], table: "Table") -> list[Mark]:
    alone = table.lone_person()
    return [mark for mark in marks if mark.shown or mark.seat == alone]
