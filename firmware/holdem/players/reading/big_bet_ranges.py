"""Ranges at pot-limit and no-limit, where the size of a wager says as much as the wager.

Each choice is read as baseline.py would have meant it, adjusted by the player's habits.
Figures are thousandths.
"""

from micropython import const

from holdem.players.odds import push_fold
from holdem.players.odds.chances import clamp, likelier, odds, odds_ratio, scaled, thousandths
from holdem.players.odds.icm import Stakes
from holdem.players.odds.starting_hands import HANDS
from holdem.players.reading import baseline, charts, spots
from holdem.players.reading.grades import GOOD_DRAW
from holdem.players.reading.range_kernel import GRADES, weigh_by_chart
from holdem.players.reading.ranges import Ranges
from holdem.players.reading.spots import BLIND, FOLDS, FREE, WAGERS
from holdem.poker.actions import CHECK, PREFLOP, RIVER
from holdem.poker.seats import leftwards

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from holdem.players.characters import Level
    from holdem.players.river.duel import Duel
    from holdem.poker.betting import Betting
    from holdem.poker.events import Event

_WAGERS_A_BIG_HAND = const(780)  # the rest of the time he sets a trap
_CALLS_FOR_NO_REASON = const(60)  # after the flop. One who often does is soon seen to call a lot.
_LARGEST_OPENING = const(6)  # big blinds: a larger first raise is read as an all-in
_SMALL_RAISE = const(550)  # a bet share
_COMMITTING = const(600)  # a raise with a larger bet share is no mixture of big hands and bluffs
_NARROWEST = const(15)
# In 256ths: what is kept of the hands that the chart would have folded, and raised.
_LOOSE_CALLS = const(4)
_SLOW_PLAYS = const(50)


