"""A finished hand as the table saw it: what the last-hand screen and the histories show.

The record is stored on the flash, so every version of it must stay readable. See docs/study.md.
"""

from micropython import const

from holdem.poker.actions import BOARD_SIZES, Log
from holdem.poker.seats import PERSON, leftwards

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from holdem.poker.table import Table

VERSION = 1
BOARD, SHOW, WIN = "BOARD", "SHOW", "WIN"  # the steps that are not in the betting's log


def story(table: "Table") -> "list[Any]":
    """The record of the hand that was just paid out. It holds no card that is still a secret."""
    hand, kinds = table.hand, table.dealt_kinds
    assert hand
    betting, alone = hand.betting, kinds.count(PERSON) == 1
    players = []
    for seat in leftwards(0, kinds):
        five = hand.fives[seat]
        hole = hand.holes[seat] if five or (alone and kinds[seat] == PERSON) else []
        players.append([seat, kinds[seat], hand.opening_stack(seat), hand.won[seat], hole, five])
    return [
        VERSION,
        table.hands,
        [table.rules_name, table.form, betting.big_blind],
        [hand.dealer, hand.small_seat, hand.big_seat],
        players,
        hand.board(),
        betting.log.packed,
        betting.log.cut,
        hand.showing_order(),
        [[chips, winners] for chips, winners in hand.awards()],
    ]


class Story:
    """Reads a record. The dicts are by seat; a hidden hole, or a five not shown, is empty."""

    @staticmethod
    def can_read(record: "list[Any]") -> bool:
        return bool(record[0] == VERSION)

    def __init__(self, record: "list[Any]") -> None:
        if not self.can_read(record):
            raise ValueError("the hand was recorded by a later release")
        self.number: int = record[1]
        self.rules_name, self.form, self.big_blind = record[2]
        self.dealer, self.small_seat, self.big_seat = record[3]
        players = record[4]
        self.seats: list[int] = [player[0] for player in players]
        self.labels: dict[int, str] = {player[0]: player[1] + str(player[0]) for player in players}
        self.opening: dict[int, int] = {player[0]: player[2] for player in players}
        self.won: dict[int, int] = {player[0]: player[3] for player in players}
        self.holes: dict[int, list[int]] = {player[0]: player[4] for player in players}
        self.fives: dict[int, list[int]] = {player[0]: player[5] for player in players}
        self.board: list[int] = record[5]
        self.log = Log()
        self.log.packed, self.log.cut = record[6:8]
        self.showing_order: list[int] = record[8]
        self.pots: list[tuple[int, list[int]]] = record[9]

    def steps(self) -> "Iterator[tuple[int, int, str, int, int]]":
        """Yields (street, seat, what happened, his total in the round, chips that left his stack).

        A BOARD step has seat 0. Chips returned or won are negative.
        """
        bets, now = [0] * 8, 0
        for street, seat, action, total in self.log:
            if street > now:
                bets, now = [0] * 8, street
                yield now, 0, BOARD, 0, 0
            yield now, seat, action, total, total - bets[seat]
            bets[seat] = total
        while BOARD_SIZES[now] < len(self.board):
            now += 1
            yield now, 0, BOARD, 0, 0
        for seat in self.showing_order:
            yield now, seat, SHOW, 0, 0
        for seat in leftwards(self.dealer, [self.won.get(seat) for seat in range(8)]):
            yield now, seat, WIN, 0, -self.won[seat]
