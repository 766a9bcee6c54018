"""What the coach shows the player to act: his chance, and the chance that a call needs.

Both figures assume the same thing: that everybody still in calls the present bet, as far as his
stack goes, with any two cards, and that nobody bets again. So a call pays just when the first
figure is above the second.

The coach is given his cards, the face-up board and the betting, and no more. It uses no random
stream of the game's, so it cannot change a card or a computer's choice.
"""

from micropython import const

from holdem.players.exact import exact_share
from holdem.players.odds.chances import thousandths
from holdem.players.odds.equity import Equity
from holdem.poker.pots import layers
from holdem.poker.seats import leftwards

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.poker.betting import Betting

ASSUMPTION = "if all call"
_TRIALS = const(20_000)  # a standard error of at most 0.35 points
_HANDS_A_SLICE = const(2_000)


def chance(hole: list[int], board: list[int], betting: "Betting") -> "Iterator[int | None]":
    """His share of the chips that he plays for, in thousandths.

    Yields after each slice of the work: None, and at last the share.
    """
    pots = if_all_call(betting)[1]
    left = sum(chips for chips, _ in pots)
    weight_left, won = 1000, 0
    for chips, opponents in pots:
        weight = weight_left * thousandths(chips, left) // 1000
        weight_left, left = weight_left - weight, left - chips
        # With the trials divided as the chips are, several pots take no longer than one, and the
        # error of their sum is no greater.
        for share in _share(hole, board, opponents, _TRIALS // 1000 * weight):
            if share is None:
                yield None
            else:
                won += weight * share
    yield won // 1000


def chance_needed(betting: "Betting") -> int:
    """The share at which calling breaks even, in thousandths; 0 when it costs nothing."""
    price, pots = if_all_call(betting)
    return thousandths(price, sum(chips for chips, _ in pots))


def if_all_call(betting: "Betting") -> tuple[int, list[tuple[int, int]]]:
    """What the player to act would pay, and each pot that he could win: (chips, opponents)."""
    seat, bets, side_pots = betting.turn, betting.bets[:], betting.rules.side_pots
    players = leftwards(0, betting.live)
    if betting.to_match:
        # With side pots a bet stands if one rival can match it. Without them, all must be able to.
        reach = sorted(bets[each] + betting.stacks[each] for each in players)
        called = min(betting.to_match, reach[-2 if side_pots else 0])
        for each in players:
            bets[each] += max(0, min(called - bets[each], betting.stacks[each]))
        most = sorted(bets)[-2] if side_pots else called  # the rest goes back
        for each in players:
            bets[each] = min(bets[each], most)
    paid = [betting.paid[each] - betting.bets[each] + bets[each] for each in range(8)]
    pots = layers(paid, players) if side_pots else [(sum(paid), players)]
    price = max(0, paid[seat] - betting.paid[seat])
    return price, [(chips, len(seats) - 1) for chips, seats in pots if seat in seats]


def _share(
    hole: list[int], board: list[int], opponents: int, trials: int
) -> "Iterator[int | None]":
    """Of one pot, against that many unknown hands."""
    if len(board) >= 4 and 0 < opponents <= 2:
        for share in exact_share(hole, board, opponents):
            yield thousandths(*share) if share else None
        return
    seed = opponents
    for card in hole + board:  # the same spot always gets the same figure
        seed = (seed * 53 + card) % 1_000_003
    equity = Equity(hole, board, opponents, seed)
    while equity.trials < trials:
        yield None
        equity.run(min(_HANDS_A_SLICE // (opponents + 2), trials - equity.trials))
    yield equity.share()
