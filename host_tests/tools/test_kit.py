"""What ties the kit's circuit to the firmware. `make kit` checks the board and the case."""

import csv
import shutil

import pytest

from holdem.ui.cards import CARD_WIDTH, COLUMNS
from holdem399 import boards
from holdem399.boards.board_file import LEGENDS
from kit import FOLDER, SCREEN, circuit, layout, needs
from kit.circuit import CIRCUIT, SWITCHES
from support.hardware import opened


def test_board_json_has_the_gpio_that_each_part_is_wired_to():
    lcd = {"cs": "CS1B", "rst": "RST", "dc": "A0", "sck": "SCL", "mosi": "SI"}
    ends = {f"keys.{key}": (switch, "a") for key, switch in SWITCHES.items()}
    ends |= {f"display.pins.{signal}": ("DS1", pin) for signal, pin in lcd.items()}
    ends |= {"keys.DEAL": ("D2", "A"), "piezo": ("R4", "a"), "power_hold": ("R3", "b")}
    gpios = {net: int(pin[2:]) for pin, net in CIRCUIT["A1"].nets.items() if pin.startswith("GP")}
    wired = {gpios[CIRCUIT[part].nets[pin]]: field for field, (part, pin) in ends.items()}
    assert boards.load("kit").pins == wired | {24: "battery.usb_pin", 29: "battery.pin"}


def test_the_display_is_driven_as_its_makers_library_drives_it():
    """The fake's glass follows board.json, so only the controller's state can show a wrong one."""
    pico, unit = opened("kit")
    frame = bytes(range(256)) * 4
    unit.display.contrast(2)
    unit.display.show(frame)
    panel = pico.panel
    assert (panel.bias, panel.ratio, panel.contrast) == ("1/9", 6.5, 16)
    assert (panel._remapped, panel._scans_up) == (True, False)  # commands A1 and C0
    assert panel._ram[:128] == frame[:128]


def test_each_number_key_stands_under_its_card():
    for number, column in enumerate(COLUMNS, 1):
        middle = layout.VIEW[0] + (column + CARD_WIDTH / 2 - 64) * layout.DOT[0]
        assert layout.KEYS[str(number)][0] == pytest.approx(middle, abs=0.01)


def test_the_case_gives_each_key_all_its_names():
    for key, others in layout.OTHER_NAMES.items():
        assert {key, *others.split("·")} == set(LEGENDS[key].split("/"))


def test_the_parts_list_is_current_and_has_every_part_once():
    kept = (FOLDER / "parts.csv").read_text(encoding="utf-8")
    assert kept == circuit.parts_list()
    listed = [n for row in csv.DictReader(kept.splitlines()) for n in row["References"].split()]
    assert sorted(listed) == sorted(name for name in CIRCUIT if not name.startswith("TP"))


def test_the_picture_for_the_rendered_display_is_there():
    assert SCREEN.is_file()


def test_make_kit_names_a_missing_program(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda program: program != "ngspice")
    with pytest.raises(SystemExit, match=r"apt-get install .*ngspice") as stop:
        needs.main()
    assert "gerbv" not in str(stop.value)
