"""The table shows what a decision needs, and says what is so."""

import re

import pytest

from holdem import console as c
from holdem.ui.canvas import width
from holdem.ui.fonts import TINY
from holdem.ui.words import brief
from support.keys import act, game, keys, look, now, refused, switch_on, words

NO_LIMIT = {"rules": "casino", "betting": "no-limit"}
SEVEN = "1 2 3 4 5 6 7"
COACH = "POT POT 1 FOLD"


def wager(*totals):
    for total in totals:
        look()
        c.raise_to(total)


def test_kings_first_to_act_are_worth_a_raise_and_the_screen_says_so():
    game(SEVEN, 5, rigged={"holes": {1: "Ks Kh"}}, options=COACH, **NO_LIMIT)
    look()
    win, need = map(int, re.search(r"WIN (\d+)% NEED (\d+)%", words()).groups())
    assert win > need and "RAISE TO" in words()


def test_a_hand_is_named_as_players_name_it():
    game("1 2", 2, rigged={"holes": {1: "Kd 9c", 2: "Ad Ac"}, "board": "Kh 7s 2c"}, rules="casino")
    act("2 CALL, 1 CHECK")
    look()
    assert "Top pair" in c.text()
    keys("CHECK 2")
    assert "Overpair" in c.text()


def test_sizing_shows_the_bet_faced_and_the_stacks_of_those_still_in():
    game("1 2 3 4 5", 5, stacks={1: 700, 2: 900, 3: 300}, **NO_LIMIT)
    wager(300)
    act("4 FOLD")
    keys("5 RAISE")
    assert "P1 695 P2 890 P3 ALL IN 300 OVER 300 RAISE TO 590" in words() and "P4" not in words()


def test_the_key_that_changes_the_step_says_to_what():
    game("1 2", 1, **NO_LIMIT)
    keys("1 RAISE")
    assert {"-10", "+10", "STEP 1"} <= set(c.text())
    keys("CALL")
    assert {"-1", "+1", "STEP 10"} <= set(c.text())


def test_one_review_screen_has_every_stack_each_pot_and_the_next_rise():
    game("1 2 3 4", 1, stacks={4: 100, 1: 250}, options="POT 3 FOLD", **NO_LIMIT)
    wager(100, 250, 600)
    keys("REVIEW")
    assert "P1 0 P2 1,400 P3 1,990 P4 0" in words()
    assert {"MAIN POT 310", "SIDE 300 + 350", "5/10, 10/20 IN 5 HANDS"} <= set(c.text())


def test_review_shows_the_present_stakes_and_counts_the_hands_left_at_them():
    game("1 2", options="POT 3 FOLD")
    said = []
    for _ in range(6):
        for onwards in ("1 2 FOLD", "DEAL"):  # in the hand, and then at its result
            keys("REVIEW")
            said.append(c.text()[1])
            keys("DEAL " + onwards)
    left = ["5 HANDS", "4 HANDS", "4 HANDS", "3 HANDS", "3 HANDS", "2 HANDS", "2 HANDS", "1 HAND"]
    assert said[:9] == [f"10-20, 20-40 IN {each}" for each in left] + ["10-20, 20-40 NEXT HAND"]
    assert said[9:11] == ["20-40, 40-80 IN 5 HANDS"] * 2


@pytest.mark.parametrize(
    ("stacks", "betting", "moves", "reason"),
    [
        ({}, "limit", "3 RAISE, 1 RAISE, 2 RAISE", "3 raises is the most"),
        ({3: 8}, "no-limit", "", "A call takes all you have"),
        ({1: 6, 2: 10}, "no-limit", "", "Nobody could call more"),
        ({2: 25}, "no-limit", "3 20, 1 CALL, 2 25", "The all-in was no full raise"),
    ],
)
def test_a_closed_raise_says_why(stacks, betting, moves, reason):
    game("1 2 3", 3, stacks=stacks, rules="casino", betting=betting)
    for move in filter(None, moves.split(", ")):
        wager(int(move[2:])) if move[2:].isdigit() else act(move)
    look()
    assert refused("RAISE") == reason


@pytest.mark.parametrize("total", [20, 999, 1_200, 9_999, 13_000, 888_000, 9_000_000, 88_000_000])
def test_no_mark_reaches_its_neighbours(total):
    game("1 2", 1, stacks={1: 90_000_000, 2: 9_000_000}, **NO_LIMIT)
    wager(total)
    mark = c.text()[c.text().index("P1") + 1]
    assert mark.removeprefix("R") == brief(total) and width(mark, TINY) <= 15


def test_a_refund_in_the_399_leaves_the_mark_at_the_new_price_and_says_why_for_long_enough():
    game("LIMIT LIMIT LIMIT LIMIT 1 2 3 4 5", 5, stacks={2: 180})
    act("3 BET, 4 FOLD, 5 RAISE, 1 RAISE, 2 CALL")
    assert "P1 R180 P2 A180 P3 b90 P4 FOLD P5 R180" in words()
    assert {"P2 is ALL IN for 180", "P1 gets 90 back", "The ALL IN was 180"} <= set(c.seen())


def test_the_sound_chord_returns_to_the_screen_that_it_left():
    game("1 2", 1)
    look()
    c.down("REVIEW")
    c.wait(800)
    keys("POT")
    assert "SOUND MEDIUM" in c.text()
    c.up("REVIEW")
    assert now("screen") == "acting"


def test_stepping_the_rules_past_the_399_keeps_the_betting_and_the_antes():
    switch_on(**NO_LIMIT)
    keys("POT POT POT POT 1 POT 1")
    assert "Rules 399 2 Betting limit" in words()
    keys("1")
    assert "Rules Booklet 2 Betting no-limit" in words()
    keys("POT POT POT")
    assert "Antes on" in words()
