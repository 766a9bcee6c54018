"""What a call can win."""

from micropython import const

from holdem.poker.seats import leftwards

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.poker.betting import Betting


def pot_after_call(betting: "Betting", price: int) -> int:
    """What the player to act can win once he has paid. A short stack cannot win it all."""
    seat = betting.turn
    paid = betting.paid[:]
    paid[seat] += price
    if betting.rules.side_pots:
        return sum(min(chips, paid[seat]) for chips in paid)
    if price < betting.stacks[seat]:
        return sum(paid)
    level = betting.bets[seat] + price
    refunds = [max(0, betting.bets[other] - level) for other in leftwards(0, betting.live)]
    return sum(paid) - sum(refunds)
