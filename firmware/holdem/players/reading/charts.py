"""The charts for play before the flop, which tools/generate/charts writes to charts.txt.

A row ranks the 169 kinds of starting hand for one spot, and says how many of them to play.
A hand's *percentile* is the thousandths of all hands that rank above it.
"""

from micropython import const

from holdem import tables

# A row is a line: a letter for each kind of hand, two figures, and a label for people.
KINDS = const(169)
LINE = const(208)
BEST = const(48)  # the letter for percentile 0; the letter n above it is for n * n / 5

# What has happened so far. A player is *cold* until he chooses to put chips in.
UNOPENED, LIMPED, OPENED, OPENED_AND_CALLED, RERAISED_COLD, RERAISED, RAISED_THRICE = range(7)
# Where the last to raise sits, or else the first to call. A table of two has rows of its own.
IN_A_BLIND, LATE, EARLY, HEADS_UP = range(4)
FIRST_ALL_IN_ROW = const(392)  # after two rows for each of 7 * 7 * 4 deep spots
BY_STRENGTH = const(445)  # an all-in row that serves to rank hands when stacks go in
BY_HIGH_CARD = const(400)  # and one for heads-up, where any ace or king is good
DEPTHS = const((2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 50, 100))  # in big blinds


def kind_of(one: int, other: int) -> int:
    """Its square in the usual grid of 13 by 13: suited hands lie on one side of the pairs."""
    high, low = max(one, other) >> 2, min(one, other) >> 2
    return 13 * low + high if (one ^ other) & 3 else 13 * high + low


def deep_row(action: int, behind: int, rival: int) -> int:
    """The row of hands to play. The next has the hands to raise."""
    return 2 * ((action * 7 + behind) * 4 + rival)


def all_in_row(behind: int, depth: int) -> int:
    """The row of hands to go all in with, when first in. `depth` is in tenths of a big blind."""
    nearest = min([(abs(10 * each - depth), at) for at, each in enumerate(DEPTHS)])[1]
    return FIRST_ALL_IN_ROW + (max(1, min(6, behind)) - 1) * len(DEPTHS) + nearest


class Row:
    """`width` is the thousandths of all hands that do it: the chart's own, unless it is given."""

    def __init__(self, number: int, width: "int | None" = None) -> None:
        self.letters = line = tables.read("charts.txt", number * LINE, KINDS + 10)
        self.width = int(line[KINDS : KINDS + 5]) if width is None else width
        self.usual_bet_share = int(line[KINDS + 5 :])  # of the raise that is faced

    def percentile(self, hole: list[int]) -> int:
        return min(999, (self.letters[kind_of(hole[0], hole[1])] - BEST) ** 2 // 5)


class LimitRow(Row):
    """Limit values high cards more than BY_STRENGTH does, and suits more than BY_HIGH_CARD."""

    def __init__(self, width: int) -> None:
        super().__init__(BY_STRENGTH, width)
        self._by_high_card = Row(BY_HIGH_CARD)

    def percentile(self, hole: list[int]) -> int:
        return (super().percentile(hole) + self._by_high_card.percentile(hole)) // 2


class Round:
    """The first round so far, as the charts see it."""

    def __init__(self, order: list[int]) -> None:
        self.order = order  # the seats in their turns, the big blind last
        self.raises = self.rival = self.bet_share = 0
        self.callers = 0  # since the last raise
        self._invested = 0  # a bit a seat

    def note(self, seat: int, raised: bool, bet_share: int) -> None:
        """He has called or raised."""
        self._invested |= 1 << seat
        self.callers = 0 if raised else self.callers + 1
        if raised:
            self.raises, self.rival, self.bet_share = self.raises + 1, seat, bet_share
        elif not self.rival:
            self.rival = seat

    def behind(self, seat: int) -> int:
        """0 for the big blind, 1 for the small blind, 2 for the dealer, and so on."""
        return len(self.order) - 1 - self.order.index(seat)

    def spot(self, seat: int) -> tuple[int, int, int]:
        """The arguments of deep_row."""
        if self.raises < 2:
            action = 2 * self.raises + (self.callers > 0)
        elif self.raises > 2:
            action = RAISED_THRICE
        else:
            action = RERAISED if self._invested >> seat & 1 else RERAISED_COLD
        rival = min(EARLY, self.behind(self.rival) // 2) if self.rival else IN_A_BLIND
        return action, self.behind(seat), HEADS_UP if len(self.order) == 2 else rival
