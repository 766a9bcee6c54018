"""What every strategy answers with: a value and a reason for each choice, and the move made."""

from micropython import const

from holdem.players import reasons
from holdem.poker.actions import BET, CALL, CHECK, FOLD, RAISE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Protocol

    from holdem.players.view import Move, View

    class Chooser(Protocol):
        """A strategy that has sized up the spot, and can be asked about any cards."""

        def choose(self, hole: list[int], dice: bytes, trials: int) -> "Deciding":
            """Yields between slices of the work. `dice` is 32 random bytes."""


_MOST_CHIPS = const(500_000_000)


class Decision:
    """A value is what a choice gains over folding, in thousandths of `pot`, prizes allowed for.

    Every legal action has one. The move is the best of them unless the choice is close, when the
    dice or the player's temperament may tip it.
    """

    def __init__(self, view: "View", pot: int = 0) -> None:
        self.pot = pot or view.pot  # after a call
        self.values = {FOLD: 0}
        self.reasons = {FOLD: reasons.WEAK_HAND}  # why one would make each choice
        self.move: Move = view.give_up, 0
        self.equity: int | None = None  # against those in the pot, if he worked it out
        self.needed = 0  # the equity at which a call breaks even
        self._totals = {FOLD: 0}

    def add(self, action: str, value: int, reason: str, total: int = 0) -> None:
        """`total` is the size at which a wager was valued."""
        self.values[action], self.reasons[action], self._totals[action] = value, reason, total

    def play(self, action: str) -> "Decision":
        self.move = self.move_of(action)
        return self

    def move_of(self, action: str) -> "Move":
        return action, self._totals[action]

    def best(self) -> "Move":
        """The move of the highest value. Of equals, the cheapest that is not a needless fold."""
        legal = [action for action in (CHECK, CALL, FOLD, BET, RAISE) if action in self.values]
        most = max(self.values.values())
        return self.move_of([action for action in legal if self.values[action] == most][0])

    @property
    def reason(self) -> str:
        """The main one for the move."""
        return self.reasons[self.move[0]]

    def chips(self, action: str) -> int:
        """Its value in chips."""
        value, (thousands, rest) = self.values[action], divmod(self.pot, 1000)
        most = _MOST_CHIPS // (thousands + 1000)
        value = max(-most, min(most, value))
        return value * thousands + (value * rest + 500) // 1000


if TYPE_CHECKING:
    Deciding = Generator[None, None, Decision]
