"""REVIEW, and the guards against a double tap."""

import pytest

from holdem import console as c
from support.keys import act, app, call_down, game, keys, look, now, play_out, run, tap_now, words


def acting():
    game("1 2 3 4", dealer=1, ranks="AKQJ")
    act("4 RAISE")
    look()


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("4", "P4 has 1,980"),
        ("2", "P2 has 1,995"),
        ("6", "Seat 6 is empty"),
        ("POT", "POT 35"),
        ("LIMIT", "LIMIT 10-20"),
        ("AMOUNT", "P1 has 2,000"),
    ],
)
def test_review_answers_one_question_and_shows_no_hole_card(key, answer):
    acting()
    c.press("REVIEW", key)
    assert (now("screen"), now("turn"), now("cards"), c.text()[0]) == ("review", 1, [], "REVIEW")
    assert answer in words()
    assert "As" not in c.seen()


@pytest.mark.parametrize("key", ["1", "7", "DEAL", "FOLD", "CALL", "RAISE", "MUTE"])
def test_the_key_that_leaves_an_answer_is_swallowed(key):
    acting()
    before = c.state(), c.text()
    c.press("REVIEW", "POT", key)
    assert (c.state(), c.text()) == before
    assert app().game.options.volume == 3


def test_review_at_an_answer_or_the_prompt_goes_to_the_prompt():
    acting()
    keys("REVIEW POT REVIEW REVIEW LIMIT")
    assert "10-20" in c.text()
    keys("REVIEW DEAL")
    assert (now("screen"), now("turn")) == ("acting", 1)


def test_on_off_switches_off_from_an_answer():
    acting()
    keys("REVIEW POT POWER")
    assert now("screen") == "off"


def test_between_hands_nobody_is_to_act():
    game("1 2")
    play_out()
    keys("REVIEW AMOUNT")
    assert "Nobody is to act" in c.text()


def test_review_returns_to_the_picks_that_were_made():
    game("1 2", dealer=1)
    call_down()
    keys("1 3 4")
    before = c.text()
    keys("REVIEW 1 1")
    assert (now("screen"), c.text()) == ("choosing", before)


def test_review_stops_the_computers_until_it_is_left():
    game("1 2 2 3 3", dealer=1)
    look()
    tap_now("BET")
    c.press("REVIEW")
    pot = now("pot")
    c.wait(60_000)
    assert (now("screen"), now("pot")) == ("review", pot)


@pytest.mark.parametrize("key", ["FOLD", "CALL", "RAISE"])
def test_betting_keys_are_ignored_after_review_until_left_alone_for_0_7_s(key):
    acting()
    keys("REVIEW POT")
    tap_now(key)
    run(690)
    tap_now(key)
    assert now("screen") == "acting"
    run(700)
    c.press(key)
    assert now("turn") == 2


def test_a_double_tap_on_deal_does_not_skip_the_result():
    game("1 2", dealer=1)
    call_down()
    keys("1 CALL DEAL 2 CALL")
    while now("screen") != "result":
        tap_now("DEAL")
    run(690)
    tap_now("DEAL")
    assert now("screen") == "result"
    run(1_500)
    keys("DEAL")
    assert now("screen") == "handover"


def test_hurrying_the_computers_never_bets_when_the_cards_are_already_up():
    game("1 2 2 3 3", dealer=3, options="POT POT 2 FOLD")
    tap_now("CALL")
    for _ in range(40):
        tap_now("DEAL")
        run(200)
    assert (now("screen"), now("turn")) == ("acting", 1)
    log = app().game.table.hand.betting.log
    assert "BET" not in [event.kind for event in log if event.seat == 1]


def test_it_can_be_opened_between_the_payout_and_the_result():
    game("1 2", dealer=1, ranks="AK")
    look()
    tap_now("FOLD")
    while app().game.table.hand_in_play():
        app().step(app().due())
    assert app().screen.passing
    c.press("REVIEW")
    assert "P1" in words() and "2,005" in words()
    c.press("DEAL")
    assert now("screen") == "result"
