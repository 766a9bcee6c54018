"""The log of a hand, and its one reader. Whatever shows or studies a hand iterates over it."""

from collections import namedtuple

from micropython import const

from holdem.poker.actions import BET, CALL, CHECK, FOLD, RAISE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

ANTE, SMALL_BLIND, BIG_BLIND = "ANTE", "SMALL_BLIND", "BIG_BLIND"
NEWCOMER_BLIND = "NEWCOMER_BLIND"  # a big blind that is posted out of turn, to join the game
BLINDS = (SMALL_BLIND, BIG_BLIND, NEWCOMER_BLIND)
OLD_BLIND = "OLD_BLIND"  # any of the three, in old files; game/format_2.py replaces it on reading
BACK = "BACK"  # chips returned
OMITTED = "OMITTED"  # stands for several of a seat's moves, in a hand too long to keep whole

# Every kind of event: its name, whether the player chose it, whether its chips count towards
# his bet in the round, and its words. A kind is stored as its place here, so add at the end.
KINDS = (
    (FOLD, True, True, "folds"),
    (CHECK, True, True, "checks"),
    (CALL, True, True, "calls {total:,}"),
    (BET, True, True, "bets {total:,}"),
    (RAISE, True, True, "raises to {total:,}"),
    (OLD_BLIND, False, True, "posts {total:,}"),
    (BACK, False, True, "gets {chips:,} back"),
    (ANTE, False, False, "antes {chips:,}"),
    (OMITTED, False, True, "is in for {total:,} (cut short)"),
    (SMALL_BLIND, False, True, "posts small blind {total:,}"),
    (BIG_BLIND, False, True, "posts big blind {total:,}"),
    (NEWCOMER_BLIND, False, True, "posts {total:,} to join"),
)
_PLACES = {kind[0]: place for place, kind in enumerate(KINDS)}

FULL_LOG = 150  # more events than capped betting can reach
_LAST_KEPT = const(7)  # of a longer round, so that each seat's last move is still there

Event = namedtuple(
    "Event",
    (
        "street",
        "seat",
        "kind",
        "chosen",  # or else forced on him
        "chips",  # that left his stack; negative if they came back
        "total",  # his bet in this round, afterwards
        "to_match",  # the highest bet in this round, beforehand
        "pot",  # afterwards
        "stack",  # his own, afterwards
    ),
)


def phrase(event: Event) -> str:
    """What he did, such as "raises to 40"."""
    return KINDS[_PLACES[event.kind]][3].format(total=event.total, chips=abs(event.chips))


def code(street: int, seat: int, kind: str) -> int:
    return _PLACES[kind] << 5 | street << 3 | seat


def are_known(packed: list[int]) -> bool:
    """Whether this release has every kind of event that a stored log holds."""
    return all(0 <= each >> 5 < len(KINDS) for each in packed[::2])


class Log:
    """Yields an `Event` for everything that moved chips or passed the turn.

    Uncapped betting has no longest hand. Past FULL_LOG events a seat's older moves in the round
    are added up into one OMITTED event, so every amount stays true.
    """

    def __init__(self, opening: list[int], packed: list[int]) -> None:
        self.opening = opening  # the stacks before the deal, by seat
        self.packed = packed  # a code and the chips for each event, to keep the save small

    def add(self, street: int, seat: int, kind: str, chips: int) -> None:
        self.packed.append(code(street, seat, kind))
        self.packed.append(chips)
        older = len(self.packed) - 2 * (_LAST_KEPT + 1)
        if older >= 2 * FULL_LOG and self.packed[older] >> 3 & 3 == street:
            self._omit(older)

    def is_cut(self) -> bool:
        return any(each >> 5 == _PLACES[OMITTED] for each in self.packed[::2])

    def __len__(self) -> int:
        return len(self.packed) // 2

    def __iter__(self) -> "Iterator[Event]":
        packed, stacks = self.packed, self.opening[:]
        bets, now, to_match, pot = [0] * 8, 0, 0, 0
        for at in range(0, len(packed), 2):
            stored, chips = packed[at], packed[at + 1]
            street, seat = stored >> 3 & 3, stored & 7
            kind, chosen, is_bet, _ = KINDS[stored >> 5]
            if street != now:
                bets, now, to_match = [0] * 8, street, 0
            stacks[seat] -= chips
            pot += chips
            total = bets[seat] = bets[seat] + chips * is_bet
            yield Event(street, seat, kind, chosen, chips, total, to_match, pot, stacks[seat])
            if total > to_match or chips < 0:
                to_match = total

    def _omit(self, at: int) -> None:
        packed = self.packed
        if KINDS[packed[at] >> 5][0] not in (CHECK, CALL, BET, RAISE):
            return
        summary = _PLACES[OMITTED] << 5 | packed[at] & 31
        for earlier in range(2 * FULL_LOG, at, 2):
            if packed[earlier] == summary:
                packed[earlier + 1] += packed[at + 1]
                del packed[at : at + 2]
                return
        packed[at] = summary
