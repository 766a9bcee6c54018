"""The rest of the river's betting between two players, 0 and 1, with a few sizes.

A *move* is the player's total bet in this round once he has made it, or FOLDS.
"""

from collections import namedtuple

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

FOLDS = const(-1)
NOBODY = const(2)  # whose turn it is at an ending

# In twelfths of the pot, by the wagers made so far: a bet, a raise, and any further raise.
_SIZES = const(((4, 9, 18), (9,), (12,)))
_MOST_WAGERS = const(3)  # in one tree
_NODES_A_SLICE = const(20)

Stakes = namedtuple(
    "Stakes",
    (
        "pot",  # without the two players' bets in this round
        "most",  # that the shorter stack can bet in this round
        "big_blind",
        "pot_limit",
    ),
)
Spot = namedtuple(
    "Spot",
    (
        "turn",
        "bets",  # of each player, in this round
        "closes",  # a check or a call would end the hand
        "wagers",
        "least_raise",
    ),
)


def after(spot: Spot, move: int) -> Spot:
    """Whoever folds keeps the smaller bet."""
    turn, bets, closes, wagers, least_raise = spot
    more = move - bets[1 - turn]
    if move != FOLDS:
        bets = (bets[0], move) if turn else (move, bets[1])
    if more > 0:
        return Spot(1 - turn, bets, True, wagers + 1, max(more, least_raise))
    return Spot(NOBODY if closes or move == FOLDS else 1 - turn, bets, True, wagers, least_raise)


def _wagers_at(spot: Spot, stakes: Stakes, twelfths: tuple[int, ...]) -> list[int]:
    """The legal totals nearest to those parts of the pot, the smallest first."""
    to_match, most = spot.bets[1 - spot.turn], stakes.most
    pot = stakes.pot + 2 * to_match
    totals: list[int] = []
    for size in twelfths if to_match < most else ():
        total = to_match + pot // 12 * size + pot % 12 * size // 12
        total -= total % max(1, stakes.big_blind // 2)
        if most - total < pot // 2:  # too little would be left for another wager
            total = most
        if stakes.pot_limit:
            total = min(total, to_match + pot)
        total = min(most, max(total, to_match + spot.least_raise))
        if total not in totals:
            totals.append(total)
    return totals


class Tree:
    """Nodes are numbered from the root, 0, and the lists have an entry for every node."""

    def __init__(self, stakes: Stakes, sizes: tuple[tuple[int, ...], ...] = _SIZES) -> None:
        self.stakes, self._sizes = stakes, sizes
        self.spots: list[Spot] = []  # once it has grown, of the root and its children only
        self.called: list[int] = []  # the smaller of the two bets
        self.moves = [0]  # that led there
        self.parents, self.turns = bytearray(1), bytearray()
        self.firsts, self.counts = bytearray(), bytearray()  # of a node's children

    def grow(self, root: Spot, made: "int | None" = None) -> "Iterator[None]":
        """`made` is a move that has really been made at the root. It replaces the nearest size."""
        spots, most_wagers = self.spots, root.wagers + _MOST_WAGERS
        spots.append(root)
        for node, spot in enumerate(spots):  # which grows meanwhile
            if node % _NODES_A_SLICE == _NODES_A_SLICE - 1:
                yield None
            turn = spot.turn
            moves = [] if turn == NOBODY else self._moves_at(spot, most_wagers, made)
            made = None
            self.turns.append(turn)
            self.firsts.append(len(spots))
            self.counts.append(len(moves))
            for move in moves:
                spots.append(after(spot, move))
                self.moves.append(move)
                self.parents.append(node)
        self.called = [min(spot.bets) for spot in spots]
        del spots[1 + self.counts[0] :]
        yield None

    def _moves_at(self, spot: Spot, most_wagers: int, made: "int | None") -> list[int]:
        to_match, wagers = spot.bets[1 - spot.turn], []
        if spot.wagers < most_wagers:
            twelfths = self._sizes[min(spot.wagers, len(self._sizes) - 1)]
            wagers = _wagers_at(spot, self.stakes, twelfths)
        if made is not None and made > to_match:
            by_nearness = sorted([(abs(total - made), total) for total in wagers])
            wagers = sorted([total for _, total in by_nearness[1:]] + [made])
        return ([FOLDS, to_match] if to_match > spot.bets[spot.turn] else [to_match]) + wagers

    def children(self, node: int) -> range:
        return range(self.firsts[node], self.firsts[node] + self.counts[node])

    def child(self, node: int, move: int) -> int:
        return self.moves.index(move, self.firsts[node])

    def outcomes(self, ending: int, player: int) -> tuple[int, int, int]:
        """The chips that he gains in this round with the worse hand, the same, and the better."""
        pot, called = self.stakes.pot, self.called[ending]
        if self.moves[ending] != FOLDS:
            return -called, pot // 2, pot + called
        chips = -called if self.turns[self.parents[ending]] == player else pot + called
        return chips, chips, chips
