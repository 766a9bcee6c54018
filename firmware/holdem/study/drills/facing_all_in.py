"""Dealing a hand that clearly should, or should not, call an all-in before the flop."""

from micropython import const

from holdem.players.odds.equity import Equity
from holdem.study.drills.question import starting_hand

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.poker.evaluator import Pairs
    from holdem.poker.shuffle import Stream

_TRIALS_A_SLICE = const(600)
_TRIALS = const(9_000)  # which put the equity within about a point
_CLEAR = const(45)  # thousandths of equity: nearer to what is needed, it is too close to call
_OBVIOUS = const(160)


def hand_against(
    his_range: "Pairs | None", needed: int, calls: bool, stream: "Stream", tries: int = 12
) -> "Generator[None, None, tuple[list[int], int] | None]":
    """The hand and its equity in thousandths, unless none is found in that many tries.

    A range of None is any two cards.
    """
    for _ in range(tries):
        yield None
        # Good hands are rare, so the more that a call needs, the more it is the best of several.
        choices = max(1, (needed - 350) // 40) if calls else 1
        hole = max([starting_hand(stream) for _ in range(choices)], key=_promise)
        equity = Equity(hole, [], 1, stream.byte() << 8 | stream.byte(), [his_range])
        while True:
            yield None
            equity.run(_TRIALS_A_SLICE)
            gap = (equity.share() - needed) * (1 if calls else -1)
            if not _CLEAR <= gap <= _OBVIOUS:
                break
            if equity.trials >= _TRIALS:
                return hole, equity.share()
    return None


def _promise(hole: list[int]) -> int:
    """No two hands have the same, since MicroPython and CPython need not break a tie alike."""
    high, low = hole
    return (2 * high + low + 100 * (high >> 2 == low >> 2)) * 52 + low
