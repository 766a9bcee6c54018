"""The options screen, and what each option does."""

import pytest

from holdem import console as c
from support.keys import (
    call_down,
    game,
    keys,
    look,
    now,
    passed,
    play_out,
    run,
    switch_on,
    tap_now,
    words,
)


def test_pot_opens_the_options_at_setup_and_between_hands_and_fold_leaves_them():
    switch_on()
    keys("POT")
    assert now("screen") == "options"
    assert {"FOLD", "DONE", "POT", "MORE"} <= set(c.text())
    keys("FOLD 1 2 START")
    play_out()
    keys("POT POT FOLD")
    assert now("screen") == "result"


def test_nothing_that_changes_the_399_is_on_at_first():
    switch_on()
    keys("POT")
    assert "Rules 399 2 Betting limit 3 Blinds double never 4 Computers normal" in words()
    keys("POT")
    assert "Coach off 2 Cards stay up off 3 Pick five for me off 4 Pace normal" in words()


def test_every_option_is_remembered():
    switch_on()
    keys("POT 1 1 2 3 4 POT 1 2 3 4 POT 1 2")
    c.restart()
    pages = []
    for _ in range(3):
        keys("POT")
        pages.append(words())
    assert "Casino 2 Betting pot-limit 3 Blinds double 5 hands 4 Computers hard" in pages[0]
    assert "Coach on 2 Cards stay up on 3 Pick five for me on 4 Pace fast" in pages[1]
    assert "Sound medium 2 Contrast 4" in pages[2]


def test_399_with_no_limit_cannot_be_chosen_and_the_screen_says_why():
    switch_on()
    keys("POT 2")
    assert "Not in the 399" in words()
    keys("1 2 2 1 1")
    assert "Rules 399 2 Betting limit" in words()


def test_the_rules_change_at_setup_only_but_the_level_between_hands_too():
    game("1 2")
    play_out()
    keys("POT 1")
    assert "Fixed until the next game" in words()
    keys("2 3 4")
    assert "Rules 399 2 Betting limit 3 Blinds double never 4 Computers hard" in words()


def test_contrast_reaches_the_panel():
    panel = switch_on().panel
    before = panel.contrast
    keys("POT POT POT 2")
    assert panel.contrast > before


def test_the_blinds_double_every_so_many_hands():
    game("1 2", options="POT 3 FOLD")
    pots = []
    for _ in range(11):
        pots.append(now("pot"))
        look()
        keys("FOLD DEAL")
    assert pots == 5 * [15] + 5 * [30] + [60]


def test_a_rise_is_announced_with_the_result_before_it():
    game("1 2", options="POT 3 FOLD")
    announced = []
    for _ in range(6):
        look()
        keys("FOLD")
        announced.append({"BLINDS DOUBLE", "They are now 10/20"} <= set(c.seen()))
        keys("DEAL")
    assert announced == [False] * 4 + [True, False]


def test_setup_names_the_game_that_is_chosen():
    switch_on()
    assert "TEXAS HOLD'EM" in c.text()
    keys("POT 1 2 2 3 FOLD")
    assert {"BOOKLET NO-LIMIT", "RISING BLINDS", "5/10"} <= set(c.text())


def test_new_game_held_through_a_start_keeps_the_settings_and_the_way_back():
    game("LIMIT AMOUNT 1 2", options="POT 1 2 3 FOLD")
    c.down("REVIEW")
    c.restart()
    c.up("REVIEW")
    assert "NEW GAME" in c.text() and "PRESS POT, THEN 7" in words() and now("seats") == {}
    keys("POT FOLD")
    assert {"BOOKLET POT-LIMIT", "RISING BLINDS", "10/20", "6,000"} <= set(c.text())
    keys("POT 7")
    assert now("pot") == 30
    c.hold("REVIEW", 3_000)
    assert "PRESS POT, THEN 7" in words()


@pytest.mark.parametrize(("presses", "ms"), [("", 600), ("4", 300), ("4 4", 1100)])
def test_the_pace_is_how_long_a_move_shows(presses, ms):
    game("1 2", options=f"POT POT {presses} FOLD")
    look()
    tap_now("BET")
    run(ms - 1)
    assert "bets 10" in words()
    run(1)
    assert now("screen") == "handover"


def test_cards_stay_up_for_a_person_alone_but_not_after_a_power_on():
    game("1 2 2", dealer=2, ranks="AK", options="POT POT 2 FOLD")
    assert (now("screen"), now("cards")) == ("acting", ["As", "Ah"])
    keys("POWER POWER")
    assert (now("screen"), now("cards")) == ("handover", [])
    keys("1 CALL")
    assert now("screen") == "acting"


def test_cards_never_stay_up_when_two_people_play():
    game("1 2", dealer=2, ranks="AK", options="POT POT 2 FOLD")
    look()
    keys("CHECK")
    assert (now("screen"), now("turn")) == ("handover", 2)
    assert "As" not in passed()


def test_the_best_five_may_pick_themselves():
    game("1 2", ranks="AK", options="POT POT 3 FOLD")
    call_down()
    assert words().startswith("P1 WINS 15 P1 As Ah")
