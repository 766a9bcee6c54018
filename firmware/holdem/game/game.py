"""The game as a whole, and its snapshot, which restoring.py reads back."""

import binascii

from micropython import const

from holdem.career.career import Career
from holdem.career.entry import Entry
from holdem.fields import dump
from holdem.game.options import Options
from holdem.game.record import Record
from holdem.players.computers import Computers
from holdem.poker.dealing import Rig
from holdem.poker.hand import SHOWDOWN, Hand
from holdem.poker.rules import RULES
from holdem.poker.seats import PERSON
from holdem.poker.shuffle import mix
from holdem.poker.table import Table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Game:
    def __init__(self) -> None:
        self.options = Options()
        self.pool = b""  # stirred at every deal, so deals differ even if the entropy is stuck
        self.ended: Any = None  # the snapshot of a game that NEW GAME ended, until the next START
        self.rig = Rig()
        self.career: Career | None = None
        self.load_career: Callable[[], Career] | None = None  # the saver supplies this
        self._begin(Table())

    def level(self) -> str:
        """The computers'."""
        return self.entry.level() if self.entry else self.options.level

    def open_career(self) -> "Career":
        if not self.career:
            self.career = self.load_career() if self.load_career else Career()
            if self.entry and not (self.place() or self.entry.is_live(self.career)):
                self.new_game()  # the career that bought into it has been lost or replaced
            if self.career.playing and not (self.entry and self.entry.is_live(self.career)):
                self.career.lose_game()
        return self.career

    def place(self) -> int:
        """The owner's in a tournament of the career, once he has finished; otherwise 0."""
        return self.entry.place(self.table) if self.entry else 0

    def enter(self, room: int, waived: bool = False) -> None:
        """Buy into a room of the career. The first deal must follow before the game is saved."""
        career, entry = self.open_career(), Entry()
        friends = self.entry.friends_table() if self.entry else self.table
        table = entry.lay_table(room, friends, self.pool + b"seats")
        self.rig.check(RULES[table.rules_name], table.kinds)  # before any money moves
        career.buy_in(room, waived)
        entry.number = career.changes
        self._begin(table, entry)

    def deal(self, entropy: bytes) -> list[tuple[int, int]]:
        """Start the next hand. Returns the cards that were cut for the first deal, if any."""
        newcomers = self.table.newcomers
        pool = mix(self.pool + entropy)
        cut = self.table.deal(pool, self.rig)
        self.pool, self.rig, self.ended = pool, Rig(), None
        # The computers' chance is a hash apart from the deck's, and reveals nothing about it.
        self.computers.begin_hand(mix(pool + b"computers"), newcomers)
        self.record.begin_hand(self.table, newcomers)
        if self.entry and newcomers:
            self.entry.introduce(self.open_career(), self.computers)
        return cut

    def awaited(self) -> int:
        """The person whom the hand waits for, or 0."""
        hand, seat = self.table.hand, 0
        if hand:
            seat = hand.betting.turn
            picking = hand.betting.rules.players_pick and not self.options.auto_pick
            if picking and hand.stage() == SHOWDOWN:
                seat = hand.next_to_show()
        return seat if self.table.kinds[seat] == PERSON else 0

    def settle(self, hand: Hand) -> None:
        self.table.settle(hand)
        self.computers.observe(hand)
        self.record.observe(self.table, hand)
        if self.entry:
            self.entry.observe(self.open_career(), self.table, hand, self.computers)

    def new_game(self) -> None:
        if self.entry:  # it is never kept in `ended`: a forfeit is for good
            self.entry.leave(self.open_career(), self.computers)
            self._begin(self.entry.friends_table())
        elif self.table.hand:
            self.ended = self._dump_play()
        self._begin(self.table.cleared())

    def dump(self) -> "dict[str, Any]":
        """It carries the career until that is in its own file, so the two change as one."""
        career = self.career
        return {
            "options": dump(self.options),
            "pool": binascii.hexlify(self.pool).decode(),
            "play": self._dump_play(),
            "ended": self.ended,
            "career": dump(career) if career and career.changes > career.filed else None,
        }

    def _begin(self, table: Table, entry: "Entry | None" = None) -> None:
        self.entry = entry  # if this is a tournament of the career
        self.table, self.computers, self.record = table, Computers(), Record()

    def _dump_play(self) -> "dict[str, Any]":
        return {
            "table": dump_table(self.table),
            "computers": dump(self.computers),
            "record": dump(self.record),
            "entry": self.entry and dump(self.entry),
        }


def dump_table(table: Table) -> "dict[str, Any]":
    saved = dump(table)
    if table.hand:
        saved["hand"] = dump(table.hand)
        saved["betting"] = dump(table.hand.betting)
        saved["events"] = table.hand.betting.log.packed
    return saved
