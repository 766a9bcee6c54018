"""The 399's showdown: revealing, HOLD, the hand to beat, and the award."""

import pytest

from holdem import console as c
from support.engine import ROYAL_BOARD
from support.keys import (
    act,
    call_down,
    flashing,
    game,
    keys,
    now,
    passed,
    play_out,
    show_down,
    unchanged_by,
    words,
)

BOARD = ["2h", "7s", "9d", "3c", "4h"]


def checked_down(ranks="JKQ"):
    """Seat 2 is the big blind, and shows first."""
    game("1 2 3", dealer=3, ranks=ranks)
    call_down()


def test_with_no_bet_whoever_opens_the_later_rounds_shows_first_and_everybody_shows():
    checked_down()
    assert show_down() == [2, 3, 1]


def test_the_hands_last_bettor_shows_first_and_those_who_folded_are_passed_over():
    game("1 2 3 4", dealer=1)
    act("4 BET, 1 RAISE, 2 FOLD")
    call_down()
    assert show_down() == [1, 3, 4]


def test_he_is_announced_with_his_cards_face_down_until_his_own_number_reveals_them():
    checked_down()
    assert {"P2 1,990", *BOARD} <= set(c.text())
    assert "Ks" not in c.text()
    assert unchanged_by("1 3 4 DEAL FOLD CALL RAISE")
    c.press("2")
    assert (now("screen"), now("cards")) == ("choosing", ["Ks", "Kh"])
    assert "HOLD" not in c.text()


def test_a_key_toggles_hold_under_its_card_and_a_sixth_is_refused():
    checked_down()
    keys("2 1 3 3 4 5 6 7")
    assert c.text().count("HOLD") == 5
    keys("2")
    assert c.text().count("HOLD") == 5
    assert "Five only" in words()
    keys("7 2 DEAL")
    assert c.text()[:5] == ["Ks", "Kh", "9d", "7s", "3c"]


def test_deal_needs_exactly_five_and_call_replaces_the_picks_with_the_best():
    checked_down()
    keys("2 3 6 DEAL")
    assert now("screen") == "choosing"
    assert "Pick five" in words()
    keys("CALL")
    assert unchanged_by("FOLD RAISE")
    keys("DEAL")
    assert c.text()[:6] == ["Ks", "Kh", "9d", "7s", "4h", "P2"]


def test_the_hand_to_beat_stays_on_top_with_its_number_flashing_until_a_better_one_comes():
    game("1 2 3 4", dealer=4, ranks="TKQA")
    call_down()
    for seat, top in ((2, "Ks P2"), (3, "Ks P2"), (4, "As P4")):
        keys(f"{seat} CALL DEAL")
        assert [c.text()[0], c.text()[5]] == top.split()
        assert [area[1] for area in flashing()] == [0]


def test_in_a_tie_the_first_hand_stays_on_top_and_every_tied_number_flashes():
    checked_down("JKK")
    keys("2 CALL DEAL 3 CALL DEAL")
    assert c.text()[:7] == ["Ks", "Kh", "9d", "7s", "4h", "P2", "P3"]
    assert len(flashing()) == 2


def test_the_highest_hand_wins_and_is_shown_with_its_seat_and_every_stack():
    checked_down()
    show_down()
    assert words().startswith("P2 WINS 15 P2 Ks Kh 9d 7s 4h P3 Qs Qh 9d 7s 4h One pair: K beats Q")
    assert "P1 1,995 P2 2,005 P3 2,000" in words()
    assert now("pot") == 0


def test_the_five_picked_stand_and_what_he_missed_is_said_after_the_award():
    checked_down()
    keys("2 3 4 5 6 7 DEAL")
    assert "MISSED" not in passed()
    show_down()
    assert now("stacks")[3] == 2015
    assert passed().index("P3 WINS") < passed().index("P2 MISSED")


def test_a_computer_shows_its_best_five_by_itself():
    game("1 2 2", dealer=2, ranks="JA")
    play_out()
    assert "C2 WINS" in words()
    assert "As Ah 9d 7s 4h" in words()


def test_a_tie_splits_and_the_odd_chip_goes_left_of_the_dealer():
    game("1 2 3", dealer=3, rigged={"board": ROYAL_BOARD})
    act("3 CHECK, 1 CHECK, 2 FOLD")
    play_out()
    assert now("stacks") == {1: 2003, 2: 1990, 3: 2007}


@pytest.mark.parametrize(
    ("board", "winner", "loser", "name"),
    [
        ("Ts Js Qs 2d 3c", "As Ks", "8s 9s", "Royal flush"),
        ("5h 6h 7h 7d 2c", "8h 9h", "7s 7c", "Straight flush"),
        ("7h 7d Kc 2s 3h", "7s 7c", "Ks Kd", "Four of a kind"),
        ("7h 7d Kh 2h 3c", "Ks 7c", "Ah Qh", "Full house"),
        ("5h 6h 7h Kd 2c", "2h 3h", "8s 9s", "Flush"),
        ("5h 9h Jh Kd 2c", "Ah 2h", "Kh Qh", "Flush"),
        ("Th Jd Qc 2s 2d", "As Kd", "2c 5h", "Straight"),
        ("2h 3d 4c Ks Kd", "As 5d", "Kc 9h", "Straight"),
        ("2h 9d Kc 5s Jd", "2s 2d", "Ks Jh", "Three of a kind"),
        ("2h 9d Kc 5s Jd", "2s 5d", "As Ah", "Two pair"),
        ("Qh Kd 2c 3s 8d", "8s 7d", "As 4h", "One pair"),
        ("2h 9d Kc 5s Jd", "As 3d", "Qs 3h", "High card"),
    ],
)
def test_each_rank_beats_the_next_and_no_straight_wraps_round(board, winner, loser, name):
    game("1 2", dealer=1, rigged={"board": board, "holes": {1: loser, 2: winner}})
    play_out()
    assert words().startswith("P2 WINS")
    assert f" {name.upper()}" in words().upper().split("BEATS")[0]
