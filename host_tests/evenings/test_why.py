"""A result says why: the winner's five, the best that it beat, and what decided it."""

import random

import pytest

from holdem import console as c
from holdem.poker.cards import parse_cards
from holdem.poker.evaluator import score
from holdem.ui import verdict
from holdem.ui.canvas import WIDTH, width
from holdem.ui.fonts import TINY
from support.keys import act, game, keys, look, play_out, words


@pytest.mark.parametrize(
    ("winner", "other", "said"),
    [
        ("Ks Kd Ah Jc 9d", "Ks Kh Ah Jc 4d", "One pair: kicker 9 beats 4"),
        ("Ks Kd 4h 3c 2d", "Ts Th Ah Qc Jd", "One pair: K beats 10"),
        ("As Qd 9h 5c 2d", "Ks Qd 9h 5c 2d", "High card: A beats K"),
        ("As Qd 9h 5c 3d", "Ah Qd 9h 5c 2d", "High card: kicker 3 beats 2"),
        ("Ks Kd 2h 2c 3d", "Qs Qd Jh Jc Ad", "Two pair: K beats Q"),
        ("Ks Kd 9h 9c 3d", "Ks Kd 4h 4c Ad", "Two pair: second pair 9 beats 4"),
        ("Ks Kd 9h 9c Ad", "Ks Kd 9h 9c Qd", "Two pair: kicker A beats Q"),
        ("7s 7d 7h Ac 3d", "7s 7d 7c Kc Qd", "Three of a kind: kicker A beats K"),
        ("2s 3d 4h 5c 6d", "As 2s 3d 4h 5c", "Straight: 6 beats 5"),
        ("Ah Jh 9h 5h 2h", "Ah Jh 8h 5h 2h", "Flush: 9 beats 8"),
        ("3s 3d 3h 2c 2d", "2s 2c 2d Ah Ac", "Full house: 3 beats 2"),
        ("3s 3d 3h Kc Kd", "3s 3d 3h Qc Qd", "Full house: pair K beats Q"),
        ("3s 3d 3h 3c Kd", "3s 3d 3h 3c Qd", "Four of a kind: kicker K beats Q"),
        ("2h 4h 6h 8h Th", "As Kd Qh Jc Th", "Flush beats straight"),
        ("As Kd Qh Jc Th", "Ad Kd Qh Jc Th", "Straight: a tie"),
    ],
)
def test_what_decided_it(winner, other, said):
    assert verdict.reason(parse_cards(winner), parse_cards(other)) == said


def test_every_reason_fits_the_screen():
    dice, few = random.Random(1), list(range(28, 52))  # few ranks, so that good hands are common
    for _ in range(3_000):
        fives = sorted([dice.sample(few, 5), dice.sample(few, 5)], key=score, reverse=True)
        assert width(verdict.reason(*fives).upper(), TINY) <= WIDTH


def test_k9_beats_k4_by_its_kicker_and_the_best_beaten_hand_is_the_one_shown():
    holes = {1: "7c 5d", 2: "Kd 9c", 3: "Kh 4c"}
    game("1 2 3", 3, rigged={"holes": holes, "board": "Ks Ah Jd 2c 3s"}, rules="casino")
    play_out()
    both = "P2 Kd Ks Ah Jd 9c P3 Kh Ks Ah Jd 4c"
    assert words().startswith(f"P2 WINS 30 {both} One pair: kicker 9 beats 4")


def test_a_side_pot_is_explained_among_those_who_could_win_it():
    game("1 2 3", 3, "AKQ", {1: 50}, rules="casino", betting="no-limit")
    look()
    c.raise_to(100)
    act("1 CALL, 2 CALL")
    play_out()
    while "SIDE POT 1" not in c.text():
        keys("CALL")
    assert "P2 Ks Kh" in words() and "P3 Qs Qh" in words() and "As" not in c.text()
