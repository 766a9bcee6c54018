"""The self-test's second page, with a board file that is wrong about the glass."""

import json

import pytest

from holdem399 import boards
from support.hardware import board_file, on_micropython


def on_the_page(handheld, board, glass=(), file=()):
    """The panel has the values of `glass`, and the unit's board file those of `file`."""
    display = boards.load(board).data["display"]
    unit = handheld(board, display=display | dict(glass))
    unit.pico.files.data["/board.json"] = board_file(board, display=display | dict(file)).encode()
    unit.start(held=["7"])
    unit.pico.down("7")
    unit.wait(100)
    unit.press("6")
    unit.pico.up("7")
    return unit


def is_right(unit):
    return unit.pico.panel.pixels() == unit.runner.app.canvas.buffer


@pytest.mark.parametrize("orientation", ["upright", "turned", "mirrored", "mirrored-turned"])
def test_just_one_orientation_and_offset_looks_right_and_the_page_names_it(handheld, orientation):
    unit = on_the_page(handheld, "pico-st7567", {"orientation": orientation, "offset": 4})
    found = []
    for key in "22221" * 4:  # through all twenty pairs
        found += [unit.text()] if is_right(unit) else []
        unit.press(key, then=300)
    assert len(found) == 1 and f"ORIENTATION {orientation} 2 OFFSET 4" in found[0]


@pytest.mark.slow
def test_an_lcds_voltage_follows_the_page_and_the_game_then_plays_with_it(handheld):
    unit = on_the_page(handheld, "pico-st7567")
    panel, changes = unit.pico.panel, unit.pico.files.changes
    unit.press("3", "4", "RAISE", "RAISE", "FOLD")
    assert (panel.ratio, panel.bias, panel.contrast) == (5.5, "1/7", 34)
    assert "RATIO 5.5 4 BIAS 1/7" in unit.text() and "22 28 34 40 46" in unit.text()
    unit.press(*["RAISE"] * 20, then=100)
    assert "50 56 62 63 63" in unit.text()
    unit.press("DEAL", *unit.pico.board["keys"], "DEAL", then=100)
    assert "TEXAS" in unit.text()
    assert (panel.ratio, panel.contrast, unit.pico.files.changes) == (5.5, 62, changes)


def test_an_sh1106_sold_as_an_ssd1306_is_found(handheld):
    unit = on_the_page(handheld, "pico-ssd1306", {"controller": "sh1106", "offset": 2})
    assert not is_right(unit)
    unit.press("3", "2", "2")
    assert "OFFSET 2 3 CONTROLLER sh1106" in unit.text()


@pytest.mark.parametrize("board", ["pico-st7567", "macropad"])
def test_every_key_of_the_page_works_on_micropython(board, tmp_path):
    script = """
import json
from holdem.hardware import open_unit
from holdem.ui.selftest import SelfTest
test = SelfTest(open_unit(), lambda: None)
for key in ("6", "1", "2", "3", "4", "FOLD"):
    test.press(key)
    test.step(10)
print(json.dumps(test.canvas.strings))
"""
    words = json.dumps(on_micropython(script, folder=tmp_path, board=board))
    assert "mirrored" in words and ("ssd1309" if board == "macropad" else '"5.5"') in words
