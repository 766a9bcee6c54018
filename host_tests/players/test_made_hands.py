import random

import pytest

from holdem.players.odds.made_hands import nickname
from holdem.poker.cards import parse_cards
from holdem.poker.evaluator import PAIR, TRIPS, category, score


@pytest.mark.parametrize(
    ("hole", "board", "name"),
    [
        ("Ks Kh", "", ""),
        ("As Qd", "Kh 8c 3d", ""),
        ("Ks Qd", "Kh 8c 3d", "Top pair"),
        ("Js Td", "Jc 8h 5d Kc 2c", "Second pair"),
        ("As 5c", "Jc 8h 5d 2s", "Third pair"),
        ("As 5c", "Jc 8h 5d Kd 2s", "Fourth pair"),
        ("As 3c", "Kh 8c 3d", "Bottom pair"),
        ("As Ad", "Kh 8c 3d", "Overpair"),
        ("9s 9d", "Kh 8c 3d", "Pocket pair"),
        ("2s 2d", "Kh 8c 3d", "Underpair"),
        ("Ks 8d", "Kh 8c 3d", "Top two pair"),
        ("Ks 3c", "Kh 8c 3d", "Two pair"),
        ("8s 8d", "Kh 8c 3d", "Set"),
        ("8s Ad", "Kh 8c 8d", "Trips"),
        ("As Qd", "Kh 8c 8d", "Board's pair"),
        ("Ks Qd", "Kh 8c 8d", "Top pair"),  # the other pair is everybody's
        ("8s Qd", "Kh Kc 8d", "Second pair"),
        ("Ks 3c", "Kh 8c 3d 8d", "Top pair"),  # his threes no longer count
        ("3s 3c", "Kh 8c Kd 8d", "Board's 2 pair"),
        ("As Qd", "8h 8c 8d", "Board's trips"),
        ("As Qd", "8h 8c 8d 8s 2c", "Board's quads"),
        ("2s 2d", "9h 8c 7d 6s 5c", "Board plays"),
        ("Ts 2d", "9h 8c 7d 6s 5c", ""),
        ("Ah 2d", "Kh 9h 7h 4h 3h", ""),  # a better flush than the board's
        ("Ks Kd", "8h 8c 8d", ""),
    ],
)
def test_a_hand_is_named_as_players_name_it(hole, board, name):
    assert nickname(parse_cards(hole), parse_cards(board)) == name


def test_every_pair_two_pair_and_three_of_a_kind_has_a_short_name():
    dice = random.Random(1)
    for _ in range(20_000):
        cards = dice.sample(range(dice.choice((20, 52))), dice.randint(5, 7))
        name = nickname(cards[:2], cards[2:])
        assert len(name) <= 14
        assert name or not PAIR <= category(score(cards)) <= TRIPS
