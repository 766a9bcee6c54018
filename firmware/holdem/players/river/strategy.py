"""Playing the river by its solution, when two are left."""

from micropython import const

from holdem.players import reasons
from holdem.players.characters import MOST_WAGERS
from holdem.players.decision import Decision
from holdem.players.odds.chances import thousandths
from holdem.players.river.bands import cut_into_bands
from holdem.players.river.duel import Duel
from holdem.players.river.kernel import CERTAIN
from holdem.players.river.weakness import has_weakness
from holdem.poker.actions import BET, FOLD, RAISE, RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.decision import Deciding
    from holdem.players.reading.big_bet_ranges import BigBetRanges
    from holdem.players.reading.habits import Habits
    from holdem.players.river.bands import Bands
    from holdem.players.river.duel import Solution
    from holdem.players.view import View

_RARE = CERTAIN // 25  # a rarer move is only a trace of the solver's first guesses
_STRONG = const(700)  # the equity from which a check is a trap


def suits(view: "View", habits: "Habits") -> bool:
    """Habits do not change during a hand, so one who has begun by the solution keeps to it."""
    if view.betting.street != RIVER or len(view.rivals) > 1:
        return False
    return not has_weakness(habits, view.main_rival)


def size_up(view: "View", ranges: "BigBetRanges") -> "Generator[None, None, SolvedRiver]":
    if view.seat not in ranges.duels:
        weights = [ranges.river_weights[seat] for seat in (view.seat, view.main_rival)]
        ranges.duels[view.seat] = Duel((yield from cut_into_bands(view.board, weights)))
        yield None
    duel = ranges.duels[view.seat]
    solution = yield from duel.solve(view)
    yield None
    return SolvedRiver(view, duel.bands, solution)


class SolvedRiver:
    def __init__(self, view: "View", bands: "Bands", solution: "Solution") -> None:
        self._view, self._bands, self._solution = view, bands, solution
        self._needed = view.needed()
        self._stay = int(view.price > 0)  # the moves are a fold if he owes, staying, and the wagers

    def choose(self, hole: list[int], dice: bytes, trials: int) -> "Deciding":
        yield None
        view, solution, stay = self._view, self._solution, self._stay
        band = self._bands.band_of(hole)
        chosen = self._throw(band, dice)
        folding = solution.values[0][band] if stay else 0
        values = [view.in_pots(row[band] - folding) for row in solution.values]
        decision = self._with_reasons(band, values[stay])
        least, most = view.betting.wager_range()
        if least and len(values) > stay + 1:
            best = values.index(max(values[stay + 1 :]), stay + 1)
            size = chosen if chosen > stay else best
            wager, ahead = RAISE if view.price else BET, self._equity(band) >= 500
            total = max(least, min(most, solution.moves[size]))
            decision.add(wager, values[size], reasons.to_wager(ahead, 0), total)
            if chosen > stay and view.betting.wagers < MOST_WAGERS:
                return decision.play(wager)
        return decision.play(FOLD if chosen < stay else view.stay)

    def _throw(self, band: int, dice: bytes) -> int:
        """The place among the solution's moves of the one that the dice pick."""
        chances = [row[band] if row[band] >= _RARE else 0 for row in self._solution.chances]
        thrown, chosen = (dice[0] << 8 | dice[1]) * sum(chances) >> 16, 0
        while thrown >= chances[chosen]:
            thrown, chosen = thrown - chances[chosen], chosen + 1
        return chosen

    def _equity(self, band: int) -> int:
        against = self._solution.ranges[1]
        return thousandths(2 * sum(against[:band]) + against[band], 2 * sum(against))

    def _with_reasons(self, band: int, staying: int) -> Decision:
        """A decision with the fold and the check or call, which is worth `staying`."""
        view, needed, equity = self._view, self._needed, self._equity(band)
        decision = Decision(view)
        decision.equity, decision.needed = equity, needed
        if view.price:
            decision.add(view.stay, staying, reasons.to_call(equity, needed, 0, False))
            decision.reasons[FOLD] = reasons.to_fold(
                equity, view.in_pots(view.price), needed, False
            )
        else:
            traps = equity >= _STRONG and not view.acts_last
            decision.add(view.stay, max(1, staying), reasons.TRAP if traps else reasons.NO_VALUE)
        return decision
