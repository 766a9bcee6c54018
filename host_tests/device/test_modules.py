"""The game on each module, whose differences the fake holds it to."""

import json
import runpy
from pathlib import Path

import pytest

from holdem399 import boards, fake
from holdem399.building import sources
from holdem399.fake import machine
from holdem399.paths import FIRMWARE
from support.board_files import changed_board
from support.handheld_moves import HOLD, MINUTE, at_a_turn
from support.hardware import board_file

RELEASED = Path(__file__).with_name("released") / "boards.json"
GAUGE = {"warn_mv": 2300, "off_mv": 2100}
ON_CELLS = {
    "pico": {"pin": 29},
    "pico-w": {"pin": 29},
    "pico2": {"pin": 29},
    "rp2040-zero": {"pin": 28, "usb_pin": 15},
}
each_module = pytest.mark.parametrize("module", ON_CELLS)


def on(module):
    return {"module": module, "battery": ON_CELLS[module] | GAUGE}


@each_module
def test_on_cells_it_sleeps_under_a_watchdog_and_reads_them(handheld, module, tmp_path):
    assert boards.load(changed_board(tmp_path, on(module))).data["module"] == module
    unit = handheld(**on(module))
    at_a_turn(unit)
    assert unit.pico.asleep_ms > 0.7 * unit.pico.clock.now() and unit.pico.watchdog_due
    unit.pico.millivolts = 2_250
    unit.wait(7_000)
    assert "CELLS LOW" in unit.text()


@each_module
def test_plugging_usb_in_ends_both_and_a_prompt_lets_the_latch_go(handheld, module):
    unit = handheld(**on(module))
    unit.pico.usb = True
    unit.wait(1_000)
    asleep = unit.pico.asleep_ms
    unit.wait(20_000)
    assert (unit.pico.asleep_ms, unit.pico.watchdog_due) == (asleep, None)
    assert unit.pico.outputs[HOLD] == 1
    unit.interrupt(KeyboardInterrupt())
    assert unit.pico.outputs[HOLD] == 0


@pytest.mark.parametrize("changes", [*map(on, ON_CELLS), {"battery": None}])
@pytest.mark.parametrize("usb", [False, True])
def test_boot_py_alone_as_mpremote_runs_it_holds_the_latch_only_on_cells(changes, usb):
    pico = fake.install(board_file(**changes), usb=usb)
    machine.Pin(HOLD, machine.Pin.OUT, value=1)  # a soft reset leaves the pins as they were
    runpy.run_path(str(FIRMWARE / "boot.py"))
    assert pico.outputs[HOLD] == (not usb)


def test_a_module_with_no_gauge_never_sleeps_lightly(handheld):
    unit = handheld(module="rp2040-zero", battery=None, power_hold=None)
    at_a_turn(unit)
    unit.wait(MINUTE)
    assert (unit.pico.asleep_ms, unit.pico.watchdog_due) == (0, None)


@pytest.mark.parametrize(
    ("module", "act", "complaint"),
    [
        ("pico-w", lambda: machine.Pin(24), "GP24 is not what it is on a Pico"),
        ("rp2040-zero", lambda: machine.Pin(24), "GP24 is not what it is on a Pico"),
        ("rp2040-zero", lambda: machine.ADC(machine.Pin(29)).read_u16(), "nothing is wired"),
        ("pico2", lambda: machine.mem32[0x40058000], "not the watchdog's"),
        ("pico", lambda: (machine.WDT(timeout=200), machine.lightsleep(250)), "hangs the chip"),
    ],
)
def test_the_fake_refuses_what_would_go_wrong_on_that_module(module, act, complaint):
    fake.install(board_file(**on(module)))
    with pytest.raises(fake.MisuseError, match=complaint):
        act()


def test_the_gauge_allows_for_the_diode_and_switches_off_while_it_can_still_save(handheld):
    unit = handheld("pico-keypad")
    unit.pico.millivolts = 2_450  # VSYS has 2.2 V, at which a latched unit would warn
    unit.start(held=["7"])
    unit.wait(9_000)
    assert "Cells 2.4 V" in unit.text()
    unit.start()
    unit.pico.millivolts = 2_290
    unit.press("3")
    unit.wait(10_000)
    assert not unit.lit
    assert unit.saved()["play"]["table"]["kinds"][3] == "P"


def test_the_macropads_speaker_needs_its_amplifier(handheld):
    for amplifier, heard in ((14, True), (None, False)):
        unit, tones = handheld("macropad", usb=True, amplifier=amplifier), []
        unit.pico.on_tone = tones.append
        unit.press("1")
        assert any(tones) == heard
        unit.stop()


def test_the_board_files_of_the_first_release_load_and_flash_as_they_did(tmp_path):
    for name, wiring in json.loads(RELEASED.read_text()).items():
        papers = {"title": name, "description": "", "parts": []}
        (tmp_path / "board.json").write_text(json.dumps(wiring | papers))
        assert json.loads(sources.hardware(boards.load(tmp_path))) == wiring
        assert json.loads(sources.hardware(boards.load(name))) == wiring
