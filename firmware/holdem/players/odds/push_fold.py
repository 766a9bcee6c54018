"""How many hands to go all in with when first in, at these stacks and for these prizes.

The charts know equal stacks and no prizes. This finds the same equilibrium roughly, for any: each
player behind calls with the hands that have the equity he needs, and the range is widened until its
worst hand gains nothing. A *width* is thousandths of all hands. Once one has called the rest fold.
"""

from micropython import const

from holdem.players.odds.chances import interpolate, likelier, scaled, thousandths

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.players.odds.icm import Stakes

# A hand's equity against a range depends on little but its percentile over the range's width.
_RATIOS = const((10, 22, 55, 140, 300, 480, 770, 1000, 1500, 2300, 4000, 10_000, 50_000))
_EQUITIES = const((800, 740, 680, 620, 560, 500, 435, 400, 375, 350, 325, 290, 200))
_RISING_EQUITIES = tuple(reversed(_EQUITIES))
_FALLING_RATIOS = tuple(reversed(_RATIOS))
_TRASH = const(700)  # past this percentile, hands do worse than their ratio says
_ALWAYS_CALLED_WITH = const(5)  # aces
_MOST_BLINDS = const(1000)  # on the table: with more, a steal's worth is lost in the rounding
_HALVINGS = const(7)


def applies(stakes: "Stakes", big_blind: int) -> bool:
    """Whether this will do better than the charts."""
    return stakes.matter and sum(stakes.opening) // big_blind < _MOST_BLINDS


def equity_against(percentile: int, width: int) -> int:
    """Of the hand at that percentile, all in against the best `width` of hands."""
    by_ratio = interpolate(thousandths(percentile, width), _RATIOS, _EQUITIES)
    return by_ratio - max(0, percentile - _TRASH) // 8


def calling_width(needed: int, width: int) -> int:
    """The hands that have the needed equity against the best `width`."""
    ratio = interpolate(needed, _RISING_EQUITIES, _FALLING_RATIOS)
    return min(1000, max(_ALWAYS_CALLED_WITH, scaled(width, ratio)))


class PushOrFold:
    """`paid` is what each seat has put in before that seat's turn."""

    def __init__(self, stakes: "Stakes", paid: list[int], seat: int) -> None:
        self._stakes, self._paid, self._seat = stakes, paid, seat
        self._if_folded = self._if_stolen = 0
        # For each player behind: the equity he needs, his looseness, and our worth, won and lost.
        self._callers: list[tuple[int, int, int, int]] = []
        self.width = 0

    def solve(self, behind: list[tuple[int, int]]) -> "Iterator[None]":
        """Sets `width`. Each of `behind` is a seat, and a factor for the odds that he calls."""
        stakes, seat, paid = self._stakes, self._seat, self._paid
        everything, pushed = stakes.opening[seat], paid[:]
        pushed[seat] = everything
        yield None
        self._if_folded = stakes.worth(stakes.stacks_after(paid, behind[-1][0]), seat)
        self._if_stolen = stakes.worth(stakes.stacks_after(pushed, seat), seat)
        for rival, looseness in behind:
            yield None
            folds, wins, loses = stakes.outcomes(pushed, rival, seat, everything - paid[rival])
            his_loss = stakes.worth(loses, rival)
            needed = thousandths(
                stakes.worth(folds, rival) - his_loss, stakes.worth(wins, rival) - his_loss
            )
            yield None
            if_won, if_lost = stakes.worth(loses, seat), stakes.worth(wins, seat)
            self._callers.append((needed, looseness, if_won, if_lost))
        low, high = 0, 1024
        for _ in range(_HALVINGS):
            yield None
            self.width = min(1000, (low + high) // 2)
            if self.gain(self.width) > 0:
                low = (low + high) // 2
            else:
                high = self.width
        self.width = min(1000, (low + high) // 2)

    def gain(self, percentile: int) -> int:
        """What that hand gains by going all in, in thousandths of what a steal gains."""
        uncalled, worth = 1000, 0
        for needed, looseness, if_won, if_lost in self._callers:
            calls = likelier(calling_width(needed, self.width), looseness) if needed > 0 else 1000
            if_called = if_lost + scaled(if_won - if_lost, equity_against(percentile, calls))
            worth += scaled(if_called - self._if_folded, scaled(uncalled, calls))
            uncalled -= scaled(uncalled, calls)
        steal = self._if_stolen - self._if_folded
        return thousandths(worth + scaled(steal, uncalled), max(1, steal))
