"""One computer's choice among folding, staying in and wagering. Figures are thousandths."""

from micropython import const

from holdem.players import sizes
from holdem.players.habits import FREE
from holdem.players.outlook import Outlook
from holdem.players.shares import thousandths
from holdem.poker.actions import CALL, CHECK, FOLD, PREFLOP, RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.players.characters import Character
    from holdem.players.computers import View
    from holdem.players.ranges import Ranges

_MOST_WAGERS = const(6)  # in a round, where the rules set no cap
_STICKY = const(150)  # one who folds less often than this gets the larger sizes
_CLEARLY_AHEAD = const(1150)  # a strength with which even a passive player wagers
_RESPECT = const(250)  # the strength that each wager past his nerve adds to what a raise needs
_WAVER = const(300)  # of the chips risked: the most by which the dice tip a close choice
_HONEST_BETS = const(220)  # whoever bets more often than this can be trapped


def decide(
    view: "View", ranges: "Ranges", character: "Character", dice: bytes, trials: int
) -> "Iterator[tuple[str, int] | None]":
    """Yields None between slices of the work, and at last the action and its total.

    The number of slices depends on the betting alone, so no pause can give a card away.
    """
    betting = view.betting
    yield from ranges.follow(view.board)
    outlook = Outlook(view, ranges, dice[4:], trials)
    level = betting.bets[betting.turn] + outlook.price
    best, _ = yield from outlook.worth(level, False, character.hope)
    choice = CALL if CALL in betting.options() else CHECK, 0
    if outlook.price and best < 0:
        best, choice = 0, (FOLD, 0)

    if betting.wager_range()[0] and betting.wagers < _MOST_WAGERS:
        folds = min([outlook.reply(seat, True)[0] for seat in outlook.rivals])
        action, total = sizes.choose(betting, folds < _STICKY, dice[0])
        worth, strength = yield from outlook.worth(total, True, character.wagering_hope)
        risked = thousandths(total - level, outlook.pot)
        exposed = risked * (1000 - folds) // 700  # less, against those who seldom call
        zeal = max(0, character.zeal) if strength > _CLEARLY_AHEAD else character.zeal
        if zeal > 0 and not view.board:
            zeal //= 2  # or an aggressive player could not be tight
        gain, ahead = worth - best + exposed * zeal // 1000, strength > 1000
        # The levels that half doubt a wager would otherwise raise and raise with nothing.
        heat = betting.wagers - (not view.board) - character.nerve
        if heat > 0 and strength < 1000 + (1 + heat) * _RESPECT:
            wagers = False
        elif not character.tricky:
            wagers = ahead and gain > risked // 8
        elif ahead and choice[0] != FOLD and dice[1] < _trap_chance(view, ranges, outlook):
            wagers = False
        else:
            if not ahead:
                gain -= exposed * _bluff_toll(view, ranges, outlook, character.caution) // 1000
            # Close choices go either way, so that no action marks a hand.
            wagers = gain + (dice[2] + dice[3] - 255) * min(risked, 500) * _WAVER // 255_000 > 0
        if wagers:
            choice = action, total
    yield choice


def _bluff_toll(view: "View", ranges: "Ranges", outlook: Outlook, caution: int) -> int:
    """A bluff that is caught teaches the others to call, unless they hardly heed their cards."""
    heed = 1000 - min([ranges.habits.noise(seat) for seat in outlook.rivals])
    return caution * (1 + view.betting.wagers * bool(view.board)) * heed // 800


def _trap_chance(view: "View", ranges: "Ranges", outlook: Outlook) -> int:
    """In 256ths: of checking a good hand in order to raise, or of only calling with it."""
    betting = view.betting
    if betting.street in (PREFLOP, RIVER):
        return 0
    bets = max([ranges.habits.chances(seat, betting.street, FREE)[1] for seat in outlook.rivals])
    chance = min(400, bets - _HONEST_BETS) // 3
    if outlook.price:
        return chance // 4 if betting.wagers == 1 else 0
    return chance if any(outlook.reply(seat, False)[1] for seat in outlook.rivals) else 0
