"""The booklet's tips, as the normal level follows them at a full table. Seat 3 is first to act.

Tip 8, on tells, is for people: the computers have none (see test_fairness.py).
"""

import pytest

from holdem.players.computers import Computers
from support import engine
from support.spots import choices, learned

TO_THE_DEALER = "3 fold, 4 fold, 5 fold, 6 fold"
HEADS_UP = f"{TO_THE_DEALER}, 7 call, 1 fold, 2 check /"  # seat 2 acts first, and then seat 7
THREE_WAY = "3 fold, 4 fold, 5 fold, 6 call, 7 call, 1 fold, 2 check /"
TO_THE_TURN = f"{HEADS_UP} 2 check, 7 check /"
TO_THE_RIVER = f"{TO_THE_TURN} 2 check, 7 check /"


@pytest.mark.parametrize("hole", ["As Ah", "Ks Kh", "Qs Qh", "As Ks"])
def test_1_strong_starting_hands_raise_and_allow_no_free_ride(hole):
    assert choices(hole, "3 call, 4 call")["RAISE"] >= 0.9
    assert choices(hole, "3 check, 4 check", rules="399")["CHECK"] <= 0.1


@pytest.mark.parametrize("hole", ["7s 2h", "8d 3c", "9h 2c"])
def test_2_low_unsuited_unconnected_cards_are_dropped_unless_it_costs_nothing(hole):
    assert choices(hole)["FOLD"] == 1
    assert choices(hole, "3 raise")["FOLD"] == 1
    assert choices(hole, f"{TO_THE_DEALER}, 7 call, 1 call")["CHECK"] >= 0.9


def test_3_strength_that_comes_from_the_board_is_discounted():
    script = f"{THREE_WAY} 2 bet, 6 raise"
    assert choices("4s 3h", script, "Kd Kc Ks")["FOLD"] >= 0.9
    assert choices("Kh Kc", script, "Kd 4c 9s")["FOLD"] == 0


def test_4_small_pairs_are_dropped_unless_it_is_very_cheap():
    assert choices("2s 2h", "3 raise, 4 raise")["FOLD"] >= 0.75
    assert choices("2s 2h", "3 call, 4 call, 5 fold, 6 fold, 7 fold")["FOLD"] == 0


def test_5_an_ace_bets_a_poor_flop_but_respects_a_raise():
    checked_to = f"{HEADS_UP} 2 check", "8d 4c 2s"
    assert choices("As Qh", *checked_to, styles=[1, 3])["BET"] >= 0.75  # the aggressive ones
    raised = choices("As 9h", f"{THREE_WAY} 2 bet, 6 raise", "8d 4c 2s")
    assert raised["RAISE"] <= 0.05 and raised["FOLD"] >= 0.5


@pytest.mark.parametrize("board", ["Kh 9h 4h 7h 2c", "Kh 9d 8c 7s 6h"])
def test_6_it_looks_out_for_flushes_and_straights(board):
    script = f"{TO_THE_RIVER} 2 bet"
    assert choices("Ks Kd", script, "Kh 9d 4c 7s 2h")["RAISE"] >= 0.9
    assert choices("Ks Ad", script, board)["RAISE"] <= 0.25


def test_7_it_pays_for_a_good_draw_and_not_for_a_long_shot():
    assert choices("6h 5h", f"{HEADS_UP} 2 bet", "Kh Qh 9c")["FOLD"] == 0
    assert choices("6h 5d", f"{TO_THE_TURN} 2 bet", "Kh Qs 9c 8d")["FOLD"] >= 0.9


def test_9_a_bluff_caught_earns_calls_later():
    script = f"{HEADS_UP} 2 bet, 7 call / 2 bet, 7 call / 2 bet"
    caught, honest = (
        learned(f"{script}, 7 call", 8, 7, holes={2: hole}, board="Kh 9d 4c 7s 2h")
        for hole in ("Jc 3d", "Kd Ks")
    )
    spot = ("As Jh", script, "Qh 9d 4c 7s 2h")
    assert choices(*spot, counts=caught)["FOLD"] < choices(*spot, counts=honest)["FOLD"]


def test_10_it_studies_the_others_after_it_has_folded():
    counts = learned(f"{HEADS_UP} 2 bet, 7 raise", 1, 7)
    assert Computers().counts[2] != counts[2] != counts[7]


def test_11_it_avoids_patterns():
    made = choices("Js Ts", f"{HEADS_UP} 2 check", "9s 4s 2d", styles=[0])
    assert made["BET"] and made["CHECK"]
    strong = choices("9h 9c", HEADS_UP, "9s 4s 2d", styles=[1])
    assert strong["BET"] > strong["CHECK"] > 0


def test_12_it_stays_as_careful_when_it_is_far_ahead():
    for hole in ("Qs 7h", "Ks Th", "As Ah"):
        assert choices(hole, stacks=[2000, 2000, 90_000, *[2000] * 4]) == choices(hole)


def test_the_spots_are_what_they_are_meant_to_be():
    table = engine.deal("casino", [2000] * 7)
    engine.play(table, f"{TO_THE_RIVER} 2 bet")
    assert (len(table.hand.board()), table.hand.betting.turn) == (5, 7)
