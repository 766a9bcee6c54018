"""What was played is kept: through a write that fails, a RESET, and a slip of the thumb."""

from unittest import mock

import pytest

from holdem import console as c
from holdem399 import fake
from support.handheld_moves import HOLD, MINUTE, at_a_turn, broken, chord
from support.keys import app, keys, now, switch_on


def fail_writes(unit, how, failing):
    if how == "flash":
        unit.pico.files.full = failing
    else:
        unit.pico.millivolts = 1_950 if failing else 2_600


def hands_in_history(unit):
    return [story[1] for story in unit.runner.unit.history.stories()]


@pytest.mark.parametrize("how", ["cells", "flash"])
@pytest.mark.parametrize("ending", ["auto-off", "chord", "reset"])
def test_a_failed_save_is_tried_again(handheld, how, ending):
    unit = handheld()
    unit.press(at_a_turn(unit))
    fail_writes(unit, how, True)
    unit.press("DEAL", then=100)
    fail_writes(unit, how, False)
    assert "NOT SAVED" in unit.text()
    if ending == "chord":
        chord(unit, "DEAL")
    else:
        unit.wait(6 * MINUTE if ending == "auto-off" else 3_000)
    unit.start()
    assert "POT 20" in unit.text()


def test_the_career_is_not_filed_while_the_game_that_goes_with_it_cannot_be_written():
    switch_on(trials=8)
    with mock.patch.object(app().unit.saves, "write", return_value=False):
        keys("POT 5 1 DEAL POWER")
    assert "career.json" not in app().unit.folder.files
    c.restart()
    assert now("screen") == "setup" and app().game.career.finished() == 0


def test_a_unit_that_is_off_but_powered_goes_on_trying(handheld):
    unit = handheld(power_hold=None)
    unit.press(at_a_turn(unit))
    fail_writes(unit, "flash", True)
    unit.press("DEAL")
    unit.wait(6 * MINUTE)
    fail_writes(unit, "flash", False)
    unit.wait(2 * MINUTE)
    unit.start()
    assert "POT 20" in unit.text()


def test_nothing_says_that_the_game_is_kept_when_it_is_not(handheld):
    unit = handheld()
    seat = at_a_turn(unit)
    unit.press(seat)
    fail_writes(unit, "flash", True)
    unit.press("DEAL", then=4_000)
    unit.pico.millivolts = 2_250
    unit.wait(7_000)
    assert "CELLS LOW Change them soon. The last move is not saved." in unit.text()
    with broken():
        unit.press("21"[int(seat) - 1])
    assert "SOMETHING BROKE" in unit.text() and "The last move is lost" in unit.text()


@pytest.mark.parametrize("ms", [0, 20, 100, 250, 2_000])
def test_a_reset_at_a_result_leaves_that_hand_in_the_history_once(handheld, ms):
    unit = handheld()
    unit.press(at_a_turn(unit), "FOLD", then=0)
    while "WINS" not in " ".join(unit.runner.app.canvas.strings):
        unit.wait(5)
    unit.wait(ms)
    for _ in range(2):
        unit.start()
        assert hands_in_history(unit) == [1]


def test_hands_played_while_nothing_could_be_written_reach_the_history(handheld):
    unit = handheld()
    at_a_turn(unit)
    fail_writes(unit, "flash", True)
    for _ in range(2):
        unit.press("1", "2", "FOLD", "DEAL", then=4_000)
    fail_writes(unit, "flash", False)
    unit.wait(2 * MINUTE)
    assert hands_in_history(unit) == [1, 2]


def test_deal_with_new_game_still_down_after_the_chord_ends_no_game(handheld):
    unit = handheld()
    seat = at_a_turn(unit)
    unit.pico.down("REVIEW")
    unit.wait(900)
    unit.press("DEAL", then=1_000)
    assert (unit.lit, unit.pico.outputs[HOLD]) == (False, 1)
    unit.press("DEAL", then=5_000)
    unit.pico.up("REVIEW")
    unit.wait(500)
    assert f"press {seat} to look" in unit.text()


def test_a_new_game_key_that_sticks_after_the_chord_does_not_empty_the_cells(handheld):
    unit = handheld()
    at_a_turn(unit)
    unit.pico.down("REVIEW")
    unit.wait(900)
    unit.press("DEAL", then=6 * MINUTE)
    assert isinstance(unit.ended_by, fake.PowerLost)


def test_the_deal_that_wakes_a_latched_unit_deals_no_hand_by_being_tapped_twice(handheld):
    unit = handheld()
    unit.press(at_a_turn(unit), "FOLD", then=2_000)
    chord(unit, "DEAL")
    unit.start(held=["DEAL"])
    assert "WINS" in unit.text()
    unit.press("DEAL")
    assert "WINS" in unit.text()


def test_a_key_that_comes_during_a_save_is_taken_before_the_frame(handheld):
    unit = handheld()
    saves, display = unit.runner.unit.saves, unit.runner.unit.display
    write, show, done = saves.write, display.show, []

    def interrupted_write(snapshot):
        if not done:
            unit.pico.down("2")
            unit.pico.clock.sleep(20)
        done.append("saved")
        return write(snapshot)

    saves.write = interrupted_write
    display.show = lambda frame: (done.append("shown"), show(frame))
    unit.press("1")
    assert done == ["saved", "saved", "shown"]
    assert "P1" in unit.text() and "P2" in unit.text()


def test_no_thinking_is_begun_while_a_key_waits(handheld):
    unit = handheld()
    unit.press("1", "2", "2", "3", "3", "4", "4")
    runner, app, done = unit.runner, unit.runner.app, []
    turn, think, press = runner.turn, app.ui.flow.think, app.press

    def turn_and_a_late_key():
        wait = turn()
        if done == ["thought"]:
            done.append("key down")
            unit.pico.down("REVIEW")
            unit.pico.clock.sleep(60)  # as during a collection
        return wait

    def slow_think():
        if done:  # the first slice decides nothing, so another is due at once
            think()
        done.append("thought")

    def noted_press(key):
        if key == "REVIEW":
            done.append(key)
        press(key)

    runner.turn, app.ui.flow.think, app.press = turn_and_a_late_key, slow_think, noted_press
    unit.press("DEAL", then=10_000)
    if not done:  # the person is first to act
        unit.press("1", "CALL", then=5_000)
    assert done[:3] == ["thought", "key down", "REVIEW"]