def _within(percentile: int, width: int) -> int:
    """How surely that hand is among the best `width`. The edge is blurred."""
    blur = min(width, 1000 - width) + 1
    return clamp(0, 500 + (width - percentile) * 800 // blur, 1000)


class BigBetRanges(Ranges):
    def __init__(
        self,
        betting: "Betting",
        counts: list[str],
        level: "Level",
        big_seat: int,
        stakes: "Stakes | None" = None,
    ) -> None:
        super().__init__(betting, counts, level)
        order = leftwards(big_seat, betting.log.opening)
        self._stakes = stakes or Stakes(betting, ())
        self.first_round = charts.Round(order)
        self.looseness = 1000  # the odds of the last raise before the flop, over a stranger's
        self.raiser_width = 1000  # and the hands that it is put on
        self.river_weights: list[bytes] = []  # as at the river's deal, or at its latest fold
        self.duels: dict[int, Duel] = {}  # by seat: what the river solver has made of them

    def depth(self, chips: int) -> int:
        """In tenths of a big blind. Antes make a stack shorter, as they make a round dearer."""
        return min(1_000_000, thousandths(chips, self._opening_pot())) * 3 // 200

    def baseline_rows(self, seat: int) -> tuple[charts.Row, charts.Row]:
        """The hands that a stranger would play and raise now, before the flop."""
        pot_factor = thousandths(2 * self._opening_pot(), 3 * self._betting.big_blind)
        return baseline.rows(self.first_round, seat, pot_factor)

    def baseline_folds(self, bet_share: int) -> int:
        """How often a stranger folds to a wager after the flop."""
        return baseline.folds(self._street, bet_share, self._players())

    def invites_a_reshove(self, depth: int) -> bool:
        """Whether there has been one small raise, and stacks are short."""
        so_far = self.first_round
        return so_far.raises == 1 and so_far.bet_share < _SMALL_RAISE and depth < baseline.SHORT

    def adjusted(self, seat: int, spot: int, kind: int, chance: int) -> int:
        """A stranger's chance of folding or of wagering now, as this player's habits change it."""
        return self.habits.adjusted(seat, self._street, spot, kind, chance)

    def noise(self, seat: int, spot: int) -> int:
        return _CALLS_FOR_NO_REASON if self._street else 0

    def _opening_pot(self) -> int:
        betting = self._betting
        return betting.big_blind * 3 // 2 + betting.ante * len(self.first_round.order)

    def _players(self) -> int:
        return bin(self._able).count("1")

    def _begin_round(self) -> None:
        super()._begin_round()
        self._keep_river_weights()

    def _keep_river_weights(self) -> None:
        if self._street == RIVER:
            self.river_weights = [bytes(each) for each in self.weights]

    def _read(self, event: "Event", spot: int, bet_share: int) -> "Iterator[None]":
        seat, made = event.seat, spots.choice(event.kind)
        if self._betting.live[seat]:
            if event.street:
                if made == WAGERS or self._level.reads_calls:
                    self._read_after_flop(event, spot, bet_share)
            elif made == WAGERS:
                yield from self._read_first_raise(event, spot, bet_share)
            else:
                self._read_first_call(event, spot)
            yield None
        if event.street == PREFLOP and made != FOLDS and event.kind != CHECK:
            self.first_round.note(seat, made == WAGERS, bet_share)
        if made == FOLDS:
            self._keep_river_weights()

    def _read_first_raise(self, event: "Event", spot: int, bet_share: int) -> "Iterator[None]":
        seat, so_far, betting = event.seat, self.first_round, self._betting
        # What the deepest of the others cannot call is no part of the raise.
        in_it = [each for each in so_far.order if each != seat and self._able >> each & 1]
        deepest = max([betting.log.opening[each] for each in in_it] + [betting.ante])
        total = min(event.total, deepest - betting.ante)
        depth, all_in = self.depth(total), not event.stack or total < event.total
        huge = total > (_LARGEST_OPENING + so_far.callers) * betting.big_blind
        if not so_far.raises and (all_in or huge):
            row = yield from self._opening_all_in(seat, depth)
        elif all_in and self.invites_a_reshove(depth):
            row = charts.Row(charts.BY_STRENGTH, baseline.reshoving_width(self.raiser_width))
        else:
            row = self.baseline_rows(seat)[1]
            if all_in or bet_share > _COMMITTING:
                # A short stack goes in with more hands, but the more it overbets the fewer.
                wider = min(
                    2000 if depth < baseline.SHORT else 1000, 5_000_000 // (odds(bet_share) + 1)
                )
                row = charts.Row(charts.BY_STRENGTH, max(20, likelier(row.width, wider)))
        width = self.adjusted(seat, spot, WAGERS, row.width)
        if spots.is_overbet(event, bet_share, betting.big_blind):
            width = max(min(width, row.width), self.habits.overbets(seat, PREFLOP))
        self.looseness, self.raiser_width = odds_ratio(width, row.width), width
        self._weigh(seat, row, max(_NARROWEST, width), 1, 0)

    def _opening_all_in(self, seat: int, depth: int) -> "Generator[None, None, charts.Row]":
        so_far, betting = self.first_round, self._betting
        behind = so_far.behind(seat)
        row = charts.Row(charts.all_in_row(behind + 2 * so_far.callers, depth))
        if behind and not so_far.callers and push_fold.applies(self._stakes, betting.big_blind):
            forced = [0] * 8
            for event in betting.log:
                if event.chosen:
                    break
                forced[event.seat] += event.chips
            solved = push_fold.PushOrFold(self._stakes, forced, seat)
            yield from solved.solve([(each, 1000) for each in so_far.order[-behind:]])
            row.width = solved.width
        return row

    def _read_first_call(self, event: "Event", spot: int) -> None:
        seat = event.seat
        plays, raises = self.baseline_rows(seat)
        if event.kind != CHECK:
            width = 1000 - self.adjusted(seat, spot, FOLDS, 1000 - plays.width)
            self._weigh(seat, plays, max(_NARROWEST, width), 1, _LOOSE_CALLS)
        if event.stack:
            width = self.adjusted(seat, spot, WAGERS, raises.width)
            # The charts seldom limp, so one who does is not playing by them.
            self._weigh(seat, raises, width // 2 if spot == BLIND else width, -1, _SLOW_PLAYS)

    def _weigh(self, seat: int, row: charts.Row, width: int, side: int, floor: int) -> None:
        """Keep the row's best `width`, or with a `side` of -1 the others. `floor` is in 256ths."""
        slope = side * 150_000 // (min(width, 1000 - width) + 10)
        weigh_by_chart(0, width, slope, floor, self.weights[seat], HANDS, row.letters)

    def _read_after_flop(self, event: "Event", spot: int, bet_share: int) -> None:
        seat, street, wagered = event.seat, event.street, spots.choice(event.kind) == WAGERS
        if spot == FREE:
            usual = baseline.bets(street, self.role(seat), self._players())
        else:
            usual = baseline.RAISES[street - 1] if wagered or event.stack else 0
        if wagered:
            usual = baseline.at_this_size(usual, bet_share)
        wagers, stays = self.adjusted(seat, spot, WAGERS, usual), 1000
        if spots.is_overbet(event, bet_share, self._betting.big_blind):
            wagers = max(min(wagers, usual), self.habits.overbets(seat, street))
        elif spot != FREE and not wagered:
            stays -= self.adjusted(seat, spot, FOLDS, self.baseline_folds(bet_share))
        bluffs = baseline.bluffs(street, self.habits.noise(seat), spot != FREE)
        self._shape_choice(seat, wagered, max(10, wagers), bluffs, stays)
        self._apply_curve(seat)

    def _shape_choice(self, seat: int, wagered: bool, wagers: int, bluffs: int, stays: int) -> None:
        """By grade, how likely he is to wager, or else to check or call.

        He wagers his best hands, and bluffs with draws, or on the river with his worst hands.
        """
        whole, totals, river = self._add_up(seat), self._totals, self._street == RIVER
        with_the_best = max(wagers, _WAGERS_A_BIG_HAND)
        value_width = wagers * (1000 - bluffs) // with_the_best
        with_the_rest = wagers * bluffs // (1000 - value_width)
        with_anything = 3 * wagers - 2000  # one who nearly always wagers
        above = 0
        for grade in range(GRADES - 1, -1, -1):
            percentile = (2 * above + totals[grade]) * 500 // whole
            above += totals[grade]
            fit_to_bluff = 2 * percentile if river else 2000 if grade == GOOD_DRAW else 900
            chance = max(min(with_the_best, scaled(with_the_rest, fit_to_bluff)), with_anything)
            chance += (with_the_best - chance) * _within(percentile, value_width) // 1000
            if not wagered:
                chance = (1000 - chance) * (30 + _within(percentile, stays)) // 1030
            self._curve[grade] = 1 + chance // 4 if totals[grade] else 0
