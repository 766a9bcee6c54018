"""The counts as chances, in thousandths. Each begins at a prior: what is expected of a stranger."""

from micropython import const

from holdem.players.odds.chances import clamp, odds_ratio, thousandths
from holdem.players.reading.counts import SHOWN, SIZES, ZERO, in_full, index_of
from holdem.players.reading.spots import CAPPED, FOLDS, FREE, RAISED, STAYS, WAGERS, dealt_in
from holdem.poker.actions import PREFLOP, TURN
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.poker.betting import Betting

# The priors of each spot, as the chances that he folds and that he wagers: before the flop
# heads-up, before it at a full table, and after it.
_AT_LIMIT = const(
    (
        ((0, 300), (220, 170), (50, 170), (150, 600)),
        ((0, 200), (690, 70), (150, 130), (650, 190)),
        ((0, 380), (330, 140), (180, 130)),
    )
)
_AT_BIG_BET = const(
    (
        ((0, 350), (300, 160), (520, 90), (140, 780)),
        ((0, 300), (750, 70), (470, 120), (720, 250)),
        ((0, 350), (480, 90), (480, 70)),
    )
)
_NOISE_AT_LIMIT = const(200)
_NOISE_AT_BIG_BET = const(400)
RECKLESS = const(800)  # one who bets more often than this is hardly looking at his cards
_WEAK = const(500)  # of all hands after the flop
_LUCK = const(2)  # variances: a count within about one and a half standard errors means nothing


def beyond_luck(count: int, seen: int, usual: int) -> int:
    """A count of `seen` choices, in thousandths, less what a run of cards explains (James-Stein).

    Near the usual it becomes the usual, and far from it it hardly changes.
    """
    excess, luck = 1000 * count - usual * seen, _LUCK * seen * usual * (1000 - usual)
    explained = min(abs(excess), luck // (abs(excess) or 1))
    return 1000 * count - (explained if excess > 0 else -explained)


class Habits:
    """A prior weighs as much as `prior_weight` choices."""

    def __init__(self, counts: list[str], betting: "Betting", prior_weight: int) -> None:
        self._counts, self._prior_weight = [in_full(each) for each in counts], prior_weight
        self._dealt = dealt = dealt_in(betting)
        self._limit = limit = betting.form == LIMIT
        self._priors = _AT_LIMIT if limit else _AT_BIG_BET
        self._prior_noise = _NOISE_AT_LIMIT if limit else _NOISE_AT_BIG_BET
        # In eighths: how far this table is on the way from heads-up to a full one.
        self._fullness = min(8, 2 * (dealt - 2) if limit or dealt == 2 else dealt + 3)

    def usual(self, street: int, spot: int) -> tuple[int, int]:
        """The chances that a stranger folds, and that he wagers."""
        if street != PREFLOP:
            folds, wagers = self._priors[2][spot]
            return folds, wagers
        few, many, fullness = self._priors[0][spot], self._priors[1][spot], self._fullness
        return (
            (few[0] * (8 - fullness) + many[0] * fullness) // 8,
            (few[1] * (8 - fullness) + many[1] * fullness) // 8,
        )

    def chances(self, seat: int, street: int, spot: int) -> tuple[int, int]:
        """The same for this player."""
        if spot == CAPPED:
            return self.chances(seat, street, RAISED)[0], 0
        folds, wagers = self.usual(street, spot)
        counts, at = self._counts[seat], index_of(street, spot, self._dealt)
        folded, stayed, wagered = counts[at + FOLDS], counts[at + STAYS], counts[at + WAGERS]
        seen, weight = folded + stayed + wagered - 3 * ZERO, self._prior_weight
        if self._limit:
            folded, wagered = 1000 * (folded - ZERO), 1000 * (wagered - ZERO)
        else:  # here a misreading can cost a stack
            folded = beyond_luck(folded - ZERO, seen, folds)
            wagered = beyond_luck(wagered - ZERO, seen, wagers)
        # In sixteenths. The prior fades, so that "always" and "never" come to be believed.
        prior = 32 * weight * weight // (2 * weight + seen)
        return (
            (16 * folded + folds * prior) // (16 * seen + prior),
            (16 * wagered + wagers * prior) // (16 * seen + prior),
        )

    def tendency(self, seat: int, street: int, spot: int, kind: int) -> int:
        """His odds of folding, or else of wagering, over a stranger's."""
        at = int(kind == WAGERS)
        return odds_ratio(self.chances(seat, street, spot)[at], self.usual(street, spot)[at])

    def adjusted(self, seat: int, street: int, spot: int, kind: int, chance: int) -> int:
        """A stranger's chance of folding or of wagering here, as this player's habits change it."""
        at = int(kind == WAGERS)
        usual, seen = self.usual(street, spot)[at], self.chances(seat, street, spot)[at]
        does, does_not = chance * seen * (1000 - usual), (1000 - chance) * (1000 - seen) * usual
        return thousandths(does, does + does_not)

    def overbets(self, seat: int, street: int) -> int:
        """The chance that he makes one. Every level notices that, and forgives the first."""
        at = SIZES + 2 * bool(street)
        ordinary, overbets = self._counts[seat][at] - ZERO, self._counts[seat][at + 1] - ZERO
        return 1000 * max(0, overbets - 1) // (ordinary + overbets + 2)

    def noise(self, seat: int) -> int:
        """The part of his choices that has nothing to do with his cards, by what he has shown."""
        weak, strong = self._counts[seat][SHOWN] - ZERO, self._counts[seat][SHOWN + 1] - ZERO
        bets = self.chances(seat, TURN, FREE)[1]
        if bets > RECKLESS:
            return bets - RECKLESS // 2
        # One who bets often must bet some weak hands, even if he picks the best of them.
        unavoidable = max(0, bets + _WEAK - 1000) * 1000 // (bets or 1)
        bluffs = (1000 * weak - unavoidable * (weak + strong)) * 1000 // (_WEAK - unavoidable)
        prior = 2 * self._prior_weight
        return clamp(0, (bluffs + self._prior_noise * prior) // (weak + strong + prior), 1000)
