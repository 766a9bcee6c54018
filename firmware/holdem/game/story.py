"""A finished hand as the table saw it: what the last-hand screen and the histories show.

A story is stored on the flash, so every version of it must stay readable. See docs/histories.md.
"""

from collections import namedtuple

from micropython import const

from holdem.game.format_1 import upgraded_log
from holdem.game.format_2 import named_blinds
from holdem.poker import tournament
from holdem.poker.actions import BOARD_SIZES
from holdem.poker.events import Event, Log, are_known
from holdem.poker.pots import shares
from holdem.poker.seats import PERSON, leftwards

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from holdem.poker.table import Table

VERSION = 3
# The steps of a story that are not in the betting's log. SIDE_WIN is a share of a side pot.
BOARD, SHOW, WIN, SIDE_WIN = "BOARD", "SHOW", "WIN", "SIDE_WIN"

Tournament = namedtuple("Tournament", ("number", "level", "buy_in"))


def story(table: "Table") -> "list[Any]":
    """The hand that was just paid out, as it is stored. It holds no card that is still a secret."""
    hand, kinds = table.hand, table.dealt_kinds
    assert hand
    betting, alone = hand.betting, table.lone_person()
    players = []
    for seat in leftwards(0, kinds):
        five = hand.fives[seat]
        hole = hand.holes[seat] if five or seat == alone else []
        players.append([seat, kinds[seat], hand.opening_stack(seat), hand.won[seat], hole, five])
        if table.dealt_names[seat]:
            players[-1].append(table.dealt_names[seat])
    return [
        VERSION,
        table.hands,
        [table.rules_name, betting.form, betting.big_blind],
        [hand.dealer, hand.small_seat, hand.big_seat],
        players,
        hand.board(),
        betting.log.packed,
        betting.ante,
        hand.showing_order(),
        [[chips, winners] for chips, winners in hand.awards()],
        _tournament(table),
    ]


def _tournament(table: "Table") -> "list[Any] | None":
    """Its number, level and buy-in, and [seat, place, prize] of each who has just finished."""
    every, places = table.in_force("tournament"), table.places
    if not (every and table.number):  # a hand that version 1.0 dealt has no number
        return None
    finished = [(places[seat], seat) for seat in leftwards(0, table.dealt_kinds) if places[seat]]
    finishes = [
        [seat, place, tournament.prize(table.prizes, places, seat)]
        for place, seat in sorted(finished, reverse=True)
    ]
    return [table.number, (table.hands - 1) // every + 1, table.buy_in, finishes]


def is_same_hand(stored: "list[Any]", other: "list[Any] | None") -> bool:
    """By what every version stores alike. Not the hole cards, which a newcomer may since hide."""
    if other is None or stored[1:4] != other[1:4] or stored[5] != other[5]:
        return False
    return [player[:4] for player in stored[4]] == [player[:4] for player in other[4]]


class Story:
    """Reads a stored story. The dicts are by seat; a hidden hole, or a five not shown, is empty."""

    @staticmethod
    def can_read(stored: "list[Any]") -> bool:
        return stored[0] in (1, 2) or (stored[0] == VERSION and are_known(stored[6]))

    def __init__(self, stored: "list[Any]") -> None:
        if not self.can_read(stored):
            raise ValueError("the hand was stored by a later release")
        self.version: int = stored[0]
        self.number: int = stored[1]
        self.rules_name, self.form, self.big_blind = stored[2]
        self.dealer, self.small_seat, self.big_seat = stored[3]
        players = stored[4]
        self.seats: list[int] = [player[0] for player in players]
        self.people: list[int] = [player[0] for player in players if player[1] == PERSON]
        self.labels: dict[int, str] = {
            player[0]: player[6] if player[6:] else player[1] + str(player[0]) for player in players
        }
        self.opening: dict[int, int] = {player[0]: player[2] for player in players}
        self.won: dict[int, int] = {player[0]: player[3] for player in players}
        self.holes: dict[int, list[int]] = {player[0]: player[4] for player in players}
        self.fives: dict[int, list[int]] = {player[0]: player[5] for player in players}
        self.board: list[int] = stored[5]
        packed, self.ante = stored[6:8]
        if self.version == 1:
            packed, self.ante = upgraded_log(packed, cut=stored[7]), 0
        packed = named_blinds(packed, self.small_seat, self.big_seat, self.big_blind)
        self.log = Log([self.opening.get(seat, 0) for seat in range(8)], packed)
        self.showing_order: list[int] = stored[8]
        self.pots: list[tuple[int, list[int]]] = stored[9]
        entered = stored[10] if self.version >= 3 else None
        self.tournament = Tournament(*entered[:3]) if entered else None
        self.finishes: list[list[int]] = entered[3] if entered else []  # the lowest place first

    def steps(self) -> "Iterator[Event]":
        """The log's events, with the board, the showdown and the payout in their places.

        A BOARD step has seat 0.
        """
        stacks, pot, now = self.log.opening[:], 0, 0
        for event in self.log:
            if event.street > now:
                now = event.street
                yield _step(now, 0, BOARD, 0, pot, 0)
            stacks[event.seat], pot = event.stack, event.pot
            yield event
        while BOARD_SIZES[now] < len(self.board):
            now += 1
            yield _step(now, 0, BOARD, 0, pot, 0)
        for seat in self.showing_order:
            yield _step(now, seat, SHOW, 0, pot, stacks[seat])
        for place, (chips, winners) in enumerate(self.pots):
            for seat, share in zip(winners, shares(chips, len(winners))):
                stacks[seat] += share
                pot -= share
                yield _step(now, seat, SIDE_WIN if place else WIN, -share, pot, stacks[seat])


def _step(street: int, seat: int, kind: str, chips: int, pot: int, stack: int) -> Event:
    return Event(street, seat, kind, False, chips, 0, 0, pot, stack)
