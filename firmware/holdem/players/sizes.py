"""How much a computer wagers. It is not shown the cards, so a size can give nothing away."""

from micropython import const

from holdem.poker.actions import BET, PREFLOP, RAISE
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.poker.betting import Betting


def choose(betting: "Betting", sticky: bool, dice: int) -> tuple[str, int]:
    """The action and its total for the round. `sticky` says that somebody hardly ever folds."""
    options, seat = betting.options(), betting.turn
    least, most = betting.wager_range()
    action = BET if BET in options else RAISE
    if betting.form == LIMIT:
        if BET in options and RAISE in options and (sticky or dice < 80):  # the double opening
            return RAISE, betting.bets[seat] + options[RAISE]
        return action, least
    quarters = 4 if sticky else 3 + dice % 2 if betting.street == PREFLOP else 2 + dice % 3
    total, step = betting.pot_share(quarters, 4), max(1, betting.big_blind // 2)
    if betting.stacks[seat] < max(3 * (total - betting.bets[seat]), 10 * betting.big_blind):
        return action, most  # too little would be left to fold afterwards
    return action, max(least, min(most, total - total % step))
