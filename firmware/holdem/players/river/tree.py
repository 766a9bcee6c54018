"""The rest of the river's betting between two players, 0 and 1, with a few sizes.

A *move* is the player's total bet in this round once he has made it, or FOLDS.
"""

from collections import namedtuple

from micropython import const

FOLDS = const(-1)
NOBODY = const(2)  # whose turn it is at an ending

# In twelfths of the pot, by the wagers made so far: a bet, a raise, and any further raise.
SIZES = const(((4, 9, 18), (9,), (12,)))
_MOST_WAGERS = const(3)  # in one tree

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


def wagers_at(spot: Spot, stakes: Stakes, twelfths: tuple[int, ...]) -> list[int]:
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
    """Nodes are numbered from the root, 0, and each list has an entry for every node.

    `made` is a move that has really been made at the root. It takes the place of the nearest size.
    """

    def __init__(
        self,
        root: Spot,
        stakes: Stakes,
        made: "int | None" = None,
        sizes: tuple[tuple[int, ...], ...] = SIZES,
    ) -> None:
        self.stakes, self.spots, self.moves = stakes, [root], [0]
        self.parents, self.turns = bytearray(1), bytearray()
        self.firsts, self.counts = bytearray(), bytearray()  # of a node's children
        for node, spot in enumerate(self.spots):  # which grows meanwhile
            moves = []
            if spot.turn != NOBODY:
                to_match = spot.bets[1 - spot.turn]
                moves = [FOLDS, to_match] if to_match > spot.bets[spot.turn] else [to_match]
                wagers = []
                if spot.wagers < root.wagers + _MOST_WAGERS:
                    wagers = wagers_at(spot, stakes, sizes[min(spot.wagers, len(sizes) - 1)])
                if not node and made is not None and made > to_match:
                    wagers = sorted(wagers, key=lambda total: (abs(total - made), total))
                    wagers = sorted(wagers[1:] + [made])
                moves += wagers
            self.turns.append(spot.turn)
            self.firsts.append(len(self.spots))
            self.counts.append(len(moves))
            for move in moves:
                self.spots.append(after(spot, move))
                self.moves.append(move)
                self.parents.append(node)

    def children(self, node: int) -> range:
        return range(self.firsts[node], self.firsts[node] + self.counts[node])

    def child(self, node: int, move: int) -> int:
        """The one after that move. A wager of another size leads where the nearest does."""
        to_match, moves = max(self.spots[node].bets), self.moves
        return min(
            [
                ((moves[child] > to_match) != (move > to_match), abs(moves[child] - move), child)
                for child in self.children(node)
            ]
        )[2]

    def outcomes(self, ending: int, player: int) -> tuple[int, int, int]:
        """The chips that he gains in this round with the worse hand, the same, and the better."""
        pot, called = self.stakes.pot, min(self.spots[ending].bets)
        if self.moves[ending] != FOLDS:
            return -called, pot // 2, pot + called
        chips = -called if self.turns[self.parents[ending]] == player else pot + called
        return chips, chips, chips
