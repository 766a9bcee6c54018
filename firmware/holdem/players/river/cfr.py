"""CFR+: two players who learn from their regrets come close to an equilibrium.

The method is Tammelin's, "Solving Large Imperfect Information Games Using CFR+", 2014. Here a hand
is only its band: the higher band wins, and neither player's cards rule out the other's.
"""

from array import array

from micropython import const

from holdem.players.river.kernel import (
    BANDS,
    BIAS,
    CERTAIN,
    VALUE_BITS,
    WHOLE_POT,
    WHOLE_RANGE,
    back_up,
    match,
    spread_range,
    value_endings,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from holdem.players.river.tree import Tree

ITERATIONS = const(64)  # past 80, the sums outgrow 31 bits
MOST_RISK = const(3000)
_NODES_A_SLICE = const(150)
# A move that has been made must get an answer, even if the solution has no use for it. So every
# band is taken to make it this often by mistake.
_TREMBLE = CERTAIN // 100


def rescaled(amount: int, to: int, whole: int) -> int:
    """amount * to // whole in small ints, for a `to` of at most WHOLE_RANGE."""
    while abs(amount) >= WHOLE_RANGE and whole > 1:
        amount, whole = amount >> 1, whole >> 1
    return amount * to // whole


class Solver:
    """`ranges` has each player's weight in each band.

    `risks` has what a chip lost costs each of them, in thousandths of what a chip won is worth.
    `made` is the node after a move that has really been made, if there is one.
    """

    def __init__(
        self,
        tree: "Tree",
        ranges: "Sequence[Sequence[int]]",
        risks: tuple[int, int] = (1000, 1000),
        made: int = 0,
    ) -> None:
        self._tree, self._nodes, self._risks = tree, len(tree.turns), risks
        self._ranges = []
        for weights in ranges:
            whole = sum(weights)
            self._ranges.append(
                array("i", [rescaled(each, WHOLE_RANGE, whole) for each in weights])
            )
        self._most_won = tree.stakes.pot + max([min(spot.bets) for spot in tree.spots])
        self._payoffs = [self._numbers(3), self._numbers(3)]
        self._trembles = self._numbers(1)
        self._trembles[made] = _TREMBLE
        self._strategy, self._regrets = self._numbers(BANDS), self._numbers(BANDS)
        self._sums, self._rows = self._numbers(BANDS), self._numbers(BANDS)

    def solve(self, iterations: int = ITERATIONS) -> "Iterator[None]":
        """Yields between slices of the work, and leaves the average of the strategies tried."""
        for player in (0, 1):
            yield None
            self._set_payoffs(player)
            self._match(player, array("i", b"\1\0\0\0" * len(self._rows)))
        in_a_slice = max(1, _NODES_A_SLICE // self._nodes)
        for iteration in range(iterations):
            if iteration % in_a_slice == 0:
                yield None
            for player in (0, 1):
                self._spread(1 - player, (iteration + 1) ** 2 // 8)  # the later, the truer
                self._value(player)
                self._match(player, self._regrets)
        for player in (0, 1):
            self._match(player, self._sums)

    def chances(self, node: int) -> list[int]:
        """By band, of CERTAIN: how often the move that leads to this node is chosen."""
        return _row(self._strategy, node)

    def range_at(self, node: int, player: int) -> list[int]:
        self._spread(player, 0)
        return _row(self._rows, node)

    def values(self, node: int) -> list[list[int]]:
        """For each move there and each band, the chips that it gains in this round on average."""
        player = self._tree.turns[node]
        against = max(1, sum(self.range_at(node, 1 - player)))
        self._value(player)
        most_won, shift = self._most_won, 0
        while most_won >= WHOLE_RANGE:
            most_won, shift = most_won >> 1, shift + 1
        return [
            [
                (value - BIAS << VALUE_BITS) // against * most_won // WHOLE_POT << shift
                for value in _row(self._rows, child)
            ]
            for child in self._tree.children(node)
        ]

    def _numbers(self, for_a_node: int) -> "array[int]":
        return array("i", bytes(4 * for_a_node * self._nodes))

    def _set_payoffs(self, player: int) -> None:
        tree, payoffs = self._tree, self._payoffs[player]
        risk = min(MOST_RISK, self._risks[player])
        for node in range(self._nodes):
            if not tree.counts[node]:
                for at, chips in enumerate(tree.outcomes(node, player), 3 * node):
                    payoff = rescaled(chips, WHOLE_POT, self._most_won)
                    payoffs[at] = BIAS + (payoff * risk // 1000 if payoff < 0 else payoff)

    def _spread(self, player: int, times: int) -> None:
        tree, rows = self._tree, self._rows
        rows[:BANDS] = self._ranges[player]
        spread_range(
            0,
            0,
            self._nodes,
            player,
            tree.parents,
            tree.turns,
            self._strategy,
            self._trembles,
            rows,
            self._sums,
            times,
        )

    def _value(self, player: int) -> None:
        """The rows hold his opponent's range beforehand, and his own values afterwards."""
        tree, nodes, rows = self._tree, self._nodes, self._rows
        value_endings(0, 0, nodes, tree.counts, self._payoffs[player], rows)
        turns, firsts, counts = tree.turns, tree.firsts, tree.counts
        back_up(0, 0, nodes, player, turns, firsts, counts, self._strategy, self._regrets, rows)

    def _match(self, player: int, amounts: "array[int]") -> None:
        tree = self._tree
        turns, firsts, counts = tree.turns, tree.firsts, tree.counts
        match(0, 0, self._nodes, player, turns, firsts, counts, amounts, self._strategy)


def _row(numbers: "array[int]", node: int) -> list[int]:
    return list(numbers[node * BANDS : (node + 1) * BANDS])
