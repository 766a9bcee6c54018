"""What each rival is likely to hold, and how one hand fares against it.

A computer's range is narrowed by its level's profile. A person's is taken from the hard computer's
reading of him, which allows for any size of wager. That reading also bounds the range of a computer
who has gone further than the profiles have often seen, or has wagered on a solved river.
Chances and equities are thousandths.
"""

from array import array

from micropython import const

from holdem.players.coach.profiles import BANDS
from holdem.players.coach.situation import Situation
from holdem.players.odds.draws import find_outs
from holdem.players.odds.equity import Equity
from holdem.players.odds.starting_hands import HANDS
from holdem.players.reading.grades import Grading
from holdem.players.reading.range_kernel import COUNT, GRADES, add_up, pick_hands, reweigh
from holdem.poker.actions import BET, BOARD_SIZES, RAISE, RIVER
from holdem.poker.evaluator import score

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from holdem.players.coach.profiles import Chances, Profiles
    from holdem.players.reading.ranges import Ranges
    from holdem.players.view import View
    from holdem.poker.betting import Betting

_USUAL_WAGERS = const(2)  # in a round
_PICKS = const(64)  # hands that stand for a band
_TRIALS_A_SLICE = const(800)
_HANDS_A_SLICE = const(170)
# How strongly beating one rival goes with beating the next: see Showdown.
_CORRELATION = const((500, 450, 250, 0))  # by street
_CORRELATION_OF_AN_OUT = const((0, 95, 65, 0))
_CORRELATION_OF_A_SPLIT = const(667)  # which gives each of any number of players an equal part


