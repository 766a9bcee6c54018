"""The evaluator against the known counts, phevaluator and the UCI hands."""

import csv
import itertools
import random
from array import array
from collections import Counter

import pytest
from phevaluator.evaluator import evaluate_cards

from holdem.poker.cards import parse_cards
from holdem.poker.evaluator import best_five, category, rank_name, score, score_pairs
from holdem399.simulator import runtime
from support.hardware import on_micropython
from support.public_hands import data_file

EVERY_HAND = """
import json, micropython
from array import array
from holdem.poker.evaluator import score_pairs

@micropython.viper
def tally(scores: ptr32, count: int, values: ptr32, counts: ptr32):
    for n in range(count):
        value = scores[n]
        place = value * 0x2C9277B5 >> 27 & 0x7FFF
        while counts[place] and values[place] != value:
            place = place + 1 & 0x7FFF
        values[place] = value
        counts[place] += 1

pairs = memoryview(b"".join([bytes([high, low]) for high in range(52) for low in range(high)]))
scores, values, counts = [array("I", bytes(4 * size)) for size in (1326, 0x8000, 0x8000)]
for c in range(2, 52):
    below, board = pairs[: c * (c - 1)], bytearray([c] * 5)
    for d in range(c + 1, 52):
        for e in range(d + 1, 52):
            for f in range(e + 1, 52):
                for g in range(f + 1, 52):
                    board[1], board[2] = d, e
                    board[3], board[4] = f, g
                    score_pairs(below, board, scores)
                    tally(scores, len(below) // 2, values, counts)
print(json.dumps([(value, count) for value, count in zip(values, counts) if count]))
"""
SCORE_FILE = """
from array import array
from holdem.poker.evaluator import score

hand, value = bytearray(7), array("I", [0])
with open(sys.argv[1], "rb") as hands, open(sys.argv[2], "wb") as scores:
    while hands.readinto(hand):
        value[0] = score(hand)
        scores.write(value)
print(0)
"""
NO_HEAP = """
import micropython
from array import array
from holdem.players.odds.equity import Equity
from holdem.poker.evaluator import score, score_pairs

hand, pairs, out = [0, 4, 8, 12, 48, 50, 51], bytes([1, 2, 3, 5]), array("I", [0, 0])
board, plain, ranged = hand[2:], Equity([0, 1], [], 6, 1), Equity([0, 1], [], 2, 1, [pairs])
micropython.heap_lock()
score(hand)
score_pairs(pairs, board, out)
plain.run(100)
ranged.run(100)
micropython.heap_unlock()
print(plain.trials + ranged.trials)
"""


@pytest.mark.slow
def test_all_133_784_560_hands_count_as_they_should_through_the_viper_code(tmp_path):
    if not runtime.has_viper(runtime.micropython()):
        pytest.skip("this MicroPython has no viper")
    values = on_micropython(EVERY_HAND, folder=tmp_path, image=False)
    counts = Counter()
    for value, count in values:
        counts[category(value)] += count
    assert [counts[kind] for kind in range(8, -1, -1)] == [
        41_584,
        224_848,
        3_473_184,
        4_047_644,
        6_180_020,
        6_461_620,
        31_433_400,
        58_627_800,
        23_294_460,
    ]
    assert len(values) == 4_824


def test_the_7462_five_card_values_are_in_phevaluators_order():
    hands = [[4 * rank for rank in ranks] for ranks in itertools.combinations(range(13), 5)]
    for ranks in itertools.combinations_with_replacement(range(13), 5):
        if len(set(ranks)) > 1:
            hands.append([4 * rank + place % 4 for place, rank in enumerate(ranks)])
    hands.sort(key=score, reverse=True)
    assert len({score(hand) for hand in hands}) == 7_462
    assert [evaluate_cards(*hand) for hand in hands] == list(range(1, 7_463))


@pytest.mark.slow
def test_a_million_pairs_of_hands_compare_as_in_phevaluator(tmp_path):
    chance, deck, cards = random.Random(1), list(range(52)), bytearray()
    while len(cards) < 14_000_000:
        chance.shuffle(deck)
        cards += bytes(deck[:42])
    del cards[14_000_000:]
    (tmp_path / "hands").write_bytes(cards)
    on_micropython(
        SCORE_FILE, tmp_path / "hands", tmp_path / "scores", folder=tmp_path, image=False
    )
    ours = array("I", (tmp_path / "scores").read_bytes())
    theirs = [-evaluate_cards(*cards[at : at + 7]) for at in range(0, len(cards), 7)]

    def order(values):
        return [(a > b) - (a < b) for a, b in zip(values[::2], values[1::2])]

    assert len(ours) == 2_000_000
    assert order(ours) == order(theirs)


def test_the_uci_hands_get_their_class():
    rows = [list(map(int, row)) for row in csv.reader(data_file("uci-poker-hand.csv").splitlines())]
    assert len(rows) == 25_010
    for *hand, wanted in rows:
        value = score([(rank - 2) % 13 * 4 + suit - 1 for suit, rank in zip(hand[::2], hand[1::2])])
        assert category(value) + (rank_name(value) == "Royal Flush") == wanted


@pytest.mark.parametrize(
    ("board", "first", "second", "outcome"),
    [
        ("3h 4s 5c 9d Kh", "Ac 2d", "Kc Qd", 1),
        ("2d 3d 4d 5d Ks", "Ad 9h", "6c 9s", 1),
        ("6c Qc Ad 6s Ac", "Td Js", "3s 3d", 0),
        ("Kc Kd Kh 4s 4d", "4c 2h", "5c 5d", -1),
        ("Jh Qh Kh 2h 3h", "9c Th", "Ah 4c", -1),
        ("Jd Tc Qs Ks 9s", "9c 2s", "Jh Kh", 0),
    ],
    ids=["wheel", "steel wheel", "third pair", "two sets", "straight and flush", "unused cards"],
)
def test_the_hands_that_other_engines_ranked_wrongly(board, first, second, outcome):
    a, b = (score(parse_cards(f"{hole} {board}")) for hole in (first, second))
    assert (a > b) - (a < b) == outcome


def test_two_sets_are_the_higher_full_of_the_lower():
    assert best_five(parse_cards("4c 2h Kc Kd Kh 4s 4d")) == parse_cards("Kc Kd Kh 4c 4s")


def test_five_six_or_seven_cards_score_as_their_best_five_however_they_are_given():
    chance = random.Random(2)
    for _ in range(3_000):
        cards = chance.sample(range(chance.choice([20, 52])), chance.randint(5, 7))
        value, five, out = score(cards), best_five(cards), array("I", [0])
        score_pairs(bytes(cards[:2]), cards[2:], out)
        assert value == out[0] == score(five) == max(map(score, itertools.combinations(cards, 5)))
        assert len(set(five) & set(cards)) == 5


@pytest.mark.parametrize("cards", [[], [0], list(range(8)), [0, 52], [0, -1]])
def test_what_is_no_hand_is_refused(cards):
    with pytest.raises(ValueError, match="2 to 7 cards"):
        score(cards)


def test_scoring_and_the_equity_loop_allocate_nothing(tmp_path):
    assert on_micropython(NO_HEAP, folder=tmp_path, image=False) == 200
