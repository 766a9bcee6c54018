"""Limit as people play it. Seat 1 is the small blind, and the last seat deals."""

import pytest

from holdem.players.characters import LEVELS, LOOSE_AGGRESSIVE, MANIAC
from support.spots import choices, learned

EVERY_LEVEL = pytest.mark.parametrize("level", LEVELS)
RAISED_BY_THE_DEALER = "3 raise, 1 fold, 2 call /"
TO_THE_RIVER = f"{RAISED_BY_THE_DEALER} 2 check, 3 check / 2 check, 3 check /"


def ask(hole, script, board="", seats=3, **more):
    return choices(hole, script, board, seats, **{"times": 8, "trials": 80} | more)


@EVERY_LEVEL
@pytest.mark.parametrize("seats", [3, 6, 7])
@pytest.mark.parametrize("rules", ["casino", "399"])
def test_a_third_raise_before_the_flop_is_for_the_best_hands(level, seats, rules):
    first, second = (3, 1) if seats == 3 else (3, 4)
    script = f"{first} {'bet' if rules == '399' else 'raise'}, {second} raise"
    terms = {"seats": seats, "level": level, "rules": rules}
    assert ask("Qs 2d", script, **terms)["FOLD"] == 1 == ask("As Ad", script, **terms)["RAISE"]
    assert not ask("Ks Td", script, **terms)["RAISE"]


@EVERY_LEVEL
def test_one_who_has_come_in_calls_one_more_bet(level):
    assert ask("3s 2d", "3 call, 1 raise, 2 fold", level=level)["CALL"] == 1


def test_only_the_maniac_raises_like_one():
    def raises(style):
        return ask("Ks Td", "3 raise", seats=6, styles=[style])["RAISE"]

    assert raises(LOOSE_AGGRESSIVE) == 0 and raises(MANIAC) > 0.5


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_checks_to_the_raiser_who_bets_again(level):
    terms = {"board": "Kh 9d 4c", "level": level, "styles": [1, 3]}
    assert ask("4s 3d", RAISED_BY_THE_DEALER, **terms)["CHECK"] == 1
    assert ask("Qs Js", f"{RAISED_BY_THE_DEALER} 2 check", **terms)["BET"] > 0.8


@EVERY_LEVEL
def test_on_the_river_it_raises_a_stranger_only_with_a_hand_that_will_call_one_more(level):
    terms = {"board": "Kh 9d 4c 7s 2h", "level": level}
    for hole in ("5s 3d", "As Qd", "4s 3d"):
        assert not ask(hole, f"{TO_THE_RIVER} 2 bet", **terms)["RAISE"], hole
    assert not ask("Ks 8d", f"{TO_THE_RIVER} 2 bet, 3 raise, 2 raise", **terms)["FOLD"]


def test_at_399_easy_opens_for_two_bets_only_with_a_big_hand():
    terms = {"board": "Kh Jd 4c", "level": "easy", "rules": "399", "styles": [3], "times": 16}
    script = "3 check, 1 check, 2 check /"
    fair, big = (ask(hole, script, **terms) for hole in ("Js 8d", "Ks Kd"))
    assert fair["BET"] > 0.5 and not fair["RAISE"] and big["RAISE"]


def test_against_one_who_only_calls_any_hand_sees_the_flop():
    caller = learned("2 raise, 1 call" + 3 * " / 1 check, 2 bet, 1 call", 40)
    assert ask("3s 2d", "", seats=2, level="hard", counts=caller)["CALL"] == 1
