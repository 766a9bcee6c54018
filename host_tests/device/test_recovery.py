"""main.py outlives a Ctrl-C, a hang, a crash, a dead display, a full flash and a bad save."""

import json
from unittest import mock

import pytest

from holdem.ui.screens.handover import Handover
from holdem399 import fake
from support.handheld_moves import HOLD, MINUTE, PIEZO, at_a_turn, broken, chord, crash
from support.hardware import SAVE, board_file

STATES = {
    "setup": lambda unit: None,
    "thinking": lambda unit: unit.press("1", "2", "2", "3", "3", "DEAL", then=0),
    "holding": lambda unit: (unit.pico.down("REVIEW"), unit.wait(1_000)),
    "off": lambda unit: chord(unit, "DEAL"),
    "self-test": lambda unit: unit.start(held=["7"]),
    "crashed": lambda unit: crash(unit),
}


@pytest.mark.parametrize("state", STATES)
def test_ctrl_c_reaches_the_prompt_and_no_watchdog_follows_it_there(handheld, state):
    unit = handheld(power_hold=None)
    STATES[state](unit)
    assert unit.pico.watchdog_due is not None
    unit.pico.usb = True
    unit.interrupt(KeyboardInterrupt())
    assert isinstance(unit.ended_by, KeyboardInterrupt)
    unit.wait(MINUTE)
    assert (unit.pico.tone, unit.pico.outputs[PIEZO], unit.pico.handlers) == (None, 0, {})


def test_a_prompt_that_loses_usb_does_not_empty_the_cells(handheld):
    unit = handheld(usb=True)
    unit.interrupt(KeyboardInterrupt())
    assert unit.pico.outputs[HOLD] == 0


def test_on_cells_the_watchdog_ends_a_hang(handheld):
    unit = handheld()
    seat = at_a_turn(unit)
    with (
        mock.patch.object(Handover, "key", lambda *_: unit.pico.clock.sleep(MINUTE)),
        pytest.raises(fake.Reset, match="watchdog"),
    ):
        unit.press(seat, then=9_000)
    unit.start()
    assert "to look" in unit.text()


def test_a_display_that_is_gone_for_a_while_costs_no_key(handheld):
    unit = handheld()
    unit.pico.panel.faults = 10**6
    unit.press("1", "2", "DEAL")
    unit.pico.panel.faults = 0
    unit.wait(5_000)
    assert "to look" in unit.text()


def test_a_full_flash_is_said_once_and_the_game_goes_on(handheld):
    unit = handheld()
    seat = at_a_turn(unit)
    unit.pico.files.full = True
    unit.press(seat, "FOLD")
    assert "NOT SAVED" in unit.text()
    unit.wait(4_000)
    unit.press("DEAL")
    assert "HAND 2" in unit.text() and "NOT SAVED" not in unit.text()


def test_a_crash_is_shown_and_logged_and_a_key_resumes_the_game(handheld):
    unit = handheld()
    crash(unit)
    assert "SOMETHING BROKE ZeroDivisionError" in unit.text()
    assert b"on purpose" in unit.pico.files.data["/save/crash.txt"]
    unit.press("FOLD")
    assert "to look" in unit.text()


def test_the_crash_log_is_bounded_and_the_crash_screen_reaches_auto_off(handheld):
    unit = handheld()
    seat = at_a_turn(unit)
    with broken():
        unit.press(*[seat] * 9)
    assert len(unit.pico.files.data["/save/crash.txt"]) == 2048
    assert "Your game is kept" in unit.text()
    unit.wait(301_000)
    assert isinstance(unit.ended_by, fake.PowerLost)


@pytest.mark.parametrize("fault", [MemoryError, KeyError, TypeError, ValueError, IndexError])
@pytest.mark.parametrize("where", ["json.loads", "holdem.game.restoring._check_hand"])
def test_a_short_heap_or_a_fault_of_ours_never_costs_the_save(handheld, fault, where):
    if (fault, where) == (ValueError, "json.loads"):
        where = "holdem.game.restoring.restore_table"  # from json, that one does mean damage
    unit = handheld()
    seat = at_a_turn(unit)
    save = unit.pico.files.data[SAVE]
    wiring = mock.patch("holdem.drivers.board.load", return_value=json.loads(board_file()))
    with wiring, mock.patch(where, side_effect=fault):
        unit.start()
        unit.press("1", "DEAL", "FOLD", "1")
        assert f"{fault.__name__} Your game is kept" in unit.text()
    assert unit.pico.files.data[SAVE] == save and "/save/damaged.json" not in unit.pico.files.data
    unit.press("1")
    assert f"press {seat} to look" in unit.text()


def test_a_game_that_crashes_every_start_can_be_ended_and_brought_back(handheld):
    unit = handheld()
    seat = at_a_turn(unit)
    with broken(call="draw"):
        unit.start()
        unit.press("1", "1")
        assert "NEW GAME ends it" in unit.text()
        unit.press("REVIEW", then=1_000)
        assert "BY MISTAKE" in unit.text()
    unit.press("RAISE", "7")
    assert f"press {seat} to look" in unit.text()


@pytest.mark.parametrize(
    ("save", "said", "kept_as"),
    [(b"{", "SAVE DAMAGED", "damaged"), (b'{"version": 4}', "NEWER SAVE", "game")],
)
def test_a_save_that_cannot_be_used_is_kept_and_setup_says_so(handheld, save, said, kept_as):
    unit = handheld(files={SAVE: save})
    assert said in unit.text()
    at_a_turn(unit)
    assert unit.pico.files.data[f"/save/{kept_as}.json"] == save


def test_a_save_with_a_good_crc_and_impossible_chips_is_set_aside(handheld):
    unit = handheld()
    at_a_turn(unit)
    snapshot = unit.saved()
    snapshot["play"]["table"]["bought"] += 1
    unit.runner.unit.saves.write(snapshot)
    unit.start()
    assert "SAVE DAMAGED" in unit.text()
    assert json.loads(unit.pico.files.data["/save/damaged.json"])["snapshot"] == snapshot
