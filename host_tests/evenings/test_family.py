"""Names and faces, leaving, a computer that minds a seat, buying in again, and playing again."""

import random

import pytest

from holdem import console as c
from holdem.game.story import Story
from support.careers import LOBBY, all_in_on_the_ante, fold_the_hand
from support.keys import (
    app,
    call_down,
    game,
    keys,
    now,
    passed,
    refused,
    run,
    switch_on,
    tap_now,
    words,
)
from support.layout import checked_layout
from support.monkey import press_at_random
from support.names import WIDEST, at_his_seat, name_seats, typed

TOURNAMENT = "POT POT POT POT 3 FOLD"
MIND, LEAVE = "5", "6 7"


@pytest.fixture(autouse=True)
def laid_out_soundly_with_rough_chances(monkeypatch):
    monkeypatch.setattr("holdem.players.odds.all_in._TRIALS", 400)
    monkeypatch.setattr("holdem.players.odds.all_in._BOARDS", 20)
    with checked_layout():
        yield


def ann_and_bob(others="", options="", **settings):
    """At the result of their first hand."""
    switch_on(trials=8, **settings)
    keys(f"{options} 1 2 {others}")
    name_seats({1: "ANN", 2: "BOB"})
    keys("START")
    fold_the_hand()


def labels():
    table = app().game.table
    return [table.label(seat) for seat in table.players()]


def test_a_name_and_a_face_are_remembered_and_the_history_uses_the_name():
    ann_and_bob()
    at_his_seat(2, "3 3")
    assert Story(app().unit.history.last()).labels == {1: "ANN", 2: "BOB"}
    c.hold("NEW GAME", 3_000)
    c.restart()
    keys("1 2 3 START")
    assert labels() == ["ANN", "BOB", "P3"] and app().game.family.people == [["ANN", 0], ["BOB", 3]]


def test_his_face_shows_when_the_unit_is_to_be_passed_to_him():
    pictures = set()
    for presses in ("", "3"):
        ann_and_bob()
        at_his_seat(1, presses)
        c.rig(dealer=2)
        keys("DEAL")
        assert "ANN: press 1 to look" in c.text()
        pictures.add(c.pixels())
    assert len(pictures) == 2


def test_a_known_name_moves_to_another_seat_and_can_be_forgotten():
    ann_and_bob()
    c.hold("NEW GAME", 3_000)
    keys("1 5")
    at_his_seat(5, "2")
    keys("2")
    assert labels() == ["ANN", "P2", "BOB"]
    at_his_seat(5, "4")
    assert labels() == ["ANN", "P2", "P5"] and app().game.family.names() == ["ANN"]


def test_a_computer_in_his_seat_does_not_get_his_name_and_the_career_does():
    ann_and_bob()
    c.hold("NEW GAME", 3_000)
    keys("2 2")
    assert labels() == ["C2"]
    c.press(*LOBBY, "DEAL", "DEAL")
    c.restart()
    assert labels()[0] == "ANN"


@pytest.mark.parametrize(
    ("name", "key", "reason"),
    [
        ("", "DEAL", "Type a name first"),
        ("BOB", "DEAL", "That name is taken"),
        ("FOX", "DEAL", "A rival has that name"),
        ("ANNIKA", "1", "6 letters is the most"),
    ],
)
def test_a_name_that_will_not_do_is_refused_with_the_reason(name, key, reason):
    ann_and_bob()
    keys(f"POT CALL 7 1 1 {typed(name)}")
    assert refused(key) == reason and labels() == ["ANN", "BOB"]


def test_a_letter_can_be_rubbed_out_and_a_wrong_group_left():
    ann_and_bob()
    at_his_seat(1, f"1 {typed('ZOO')} CALL 7 FOLD {typed('E')} DEAL")
    assert labels() == ["ZOE", "BOB"]


def test_the_thirteenth_name_takes_the_place_of_the_oldest_that_has_no_seat():
    ann_and_bob()
    for letter in "CDEFGHIJKLM":
        app().game.name_seat(2, letter)
    assert app().game.family.names() == ["ANN", *"CDEFGHIJKLM"]


def test_one_who_leaves_takes_his_chips_off_the_table():
    ann_and_bob("3")
    chips = now("stacks")[2]
    at_his_seat(2, LEAVE)
    assert "2 BOB LEFT" in words() and "IS OUT" not in passed()
    c.restart()
    assert app().game.table.bought == sum(now("stacks").values()) == 6_000 - chips
    keys("DEAL")
    fold_the_hand()
    keys("POT 7 2")
    assert f"BOB left with {chips:,}" in words()
    keys("FOLD FOLD 2")
    assert labels() == ["ANN", "P2", "P3"]


