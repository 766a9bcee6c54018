"""The game as a whole, and its snapshot."""

import binascii

from holdem import fields
from holdem.game.options import Options
from holdem.game.record import Record
from holdem.players.computers import Computers
from holdem.poker.dealing import Rig
from holdem.poker.hand import Hand
from holdem.poker.shuffle import mix
from holdem.poker.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Game:
    def __init__(self) -> None:
        self.options = Options()
        self.pool = b""  # stirred at every deal, so deals differ even if the entropy is stuck
        self.ended: Any = None  # the snapshot of a game that NEW GAME ended, until the next START
        self.rig = Rig()
        self._begin(Table())

    def deal(self, entropy: bytes) -> list[tuple[int, int]]:
        """Start the next hand. Returns the high-card draw, if one was made."""
        newcomers = self.table.newcomers
        pool = mix(self.pool + entropy)
        draw = self.table.deal(pool, self.rig)
        self.pool, self.rig, self.ended = pool, Rig(), None
        # The computers' chance is a hash apart from the deck's, and tells nothing about it.
        self.computers.begin_hand(mix(pool + b"computers"), newcomers)
        self.record.begin_hand(self.table, newcomers)
        return draw

    def settle(self, hand: Hand) -> None:
        self.table.settle(hand)
        self.computers.observe(hand)
        self.record.observe(self.table, hand)

    def new_game(self) -> None:
        if self.table.hand:
            self.ended = self._dump_play()
        self._begin(self.table.cleared())

    def take_back(self) -> None:
        """Undo NEW GAME. Raises ValueError, and stays at setup, if that game cannot be read."""
        ended, self.ended = self.ended, None
        self._restore_play(ended)

    def dump(self) -> "dict[str, Any]":
        return {
            "options": fields.dump(self.options),
            "pool": binascii.hexlify(self.pool).decode(),
            "play": self._dump_play(),
            "ended": self.ended,
        }

    def restore(self, saved: "dict[str, Any]", skip_play: bool = False) -> None:
        """Raises ValueError for a value that is out of range or at odds with another."""
        fields.restore(self.options, saved.get("options", {}))
        pool = saved.get("pool", "")
        fields.require(type(pool) is str, "pool")
        self.pool = binascii.unhexlify(pool)
        self.ended = saved.get("ended")
        if skip_play:
            self.ended = self.ended or saved.get("play")
        else:
            self._restore_play(saved.get("play"))

    def _begin(self, table: Table) -> None:
        self.table, self.computers, self.record = table, Computers(), Record()

    def _dump_play(self) -> "dict[str, Any]":
        return {
            "table": self.table.dump(),
            "computers": fields.dump(self.computers),
            "record": fields.dump(self.record),
        }

    def _restore_play(self, saved: "Any") -> None:
        fields.require(type(saved) is dict, "game")
        table, computers, record = Table(), Computers(), Record()
        table.restore(saved.get("table"))
        fields.restore(computers, saved.get("computers", {}))
        fields.restore(record, saved.get("record", {}))
        self.table, self.computers, self.record = table, computers, record
