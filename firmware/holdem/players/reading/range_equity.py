"""Who is likely to play on, and a hand's equity against their ranges. Figures are thousandths."""

from micropython import const

from holdem.players.odds.equity import Equity

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.reading.ranges import Ranges

    Staying = list[tuple[int, int]]  # (his chance of playing on, his seat)

_HANDS_A_SLICE = const(1_500)


def likely_callers(staying: "Staying") -> "tuple[int, Staying]":
    """The chance that all fold; and if they do not, the likeliest callers, as many as expected."""
    all_fold = 1000
    for stays, _ in staying:
        all_fold = all_fold * (1000 - stays) // 1000
    contested = max(10, 1000 - all_fold)
    expected = (sum([stays for stays, _ in staying]) + contested // 2) // contested
    return 1000 - contested, sorted(staying)[-max(1, expected) :]


class RangeEquity:
    """Against those players, each with a sample of `picks` of the hands that he would play on."""

    def __init__(
        self, ranges: "Ranges", board: list[int], staying: "Staying", picks: int, offset: int = 128
    ) -> None:
        self._ranges, self._board, self._staying = ranges, board, staying
        self._picks, self._offset = picks, offset
        self._hands: list[memoryview] = []

    def equity(self, hole: list[int], dice: bytes, trials: int) -> "Generator[None, None, int]":
        """`trials` is for one opponent. Against more there are fewer, in about the same time."""
        hands = self._hands
        for stays, seat in self._staying[len(hands) :]:
            yield None
            hands.append(self._ranges.hands(seat, stays, self._offset, self._picks))
        seed = dice[5] << 16 | dice[6] << 8 | dice[7]
        equity = Equity(hole, self._board, len(hands), seed, hands)
        trials = max(1, trials * 3 // (len(hands) + 2))
        while equity.trials < trials:
            yield None
            equity.run(min(_HANDS_A_SLICE // (len(hands) + 2), trials - equity.trials))
        return equity.share()