def test_a_computer_minds_his_seat_until_he_takes_it_back():
    ann_and_bob(rules="casino")
    at_his_seat(2, MIND)
    assert "C2 BOB" in c.text()
    c.restart()
    keys("DEAL")
    assert now("seats") == {1: "P", 2: "C"} and now("turn") in (1, None)
    fold_the_hand()
    stacks = now("stacks")
    at_his_seat(2, MIND)
    assert (now("seats"), now("stacks"), labels()) == ({1: "P", 2: "P"}, stacks, ["ANN", "BOB"])


def test_one_whose_minder_loses_it_all_is_told_and_can_come_back():
    ann_and_bob("3", rules="casino")
    at_his_seat(2, MIND)
    all_in_on_the_ante([1, 3, 2], [500, 500, 10], 10)
    call_down()
    assert "BOB IS OUT" in c.text()
    keys("2 DEAL")
    assert now("seats")[2] == "P" and app().game.table.minded == []


@pytest.mark.parametrize("key", ["5", "6"])
def test_a_person_must_remain_and_the_career_allows_neither(key):
    ann_and_bob("3 3")
    at_his_seat(2, MIND)
    keys("POT CALL 7 1")
    assert refused(key) == "One person must stay"
    switch_on(room=1, trials=8)
    fold_the_hand()
    keys("POT CALL 7 1")
    assert refused(key) == "Not in the career"


def test_one_who_leaves_a_tournament_takes_the_lowest_open_place():
    ann_and_bob("3", TOURNAMENT, rules="casino")
    at_his_seat(3, LEAVE)
    assert "P3 HAS LEFT 3rd of 3" in passed()
    at_his_seat(1, LEAVE)
    c.restart()
    keys("DEAL")
    assert now("screen") == "won" and app().game.table.places[1:4] == [2, 1, 3]


@pytest.mark.parametrize("seats", ["1 2", "1 1 2"])
def test_a_heads_up_loser_buys_in_again(seats):
    game(seats, 1, "AK", {2: 10}, rules="casino", trials=8)
    call_down()
    assert "Press 2 to come back" in c.text()
    keys("2 DEAL")
    assert app().game.table.hands == 2 and sorted(now("seats")) == [1, 2]


@pytest.mark.parametrize("options", ["", TOURNAMENT])
def test_the_same_table_plays_again_when_deal_is_held_and_not_when_it_is_tapped(options):
    ann_and_bob("3 3 4", "LIMIT " + options, rules="casino")
    at_his_seat(4, LEAVE)
    at_his_seat(2, MIND)
    all_in_on_the_ante([1, 2, 3])
    keys("DEAL")
    for _ in range(10):
        tap_now("DEAL")
        run(900)
    assert now("screen") == "won" and "HOLD DEAL AGAIN" in words()
    c.hold("DEAL", 700)
    table = app().game.table
    assert (labels(), now("seats")) == (["ANN", "BOB", "C3"], {1: "P", 2: "P", 3: "C"})
    assert (table.hands, table.bought, table.limit) == (1, 6_000, 20)
    assert bool(table.tournament) == bool(options)


def test_a_slow_second_press_of_the_deal_that_crowned_him_starts_no_game():
    game("1 2", 1, "AK", {2: 10}, rules="casino")
    call_down()
    tap_now("DEAL")
    run(300)
    c.hold("DEAL", 900)
    assert now("screen") == "won"


def test_a_quick_game_that_is_played_again_still_leaves_his_own_rules_alone():
    switch_on(trials=8)
    keys("REVIEW 2")
    keys("FOLD" * bool(now("turn")))
    all_in_on_the_ante(sorted(now("seats")))
    keys("DEAL")
    c.hold("DEAL", 700)
    assert app().game.table.form == "no-limit"
    c.hold("NEW GAME", 3_000)
    assert app().game.table.rules_name == "399"


GAMES = [("399", "limit", ""), ("casino", "no-limit", ""), ("booklet", "pot-limit", TOURNAMENT)]
GAMES.append(("casino", "no-limit", "POT POT POT POT 4 FOLD"))


@pytest.mark.parametrize("seed", [0, *[pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3)]])
@pytest.mark.parametrize(("rules", "betting", "options"), GAMES)
def test_no_words_collide_with_seven_of_the_widest_names(rules, betting, options, seed):
    switch_on(seed=seed, rules=rules, betting=betting, trials=8)
    keys(f"{options} " + "AMOUNT " * 4 * (seed % 2) + "1 2 3 4 5 6 7")
    for seat, name in enumerate(WIDEST, 1):
        app().game.name_seat(seat, name)
    if seed != 2:
        top = 1_400_000 if seed == 3 else 17_000
        c.rig(stacks={seat: top * seat for seat in range(1, 8)}, blinds=(top // 4, top // 2))
    keys("START")
    assert press_at_random(random.Random(seed), 500 if seed else 120) >= 1
