"""The kinds of spot in which a player chooses, and the three things that he can do in one."""

from micropython import const

from holdem.players.odds.chances import thousandths
from holdem.poker.actions import BET, CHECK, FOLD, PREFLOP, RAISE
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.poker.betting import Betting
    from holdem.poker.events import Event

# He may check; he faces a wager; he faces another after putting chips in; before the flop, he has
# only the big blind to match; or the betting is at its cap.
FREE, FACING, RAISED, BLIND, CAPPED = range(5)
FOLDS, STAYS, WAGERS = 0, 1, 2
# The role of one who may bet. The *aggressor* made the last wager of the round before.
BEFORE_THE_AGGRESSOR, AGGRESSOR, NOT_LAST, LAST = range(4)

# An overbet's bet share is more than this, which after the flop is a third more than the pot.
_OVERBET = const(570)
_OVERBET_BEFORE_THE_FLOP = const(670)
_SHORT_STACK = const(15)  # big blinds, whose all-in is ordinary


def moves(betting: "Betting", first: int = 0) -> "Iterator[tuple[Event, int, int]]":
    """Yields (event, spot, bet share) for each choice from the log's `first` entry.

    The *bet share* of a wager, made or faced, is its part of the pot once it is in: 500 for a bet
    of the pot. It is also how often a bluff of that size must work.
    """
    rules, street = betting.rules, -1
    cap = rules.raise_cap if betting.form == LIMIT else 0
    for number, event in enumerate(betting.log):
        if event.street != street:
            street, invested, wagers = event.street, 0, 0
            blind = street == PREFLOP and not rules.free_check  # it is the round's first bet
        wager = event.kind in (BET, RAISE)
        if event.chosen and number >= first:
            owed = max(0, event.to_match - event.total + event.chips)
            spot = spot_of(wagers > 0, invested >> event.seat & 1, blind and owed > 0)
            if 0 < cap < wagers + blind:
                spot = CAPPED
            if wager:
                bet_share = thousandths(max(0, event.total - event.to_match), event.pot)
            else:
                bet_share = thousandths(owed, event.pot - event.chips)
            yield event, spot, bet_share
        wagers += wager
        invested |= (event.chosen and event.kind != CHECK) << event.seat


def spot_of(wagered: bool, invested: int, owes_blind: bool) -> int:
    if wagered:
        return RAISED if invested else FACING
    return BLIND if owes_blind else FREE


def choice(action: str) -> int:
    return FOLDS if action == FOLD else WAGERS if action in (BET, RAISE) else STAYS


def is_overbet(event: "Event", bet_share: int, big_blind: int) -> bool:
    if choice(event.kind) != WAGERS:
        return False
    if event.street:
        return bet_share > _OVERBET
    return bool(bet_share > _OVERBET_BEFORE_THE_FLOP and event.total > _SHORT_STACK * big_blind)


def dealt_in(betting: "Betting") -> int:
    return 8 - betting.log.opening.count(0)
