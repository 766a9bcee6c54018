"""Chips as prize money, by the Independent Chip Model (ICM).

A player's chance of first place is his part of the chips. Given who is first, his chance of second
is his part of the rest, and so on. A doubled stack is then worth less than twice as much, so a
gamble needs better odds than the pot's. The extra equity that it needs is its *risk premium*.
"""

from micropython import const

from holdem.players.odds.chances import clamp, thousandths
from holdem.poker import tournament

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from holdem.poker.betting import Betting

WHOLE = const(65_536)  # all of the prizes, which may add up to 16,000
_MOST_UNITS = const(16_000)  # more chips are counted in larger units, so that products are small
_LEAST_SWING = const(200)  # of WHOLE: in a smaller gamble, rounding would outweigh the premium
_WIDEST_GAP = const(180)  # between two players' premiums, as far as `leverage` heeds it


def prize_equity(prizes: tuple[int, ...], stacks: "Sequence[int]", seat: int) -> int:
    """The part of WHOLE that the stack at that index can expect. Empty stacks are out."""
    if not stacks[seat]:
        return 0
    unit = sum(stacks) // _MOST_UNITS + 1
    units = [max(1, (chips + unit // 2) // unit) if chips else 0 for chips in stacks]
    others = [chips for at, chips in enumerate(units) if chips and at != seat]
    return _expected_prize(prizes, 0, WHOLE, units[seat], others, sum(units)) // sum(prizes)


def _expected_prize(
    prizes: tuple[int, ...], place: int, chance: int, mine: int, others: list[int], left: int
) -> int:
    """From that place down. `chance` is that of the higher places having gone as they have."""
    won = prizes[place] * (chance * mine // left)
    for at in range(len(others) if place + 1 < len(prizes) else 0):
        chips = others[at]
        taken = chance * chips // left  # the chance that he takes this place
        if place + 2 == len(prizes):  # the same as below, but most of the time would go on calls
            won += prizes[-1] * (taken * mine // (left - chips))
        elif chips:
            others[at] = 0
            won += _expected_prize(prizes, place + 1, taken, mine, others, left - chips)
            others[at] = chips
    return won


def leverage(own_premium: int, his_premium: int) -> int:
    """A factor for the odds of attacking him: above 1000 if he has the more to fear."""
    gap = clamp(-_WIDEST_GAP, his_premium - own_premium, _WIDEST_GAP)
    return thousandths(250 + gap, 250 - gap)


class Stakes:
    """What the ways in which a hand may end are worth. With no prizes, chips are worth chips.

    `regard` is how far the prizes are heeded, from 0 for not at all to 1000.
    """

    def __init__(self, betting: "Betting", prizes: tuple[int, ...], regard: int = 1000) -> None:
        self._betting, self._prizes, self._regard = betting, prizes, regard
        self.opening = betting.log.opening
        # Between two players, or for one prize, every chip is worth the same.
        self.matter = len(prizes) > 1 and self.opening.count(0) < 6

    def risk_premium(self, seat: int, rival: int, chips: int) -> int:
        """The equity that the prizes add to the pot odds, if he stakes so many more chips."""
        if not self.matter:
            return 0
        folded, won, lost = outcomes = self.outcomes(self._betting.paid, seat, rival, chips)
        if_folded, if_won, if_lost = [self.worth(stacks, seat) for stacks in outcomes]
        if if_won - if_lost < _LEAST_SWING:
            return 0
        for_chips = thousandths(folded[seat] - lost[seat], won[seat] - lost[seat])
        return thousandths(if_folded - if_lost, if_won - if_lost) - for_chips

    def outcomes(self, paid: list[int], seat: int, rival: int, chips: int) -> list[list[int]]:
        """The stacks if he folds to the rival; and if both stake those chips, he wins, or loses."""
        paid = paid[:]
        total = min(paid[seat] + chips, self.opening[seat])
        paid[rival] = max(paid[rival], min(total, self.opening[rival]))
        folded = self.stacks_after(paid, rival)
        paid[seat] = total
        return [folded, self.stacks_after(paid, seat), self.stacks_after(paid, rival)]

    def stacks_after(self, paid: list[int], winner: int) -> list[int]:
        """He takes from each as much as he has paid himself."""
        taken = [min(chips, paid[winner]) for chips in paid]
        stacks = [had - lost for had, lost in zip(self.opening, taken)]
        stacks[winner] += sum(taken)
        return stacks

    def worth(self, stacks: list[int], seat: int) -> int:
        """His part of WHOLE, if the hand leaves those stacks."""
        prizes, total = self._prizes, sum(stacks)
        unit = total // _MOST_UNITS + 1
        as_chips = stacks[seat] // unit * WHOLE // (total // unit)
        if not self.matter:
            return as_chips
        if stacks[seat]:
            as_prizes = prize_equity(prizes, stacks, seat)
        else:
            places = [0] * 8
            tournament.award_places(places, self.opening, stacks)
            as_prizes = tournament.prize(prizes, places, seat) * WHOLE // sum(prizes)
        return as_chips + (as_prizes - as_chips) * self._regard // 1000
