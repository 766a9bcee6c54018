"""How a stranger is expected to play at pot-limit and no-limit, in thousandths.

Before the flop that is by the charts, and after it by the professionals' rates.
"""

from micropython import const

from holdem.players.odds.chances import clamp, likelier, odds_ratio, rarer, scaled
from holdem.players.reading import charts

# After the flop, these are all by street. The rates are against one rival.
_BETS = const(((40, 540, 340, 350), (70, 470, 320, 370), (60, 560, 400, 370)))  # and by role
_OVERFOLDS = const((130, 130, 180))  # he folds that much more often than the bet share
RAISES = const((100, 60, 80))  # against a bet of the usual size
_BLUFFS = const((480, 400, 290))  # the part of his bets that are not for value
_USUAL_BET_SHARE = const(400)  # two thirds of the pot
_EACH_RIVAL = const(800)  # what each one adds to the factor by which he bets and calls less
SHORT = const(300)  # tenths of a big blind, below which a re-raise is a *reshove*: all in
_RESHOVES = const(620)  # of the raiser's width
_NARROWEST_RESHOVE = const(40)
_NARROWEST_PLAYS = const(15)
_NARROWEST_RAISES = const(10)


def rows(so_far: charts.Round, seat: int, pot_factor: int) -> tuple[charts.Row, charts.Row]:
    """The hands to play and to raise. `pot_factor` is the blinds and antes over the blinds."""
    number = charts.deep_row(*so_far.spot(seat))
    plays, raises = charts.Row(number), charts.Row(number + 1)
    if so_far.raises:
        narrower = narrowing(odds_ratio(so_far.bet_share, plays.usual_bet_share))
        plays.width = max(_NARROWEST_PLAYS, rarer(plays.width, narrower))
        raises.width = max(_NARROWEST_RAISES, rarer(raises.width, (narrower + 1000) // 2))
    else:
        wider = min(3000, pot_factor)
        plays.width, raises.width = likelier(plays.width, wider), likelier(raises.width, wider)
    return plays, raises


def reshoving_width(raiser: int) -> int:
    """The hands with which a short stack goes all in over one who raised the best `raiser`."""
    return max(_NARROWEST_RESHOVE, scaled(raiser, _RESHOVES))


def narrowing(size: int) -> int:
    """The factor by which a raise is called less. It grows faster than `size`, over the usual."""
    return max(500, size * (size + 3000) // 4000)


def in_a_crowd(chance: int, players: int) -> int:
    """With more than one rival, he bets and calls less."""
    return rarer(chance, max(1000, 200 + _EACH_RIVAL * (players - 1)))


def bets(street: int, role: int, players: int) -> int:
    return in_a_crowd(_BETS[street - 1][role], players)


def folds(street: int, bet_share: int, players: int) -> int:
    overfolds = _OVERFOLDS[street - 1] * min(500, 1000 - bet_share) // 500
    return 1000 - in_a_crowd(1000 - bet_share - overfolds, players)


def at_this_size(wagers: int, bet_share: int) -> int:
    """The larger a wager is, the rarer."""
    size = min(10_000, odds_ratio(bet_share, _USUAL_BET_SHARE))
    return rarer(wagers, max(600, (2 * size + 1000) // 3))


def bluffs(street: int, noise: int, raising: bool) -> int:
    """The part of his wagers that are bluffs. A stranger's `noise` is 400."""
    of_bets = scaled(_BLUFFS[street - 1], 2 * noise + 200)
    return clamp(0, of_bets * 2 // 3 if raising else of_bets, 700)
