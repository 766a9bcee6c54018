"""A hand's share of the pot, estimated by dealing out the unseen cards many times."""

from array import array

from micropython import const

from holdem.poker.evaluator import by_suit
from holdem.poker.kernel import MODULUS, count_wins, deal_trials, score_hands
from holdem.poker.rank_table import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from holdem.poker.evaluator import Pairs

MOST_TRIALS = const(1_000_000)  # keeps share() in small ints
BATCH = const(32)  # trials between returns to bytecode
_POT = const(420)  # splits evenly among one to seven players
_LONGEST_RANGE = const(2 * 0x7FFF)


class Equity:
    """Trials of `hole` and a board of 0 to 5 cards against 0 to 6 opponents.

    `ranges` has an entry for each opponent: None for any two cards, or a buffer of card pairs
    from which his hand is drawn. Repeats act as weights; the buffers are not copied. A hand that
    holds a card already out is drawn again, and after 32 tries, or if his range is empty, he gets
    any two cards. The result depends on the seed and the number of trials, not on their slices.
    """

    def __init__(
        self,
        hole: "Sequence[int]",
        board: "Sequence[int]",
        opponents: int,
        seed: int,
        ranges: "Sequence[Pairs | None] | None" = None,
    ) -> None:
        self._ranges = [pairs for pairs in ranges or () if pairs and len(pairs) > 1]
        if len(hole) != 2 or len(board) > 5 or not len(self._ranges) <= opponents <= 6:
            raise ValueError("equity needs two cards, a board of 0 to 5, and 0 to 6 opponents")
        if any(len(pairs) > _LONGEST_RANGE for pairs in self._ranges):
            raise ValueError("a range holds at most 32,767 hands")
        self.trials = 0
        self._players = players = opponents + 1
        self._state = seed % (MODULUS - 1) + 1
        self._free_at = array("I", [0] * 52 + [MOST_TRIALS] * 12)
        for card in list(hole) + list(board):
            self._free_at[card] = MOST_TRIALS
        self._known = by_suit(board, array("H", [0, 0, 0, 0, 5 - len(board)]))
        self._boards = array("H", bytes(8 * BATCH))
        self._pairs = bytearray(bytes(hole) * (players * BATCH))
        self._scores = array("I", bytes(4 * players * BATCH))
        self._wins = array("I", bytes(4 * (players + 1)))

    def run(self, trials: int) -> None:
        """Add that many trials. Allocates nothing."""
        done, end = self.trials, self.trials + trials
        if end > MOST_TRIALS:
            raise ValueError("at most 1,000,000 trials")
        players, ranges, known, free_at = self._players, self._ranges, self._known, self._free_at
        boards, pairs, scores, state = self._boards, self._pairs, self._scores, self._state
        while done < end:
            stop = done + BATCH if done + BATCH < end else end
            hands = (stop - done) * players
            state = deal_trials(state, free_at, done, stop, players, ranges, known, boards, pairs)
            score_hands(TABLE, 0, hands, players, 7, boards, pairs, scores)
            count_wins(scores, 0, hands, players, self._wins)
            done = stop
        self.trials, self._state = done, state

    def share(self) -> int:
        """In thousandths of the pot, split pots included; 0 before the first trial."""
        trials = self.trials
        if not trials:
            return 0
        won = sum(self._wins[ways] * (_POT // ways) for ways in range(1, self._players + 1))
        return (won // trials * 1000 + won % trials * 1000 // trials + _POT // 2) // _POT
