"""What a chip lost costs a player beside a chip won, when there are prizes. 1000 is no more."""

from micropython import const

from holdem.players.odds.chances import clamp, thousandths

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.river.tree import Stakes
    from holdem.players.view import View

_MOST = const(3000)  # keeps the payoffs within what the kernel takes
_LEAST_SWING = const(100)  # of the prizes' icm.WHOLE: any less is mostly rounding


def bubble_factors(
    view: "View", stakes: "Stakes", bets: tuple[int, int]
) -> "Generator[None, None, list[int]]":
    """Of the player to act and his opponent, at a turn at which they had bet so much.

    Each is weighed for one gamble: the call that he faces, or else a wager of the pot.
    """
    if not view.stakes.matter:
        return [1000, 1000]
    seats, paid = (view.seat, view.main_rival), view.betting.paid[:]
    for seat, bet in zip(seats, bets):
        paid[seat] += bet - view.betting.bets[seat]
    pot_wager = min(stakes.most, stakes.pot + 3 * bets[1])
    gambles = bets[1] - bets[0] or pot_wager, pot_wager - bets[1]
    factors = []
    for seat, rival, chips in zip(seats, (seats[1], seats[0]), gambles):
        stacks, worths = view.stakes.outcomes(paid, seat, rival, chips), []
        for each in stacks:
            yield None
            worths.append(view.stakes.worth(each, seat))
        (if_folded, if_won, if_lost), (folded, won, lost) = worths, [each[seat] for each in stacks]
        if min(if_won - if_folded, if_folded - if_lost) < _LEAST_SWING:
            factors.append(1000)
        else:
            in_prizes = thousandths(if_folded - if_lost, if_won - if_folded)
            in_chips = thousandths(folded - lost, won - folded)
            factors.append(clamp(1000, thousandths(in_prizes, in_chips), _MOST))
    yield None
    return factors