class Reading:
    """From the seat of one player, who holds `hole`. It follows the hand as that goes on."""

    def __init__(
        self, betting: "Betting", hole: list[int], profiles: "Profiles", computers: list[int]
    ) -> None:
        self._betting, self._hole, self._profiles = betting, hole, profiles
        self.situation, self._followed = Situation(betting), 0
        self._weights = {seat: bytearray(b"\xff" * COUNT) for seat in computers}
        self._bounded: set[int] = set()  # the computers whose ranges hard's reading bounds
        self._ranges: dict[int, bytearray] = {}  # of the rivals, at this turn
        self._grading, self._totals = Grading(), array("I", bytes(4 * GRADES + 4))
        self._rule_out_his_cards()

    def follow(self, board: list[int]) -> "Iterator[None]":
        """Catch up with the hand, yielding between slices of the work."""
        live = self._betting.live
        self._weights = {seat: each for seat, each in self._weights.items() if live[seat]}
        for number, event in enumerate(self._betting.log):
            if number >= self._followed:
                yield from self._reach(event.street, board)
                if event.chosen and event.seat in self._weights:
                    self._narrow(event.seat, event.kind, event.chips)
                    yield None
                self.situation.note(event.seat, event.kind, event.chips)
        self._followed = len(self._betting.log)
        yield from self._reach(self._betting.street, board)

    def holdings(
        self, view: "View", hards: "Ranges", trials: int
    ) -> "Generator[None, None, Holdings]":
        """Once it has followed. About five times `trials` hands are played."""
        for seat in view.rivals:
            own = self._weights.get(seat)
            if own and seat not in self._bounded:
                self._ranges[seat] = own
                continue
            yield from hards.follow(view.board)
            yield None
            theirs = hards.weights[seat]
            self._ranges[seat] = (yield from _overlap(own, theirs)) if own else theirs
        yield None
        by_band = {seat: self._by_band(seat) for seat in view.rivals}
        likeliest = [max([each[band] for each in by_band.values()]) for band in range(BANDS)]
        equities = [0] * BANDS
        for band, chance in enumerate(likeliest):
            if chance:
                yield None
                hands = self._pick(band, [view.main_rival] + view.rivals)
                equity = Equity(self._hole, view.board, 1, 399 + 7919 * band, [hands])
                wanted = 1 + trials // 8 + 3 * trials * chance // sum(likeliest)
                equity.run(wanted % _TRIALS_A_SLICE)
                while equity.trials < wanted:
                    yield None
                    equity.run(_TRIALS_A_SLICE)
                equities[band] = equity.share()
        self._ranges = {}
        yield None
        return Holdings(self._hole, view.board, by_band, equities)

    def _narrow(self, seat: int, kind: str, chips: int) -> None:
        folds, wagers = self._profiles.chances(self.situation, seat)
        if kind in (BET, RAISE):
            all_in = not self.situation.street and self.situation.is_large(seat, chips)
            unusual = all_in or self.situation.wagers >= _USUAL_WAGERS
            if unusual or self._profiles.is_solved(self.situation):
                self._bounded.add(seat)
            sizes = self._profiles.of_that_size(self.situation, seat, chips)
            chances = [wager * size for wager, size in zip(wagers, sizes)]
        else:
            chances = [1000 - fold - wager for fold, wager in zip(folds, wagers)]
        most, weights = max(chances), self._weights[seat]
        if most:
            curve = bytes([255 * chances[grade // 2] // most for grade in range(GRADES)] + [0])
            reweigh(0, 0x10000 // (max(weights) or 1), weights, self._grading.grades, curve)

    def _by_band(self, seat: int) -> "Chances":
        weights, totals = self._ranges[seat], self._totals
        whole = add_up(0, 0, weights, self._grading.grades, totals)
        if not whole:  # the cards that are out have ruled out all that he was put on
            self._ranges[seat] = bytearray(b"\xff" * COUNT)
            return self._by_band(seat)
        sums = [totals[2 * band] + totals[2 * band + 1] for band in range(BANDS)]
        return [(1000 * each + whole - 1) // whole for each in sums]

    def _pick(self, band: int, rivals: list[int]) -> memoryview:
        """A fair sample of that band, from the first of those rivals who may hold any of it."""
        grades, curve, picked = self._grading.grades, bytearray(GRADES + 1), bytearray(2 * _PICKS)
        curve[2 * band] = curve[2 * band + 1] = 255
        for seat in rivals:
            add_up(0, 0, self._ranges[seat], grades, self._totals)
            if weight := self._totals[2 * band] + self._totals[2 * band + 1]:
                break
        every, weights = 255 * weight // _PICKS + 1, self._ranges[seat]
        filled = pick_hands(0, every // 2, every, weights, grades, curve, HANDS, picked, 2 * _PICKS)
        return memoryview(picked)[:filled]

    def _reach(self, street: int, board: list[int]) -> "Iterator[None]":
        if street != self.situation.street:
            self.situation.begin_round(street)
            yield from self._grading.regrade(board[: BOARD_SIZES[street]])
            yield None
            self._rule_out_his_cards()

    def _rule_out_his_cards(self) -> None:
        for card in self._hole:
            wanted, at = bytes([card]), -1
            while (at := HANDS.find(wanted, at + 1)) >= 0:
                self._grading.grades[at // 2] = GRADES


def _overlap(weights: bytearray, others: bytearray) -> "Generator[None, None, bytearray]":
    """The lesser weight of each hand, with both ranges on one scale."""
    most, their_most, both = max(weights) or 1, max(others) or 1, bytearray(COUNT)
    for at in range(COUNT):
        if at % _HANDS_A_SLICE == 0:
            yield None
        both[at] = min(255 * weights[at] // most, 255 * others[at] // their_most)
    return both


class Holdings:
    """Each rival's chance of holding each band, and a hand's equity against each band."""

    def __init__(
        self, hole: list[int], board: list[int], by_band: "dict[int, Chances]", equities: "Chances"
    ) -> None:
        self.by_band, self._equities = by_band, equities
        self.outs, street = find_outs(hole, board)[1], BOARD_SIZES.index(len(board))
        self.correlation: int = _CORRELATION[street] + _CORRELATION_OF_AN_OUT[street] * self.outs
        if street == RIVER and score(hole + board) == score(board):
            self.correlation = _CORRELATION_OF_A_SPLIT

    def against(self, seat: int, chances: "Chances | None" = None) -> tuple[int, int]:
        """The chance that he does a thing with those chances by band, and the equity if he does."""
        held = self.by_band[seat]
        weights = [a * b // 16 for a, b in zip(held, chances or [1000] * BANDS)]
        whole = sum(weights) or 1
        won = sum([weight * equity for weight, equity in zip(weights, self._equities)])
        return min(1000, 16 * whole // sum(held)), won // whole
