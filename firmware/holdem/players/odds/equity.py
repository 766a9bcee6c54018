"""A hand's share of the pot, estimated by dealing out the unseen cards many times."""

from array import array

from micropython import const

from holdem.poker.evaluator import CARD_KEYS
from holdem.poker.kernel import MODULUS, ROW, deal_from_ranges, score_rows, shuffle_rows
from holdem.poker.rank_table import TABLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from holdem.poker.evaluator import Pairs

_MOST_TRIALS = const(1_000_000)  # keeps share() in small ints
_ROWS = const(32)  # trials dealt and scored at one go
_POT = const(420)  # splits evenly among one to seven players
_LONGEST_RANGE = const(0x7FFF)
_DECK = bytes(range(ROW))


class Equity:
    """Trials of `hole` and a board of 0 to 5 cards against 0 to 6 opponents.

    `ranges` has an entry for each opponent: None for any two cards, or a buffer of card pairs
    from which his hand is picked. Repeats act as weights; the buffers are not copied. A hand that
    holds a card already out is picked again, and after 32 tries, or if his range is empty, he gets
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
        sizes = [len(pairs) >> 1 for pairs in self._ranges]
        if sizes and max(sizes) > _LONGEST_RANGE:
            raise ValueError("a range holds at most 32,767 hands")
        self.trials = 0
        self._state = seed % (MODULUS - 1) + 1
        self._width = 7 + 2 * opponents
        self._wins = array("I", [0] * (opponents + 2))  # by the number of winners
        known, deck = list(hole) + list(board), _DECK
        for card in known:
            deck = deck.replace(bytes([card]), b"")
        deck = bytes(known) + deck
        if len(deck) != ROW:
            raise ValueError(f"these are not different cards from 0 to 51: {known}")
        self._known = len(known)
        self._rows = bytearray(deck * _ROWS)
        self._sizes = array("I", sizes + [0])
        self._held_in = array("I", [0] * 52 + [_MOST_TRIALS] * 12)
        for card in known:
            self._held_in[card] = _MOST_TRIALS

    def run(self, trials: int) -> None:
        """Add that many trials. Allocates nothing."""
        done, last = self.trials, self.trials + trials
        if last > _MOST_TRIALS:
            raise ValueError("at most 1,000,000 trials")
        state, known, width = self._state, self._known, self._width
        rows, ranges, sizes = self._rows, self._ranges, self._sizes
        while done < last:
            row = done % _ROWS  # a trial has the same deck however the work is sliced
            count = min(_ROWS - row, last - done)
            at, end = row * ROW, (row + count) * ROW
            if ranges:
                state = deal_from_ranges(
                    state, 0, at, end, known, width, rows, ranges, sizes, done, self._held_in
                )
            else:
                state = shuffle_rows(state, at, end, known, width, rows)
            score_rows(0, at, end, width, ROW, TABLE, CARD_KEYS, rows, rows, self._wins, 1)
            done += count
        self.trials, self._state = done, state

    def share(self) -> int:
        """In thousandths of the pot, split pots included; 0 before the first trial."""
        trials = self.trials
        if not trials:
            return 0
        won = sum(self._wins[ways] * (_POT // ways) for ways in range(1, len(self._wins)))
        return (won // trials * 1000 + won % trials * 1000 // trials + _POT // 2) // _POT
