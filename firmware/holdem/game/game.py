"""The game as a whole, and its snapshot, which restoring.py reads back."""

import binascii

from micropython import const

from holdem.career.career import FORFEITED, Career
from holdem.career.entry import OWNER, Entry, read_entry
from holdem.fields import DamagedError, dump, restore
from holdem.game.family import Family
from holdem.game.options import Options
from holdem.game.record import KIND, Record
from holdem.players.coach.coach import Company
from holdem.players.coach.profiles import A_PERSON
from holdem.players.computers import Computers
from holdem.poker.dealing import Rig
from holdem.poker.hand import SHOWDOWN, Hand
from holdem.poker.rules import RULES
from holdem.poker.seats import COMPUTER, PERSON, SEATS
from holdem.poker.shuffle import mix
from holdem.poker.table import Table
from holdem.study.grading import Grading
from holdem.study.progress import Progress

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from holdem.players.coach.advice import Advice


class Game:
    def __init__(self) -> None:
        self.options = Options()
        self.pool = b""  # stirred at every deal, so deals differ even if the entropy is stuck
        self.ended: Any = None  # the snapshot of a game that NEW GAME ended, until the next START
        self.rig = Rig()
        self.trials: int | None = None  # fewer than the shipped number, for fuzzing
        self.career = Career()
        self.progress = Progress()
        self.family = Family()
        self._begin(Table())

    def level(self) -> str:
        """The computers'."""
        return self.entry.level() if self.entry else self.options.level

    def place(self) -> int:
        """The owner's in a tournament of the career, once he has finished; otherwise 0."""
        return self.entry.place(self.table) if self.entry else 0

    def is_in_career_tournament(self) -> bool:
        """Whether this game is one, and the owner has yet to finish it."""
        return bool(self.entry) and not self.place()

    def cycle_seat(self, seat: int) -> None:
        """A person gets the name that was last chosen for that seat."""
        name, table = self.family.seats[seat], self.table
        taken = name in [table.names[each] for each in table.players()]
        table.cycle_seat(seat, "" if taken else name)

    def name_seat(self, seat: int, name: str) -> None:
        self.table.names[seat] = name
        self.family.seat(seat, name)

    def enter(self, room: int, waived: bool = False) -> None:
        """Buy into a room of the career. The first deal must follow before the game is saved."""
        entry = Entry()
        entry.house = self.house_rules()
        table = entry.lay_table(room, self.family.seats[OWNER], self.pool + b"seats")
        self.rig.check(RULES[table.rules_name], table.kinds)  # before any money moves
        self.career.buy_in(room, waived)
        entry.number = self.career.changes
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
        self.grading.begin_hand(self.table, newcomers)
        if self.entry and newcomers:
            self.entry.introduce(self.career, self.computers)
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

    def advise(self) -> "Generator[None, None, Advice]":
        """The coach's view, for the person who is to act."""
        assert self.table.hand
        return self.grading.advise(self.table.hand, self.company(), self.trials)

    def grade(self) -> None:
        """One slice of the work that `grading` has."""
        self.grading.work(self.table, self.progress, self.trials)

    def settle(self, hand: Hand) -> None:
        self.grading.note_hand(self.table, self.company(), self.computers.seed)
        self.table.settle(hand)
        self.computers.observe(hand)
        self.record.observe(self.table, hand)
        if self.entry:
            self.entry.observe(self.career, self.table, hand, self.computers)

    def new_game(self) -> None:
        """Back to setup. A tournament of the career is set aside, and any other game ended."""
        if self.is_in_career_tournament():
            self.career.set_paused(self._dump_play())
        elif self.table.hand and not self.entry:
            self.ended = self._dump_play()
        self.clear_table()

    def clear_table(self) -> None:
        self._begin(restore(Table(), self.house_rules()))

    def house_rules(self) -> "dict[str, Any]":
        """Those that the next game among friends will have."""
        return self.entry.house if self.entry else self.table.rules_chosen()

    def seat_again(self) -> None:
        """A new game with this one's rules, for all who played it and did not leave."""
        old, rows = self.table, self.record.rows
        self._begin(restore(Table(), {name: getattr(old, name) for name in old.SETTINGS}))
        self.table.usual = old.usual
        for seat in SEATS:
            if rows[seat] and not old.taken[seat]:
                self.cycle_seat(seat)
                if rows[seat][KIND] == COMPUTER:
                    self.cycle_seat(seat)

    def lifetime(self) -> Career:
        """A copy of the career that also counts the tournament which he has yet to finish."""
        career: Career = restore(Career(), dump(self.career))
        self._add_unfinished(career)
        return career

    def give_up(self) -> None:
        """Forfeit the career's tournament, whether it is in play, set aside or unreadable."""
        self._add_unfinished(self.career)
        if self.is_in_career_tournament():
            self.clear_table()
        self.career.finish(FORFEITED, 0)

    def erase_career(self) -> None:
        if self.entry:  # its result and its standings were that career's
            self.clear_table()
        self.career.erase()

    def dump(self) -> "dict[str, Any]":
        """It carries the career until that is in its own file, so the two change as one."""
        career = self.career
        return {
            "options": dump(self.options),
            "pool": binascii.hexlify(self.pool).decode(),
            "family": dump(self.family),
            "play": self._dump_play(),
            "ended": self.ended,
            "career": dump(career) if career.changes > career.filed else None,
            "paused_at": career.changes if career.paused else 0,
        }

    def _begin(self, table: Table, entry: "Entry | None" = None) -> None:
        self.entry = entry  # if this is a tournament of the career
        self.table, self.computers, self.record = table, Computers(), Record()
        self.grading = Grading()

    def company(self) -> Company:
        """What the coach may know of the table."""
        kinds, computers = self.table.dealt_kinds, self.computers
        styles = [A_PERSON if k == PERSON else style for k, style in zip(kinds, computers.styles)]
        return Company(self.level(), styles, computers.counts[:], self.table.prizes_paid())

    def _add_unfinished(self, career: Career) -> None:
        if self.entry and self.is_in_career_tournament():
            self.entry.add_to(career, self.computers)
        elif play := self.career.paused:
            try:
                computers = restore(Computers(), play.get("computers"))
                read_entry(play.get("entry")).add_to(career, computers)
            except DamagedError:
                pass  # its hands go uncounted, and it can still be given up

    def _dump_play(self) -> "dict[str, Any]":
        return {
            "table": dump_table(self.table),
            "computers": dump(self.computers),
            "record": dump(self.record),
            "grading": dump(self.grading),
            "entry": self.entry and dump(self.entry),
        }


def dump_table(table: Table) -> "dict[str, Any]":
    saved = dump(table)
    if table.hand:
        saved["hand"] = dump(table.hand)
        saved["betting"] = dump(table.hand.betting)
        saved["events"] = table.hand.betting.log.packed
    return saved
