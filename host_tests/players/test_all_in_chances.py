import random
from fractions import Fraction
from itertools import combinations

import pytest
from phevaluator import evaluate_cards

from holdem.players.odds import all_in
from holdem.poker.cards import parse_cards
from support.hardware import on_micropython

BEFORE_THE_FLOP = """
import json
from holdem.players.odds import all_in

print(json.dumps(list(all_in.chances(json.loads(sys.argv[1]), []))[-1]))
"""


def shares_of(holes, boards):
    """By another evaluator, whose lower score wins."""
    won = [Fraction(0)] * len(holes)
    for board in boards:
        scores = [evaluate_cards(*hole, *board) for hole in holes]
        for place, score in enumerate(scores):
            if score == min(scores):
                won[place] += Fraction(1, scores.count(score))
    return [1000 * part / sum(won) for part in won]


def unseen(holes, board):
    return sorted(set(range(52)).difference(board, *holes))


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize("face_up", [3, 4, 5])
def test_the_chances_are_exact_from_the_flop_on(players, face_up):
    for seed in range(4):
        cards = random.Random(seed * 8 + players).sample(range(52), 19)
        holes, board = [cards[2 * at : 2 * at + 2] for at in range(players)], cards[-face_up:]
        rests = combinations(unseen(holes, board), 5 - face_up)
        truth = shares_of(holes, [[*board, *rest] for rest in rests])
        *slices, shares = all_in.chances(holes, board)
        assert set(slices) == {None}
        assert shares == pytest.approx(truth, abs=1)
        for certainty in (0, 1000):
            assert [share == certainty for share in shares] == [t == certainty for t in truth]


@pytest.mark.parametrize(
    "hands",
    ["AsAh KdKc", "AsKh AdKc", "QsQh AdKd 7c2h", "AsAh KsKh QdJd 9c8c 7h7d 5s4s Ac2d"],
)
def test_the_chances_before_the_flop_are_within_two_points(hands, tmp_path):
    holes, dice = list(map(parse_cards, hands.split())), random.Random(1)
    deck = unseen(holes, [])
    truth = shares_of(holes, [dice.sample(deck, 5) for _ in range(10_000)])
    shares = on_micropython(BEFORE_THE_FLOP, str(holes), folder=tmp_path, image=False)
    assert shares == pytest.approx(truth, abs=20)
    assert sum(shares) == pytest.approx(1000, abs=3)
