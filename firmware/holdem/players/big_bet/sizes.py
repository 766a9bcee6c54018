"""How much to wager. The cards are not asked, so a size can give nothing away.

A wager is its action and its total for the round; the total is 0 if none is legal.
"""

from micropython import const

from holdem.players.odds.chances import clamp
from holdem.poker.actions import BET, FLOP, RAISE, RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.reading.charts import Round
    from holdem.players.view import Move, View
    from holdem.poker.betting import Betting

# Before the flop, in halves of the bet to match:
_LEAST_RAISE = const(4)
_THREE_BET = const(6)
_FOUR_BET = const(5)
_SHALLOW = const(25)  # big blinds, below which he opens for the least
# After it, in twelfths of the pot:
_ON_THE_FLOP = const(4)
_ON_THE_TURN = const(7)
_ON_THE_RIVER = const(9)
_TO_RAISE = const(7)
_EACH_KIND_OF_DRAW = const(2)
_STICKY = const(420)  # one who folds less often than this, where others do half the time


def for_a_caller(folds: int) -> int:
    """Twelfths of the pot to add for one who folds so seldom."""
    return max(0, _STICKY - folds) // 50


def before_flop(view: "View", so_far: "Round", opening: int) -> "Move":
    """`opening` is his usual first raise, in halves of the big blind."""
    betting = view.betting
    out_of_position = not view.acts_last and so_far.behind(view.seat) < 2
    if so_far.raises > 1:
        halves = _FOUR_BET
    elif so_far.raises:
        halves = _THREE_BET + 2 * out_of_position
    else:
        shallow = view.at_stake < _SHALLOW * betting.big_blind
        halves = (_LEAST_RAISE if shallow else opening) + out_of_position
    return _legal(betting, betting.to_match * (halves + 2 * so_far.callers) // 2)


def after_flop(view: "View", extra: int) -> "Move":
    """Small on a dry flop, where little can change, and larger where there are draws to charge.

    `extra` is added, in twelfths of the pot.
    """
    betting = view.betting
    if betting.to_match:
        twelfths = _TO_RAISE
    elif betting.street == RIVER:
        twelfths = _ON_THE_RIVER
    else:
        twelfths = _ON_THE_FLOP if betting.street == FLOP else _ON_THE_TURN
        twelfths += _EACH_KIND_OF_DRAW * _kinds_of_draw(view.board)
    total = betting.pot_share(clamp(3, twelfths + extra, 15), 12)
    # With less than a quarter of the pot behind, he could not fold afterwards.
    if 4 * (view.at_stake - total) < betting.pot() + 2 * total - betting.to_match:
        total = view.at_stake
    return _legal(betting, total, total < view.at_stake)


def _kinds_of_draw(board: list[int]) -> int:
    """One if two cards share a suit, and one if two below the king are close in rank."""
    ranks = [card >> 2 for card in board]
    close = any(rank < 11 and (rank - 1 in ranks or rank - 2 in ranks) for rank in ranks)
    return (len({card & 3 for card in board}) < len(board)) + close


def _legal(betting: "Betting", total: int, rounded: bool = True) -> "Move":
    least, most = betting.wager_range()
    if rounded:
        total -= total % max(1, betting.big_blind // 2)
    return RAISE if betting.to_match else BET, clamp(least, total, most)
