"""Heads-up limit from a solved table, which tools/generate/heads_up writes to heads_up.txt.

The file has a row for each way that the betting can have gone, and in it a letter for each *band*
of hands. The letter says how often to fold and how often to wager. It stays on the flash.
"""

from micropython import const

from holdem import tables
from holdem.players import reasons
from holdem.players.by_chart import limit_wagers
from holdem.players.decision import Decision
from holdem.players.odds.chances import scaled
from holdem.players.odds.draws import find_outs
from holdem.players.odds.equity import Equity
from holdem.players.reading.habits import RECKLESS, Habits
from holdem.players.reading.spots import FACING, FREE, dealt_in
from holdem.poker.actions import BET, PREFLOP, RAISE, RIVER, TURN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.decision import Deciding
    from holdem.players.view import View
    from holdem.poker.betting import Betting

# By street: the equities against any two cards at which a band begins, in thousandths.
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

# The table has no values, so they are estimated from how firmly it chooses.
_SURE_CALL = const(20)  # of the pot, as far as the band says; the hand's equity adds to that
_SURE_WAGER = const(250)  # of the chips risked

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
    deep = sorted(betting.log.opening)[-2] >= _DEEP * betting.big_blind
    if not (deep and betting.rules.raise_cap and dealt_in(betting) == 2):
        return False
    bets, noise = habits.chances(rival, TURN, FREE)[1], habits.noise(rival)
    folds = sum([habits.chances(rival, street, FACING)[0] for street in (TURN, RIVER)]) // 2
    is_wild = bets > RECKLESS or noise > _CARELESS
    is_timid = (
        folds > _GIVES_UP_LATE or habits.chances(rival, PREFLOP, FACING)[0] > _GIVES_UP_HIS_BLIND
    )
    only_calls = folds < _STICKY and (noise < _HONEST or bets < _PASSIVE)
    return not (is_wild or is_timid or only_calls)


def band_of(street: int, equity: int, outs: int) -> int:
    if equity < _MADE and outs >= 8:
        return BANDS - 1 - sum([equity < edge for edge in _DRAW_EDGES])
    return sum([equity >= edge for edge in _EDGES[street]])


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

    def choose(self, hole: list[int], dice: bytes, trials: int) -> "Deciding":
        view, street = self._view, self._view.betting.street
        against_any = Equity(hole, view.board, 1, dice[5] << 16 | dice[6] << 8 | dice[7])
        for _ in range(3):
            yield None
            against_any.run(trials)
        equity, outs = against_any.share(), find_outs(hole, view.board)[1]
        folds, wagers = divmod(self._letters[band_of(street, equity, outs)] - ZERO, PARTS + 1)
        decision, thrown = Decision(view), dice[0] % PARTS
        decision.needed, strong = view.needed(), equity > 600
        if not view.price:
            decision.add(view.stay, max(1, equity), reasons.to_check(equity > 800, street < RIVER))
        else:
            reason = reasons.DRAW if outs >= reasons.GOOD_DRAW and not strong else reasons.PLAYABLE
            decision.add(view.stay, self._value_of_a_call(equity, folds), reason)
        passive, action = max(decision.values.values()), view.stay
        if PARTS - thrown <= folds:
            action = view.give_up
        for wager, total in limit_wagers(view):
            risked = view.in_pots(total - view.betting.to_match)
            gain = scaled(risked, _SURE_WAGER) * (2 * wagers - PARTS) // PARTS
            reason = reasons.to_wager(strong, outs) if street else reasons.STRONG_START
            decision.add(wager, passive + gain, reason, total)
            if thrown < wagers:
                action = wager
        return decision.play(action)

    def _value_of_a_call(self, equity: int, folds: int) -> int:
        """By how far the hand is from the weakest band that mostly plays on."""
        view, edges = self._view, (0,) + _EDGES[self._view.betting.street]
        folding = [(letter - ZERO) // (PARTS + 1) > PARTS // 2 for letter in self._letters]
        weakest = min([edge for edge, out in zip(edges, folding) if not out] + [1000])
        value = _SURE_CALL * (PARTS - 2 * folds) // PARTS
        if folds == 0:
            value += max(0, equity - weakest)
        elif folds == PARTS:
            value -= scaled(view.in_pots(view.price), max(0, weakest - equity))
        return value
