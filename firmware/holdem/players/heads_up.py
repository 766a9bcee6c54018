"""Heads-up limit from a solved table, which tools/generate/heads_up writes to heads_up.txt.

The file has a row for each way that the betting can have gone, and in it a letter for each *band*
of hands. The letter says how often to fold and how often to wager. It stays on the flash.
"""

from micropython import const

from holdem import tables
from holdem.players.draws import find_outs
from holdem.players.equity import Equity
from holdem.players.habits import FACING, FREE, RECKLESS, Habits
from holdem.poker.actions import BET, CALL, CHECK, FOLD, PREFLOP, RAISE, RIVER, TURN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.players.view import Move, View
    from holdem.poker.betting import Betting

# By street: the shares against any two cards at which a band begins, in thousandths.
_EDGES = const(
    (
        (350, 375, 400, 420, 440, 460, 480, 500, 520, 540, 560, 580, 600, 620, 640, 660, 700, 760),
        (250, 300, 350, 400, 450, 500, 550, 600, 650, 700, 750, 800, 840, 880, 920, 955),
        (170, 240, 310, 380, 450, 520, 590, 660, 720, 780, 830, 870, 905, 935, 960, 980),
        (80, 170, 260, 340, 420, 490, 560, 620, 680, 740, 790, 840, 880, 915, 945, 968, 984, 995),
    )
)
_DRAW_EDGES = const((450, 600))  # the last bands are for good draws, unless they are made as well
_MADE = const(750)
BANDS = const(20)
ZERO = const(35)  # the letter for never folding and never wagering
PARTS = const(8)  # a letter adds PARTS + 1 for each part of the time that he folds, and 1 to wager

# A round so far is one *digit*: twice its wagers, and one more if it began without a wager.
DIGITS = const((8, 10, 10, 10))  # by street
_DEEP = const(25)  # big blinds, which is enough for every raise of every round

# The habits, in thousandths, that cost a player more than the table would take from him.
_GIVES_UP_HIS_BLIND = const(330)
_GIVES_UP_LATE = const(620)
_CARELESS = const(680)
_STICKY = const(290)
_HONEST = const(130)
_PASSIVE = const(150)


def suits(view: "View", habits: Habits) -> bool:
    """Whether this is the game that was solved, and the rival has shown no weakness to go after.

    Nothing that it looks at changes during a hand.
    """
    betting, rival = view.betting, view.rivals[0]
    if not betting.rules.raise_cap or sorted(betting.log.opening)[-2] < _DEEP * betting.big_blind:
        return False
    bets, noise = habits.chances(rival, TURN, FREE)[1], habits.noise(rival)
    folds = sum([habits.chances(rival, street, FACING)[0] for street in (TURN, RIVER)]) // 2
    is_wild = bets > RECKLESS or noise > _CARELESS
    is_timid = (
        folds > _GIVES_UP_LATE or habits.chances(rival, PREFLOP, FACING)[0] > _GIVES_UP_HIS_BLIND
    )
    only_calls = folds < _STICKY and (noise < _HONEST or bets < _PASSIVE)
    return not (is_wild or is_timid or only_calls)


def band_of(street: int, share: int, outs: int) -> int:
    if share < _MADE and outs >= 8:
        return BANDS - 1 - sum([share < edge for edge in _DRAW_EDGES])
    return sum([share >= edge for edge in _EDGES[street]])


def row_of(betting: "Betting") -> int:
    """A street's rows follow the last street's, in the order of the earlier rounds' digits."""
    digits = [0] * 4
    for event in betting.log:
        if event.kind in (BET, RAISE):
            digits[event.street] += 2
        elif event.chosen and not digits[event.street]:
            digits[event.street] = 1
    first, ways, way = 0, 1, 0
    for street in range(betting.street):
        first += ways * DIGITS[street]
        endings = DIGITS[street] - 1  # no round ends on 0
        ways, way = ways * endings, way * endings + digits[street] - 1
    row: int = first + way * DIGITS[betting.street] + digits[betting.street]
    return row


class HeadsUp:
    def __init__(self, view: "View") -> None:
        self._view = view
        self._letters = tables.read("heads_up.txt", row_of(view.betting) * (BANDS + 1), BANDS)

    def choose(self, hole: list[int], dice: bytes, trials: int) -> "Iterator[Move | None]":
        betting, board = self._view.betting, self._view.board
        equity = Equity(hole, board, 1, dice[5] << 16 | dice[6] << 8 | dice[7])
        for _ in range(3):
            yield None
            equity.run(trials)
        letter = self._letters[band_of(betting.street, equity.share(), find_outs(hole, board)[1])]
        folds, wagers = divmod(letter - ZERO, PARTS + 1)
        options, thrown = betting.options(), dice[0] % PARTS
        if thrown < wagers and betting.wager_range()[0]:
            yield BET if BET in options else RAISE, betting.wager_range()[0]
        elif CALL not in options:
            yield CHECK, 0
        else:
            yield FOLD if PARTS - thrown <= folds else CALL, 0
