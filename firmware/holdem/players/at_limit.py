"""One computer's choice at limit: the line that is worth most. Figures are thousandths."""

from micropython import const

from holdem.players import sizes
from holdem.players.characters import MOST_WAGERS
from holdem.players.habits import FREE
from holdem.players.outlook import Outlook
from holdem.players.shares import thousandths
from holdem.poker.actions import CALL, CHECK, FOLD, PREFLOP, RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from holdem.players.characters import Character
    from holdem.players.ranges import Ranges
    from holdem.players.view import Move, View

_STICKY = const(150)  # one who folds less often than this gets the double opening
_CLEARLY_AHEAD = const(1150)  # a strength with which even a passive player wagers
_RESPECT = const(250)  # the strength that each wager too many adds to what a raise needs
_WAVER = const(300)  # of the chips risked: the most by which the dice tip a close choice
_HONEST_BETS = const(220)  # whoever bets more often than this can be trapped


class AtLimit:
    def __init__(self, view: "View", ranges: "Ranges", character: "Character") -> None:
        self._view, self._ranges, self._character = view, ranges, character

    def choose(self, hole: list[int], dice: bytes, trials: int) -> "Iterator[Move | None]":
        betting = self._view.betting
        outlook = Outlook(self._view, self._ranges, hole, dice, trials)
        called = betting.bets[betting.turn] + outlook.price
        best, _ = yield from outlook.worth(called, False, self._character.hope)
        move = CALL if CALL in betting.options() else CHECK, 0
        if outlook.price and best < 0:
            best, move = 0, (FOLD, 0)
        if betting.wager_range()[0] and betting.wagers < MOST_WAGERS:
            move = yield from self._wager_or(move, best, outlook, dice)
        yield move

    def _wager_or(
        self, move: "Move", best: int, outlook: Outlook, dice: bytes
    ) -> "Generator[None, None, Move]":
        """A wager, if he prefers it to that move, which is worth `best`."""
        view, ranges, character = self._view, self._ranges, self._character
        betting = view.betting
        folds = min([outlook.reply(seat, True)[0] for seat in outlook.rivals])
        action, total = sizes.at_limit(betting, folds < _STICKY, dice[0])
        worth, strength = yield from outlook.worth(total, True, character.wagering_hope)
        risked = thousandths(total - betting.bets[betting.turn] - outlook.price, outlook.pot)
        exposed = risked * (1000 - folds) // 700  # less, against those who seldom call
        liking = character.liking_for_wagers
        if strength > _CLEARLY_AHEAD:
            liking = max(0, liking)
        if liking > 0 and not view.board:
            liking //= 2  # or an aggressive player could not be tight
        gain, ahead = worth - best + exposed * liking // 1000, strength > 1000
        # The levels that half doubt a wager would otherwise raise and raise with nothing.
        too_many = betting.wagers - (not view.board) - character.level.light_wagers
        if too_many > 0 and strength < 1000 + (1 + too_many) * _RESPECT:
            wagers = False
        elif not character.level.tricky:
            shyness = max(0, -character.liking_for_wagers) * 2 // 3
            wagers = strength > 1000 + shyness and gain > risked // 8
        elif ahead and move[0] != FOLD and dice[1] < _trap_chance(view, ranges, outlook):
            wagers = False
        else:
            if not ahead:
                gain -= (
                    exposed * _bluff_toll(view, ranges, outlook, character.level.caution) // 1000
                )
            # Close choices go either way, so that no action marks a hand.
            wagers = gain + (dice[2] + dice[3] - 255) * min(risked, 500) * _WAVER // 255_000 > 0
        return (action, total) if wagers else move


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
