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
    fill,
    match,
    spread_range,
    value_endings,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from holdem.players.river.tree import Tree

ITERATIONS = const(64)  # past 80, the sums outgrow 31 bits
_NODES_A_SLICE = const(120)
# A move that has been made must get an answer, even if the solution has no use for it. So every
# band is taken to make it this often by mistake.
_TREMBLE = CERTAIN // 100


def normalized(weights: "Sequence[int]") -> list[int]:
    """In the same proportions, adding up to about WHOLE_RANGE."""
    whole = sum(weights) or 1
    unit = whole // WHOLE_RANGE + 1  # keeps the products small
    return [weight // unit * (WHOLE_RANGE - 1) // (whole // unit) for weight in weights]


def _zeros(count: int) -> "array[int]":
    return array("i", bytes(4 * count))


class Solver:
    """`ranges` has each player's weight in each band.

    `risks` has what a chip lost costs each of them: 1000 to 3000 thousandths of a chip won.
    `made` is the node after a move that has really been made, if there is one.
    """

    def __init__(
        self,
        tree: "Tree",
        ranges: "Sequence[Sequence[int]]",
        risks: "Sequence[int]" = (1000, 1000),
        made: int = 0,
    ) -> None:
        self._tree, self._nodes, self._risks = tree, len(tree.turns), risks
        self._ranges = [array("i", normalized(weights)) for weights in ranges]
        self._most_won = tree.stakes.pot + max(tree.called)
        self._shift = 0  # large sums of chips lose that many bits, so that products are small
        while self._most_won >= WHOLE_RANGE:
            self._most_won, self._shift = self._most_won >> 1, self._shift + 1
        self._payoffs = [_zeros(3 * self._nodes), _zeros(3 * self._nodes)]
        self._trembles = _zeros(self._nodes)
        self._trembles[made] = _TREMBLE

    def solve(self, iterations: int = ITERATIONS) -> "Iterator[None]":
        """Yields between slices of the work, and leaves the average of the strategies tried."""
        for player in (0, 1):
            yield None
            self._set_payoffs(player)
        size = self._nodes * BANDS
        self._regrets, self._sums, self._rows = [_zeros(size) for _ in range(3)]
        self._strategy = array("H", bytes(2 * size))
        fill(size, 1, self._rows)
        for player in (0, 1):
            self._match(player, self._rows)  # every move is as likely as another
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
        most_won, shift = self._most_won, self._shift
        return [
            [
                (value - BIAS << VALUE_BITS) // against * most_won // WHOLE_POT << shift
                for value in _row(self._rows, child)
            ]
            for child in self._tree.children(node)
        ]

    def _set_payoffs(self, player: int) -> None:
        tree, payoffs, risk = self._tree, self._payoffs[player], self._risks[player]
        most_won, shift = self._most_won, self._shift
        for node, count in enumerate(tree.counts):
            at = 3 * node
            for chips in () if count else tree.outcomes(node, player):
                payoff = (chips >> shift) * WHOLE_POT // most_won
                # Beside a huge bet the pot would round to nothing, and be folded.
                payoffs[at] = BIAS + (payoff or 1 if chips > 0 else payoff * risk // 1000)
                at += 1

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
