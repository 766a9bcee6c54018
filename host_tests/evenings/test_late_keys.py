"""A key that was meant for one screen costs nothing on the next, and no news is skipped."""

import pytest

from holdem import console as c
from support.careers import fold_the_hand
from support.keys import (
    act,
    app,
    call_down,
    game,
    keys,
    look,
    now,
    run,
    run_until,
    switch_on,
    tap_now,
    words,
)


def his_moves():
    log = app().game.table.hand.betting.log
    return [event.kind for event in log if event.chosen and event.seat == 1]


def against_a_computer(pace=""):
    """His first move has been made, and the notices have begun."""
    game("1 2 2", 2, options=f"POT POT 2 {pace} FOLD", rigged={"holes": {2: "7c 2d"}}, trials=8)
    tap_now("CALL")


@pytest.mark.parametrize("late", [0, 60, 300, 590])
def test_a_deal_for_hurry_that_lands_after_the_notice_makes_no_bet(late):
    against_a_computer()
    run_until("acting")
    run(late)
    tap_now("DEAL")
    assert his_moves() == ["CHECK"] and "Pause, then press again" in c.text()


@pytest.mark.parametrize(("key", "after"), [("DEAL", 620), ("FOLD", 0), ("RAISE", 0)])
def test_a_first_press_that_was_meant_for_this_screen_counts(key, after):
    against_a_computer()
    run_until("acting")
    run(after)
    tap_now(key)
    assert len(his_moves()) == 2


@pytest.mark.parametrize("pace", ["", "4", "4 4"])
@pytest.mark.parametrize("every", [700, 800, 1_000, 1_400])
@pytest.mark.parametrize("key", ["DEAL", "CALL"])
def test_slow_tapping_across_the_change_costs_nothing_until_the_key_has_rested(key, every, pace):
    against_a_computer(pace)
    for _ in range(8):
        tap_now(key)
        run(every)
    assert now("screen") == "acting" and his_moves() == ["CHECK"]
    run(1_500 - every)
    tap_now(key)
    assert len(his_moves()) == 2


def test_a_late_deal_does_not_skip_the_result():
    game("1 2", 2)
    look()
    tap_now("FOLD")
    run_until("result")
    run(60)
    tap_now("DEAL")
    assert now("screen") == "result"


def test_one_who_hurried_and_then_looked_at_his_cards_needs_only_the_short_rest():
    game("1 2", 2)
    look()
    tap_now("CALL")
    tap_now("DEAL")
    run(700)
    tap_now("2")
    tap_now("DEAL")
    assert "P2 bets 10" in c.text()


@pytest.mark.parametrize("screen", ["handover", "showdown"])
def test_questions_asked_of_review_turn_up_nobodys_cards(screen):
    game("1 2 3", 3, "AKQ")
    act("3 CHECK, 1 CHECK") if screen == "handover" else call_down()
    assert (now("screen"), now("turn")) == (screen, 2)
    for key in ("REVIEW", "3", "1", "2"):
        tap_now(key)
        run(400)
    assert now("screen") == screen and "Ks" not in c.seen()
    run(300)
    tap_now("2")
    assert "Ks" in c.text()


def test_one_who_taps_his_own_number_through_the_notices_sees_his_cards():
    game("1 2", 2)
    look()
    tap_now("CALL")
    for _ in range(4):
        run(200)
        tap_now("2")
    assert now("screen") == "acting"


def early_deal():
    """At the first page of a result, as soon as DEAL counts."""
    run_until("result")
    run(700)
    tap_now("DEAL")


def test_an_early_deal_waits_at_the_offer_to_come_back():
    game("1 2 3", 3, "AQK", {2: 10}, rules="casino")
    act("3 FOLD")
    look()
    tap_now("CALL")
    early_deal()
    run(10_000)
    assert "Press 2 to come back" in c.text() and app().game.table.hands == 1
    keys("2 DEAL")
    assert now("seats") == {1: "P", 2: "P", 3: "P"} and app().game.table.hands == 2


def stood(heading):
    """For how long those words are up before the result goes."""
    ms = 0
    while now("screen") == "result" and app().screen.name == "result" and ms < 10_000:
        ms += 10 * (heading in c.text())
        run(10)
    return ms


@pytest.mark.parametrize("way", ["early", "as it turns", "turned past"])
def test_news_stands_long_enough_to_be_read_before_the_next_hand(way):
    game("1 2", options="POT 3 FOLD")
    for _ in range(4):
        keys("1 2 FOLD DEAL")
    look()
    tap_now("FOLD")
    run_until("result")
    run(2_500 if way == "as it turns" else 700)
    for key in ["CALL", "CALL"] * (way == "turned past") + ["DEAL"]:
        tap_now(key)
    assert 1_400 <= stood("BLINDS DOUBLE") <= 1_600 and app().game.table.hands == 6


def test_deal_does_not_skip_the_page_that_says_a_room_has_opened(monkeypatch):
    monkeypatch.setattr("holdem.players.odds.all_in._TRIALS", 400)
    switch_on(room=1, trials=8)
    fold_the_hand()
    c.rig(
        stacks=dict.fromkeys(now("seats"), 10), holes={1: "As Ks"}, board="Qs Js Ts 2d 3c", ante=10
    )
    tap_now("DEAL")
    early_deal()
    run(30_000)
    assert now("screen") == "result" and "The Corner Bar is open" in words()
    keys("DEAL")
    assert now("screen") == "won"
