"""How likely a player is to fold, stay or wager with each band of hands, in a given situation.

It is a logistic model of each level's play, which tools/generate/coach_profiles fits to games that
the computers play. A row of its table is signed bytes, in sixteenths of a step in log odds: one for
each band, then a weight for each feature, then how that weight grows from band to band.
"""

from micropython import const

from holdem.players.characters import STYLES
from holdem.players.coach.profile_table import LOGISTIC, ROWS
from holdem.players.coach.situation import FREE, ONE, log_ratio
from holdem.players.odds.chances import odds
from holdem.poker.actions import RIVER
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.coach.situation import Situation
    from holdem.players.reading.habits import Habits
    from holdem.poker.betting import Betting

    Chances = list[int]  # in thousandths, by band

BANDS = const(16)  # of hands, from the weakest; each is two of a range's grades
A_PERSON = const(-1)  # in the place of a style
PRIOR_WEIGHT = const(12)  # choices: of what is expected of a stranger, beside his habits
LEVEL_NAMES = ("easy", "normal", "hard")
GAMES = const(3)  # limit with the 399's free check, limit, and pot-limit or no-limit
# A street's rows: wagering when it is free; folding and raising, for each other spot; and whether a
# wager is a large one.
SIZE_ROW = const(5)
ROWS_A_STREET = const(6)
ZERO = const(128)  # the byte for 0
BAND_STEP = const(4)  # sixteenths that a band's byte counts in, as it ranges more widely
_DEGREES = const((8, 4, 11))  # of a plain, a slight and a strong style


def row_of(level: str, betting: "Betting", street: int, spot: int) -> int:
    """The row for wagering. Where he owes chips, the row before it is for folding."""
    game = 2 if betting.form != LIMIT else 0 if betting.rules.free_check else 1
    return ((LEVEL_NAMES.index(level) * GAMES + game) * 4 + street) * ROWS_A_STREET + 2 * spot


def style_features(style: int) -> list[int]:
    """How loose it is, and how aggressive."""
    degree = _DEGREES[style // len(STYLES)]
    return [degree if style & 2 else -degree, degree if style & 1 else -degree]


class Profiles:
    """Of those at one table. A person is taken to play as hard does, but for his habits."""

    def __init__(self, betting: "Betting", level: str, styles: list[int], habits: "Habits") -> None:
        self._betting, self._level, self._styles, self._habits = betting, level, styles, habits

    def chances(self, situation: "Situation", seat: int) -> "tuple[Chances, Chances]":
        """That he folds, and that he wagers."""
        style, spot = self._styles[seat], situation.spot(seat)
        features = situation.features(seat, self._habits)
        if style == A_PERSON:
            level, features = "hard", [0, 0] + features[:-4]  # hard's own habits hardly vary
            more_folds, more_wagers = self._leanings(situation, seat)
        else:
            level, features = self._level, style_features(style) + features
            more_folds = more_wagers = 0
        row = row_of(level, self._betting, situation.street, spot)
        folds = wagers = [0] * BANDS
        if spot != FREE:
            folds = _chances(ROWS[row - 1], features, more_folds)
        if situation.may_wager(seat):
            if_he_stays = _chances(ROWS[row], features, more_wagers)
            wagers = [(1000 - fold) * wager // 1000 for fold, wager in zip(folds, if_he_stays)]
        return folds, wagers

    def of_that_size(self, situation: "Situation", seat: int, chips: int) -> "Chances":
        """That a computer who wagers makes it as large, or as small, as he has."""
        features = style_features(self._styles[seat]) + situation.features(seat, self._habits)
        row = row_of(self._level, self._betting, situation.street, FREE) + SIZE_ROW
        large = _chances(ROWS[row], features, 0)
        return large if situation.is_large(seat, chips) else [1000 - each for each in large]

    def is_solved(self, situation: "Situation") -> bool:
        """Whether a computer may be playing by a solution, which a profile follows only roughly."""
        return situation.street == RIVER and self._level == "hard" and self._betting.form != LIMIT

    def _leanings(self, situation: "Situation", seat: int) -> tuple[int, int]:
        """What his habits add to the log odds that he folds, and that he wagers."""
        street, spot = situation.street, situation.habit_spot(seat)
        seen, usual = self._habits.chances(seat, street, spot), self._habits.usual(street, spot)
        folds, wagers = (log_ratio(odds(a) + 1, odds(b) + 1) for a, b in zip(seen, usual))
        return 2 * folds, 2 * wagers  # a band's odds move further than those of all his hands do


def _chances(row: bytes, features: list[int], extra: int) -> "Chances":
    count = (len(row) - BANDS) // 2
    level = slope = 0
    for at, feature in enumerate(features, BANDS):
        if feature:
            level += feature * (row[at] - ZERO)
            slope += feature * (row[at + count] - ZERO)
    middle, last = BANDS // 2, len(LOGISTIC) - 1
    chances = []
    for band in range(BANDS):
        log_odds = BAND_STEP * (row[band] - ZERO) + extra
        log_odds += (level + slope * (band - middle) // middle) // ONE
        chance = LOGISTIC[min(last, abs(log_odds))]
        chances.append(chance if log_odds > 0 else 1000 - chance)
    return chances
