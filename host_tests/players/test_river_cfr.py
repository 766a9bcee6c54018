"""The river's solver, on games whose answers are known."""

import itertools
import random
from operator import mul

import pytest

from bench._chip_river import ChipRiver
from holdem.players.river.cfr import ITERATIONS, Solver
from holdem.players.river.kernel import BANDS, CERTAIN
from holdem.players.river.tree import FOLDS, NOBODY, Spot, Stakes, Tree

EVEN = [1] * BANDS
POT = 1_800


def solved(tree, ranges, iterations=ITERATIONS, **more):
    solver = Solver(tree, ranges, **more)
    list(solver.solve(iterations))
    return solver


def one_bet(twelfths=12):
    """The first player may check to end the hand, or bet; the second may only fold or call."""
    tree = Tree(Stakes(POT, 100_000, 10, False), sizes=((twelfths,), ()))
    list(tree.grow(Spot(0, (0, 0), True, 0, 10)))
    return tree


def chances(solver, node):
    return [chance / CERTAIN for chance in solver.chances(node)]


def worth(solver, tree, weights):
    """To the first player, as a part of the pot."""
    rows = zip(tree.children(0), solver.values(0))
    total = sum(
        sum(map(mul, map(mul, chances(solver, child), row), weights)) for child, row in rows
    )
    return total / sum(weights) / tree.stakes.pot


def test_von_neumanns_game_bluffs_the_worst_ninth_and_bets_the_best_two_ninths():
    tree = one_bet()
    solver = solved(tree, [EVEN, EVEN])
    assert tree.moves == [0, 0, POT, FOLDS, POT]
    assert chances(solver, 2) == pytest.approx([1] * 2 + [0] * 12 + [1] * 4, abs=0.02)
    assert sum(chances(solver, 4)) / BANDS == pytest.approx(4 / 9, abs=0.01)
    assert worth(solver, tree, EVEN) == pytest.approx(5 / 9, abs=0.002)


def nuts_or_nothing(twelfths, **more):
    first, second = [0] * BANDS, [0] * BANDS
    first[0], first[-1], second[9] = 3, 1, 1
    tree = one_bet(twelfths)
    return tree, solved(tree, [first, second], **more), first


@pytest.mark.parametrize("twelfths", [4, 12, 36])
def test_with_the_nuts_or_nothing_he_bluffs_and_is_called_as_the_size_dictates(twelfths):
    tree, solver, first = nuts_or_nothing(twelfths)
    size = twelfths / 12
    bluffs_for_each_value_bet = size / (1 + size)
    assert chances(solver, 2)[-1] > 0.99
    assert 3 * chances(solver, 2)[0] == pytest.approx(bluffs_for_each_value_bet, abs=0.03)
    assert chances(solver, 4)[9] == pytest.approx(1 / (1 + size), abs=0.02)
    assert worth(solver, tree, first) == pytest.approx(
        (1 + bluffs_for_each_value_bet) / 4, abs=0.01
    )


def test_one_to_whom_a_lost_chip_costs_double_is_bluffed_more():
    """A bet of the pot must be half bluffs before he calls: he risks two pots to win two."""
    _, solver, _ = nuts_or_nothing(12, risks=(1000, 2000))
    assert 3 * chances(solver, 2)[0] == pytest.approx(1, abs=0.05)


def best_response(tree, solver, ranges, player):
    """What he can win against the other's strategy, by a walk of the tree in floats."""

    def walk(node, band, reach):
        if tree.turns[node] == NOBODY:
            worse, same, better = tree.outcomes(node, player)
            return better * sum(reach[:band]) + same * reach[band] + worse * sum(reach[band + 1 :])
        if tree.turns[node] == player:
            return max(walk(child, band, reach) for child in tree.children(node))
        return sum(
            walk(child, band, list(map(mul, reach, chances(solver, child))))
            for child in tree.children(node)
        )

    his, other = ([w / sum(ranges[each]) for w in ranges[each]] for each in (player, 1 - player))
    return sum(his[band] * walk(0, band, other) for band in range(BANDS))


def whole_river(most, pot=100, pot_limit=False, made=None):
    tree = Tree(Stakes(pot, most, 10, pot_limit))
    list(tree.grow(Spot(0, (0, 0), False, 0, 10), made))
    return tree


@pytest.mark.parametrize(("most", "pot_limit"), [(80, False), (950, True), (10_000, False)])
def test_a_best_response_takes_under_one_percent_of_the_pot_on_the_whole_tree(most, pot_limit):
    chance = random.Random(most)
    ranges = [[chance.randint(1, 100) for _ in range(BANDS)] for _ in range(2)]
    tree = whole_river(most, pot_limit=pot_limit)

    def exploitability(iterations):
        solver = solved(tree, ranges, iterations)
        return (sum(best_response(tree, solver, ranges, player) for player in (0, 1)) - 100) / 2

    assert -0.1 < exploitability(ITERATIONS) < 1 < 5 < exploitability(2)


def test_the_size_that_was_really_bet_is_in_the_tree_and_gets_an_answer():
    tree = whole_river(10_000, made=10_000)
    assert [tree.moves[child] for child in tree.children(0)] == [0, 30, 75, 10_000]
    all_in = tree.child(0, 10_000)
    solver = solved(tree, [EVEN, EVEN], made=all_in)
    calls = chances(solver, tree.child(all_in, 10_000))
    assert calls[-1] > 0.95 and max(calls[:9]) < 0.05


def test_two_solvers_that_take_turns_each_get_their_own_answer():
    trees = whole_river(80), whole_river(400)
    alone = [solved(tree, [EVEN, EVEN], 10).chances(1) for tree in trees]

    def work(tree):
        solver = Solver(tree, [EVEN, EVEN])
        yield from solver.solve(10)
        yield solver.chances(1)

    steps = itertools.zip_longest(*map(work, trees))
    assert [next(filter(None, each)) for each in zip(*steps)] == alone


def test_the_machine_code_solves_as_the_host_does():
    def answers():
        solver = solved(whole_river(400), [EVEN, range(1, BANDS + 1)], 3)
        return [solver.chances(node) for node in range(1, 20)], solver.values(1)

    chip = ChipRiver()
    with chip.installed():
        on_chip = answers()
    assert chip.cycles() and on_chip == answers()
