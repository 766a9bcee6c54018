"""Pot-limit and no-limit, with 100 big blinds of 10. Heads-up, seat 2 deals and acts first."""

import pytest

from holdem.players.characters import LAST_STYLE, LEVELS, LOOSE_AGGRESSIVE, SLIGHTLY, VERY
from holdem.players.computers import Computers
from holdem.players.reading import charts, habits
from holdem.players.reading.counts import BLANK, COUNTS
from holdem.players.reading.spots import FACING
from holdem.poker.cards import parse_cards
from support import engine
from support.spots import choices, learned

EVERY_LEVEL = pytest.mark.parametrize("level", LEVELS)
TO_THE_DEALER = "3 fold, 4 fold, 5 fold, 6 fold"
RAISED = "2 raise 30, 1 call /"
TO_THE_RIVER = f"{RAISED} 1 check, 2 check / 1 check, 2 check /"
BOARD = "Kh 9d 4c 7s 2h"


def ask(hole, script="", board="", seats=2, level="hard", stack=1000, **more):
    terms = {"form": "no-limit", "stacks": [stack] * seats, "times": 12} | more
    return choices(hole, script, board, seats, level, **terms)


def sizes(made):
    return {key for key in made if type(key) is int} - {0}


def test_the_charts_have_the_known_answer_for_ten_big_blinds():
    row = charts.Row(charts.all_in_row(1, 100))
    assert round(row.width, -1) == 580
    assert row.percentile(parse_cards("Ks 2s")) < row.width < row.percentile(parse_cards("Js 4d"))


def test_every_row_ranks_aces_above_the_worst_hand():
    for number in range(charts.all_in_row(6, 1000) + 1):
        row = charts.Row(number)
        assert row.percentile(parse_cards("As Ad")) < row.percentile(parse_cards("7s 2d")), number


def test_it_opens_by_position_and_wider_with_antes():
    assert ask("Ks 9h", seats=7)["FOLD"] == 1 == ask("Ks 9h", TO_THE_DEALER, seats=7)["RAISE"]
    spot = ("Qs 7h", TO_THE_DEALER)
    assert ask(*spot, seats=7)["FOLD"] > 0.9
    assert ask(*spot, seats=7, stack=100, ante=4)["RAISE"] > 0.9


def test_a_short_stack_goes_all_in_or_folds_and_at_pot_limit_raises_what_it_may():
    assert ask("Ks 5h", stack=80)[80] == 1 == ask("8s 3h", stack=80)["FOLD"]
    assert sizes(ask("As Jh", stack=80, form="pot-limit")) <= set(range(20, 31))


@EVERY_LEVEL
def test_a_strangers_deep_all_in_is_called_only_with_a_big_hand(level):
    for hole, action in (("Qs 5h", "FOLD"), ("Ks 2s", "FOLD"), ("Ks Kh", "CALL")):
        assert ask(hole, "2 raise 1000", level=level, times=4)[action] == 1


@EVERY_LEVEL
def test_a_raise_a_call_and_a_re_raise_are_no_place_for_king_nine(level):
    assert ask("Ks 9h", "3 raise 30, 4 call, 5 raise 120", seats=7, level=level)["FOLD"] == 1


@EVERY_LEVEL
def test_one_who_is_always_all_in_is_soon_called_with_less(level):
    counts = learned("2 raise 2000, 1 fold", 10, form="no-limit")
    spot = ("Ks Th", "2 raise 1000")
    assert ask(*spot, level=level, times=4)["FOLD"] == 1
    assert ask(*spot, level=level, times=4, counts=counts)["CALL"] == 1


def test_the_larger_the_bet_the_better_the_hand_that_calls_it():
    def folds(total):
        return ask("8s 7d", f"{TO_THE_RIVER} 1 bet {total}", BOARD)["FOLD"]

    assert folds(15) < 0.1 and folds(970) > 0.9


def test_a_bet_is_sized_to_the_board_and_the_stack_whatever_the_cards():
    folder = learned(f"{RAISED} 1 check, 2 bet 20, 1 fold", form="no-limit")
    for hole in ("Ks Kd", "5s 3d"):
        spot = (hole, f"{RAISED} 1 check")
        assert sizes(ask(*spot, "Kh 8d 2c", counts=folder)) == {20}
        assert sizes(ask(*spot, "Th 9h 7c", counts=folder)) == {40}
        assert sizes(ask(*spot, "Th 9h 7c", counts=folder, stack=90)) == {60}


def test_hard_bluffs_a_folder_and_not_a_caller_and_easy_never_does():
    folder, caller = (
        learned(f"{TO_THE_RIVER} 1 check, 2 bet 40, 1 {reply}", form="no-limit")
        for reply in ("fold", "call")
    )
    spot = ("5s 3d", f"{TO_THE_RIVER} 1 check", BOARD)
    assert ask(*spot, counts=folder)["BET"] > 0.8
    assert ask(*spot, counts=caller)["BET"] == 0 == ask(*spot, level="easy", counts=folder)["BET"]


def test_easy_limps_where_hard_folds_or_raises():
    for hole, sound in (("As 8h", "FOLD"), ("As Jh", "RAISE")):
        assert ask(hole, seats=7)[sound] > 0.9
        assert ask(hole, seats=7, level="easy")["CALL"] > 0.4


def test_a_style_comes_in_three_degrees_under_one_name():
    holes = [f"Js {rank}h" for rank in "23456789"] + [f"Qs {rank}h" for rank in "23456789"]

    def folds(style):
        spot = {"seats": 7, "level": "normal", "styles": [style]}
        return sum(ask(hole, TO_THE_DEALER, **spot)["FOLD"] for hole in holes)

    assert folds(SLIGHTLY + LOOSE_AGGRESSIVE) > folds(LOOSE_AGGRESSIVE) > folds(LAST_STYLE)
    computers = Computers()
    computers.styles[1] = VERY + LOOSE_AGGRESSIVE
    assert computers.style(1) == "loose, aggressive"


def test_the_shorter_counts_of_a_released_save_are_carried_on():
    table = engine.deal("casino", [2000] * 2)
    engine.play(table, "2 raise, 1 fold")
    counts = learned("2 raise, 1 fold", seats=2)
    released = [each[41:50] + each[9:36] + each[50:53] + each[39:41] for each in counts]
    assert all(map(COUNTS, released)) and len(released[1]) < len(BLANK)
    old, new = (habits.Habits(each, table.hand.betting, 6) for each in (released, counts))
    assert old.chances(1, 0, FACING) == new.chances(1, 0, FACING)
    assert old.chances(1, 0, FACING)[0] > 900


def test_only_hard_goes_all_in_over_a_steal_with_a_middling_hand():
    def reshoves(level):
        terms = {"seats": 7, "stack": 180, "times": 2, "trials": 100, "level": level}
        return ask("Js 9s", f"{TO_THE_DEALER}, 7 raise 20, 1 fold", **terms)["RAISE"]

    assert reshoves("hard") == 1 and not reshoves("normal")


def test_a_short_stack_goes_all_in_over_a_late_raise_with_more_than_over_an_early_one():
    terms = {"seats": 7, "stack": 180, "times": 2, "trials": 100}
    early = "3 raise 20, 4 fold, 5 fold, 6 fold, 7 fold, 1 fold"
    assert ask("Ks Jh", f"{TO_THE_DEALER}, 7 raise 20, 1 fold", **terms)[180] == 1
    assert not ask("Ks Jh", early, **terms)["RAISE"]
