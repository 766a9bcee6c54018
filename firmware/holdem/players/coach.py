"""What the coach tells the player to act: his chance, and the chance that a call needs.

It is given his cards, the face-up board and the betting, and no more. It draws on no random
stream of the game's, so it cannot change a card or a computer's choice.
"""

from micropython import const

from holdem.players import exact
from holdem.players.equity import Equity
from holdem.players.shares import pot_after_call, thousandths
from holdem.poker.actions import CALL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.poker.betting import Betting

_TRIALS = const(20_000)  # a standard error of at most 0.35 points
_HANDS_A_SLICE = const(2_000)


def chance(hole: list[int], board: list[int], opponents: int) -> "Iterator[int | None]":
    """His share of the pot against that many unknown hands, in thousandths.

    Yields after each slice of the work: None, and at last the share.
    """
    if len(board) >= 4 and opponents <= exact.MOST_OPPONENTS:
        for share in exact.exact_share(hole, board, opponents):
            yield thousandths(*share) if share else None
        return
    seed = opponents
    for card in hole + board:  # the same spot always gets the same figure
        seed = (seed * 53 + card) % 1_000_003
    equity = Equity(hole, board, opponents, seed)
    while equity.trials < _TRIALS:
        yield None
        equity.run(min(_HANDS_A_SLICE // (opponents + 2), _TRIALS - equity.trials))
    yield equity.share()


def chance_needed(betting: "Betting") -> int:
    """The share at which calling breaks even, in thousandths; 0 when it costs nothing.

    It is the price over the pot that he can win once he has paid it. What others may add later
    is left out.
    """
    price = betting.options().get(CALL, 0)
    return price and thousandths(price, pot_after_call(betting, price))


def percent(share: int) -> str:
    """A near thing is not rounded to a certainty."""
    whole = (share + 5) // 10
    return f"{min(99, max(1, whole)) if 0 < share < 1000 else whole}%"
