"""One computer's choice: what staying in and what a wager are worth, against the likely hands.

It is given its own cards, the face-up board and the betting, and nothing else about the deal.
Chips are counted in thousandths of the pot, so that every product is a small int.
"""

from holdem.players import sizes
from holdem.players.characters import Level, leanings
from holdem.players.draws import draw
from holdem.players.equity import Equity
from holdem.players.habits import FACING, FREE, spot_of
from holdem.players.ranges import Ranges, size_factor
from holdem.players.shares import pot_after_call, rarer, thousandths
from holdem.poker.actions import CALL, CHECK, FOLD, RIVER
from holdem.poker.rules import LIMIT
from holdem.poker.seats import leftwards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from holdem.poker.betting import Betting

_HANDS_A_SLICE = 1_500
_MOST_WAGERS = 6  # in a round, where the rules set no cap
_LOST_BY_STREET = (700, 550, 350, 0)  # of a hopeless hand's share, to bets that it cannot call
_POSITION = 40
_WAVER = 30
_BLUFF_TOLL = 500
_RAISE_TOLL = 20
_RESPECT = 2500
_IMPLIED = 150
_TRAP = 350
_SLOW = 25
_BONUS = 50
_USUAL_FOLDS = 500


class Decision:
    def __init__(
        self,
        betting: "Betting",
        hole: list[int],
        board: list[int],
        acts_last: bool,
        ranges: Ranges,
        level: Level,
        style: int,
        dice: bytes,
    ) -> None:
        self._betting, self._hole, self._board = betting, hole, board
        self._acts_last, self._ranges, self._level, self._dice = acts_last, ranges, level, dice
        self._hope, self._zeal = leanings(style, level)
        self._seat = betting.turn
        self._rivals = leftwards(self._seat, betting.live)[:-1]
        self._options = betting.options()
        self._price = self._options.get(CALL, 0)
        self._pot = pot_after_call(betting, self._price)
        self._drawing = draw(hole, board)[1] >= 8

    def make(self, trials: int) -> "Iterator[tuple[str, int] | None]":
        """Yields None between slices of the work, and at last the action and its total.

        The number of slices depends on the betting alone, so no pause can give a card away.
        """
        betting, options = self._betting, self._options
        yield from self._ranges.follow(self._board)
        level = betting.bets[self._seat] + self._price
        staying, _ = yield from self._worth(level, False, trials)
        best, choice = staying, (CALL if CALL in options else CHECK, 0)
        if self._price and staying < 0:
            best, choice = 0, (FOLD, 0)

        if betting.wager_range()[0] and betting.wagers < _MOST_WAGERS:
            sticky = min([self._odds(seat, True, 1000)[0] for seat in self._rivals]) < 150
            action, total = sizes.choose(betting, sticky, self._dice[0])
            wagering, strong = yield from self._worth(total, True, trials)
            if self._prefers_wager(wagering - best, total, strong, choice[0]):
                choice = action, total
        yield choice

    def _prefers_wager(self, gain: int, total: int, strong: bool, otherwise: str) -> bool:
        betting, dice = self._betting, self._dice
        rise = thousandths(total - betting.bets[self._seat] - self._price, self._pot)
        gain += rise * (self._zeal - _RAISE_TOLL * betting.wagers * bool(self._board)) // 1000
        if not self._level.tricky:
            return strong and gain > rise // 8
        if not strong:
            gain -= rise * _BLUFF_TOLL * (1 + betting.wagers * bool(self._board)) // 1000
        elif self._board and betting.street < RIVER and dice[1] < self._trap_chance():
            return otherwise == FOLD and gain > 0
        # Close choices go either way, so that no action marks a hand.
        return gain + (dice[2] + dice[3] - 255) * min(rise, 500) * _WAVER // 25_500 > 0

    def _trap_chance(self) -> int:
        """In 256ths: of checking to raise, or of only calling, if somebody is likely to bet."""
        bets = max(
            [self._ranges.habits.chances(s, self._betting.street, FREE)[1] for s in self._rivals]
        )
        chance = min(400, bets - 220) * _TRAP // 1000
        if self._price:
            return chance * _SLOW // 100 if self._betting.wagers == 1 else 0
        return chance if self._anyone_to_come() else 0

    def _anyone_to_come(self) -> bool:
        betting = self._betting
        return any(betting.stacks[seat] and betting.acted_at[seat] < 0 for seat in self._rivals)

    def _odds(self, seat: int, wagering: bool, factor: int) -> tuple[int, int]:
        """That he folds, and that he wagers, after this move."""
        betting, ranges = self._betting, self._ranges
        owes = wagering or betting.bets[seat] < betting.level
        if not betting.stacks[seat] or not (owes or betting.acted_at[seat] < 0):
            return 0, 0
        spot = spot_of(wagering or ranges.wagered, ranges.invested >> seat & 1, owes)
        folds, wagers = ranges.chances(seat, spot, factor)
        capped = betting.form == LIMIT and 0 < betting.rules.raise_cap < betting.wagers + wagering
        return folds, 0 if capped or betting.frozen else wagers

    def _worth(
        self, total: int, wagering: bool, trials: int
    ) -> "Generator[None, None, tuple[int, bool]]":
        """What putting in `total` for the round gains over folding, and whether he is ahead."""
        betting, ranges = self._betting, self._ranges
        cost = total - betting.bets[self._seat]
        pot = self._pot + cost - self._price
        factor = size_factor(betting, thousandths(cost - self._price, pot))
        if wagering and betting.form == LIMIT and total > betting.wager_range()[0]:
            factor = 1500

        all_fold, nobody_wagers, staying = 1000, 1000, []
        for seat in self._rivals:
            folds, wagers = self._odds(seat, wagering, factor)
            all_fold = all_fold * folds // 1000
            nobody_wagers = nobody_wagers * (1000 - wagers) // 1000
            staying.append((1000 - folds, seat))
        all_fold = min(all_fold, 990)
        expected = sum([stays for stays, _ in staying]) * 1000 // (1000 - all_fold)
        callers = sorted(staying)[-max(1, (expected + 500) // 1000) :]
        yield None

        hands, called, depth = [], pot, 0
        for stays, seat in callers:
            hands.append(ranges.hands(seat, stays, self._dice[4]))
            pays = max(0, min(total - betting.bets[seat], betting.stacks[seat]))
            called, depth = called + pays, max(depth, betting.stacks[seat] - pays)
            yield None
        share = yield from self._share(hands, trials)

        # With nothing left to bet, or the betting frozen, the hand is sure to be shown.
        depth = 0 if betting.frozen else min(depth, betting.stacks[self._seat] - cost)
        called_pot = thousandths(called, self._pot)
        value = (
            called_pot * self._kept(share, callers, thousandths(min(depth, called), called)) // 1000
        )
        if depth:
            bet = betting.unit() if betting.form == LIMIT else called * 2 // 3
            bet = thousandths(min(bet, depth), self._pot)
            wagers = min(1000, (1000 - nobody_wagers) * 1000 // (1000 - all_fold))
            value += wagers * self._facing_wager(share, callers, wagers, called_pot, bet) // 1000
        value = (all_fold * thousandths(pot, self._pot) + (1000 - all_fold) * value) // 1000
        return value - thousandths(cost, self._pot), share * (len(callers) + 1) > 1000

    def _share(self, hands: list[memoryview], trials: int) -> "Generator[None, None, int]":
        seed = self._dice[5] << 16 | self._dice[6] << 8 | self._dice[7]
        equity = Equity(self._hole, self._board, len(hands), seed, hands)
        trials = max(1, trials * 3 // (len(hands) + 2))
        while equity.trials < trials:
            yield None
            equity.run(min(_HANDS_A_SLICE // (len(hands) + 2), trials - equity.trials))
        return equity.share()

    def _kept(self, share: int, callers: list[tuple[int, int]], depth: int) -> int:
        """His share, corrected for the rounds to come. `depth` is what is left to bet in them."""
        betting, habits = self._betting, self._ranges.habits
        kept, given_up = 1000 + self._hope, 0
        if betting.street < RIVER and depth:
            bets, given_up = 0, 1000
            for _, seat in callers:
                folds, wagers = habits.chances(seat, betting.street + 1, FREE)
                timid = max(0, habits.chances(seat, betting.street + 1, FACING)[0] - _USUAL_FOLDS)
                given_up = given_up * (folds + timid * (1000 - folds - wagers) // 1000) // 1000
                bets = max(bets, wagers)
            # A weak hand is often bet out of its share, unless it is a good draw. But one who
            # always bets means nothing by it, and pays off whenever he is beaten.
            weakness = 0 if self._drawing else max(0, 1000 - share * (len(callers) + 1) * 2 // 3)
            lost = _LOST_BY_STREET[betting.street] * weakness // 1000
            lost += -_POSITION if self._acts_last else _POSITION
            lost = lost * min(bets, 1000 - bets) // 500
            lost -= _BONUS + _IMPLIED * max(0, bets - 600) // 400
            kept -= lost * min(1000, 2 * depth) // 1000
        share = min(1000, share * kept // 1000)
        return share + given_up * (1000 - share) // 1000

    def _facing_wager(
        self, share: int, callers: list[tuple[int, int]], chance: int, pot: int, bet: int
    ) -> int:
        """What a further wager gains or loses him. The rarer it is, the better the hand behind it."""
        honest = (1000 - chance) * (1000 - self._ranges.noise(callers[-1][1], FACING)) // 1000
        share = rarer(share, 1000 + _RESPECT * honest // 1000)
        return max(bet * (share * (len(callers) + 1) - 1000), -share * pot) // 1000
