"""How each seat has fared in this game.

It is saved after every action, so it must stay small: cards and stacks are kept as letters, and
the graph drops every other point when it is full.
"""

from micropython import const

from holdem.fields import COUNT, letters, per_seat, whole
from holdem.poker.actions import BET, CALL, RAISE
from holdem.poker.evaluator import score
from holdem.poker.rules import MOST_CHIPS
from holdem.poker.seats import COMPUTER, PERSON, SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from holdem.poker.hand import Hand
    from holdem.poker.table import Table

KIND, HANDS, PLAYED, SHOWDOWNS, BIGGEST_POT, BEST, LINE = range(7)  # a seat's row
POINTS = 14
FIRST_CARD = const(40)  # the letter for card 0
EVEN = const(80)  # the letter for the starting amount
REACH = const(45)  # the most steps either side of it


def _spelled(codes: list[int]) -> str:
    return bytes(codes).decode()


def _is_row(row: "Any") -> bool:
    if type(row) is not list or len(row) != 7:
        return bool(row == [])
    return (
        row[KIND] in (PERSON, COMPUTER)
        and all(map(COUNT, row[HANDS:BEST]))
        and letters(FIRST_CARD, FIRST_CARD + 51, 5)(row[BEST])
        and len(row[BEST]) == len(set(row[BEST].encode())) in (0, 5)
        and letters(EVEN - REACH, EVEN + REACH, POINTS)(row[LINE])
    )


class Record:
    SAVED = {
        "rows": per_seat(_is_row),
        "every": whole(1, 1 << 28),
        "step": whole(1, MOST_CHIPS),
        "joined": per_seat(COUNT),
    }

    def __init__(self) -> None:
        self.rows: list[list[Any]] = [[] for _ in range(8)]  # empty if nobody has sat there
        self.joined = [0] * 8  # hands dealt before that player's first
        self.every = 1  # hands between the graph's points
        self.step = 1  # chips between one letter and the next

    def begin_hand(self, table: "Table", newcomers: list[int]) -> None:
        for seat in table.players():
            if seat in newcomers or not self.rows[seat]:
                self.rows[seat] = [table.kinds[seat], 0, 0, 0, 0, "", ""]
                self.joined[seat] = table.hands - 1

    def observe(self, table: "Table", hand: "Hand") -> None:
        """After the payout. Only hands that were shown can be a seat's best."""
        played = {event.seat for event in hand.betting.log if event.kind in (CALL, BET, RAISE)}
        # A side pot that nobody else could win was not won at the showdown.
        contested = [won for won, pot in zip(hand.awards(), hand.pots()) if len(pot[1]) > 1]
        winners = [seat for _, seats in contested for seat in seats]
        for seat in SEATS:
            row, five = self.rows[seat], hand.fives[seat]
            if row and hand.holes[seat]:
                row[HANDS] += 1
                row[PLAYED] += seat in played
                row[SHOWDOWNS] += seat in winners
                row[BIGGEST_POT] = max(row[BIGGEST_POT], hand.won[seat])
                if five and (not row[BEST] or score(five) > score(self.best(seat))):
                    row[BEST] = _spelled([FIRST_CARD + card for card in five])
        if table.hands % self.every == 0:
            self._plot(table)

    def best(self, seat: int) -> list[int]:
        return [letter - FIRST_CARD for letter in self.rows[seat][BEST].encode()]

    def line(self, table: "Table", seat: int) -> list[tuple[int, int]]:
        """(hands dealt, chips) from when he sat down to now, or to when he went out."""
        row, joined = self.rows[seat], self.joined[seat]
        points = [(joined, table.amount)]
        hands = joined - joined % self.every
        for letter in row[LINE].encode():
            hands += self.every
            points.append((hands, max(0, table.amount + (letter - EVEN) * self.step)))
        last = joined + row[HANDS]
        stayed = table.kinds[seat] and seat not in table.newcomers
        now = table.chips[seat] if stayed else table.taken[seat]
        return [point for point in points if point[0] < last] + [(last, now)]

    def _plot(self, table: "Table") -> None:
        seats = [seat for seat in table.players() if self.rows[seat]]
        for seat in seats:
            gain = table.chips[seat] - table.amount
            factor = 1
            while abs(gain) > REACH * self.step * factor:
                factor *= 2
            if factor > 1:
                self._coarsen(factor)
            row = self.rows[seat]
            letter = _spelled([EVEN + (gain + self.step // 2) // self.step])
            row[LINE] = (row[LINE] + letter)[-POINTS:]
        if table.hands >= POINTS * self.every:
            self._thin()

    def _coarsen(self, factor: int) -> None:
        self.step *= factor
        for row in self.rows:
            if row:
                steps = [(letter - EVEN + factor // 2) // factor for letter in row[LINE].encode()]
                row[LINE] = _spelled([EVEN + each for each in steps])

    def _thin(self) -> None:
        for row, joined in zip(self.rows, self.joined):
            if row:
                first_kept = 1 - joined // self.every % 2
                row[LINE] = _spelled(list(row[LINE].encode())[first_kept::2])
        self.every *= 2
