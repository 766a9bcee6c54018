"""The equity loop is unbiased, with ranges and without."""

import itertools

import pytest

from holdem.players.odds.equity import Equity
from holdem.poker.cards import parse_cards
from holdem.poker.evaluator import score
from support.hardware import on_micropython

KNOWN = {"As Ah": (853, 436), "As Ks": (670, 277), "Js Ts": (575, 219), "7s 2h": (346, 72)}
SHARES = """
import json
from holdem.players.odds.equity import Equity
from holdem.poker.cards import parse_cards

HANDS = bytes([card for high in range(52) for low in range(high) for card in (high, low)])

def share(opponents, pairs):
    equity = Equity(parse_cards(sys.argv[1]), [], opponents, 1, [pairs] * opponents)
    equity.run(200_000)
    return equity.share()

print(json.dumps([[share(opponents, pairs) for opponents in (1, 6)] for pairs in (None, HANDS)]))
"""


@pytest.mark.parametrize("hole", KNOWN)
def test_shares_before_the_flop_are_the_known_ones_to_half_a_point(hole, tmp_path):
    for shares in on_micropython(SHARES, hole, folder=tmp_path, image=False):
        assert shares == pytest.approx(KNOWN[hole], abs=5)


def test_against_a_range_it_agrees_with_enumeration_and_repeats_are_weights():
    hole, board = parse_cards("Ah Qh"), parse_cards("Qd 7h 2h")
    rivals = [parse_cards(cards) for cards in ("Ks Kc", "Ks Kc", "7s 7c", "Qs Js", "Ah Ad")]
    points = []
    for rival in rivals[:-1]:  # the last is impossible
        rest = set(range(52)) - set(hole + board + rival)
        for more in map(list, itertools.combinations(rest, 2)):
            mine, his = score(hole + board + more), score(rival + board + more)
            points.append(1000 * (mine > his) + 500 * (mine == his))
    equity = Equity(hole, board, 1, 5, [bytes(sum(rivals, []))])
    equity.run(30_000)
    assert equity.share() == pytest.approx(sum(points) / len(points), abs=8)


def test_the_result_does_not_depend_on_the_slices():
    whole, sliced = Equity([3, 17], [], 3, 9), Equity([3, 17], [], 3, 9)
    whole.run(500)
    for trials in (1, 31, 100, 368):
        sliced.run(trials)
    assert whole.share() == sliced.share()


def test_a_range_that_is_wholly_impossible_gives_way_to_any_two_cards():
    equity = Equity([48, 49], [], 1, 1, [bytes([48, 50])])
    equity.run(3_000)
    assert equity.share() == pytest.approx(853, abs=25)
