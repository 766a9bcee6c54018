import re

import pytest

from holdem399 import boards
from holdem399.errors import UserError
from support.board_files import REMOVED, changed_board


def test_the_four_boards_are_there_and_every_board_loads():
    shipped = {"pico-bare", "pico-sh1106-14key", "pico-ssd1306", "pico-st7567"}
    assert shipped <= {boards.load(name).name for name in boards.names()}


def test_a_name_may_have_any_letter_case_and_stray_spaces():
    assert boards.load(" Pico-SSD1306\n") == boards.load("pico-ssd1306")


def test_a_board_is_found_by_its_folder_or_its_file(tmp_path):
    folder = changed_board(tmp_path, {"piezo": 16})
    for path in (folder, f"{folder}/", folder / "board.json"):
        board = boards.load(path)
        assert (board.name, board.pins[16]) == ("my-board", "piezo")


@pytest.mark.parametrize("name", ["pico-zero", ""])
def test_an_unknown_name_is_refused_with_the_choices(name):
    with pytest.raises(UserError, match=f"no board '{name}'.*pico-ssd1306"):
        boards.load(name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_a_windows_editor_in_any_letter_case_is_the_same_board(tmp_path, encoding):
    original = boards.load(boards.DEFAULT)
    text = (original.folder / "board.json").read_text().replace("\n", "\r\n")
    for word in ('"DEAL"', '"i2c"', '"ssd1306"', '"sda"', '"piezo"'):
        text = text.replace(word, word.swapcase())
    (tmp_path / "board.json").write_bytes(text.encode(encoding))
    assert boards.load(tmp_path).data == original.data


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"keys.FOLD": 3}, "GP3 is used twice, by keys.4 and keys.FOLD"),
        ({"piezo": 21}, "GP21 is used twice, by display.pins.scl and piezo"),
        ({"keys.RAISE": REMOVED}, "'RAISE' is missing from keys"),
        ({"piezo": REMOVED}, "'piezo' is missing from the board"),
        ({"display.pins.scl": REMOVED}, "'scl' is missing from display.pins"),
        ({"buzzer": 16}, "unknown 'buzzer' in the board"),
        ({"keys.8": 16}, "unknown '8' in keys"),
        ({"display.rotate": 180}, "unknown 'rotate' in display"),
        (
            {"keys.1": 23},
            "keys.1 cannot be GP23: it drives the Pico's regulator; these are free: GP0,",
        ),
        ({"piezo": 25}, "piezo cannot be GP25"),
        ({"power_hold": 29}, "power_hold cannot be GP29"),
        ({"keys.1": 30}, "keys.1 must be a whole number from 0 to 29, not 30"),
        ({"keys.1": "GP0"}, 'keys.1 must be a whole number from 0 to 29, not "GP0"'),
        ({"piezo": True}, "piezo must be a whole number"),
        ({"display.pins.sda": 18}, "GP18 cannot be SDA of I2C0; these can: GP0, GP4"),
        ({"display.id": 1}, "GP20 cannot be SDA of I2C1"),
        ({"display.controller": "ili9341"}, "display.controller must be ssd1306 or sh1106"),
        ({"display.bus": "spi"}, "unknown 'sda' in display.pins: choose from cs, sck"),
        ({"display.controller": "st7565"}, "display.bus must be spi"),
        ({"display.orientation": 180}, "orientation must be upright or turned or mirrored or"),
        ({"display.flip": True}, 'flip is no more: in its place write "orientation": "turned"'),
        ({"display.bias": "1/7"}, "display.bias is only for st7567 or st7565"),
        ({"display.driver": "../x.py"}, "display.driver must be a file beside board.json"),
        ({"display.driver": "mine.py"}, "display.driver: there is no mine.py"),
        ({"keypad": "grid"}, "keypad must be buttons or matrix or a .py file"),
        ({"keypad": "matrix"}, "keys.1 must be its row's and column's pins"),
        ({"module": "esp32"}, "module must be pico or pico-w or pico2 or rp2040-zero or macropad"),
        (
            {"module": "pico-w"},
            "usb_pin cannot be GP24: it serves the Pico W's radio; leave it out",
        ),
        ({"module": "rp2040-zero", "battery": None}, "power_hold needs battery"),
        ({"module": "rp2040-zero", "battery.usb_pin": REMOVED}, "'usb_pin' is missing"),
        ({"battery.drop_mv": 250}, "battery.off_mv must be a whole number from 2250"),
        ({"knob": {"a": 16}}, "'b' is missing from knob"),
        ({"knob": {"a": 16, "b": 0}}, "GP0 is used twice, by keys.1 and knob.b"),
        (
            {"lights": {"pin": 16, "keys": ["8"]}},
            "lights.keys must be a list, in the chain's order",
        ),
        ({"amplifier": 16, "piezo": None}, "amplifier needs piezo"),
        ({"display.contrast": [1, 2]}, "display.contrast must be a list of five"),
        ({"display.flip": False}, "in its place write nothing"),
        ({"display": None}, "a board with keys needs a display"),
        ({"keys": {}}, "power_hold needs keys"),
        ({"keys": [0, 1]}, "keys must be an object"),
        ({"battery.pin": 16}, "battery.pin (an ADC pin) must be"),
        ({"battery.off_mv": 1800}, "battery.off_mv must be a whole number from 2000"),
        ({"battery.warn_mv": 2050}, "battery.warn_mv must be a whole number from 2100"),
        ({"parts": [{"count": 1, "part": "Pico"}]}, "'use' is missing from parts[0]"),
        ({"title": 7}, "title must be text"),
    ],
)
def test_a_wrong_board_is_refused_by_name(tmp_path, changes, complaint):
    with pytest.raises(UserError, match=f"board.json: .*{re.escape(complaint)}"):
        boards.load(changed_board(tmp_path, changes))


def test_a_pin_that_cannot_serve_spi_is_refused(tmp_path):
    folder = changed_board(tmp_path, {"display.pins.mosi": 16}, base="pico-st7567")
    with pytest.raises(UserError, match="GP16 cannot be MOSI of SPI0"):
        boards.load(folder)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b'{"keys": {"1": 0, "1": 1}}', "'1' is given twice"),
        (b'{"keys": {},\n}', "is not JSON.*line 2"),
        (b"\x89PNG\xff", "is not JSON"),
        (b"[]", "the board must be an object"),
        (None, "board.json: No such file"),
    ],
)
def test_a_file_that_is_no_board_is_refused(tmp_path, content, complaint):
    if content:
        (tmp_path / "board.json").write_bytes(content)
    with pytest.raises(UserError, match=complaint):
        boards.load(tmp_path)


def test_a_huge_board_file_is_refused_unread(tmp_path):
    with (tmp_path / "board.json").open("wb") as file:
        file.truncate(3 << 30)
    with pytest.raises(UserError, match="board.json is larger than it may be, which is 64 KB"):
        boards.load(tmp_path)
