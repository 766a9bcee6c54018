"""From a hand's log to a solution of the spot that the player to act, player 0, is in.

There is a solution for each of his turns. Each begins where his last move left off, with the ranges
that the one before would have brought there, and with the size that his opponent really chose. So
he never has to take a wager for one of another size. Only public knowledge goes in.
"""

from micropython import const

from holdem.players.river.cfr import Solver, rescaled
from holdem.players.river.kernel import WHOLE_RANGE
from holdem.players.river.tree import Spot, Stakes, Tree, after
from holdem.poker.actions import BET, FOLD, RAISE, RIVER
from holdem.poker.rules import POT_LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.poker.betting import Betting

_LEAST_WEIGHT = const(24)  # of a band, in WHOLE_RANGE: a range is a guess, so nothing is ruled out


class Solution:
    """Each move has a row in `chances` and in `values`, with an entry for each band."""

    def __init__(self, solver: Solver, tree: Tree, node: int) -> None:
        children = tree.children(node)
        self.moves = [tree.moves[child] for child in children]
        self.chances = [solver.chances(child) for child in children]
        self.values = solver.values(node)
        self.against = solver.range_at(node, 1)  # the opponent's weight in each band


def solve(
    betting: "Betting", rival: int, ranges: list[list[int]], risks: tuple[int, int]
) -> "Generator[None, None, Solution]":
    """`ranges` are by band, as they stood when the two were left alone on the river."""
    stakes, spot, moves = _read(betting, (betting.turn, rival))
    while True:
        yield None
        made = moves.pop(0) if spot.turn else None
        tree = Tree(spot, stakes, made)
        node = 0 if made is None else tree.child(0, made)
        yield None
        solver = Solver(tree, [_with_every_band(each) for each in ranges], risks, node)
        yield from solver.solve()
        yield None
        if not moves:
            return Solution(solver, tree, node)
        move = moves.pop(0)
        ranges = [solver.range_at(tree.child(node, move), player) for player in (0, 1)]
        spot = after(tree.spots[node], move)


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


def _with_every_band(weights: list[int]) -> list[int]:
    whole = sum(weights) or 1
    return [rescaled(weight, WHOLE_RANGE, whole) + _LEAST_WEIGHT for weight in weights]
