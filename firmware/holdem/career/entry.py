"""One tournament of the career, as it is saved with the game.

The career changes at its buy-in and its finish, and when it is set aside or taken up again. What is
learned in between waits here. An entry counts only while its number is the career's latest change.
"""

from micropython import const

from holdem.career import rates, rooms
from holdem.career.career import BEST_HANDS, Career, best_hands, is_five
from holdem.career.cast import CAST
from holdem.fields import COUNT, list_of, per_seat, require, restore, whole
from holdem.poker import tournament
from holdem.poker.house_rules import is_house_rules
from holdem.poker.rules import LIMIT
from holdem.poker.seats import SEATS
from holdem.poker.shuffle import Stream, shuffled
from holdem.poker.table import Table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from holdem.players.computers import Computers
    from holdem.poker.hand import Hand

OWNER = const(1)  # his seat
NOBODY = const(-1)


class Entry:
    SAVED = {
        "number": COUNT,
        "room": whole(1, rooms.LAST),
        "prizes": list_of(whole(1, 5_000), 3, 1),
        "members": per_seat(whole(NOBODY, len(CAST) - 1)),
        "house": is_house_rules,
        "tally": rates.TALLY,
        "best": BEST_HANDS,
    }

    def __init__(self) -> None:
        self.number = 0  # among the career's changes, of the one that last brought it into play
        self.room = 1
        self.prizes: list[int] = []  # as the room promised them at the buy-in
        self.members = [NOBODY] * 8  # of the cast, by seat
        self.house: dict[str, Any] = {}  # the rules of friends' games, which come back afterwards
        self.tally = rates.blank()
        self.best: list[list[int]] = []  # fives that he has shown

    def level(self) -> str:
        return str(rooms.room(self.room).level)

    def lay_table(self, number: int, name: str, seed: bytes) -> Table:
        """For that room and an owner of that name, with its rivals in random seats."""
        self.room = number
        room, table = rooms.room(self.room), Table()
        self.prizes = list(room.prizes)
        table.rules_name, table.form, table.tournament = "casino", room.form, rooms.RISE_EVERY
        table.limit, table.amount = rooms.FIRST_BLIND, rooms.AMOUNT
        table.cycle_seat(OWNER, name)
        seated = [member for member in shuffled(Stream(seed)) if member in room.rivals]
        for seat, member in enumerate(seated, OWNER + 1):
            self.members[seat] = member
            table.cycle_seat(seat)
            table.cycle_seat(seat)
        self.furnish(table)
        return table

    def introduce(self, career: Career, computers: "Computers") -> None:
        """At the first deal each member takes up his style, and what is known of the owner."""
        for seat in self._rivals():
            computers.styles[seat] = CAST[self.members[seat]].style
        computers.counts[OWNER] = career.habits[self._at_limit()]

    def observe(self, career: Career, table: Table, hand: "Hand", computers: "Computers") -> None:
        """After a payout. The hand that gives the owner his place settles the tournament."""
        if not hand.holes[OWNER]:
            return
        self.tally = rates.added(self.tally, rates.of_hand(hand, OWNER))
        if hand.fives[OWNER]:
            self.best = best_hands(self.best, [hand.fives[OWNER]])
        if self.place(table):
            self.settle(career, table, computers)

    def settle(self, career: Career, table: Table, computers: "Computers") -> None:
        place = self.place(table)
        for seat in self._rivals():
            career.above[self.members[seat]] += table.places[seat] > place
            career.below[self.members[seat]] += table.places[seat] < place
        self.add_to(career, computers)
        career.finish(place, self.prize(table, OWNER))

    def add_to(self, career: Career, computers: "Computers") -> None:
        """Put what has been learned of the owner into the lifetime record."""
        career.hands += self.tally[rates.HANDS]
        career.tally = rates.added(career.tally, self.tally)
        career.best = best_hands(career.best, self.best)
        career.habits = career.habits[:]  # a copy of the career may share the list
        career.habits[self._at_limit()] = computers.counts[OWNER]

    def friends_table(self) -> Table:
        table: Table = restore(Table(), self.house)
        return table

    def is_live(self, career: Career) -> bool:
        return career.playing == self.room and career.changes == self.number

    def place(self, table: Table) -> int:
        return table.places[OWNER]

    def opened(self, career: Career, table: Table) -> str:
        """The name of the room that this tournament has opened, if it has."""
        first_win = self.place(table) == 1 and career.wins(self.room) == 1
        return rooms.room(self.room + 1).name if first_win and self.room < rooms.LAST else ""

    def has_won_it_all(self, career: Career, table: Table) -> bool:
        return self.room == rooms.LAST and self.place(table) == 1 and career.title_at > 0

    def prize(self, table: Table, seat: int) -> int:
        return tournament.prize(tuple(self.prizes), table.places, seat)

    def furnish(self, table: Table) -> None:
        """Give the table the room's money and its rivals' names."""
        table.buy_in, table.prizes = rooms.room(self.room).buy_in, tuple(self.prizes)
        for seat in self._rivals():
            table.names[seat] = table.dealt_names[seat] = CAST[self.members[seat]].name

    def _rivals(self) -> list[int]:
        return [seat for seat in SEATS if self.members[seat] != NOBODY]

    def _at_limit(self) -> bool:
        return bool(rooms.room(self.room).form == LIMIT)


def read_entry(saved: "Any") -> Entry:
    require(type(saved) is dict, "entry")
    if is_five(saved.get("best")):  # an older save kept one hand, and not a list of them
        saved = dict(saved, best=[saved["best"]])
    entry: Entry = restore(Entry(), saved)
    entry.prizes = entry.prizes or list(rooms.EARLIER_PRIZES[entry.room - 1])
    return entry


def restore_entry(saved: "Any", table: Table) -> Entry:
    entry = read_entry(saved)
    require(table.hand and table.in_force("tournament"), "tournament")
    rivals = sorted([member for member in entry.members if member != NOBODY])
    require(rivals == sorted(rooms.room(entry.room).rivals), "cast")
    for seat in range(8):
        entered = bool(table.kinds[seat] or table.places[seat])
        require(entered == (seat == OWNER) + (entry.members[seat] != NOBODY), "cast")
    entry.furnish(table)
    return entry
