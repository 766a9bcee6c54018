"""The outs and the percentages that the coach shows."""

import random

import pytest
from phevaluator import evaluate_cards

from holdem.players.odds.draws import find_outs
from holdem.poker.cards import parse_cards
from holdem.ui.words import percent


def unseen(cards):
    return [card for card in range(52) if card not in cards]


def spot(hole, board):
    return parse_cards(hole), parse_cards(board)


@pytest.mark.parametrize(
    ("hole", "board", "expected"),
    [
        ("Ah Kh", "Qh 7h 2c", ("Flush draw", 9)),
        ("8s 7d", "9s 6c 2h", ("Open-ended", 8)),
        ("8s 7d", "Js Tc 2h", ("Inside draw", 4)),
        ("8s 7s", "9s 6s 2h", ("Combo draw", 15)),
        ("8s 7s", "Js Ts 2h", ("Combo draw", 12)),
        ("9s 7d", "Jc 8h 5s", ("Double inside", 8)),
        ("2s 3d", "4c 5h Ks", ("Open-ended", 8)),
        ("Ts Jd", "Qc Kh 2s 2d", ("Open-ended", 8)),
        ("As 2d", "3c 4h Ks", ("Inside draw", 4)),  # four in a row, with one end shut
        ("As Kd", "Qc Jh 2s", ("Inside draw", 4)),
        ("Ks Ad", "2c 3h 9s", ("", 0)),  # no straight goes round the corner
        ("8s 7s", "9s 6s 5h", ("Flush draw", 9)),  # the straight is made
        ("8s 7s", "9s 6s 2s", ("", 0)),
        ("Ac Ad", "2h 7h 9h Kh", ("", 0)),  # the board's draws are everybody's
        ("Ac Ad", "5h 6s 7d 8c", ("", 0)),
        ("Tc Ad", "5h 6s 7d 8c", ("Inside draw", 4)),
        ("Ah Kh", "Qh 7h 2c 3d 9s", ("", 0)),  # nothing is to come
        ("Ah Kh", "", ("", 0)),
    ],
)
def test_draws_and_their_outs(hole, board, expected):
    assert find_outs(*spot(hole, board)) == expected


def test_outs_on_the_flop_are_the_cards_that_make_a_straight_or_flush():
    def made(cards):
        flush = any(sum(card & 3 == suit for card in cards) >= 5 for suit in range(4))
        return 2 if flush else 1600 <= evaluate_cards(*cards) <= 1609

    dice, draws = random.Random(7), 0
    for _ in range(1500):
        cards = dice.sample(range(52), 5)
        outs = sum(made([*cards, card]) > made(cards) for card in unseen(cards))
        assert find_outs(cards[:2], cards[2:])[1] == outs
        draws += outs > 0
    assert draws > 150


def test_only_a_certainty_is_shown_as_one():
    shown = [percent(share) for share in (0, 1, 334, 335, 999, 1000)]
    assert shown == ["0%", "1%", "33%", "34%", "99%", "100%"]


def test_the_percentages_of_two_rivals_make_a_hundred():
    for share in range(1001):
        assert int(percent(share)[:-1]) + int(percent(1000 - share)[:-1]) == 100
