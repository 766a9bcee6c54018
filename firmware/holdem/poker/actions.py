"""What a player can do, and the log of what was done in a hand."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

FOLD, CHECK, CALL, BET, RAISE = "FOLD", "CHECK", "CALL", "BET", "RAISE"
POST, BACK = "POST", "BACK"  # a blind, and chips returned: logged, but not chosen
ACTIONS = (FOLD, CHECK, CALL, BET, RAISE, POST, BACK)

PREFLOP, FLOP, TURN, RIVER = 0, 1, 2, 3
BOARD_SIZES = (0, 3, 4, 5)

FULL_LOG = 150  # more actions than capped betting can reach


class Log:
    """Yields (street, seat, action, total): the total is what that seat now has in the round.

    Uncapped betting has no longest hand. Once the log is full, a seat's new entry replaces its
    last one of that round, so the totals stay true, and `cut` says that steps are missing.
    """

    SAVED = ("packed", "cut")

    def __init__(self) -> None:
        self.packed: list[int] = []  # two ints an entry, to keep the heap and the save small
        self.cut = False

    def add(self, street: int, seat: int, action: str, total: int) -> None:
        packed, who = self.packed, street << 3 | seat
        if len(packed) >= 2 * FULL_LOG:
            for at in range(len(packed) - 2, -1, -2):
                if packed[at] >> 3 == who and ACTIONS[packed[at] & 7] != POST:
                    del packed[at : at + 2]
                    self.cut = True
                    break
        packed.append(who << 3 | ACTIONS.index(action))
        packed.append(total)

    def __len__(self) -> int:
        return len(self.packed) // 2

    def __iter__(self) -> "Iterator[tuple[int, int, str, int]]":
        packed = self.packed
        for at in range(0, len(packed), 2):
            code = packed[at]
            yield code >> 6, code >> 3 & 7, ACTIONS[code & 7], packed[at + 1]
