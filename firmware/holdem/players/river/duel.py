"""One player's solutions of a river, from when he is left with one opponent. He is player 0.

There is a solution for each of his turns. Each begins where his last move left off, with the ranges
that the one before would have brought there, and with the size that his opponent really chose. So
he never has to take a wager for one of another size. Only public knowledge goes in, so nothing is
saved: after a restart he solves his earlier turns again.
"""

from micropython import const

from holdem.players.river.bubble_factor import bubble_factors
from holdem.players.river.cfr import Solver, normalized
from holdem.players.river.kernel import CERTAIN
from holdem.players.river.tree import Spot, Stakes, Tree, after
from holdem.poker.actions import BET, FOLD, RAISE, RIVER
from holdem.poker.rules import POT_LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.river.bands import Bands
    from holdem.players.view import View
    from holdem.poker.betting import Betting

_LEAST_WEIGHT = const(24)  # of a band, in WHOLE_RANGE: a range is a guess, so nothing is ruled out


class Solution:
    """Of one turn. `chances` and `values` have a row for each move, with an entry for each band."""

    def __init__(self, solver: Solver, tree: Tree, node: int, moves_before: int) -> None:
        self.spot, self.moves_before, children = tree.spots[node], moves_before, tree.children(node)
        self.moves = [tree.moves[child] for child in children]
        self.chances = [solver.chances(child) for child in children]
        self.values = solver.values(node)
        self.ranges = [solver.range_at(node, player) for player in (0, 1)]

    def ranges_after(self, move: int) -> list[list[int]]:
        """A person whom the coach follows may wager any size, which counts as the nearest."""
        to_match = self.spot.bets[1]
        nearest = min(
            [
                ((each > to_match) != (move > to_match), abs(each - move), at)
                for at, each in enumerate(self.moves)
            ]
        )[2]
        own = [w * chance // CERTAIN for w, chance in zip(self.ranges[0], self.chances[nearest])]
        return [own, self.ranges[1]]


class Duel:
    def __init__(self, bands: "Bands") -> None:
        self.bands = bands
        self._latest: Solution | None = None

    def solve(self, view: "View") -> "Generator[None, None, Solution]":
        """The turn that he is at. Yields between slices of the work."""
        stakes, spot, moves = _read(view.betting, (view.seat, view.main_rival))
        ranges, done = self.bands.ranges, 0
        while not self._latest or self._latest.moves_before < len(moves):
            yield None
            if latest := self._latest:
                move, done = moves[latest.moves_before], latest.moves_before + 1
                spot, ranges = after(latest.spot, move), latest.ranges_after(move)
            tree = Tree(stakes)
            yield from tree.grow(spot, moves[done] if spot.turn else None)
            node = tree.child(0, moves[done]) if spot.turn else 0
            risks = yield from bubble_factors(view, stakes, tree.spots[node].bets)
            ranges = [[weight + _LEAST_WEIGHT for weight in normalized(each)] for each in ranges]
            solver = Solver(tree, ranges, risks, node)
            yield from solver.solve()
            self._latest = Solution(solver, tree, node, done + spot.turn)
        return self._latest


def _read(betting: "Betting", seats: tuple[int, int]) -> tuple[Stakes, Spot, list[int]]:
    """The stakes, the spot in which the two were left alone, and their moves since."""
    events = [event for event in betting.log if event.street == RIVER]
    alone = max([0] + [at + 1 for at, event in enumerate(events) if event.kind == FOLD])
    most = min([betting.bets[seat] + betting.stacks[seat] for seat in seats])
    bets, wagers, least_raise = {}, 0, betting.big_blind
    for event in events[:alone]:
        bets[event.seat] = min(most, event.total)
        if event.kind in (BET, RAISE):
            wagers, least_raise = wagers + 1, max(least_raise, event.total - event.to_match)
    turn = seats.index(events[alone].seat) if alone < len(events) else 0
    so_far = bets.get(seats[0], 0), bets.get(seats[1], 0)
    pot = betting.pot() - sum([betting.bets[seat] for seat in seats])
    return (
        Stakes(pot, most, betting.big_blind, betting.form == POT_LIMIT),
        Spot(turn, so_far, seats[1 - turn] in bets, wagers, least_raise),
        [min(most, event.total) for event in events[alone:]],
    )
