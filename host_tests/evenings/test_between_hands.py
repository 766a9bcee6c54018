"""Going out, joining, the champion, and NEW GAME."""

import pytest

from holdem import console as c
from support.keys import act, app, game, keys, now, passed, play_out, switch_on, unchanged_by, words


def bust_seat_three(seats="1 2 3", left=0):
    game(seats, dealer=3, ranks="AKQ", stacks={3: 10 + left})
    act("3 BET")
    play_out()


@pytest.mark.parametrize(("left", "stays"), [(9, False), (10, True)])
def test_less_than_the_lower_limit_is_out_after_the_payout_and_is_set_aside(left, stays):
    bust_seat_three(left=left)
    assert (3 in now("seats"), 3 in now("stacks")) == (stays, stays)
    assert now("aside") == (0 if stays else left)
    assert ("OUT" in words()) != stays


def test_free_seats_cycle_until_deal_and_an_occupied_seats_key_does_nothing():
    bust_seat_three()
    assert unchanged_by("1 2 FOLD")
    keys("3 5 5 6 6 6")
    assert now("seats") == {1: "P", 2: "P", 3: "P", 5: "C"}
    assert (now("stacks")[3], now("stacks")[5]) == (2000, 2000)


def test_a_newcomer_posts_nothing_and_is_fixed_by_the_deal():
    bust_seat_three()
    keys("7 3 DEAL")
    assert (now("dealer"), now("pot"), now("stacks")[7]) == (7, 15, 2000)
    play_out()
    assert unchanged_by("7 3")


def test_the_board_stays_until_the_next_deal():
    bust_seat_three()
    assert len(now("board")) == 5
    keys("DEAL")
    assert (now("screen"), now("board")) == ("handover", [])


def test_with_only_computers_left_deal_is_refused_until_a_person_sits():
    game("1 1 2 2 3", dealer=1, ranks="AKQ", stacks={3: 10})
    play_out()
    keys("DEAL")
    assert (now("screen"), now("seats")) == ("result", {1: "C", 2: "C"})
    assert "person" in words()
    keys("3 DEAL")
    assert "DEALER" in passed()


def last_hand():
    game("1 2", dealer=1, ranks="AK", stacks={2: 17})
    act("2 BET")
    play_out()


def test_the_last_hands_result_shows_like_any_other_but_nobody_can_join():
    last_hand()
    assert (now("stacks"), now("aside")) == ({1: 2010}, 7)
    assert unchanged_by("2 3")


def test_the_champion_gets_every_chip_and_only_review_and_the_options_work_then():
    last_hand()
    keys("DEAL")
    assert (now("screen"), now("stacks"), now("aside")) == ("won", {1: 2017}, 0)
    assert "P1 IS THE CHAMPION P1 2,017" in words()
    assert unchanged_by("1 2 DEAL FOLD CALL")
    keys("POT 6 5")
    assert "P1 wins" in words()
    keys("FOLD FOLD")
    assert now("screen") == "won"
    keys("REVIEW 1")
    assert "2,017" in c.text()


def test_new_game_takes_three_seconds_and_asks_nothing():
    game("LIMIT AMOUNT 1 2")
    c.hold("REVIEW", 2_990)
    assert now("screen") == "review"
    assert "NEW GAME" not in passed()
    c.hold("REVIEW", 3_000)
    assert (now("screen"), now("seats"), now("pot")) == ("setup", {}, 0)
    assert {"NEW GAME", "20-40", "6,000"} <= set(c.text())


def test_review_opens_on_the_way_down_a_bar_fills_from_0_7_s_and_the_release_does_nothing():
    game("1 2")
    c.down("REVIEW")
    c.wait(690)
    assert "REVIEW" in c.text()
    lit = []
    for _ in range(3):
        c.wait(700)
        lit.append(sum(map(int.bit_count, c.pixels())))
    assert lit[0] < lit[1] < lit[2]
    assert {"DEAL", "switch off", "POT", "sound"} <= set(c.text())
    c.wait(10_000)
    before = c.text()
    c.up("REVIEW")
    assert (now("screen"), c.text()) == ("setup", before)


def test_new_game_keeps_the_options_and_the_volume_and_resets_the_totals():
    game("1 2 MUTE", options="POT 1 4 FOLD")
    play_out()
    c.hold("REVIEW", 3_000)
    keys("1 2")
    assert now("stacks") == {1: 2000, 2: 2000}
    assert app().game.options.volume == 2
    keys("POT")
    assert {"Booklet", "hard"} <= set(c.text())


@pytest.mark.parametrize("way", ["", "4", "4 REVIEW 1", "4 FOLD 1 FOLD 2 FOLD POT 6"])
def test_new_game_works_from_any_screen_and_the_options_bring_the_game_back(way):
    game("1 2 3 4", dealer=1)
    keys(way)
    before = {field: now(field) for field in ("seats", "stacks", "pot", "turn")}
    c.hold("REVIEW", 3_000)
    c.restart()
    keys("5 POT")
    assert "BRING BACK LAST GAME" in c.text()
    keys("7")
    assert {field: now(field) for field in before} == before
    assert now("cards") == []


def test_the_ended_game_is_offered_only_until_the_next_start():
    game("1 2 3")
    c.hold("REVIEW", 3_000)
    keys("4 5 START")
    c.hold("REVIEW", 3_000)
    keys("POT 7")
    assert sorted(now("seats")) == [4, 5]
    switch_on()
    keys("POT")
    assert unchanged_by("7")
