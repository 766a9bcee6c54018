"""`holdem399 flash` and mip, over the emulated USB port, with a folder for the boot drive."""

import json

import pytest

from bench._emulated import booted, next_keys, saved_table
from emulator import usb
from emulator.pico import Pico
from holdem399 import boards, cli, paths
from holdem399.building import flash_image, layout, plain, uf2
from holdem399.building.image import Image
from holdem399.building.wiring import Wiring
from holdem399.unit.connection import Connection
from holdem399.unit.usb import Usb
from support import released
from support.board_files import changed_board
from support.emulated import VARIATIONS, shows_its_saved_game
from support.simulated import mpremote

pytestmark = pytest.mark.emulator
KIT = boards.load("kit")


@pytest.fixture
def flash(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "own_flash", lambda: tmp_path / "data" / "flash.img")
    monkeypatch.setattr(cli.commands, "tidy_up_when_killed", bool)
    # The emulator is slower than a board, and on a busy host much slower.
    monkeypatch.setattr("holdem399.unit.remote._PATIENCE_S", 60)
    monkeypatch.setattr("holdem399.unit.usb.PATIENCE_S", 300)
    drive = tmp_path / "drive"
    drive.mkdir()

    def run(pico, *arguments):
        with usb.serial_port(pico, drive) as port:
            status = cli.main(
                ["flash", "--port", port, "--drive", str(drive), *map(str, arguments)]
            )
        pico.run(3_000)
        return status

    return run


@pytest.fixture(scope="module")
def in_a_career(tmp_path_factory):
    """The files of a kit of version 1.0, in the second hand of a tournament."""
    contents = released.files("kit") | {"notes/mine.txt": b"Dear all"}
    with Pico(released.write_uf2(tmp_path_factory.mktemp("1.0") / "a.uf2", contents), KIT) as pico:
        pico.run(2_500)
        pico.tap("RAISE", "5", "1", "DEAL", then_ms=1_000)
        while "history/1.hands" not in pico.files(released.FILESYSTEM):
            pico.tap("1", "FOLD", "DEAL", then_ms=1_000)
        pico.tap("DEAL", then_ms=9_000)
        files = pico.files(released.FILESYSTEM)
    assert json.loads(files["save/game.json"])["snapshot"]["play"]["entry"]
    return files


def owners(files):
    return {
        name: data for name, data in files.items() if name.startswith(("save", "hist", "notes"))
    }


def assert_nothing_is_lost(pico, before):
    now, wanted = pico.files(), owners(before)
    assert {"save/game.json", "save/career.json", "history/1.hands"} <= set(wanted)
    assert {
        name: now[name] for name in wanted if not name.endswith(".new")
    }.items() <= wanted.items()
    assert not {"board.json", "main.py", "restored.tmp", "save/crash.txt"} & set(now)
    assert shows_its_saved_game(pico)


def test_a_released_unit_is_updated_in_the_middle_of_a_career(in_a_career, flash, tmp_path, capsys):
    with Pico(released.write_uf2(tmp_path / "a.uf2", in_a_career), KIT, usb=True) as pico:
        pico.run(2_500)
        assert flash(pico) == 0
        assert "starting as kit" in capsys.readouterr().out
        assert_nothing_is_lost(pico, in_a_career)
        hands = saved_table(pico)["hands"]
        while saved_table(pico)["hands"] == hands:
            pico.tap(*next_keys(pico, stay_in=False), then_ms=1_000)
            pico.run(3_000)
        assert json.loads(pico.files()["save/game.json"])["snapshot"]["play"]["entry"]


def test_one_update_is_cut_at_each_stage_in_turn(in_a_career, flash, tmp_path, monkeypatch):
    def cut(owner, name, partly):
        whole = getattr(owner, name)

        def once(self, *arguments):
            monkeypatch.setattr(owner, name, whole)
            partly(whole, self, *arguments)
            raise KeyboardInterrupt

        monkeypatch.setattr(owner, name, once)
        assert flash(pico) == 130

    with Pico(released.write_uf2(tmp_path / "a.uf2", in_a_career), KIT, usb=True) as pico:
        pico.run(2_500)
        cut(Connection, "enter_boot_drive", lambda whole, unit: None)
        cut(Usb, "copy", lambda whole, cable, content, drive: None)
        (waiting,) = (tmp_path / "data").glob("*/*.uf2")
        (tmp_path / "part.uf2").write_bytes(waiting.read_bytes()[: -500 * 512])
        pico.take_uf2(tmp_path / "part.uf2")  # the program, and a part of its tables
        (tmp_path / "drive/INFO_UF2.TXT").unlink()
        pico.run(2_500)
        cut(Connection, "_check", lambda whole, unit, path, data: None)
        assert flash(pico) == 0
        assert_nothing_is_lost(pico, in_a_career)


@pytest.mark.parametrize("board", ["pico-keypad", "macropad", *VARIATIONS])
def test_flash_breaks_into_a_running_game_on_each_module_and_keeps_it(board, flash, tmp_path):
    """A module that mistook USB for cells would sleep, and lock the host out."""
    if board in VARIATIONS:
        board = changed_board(tmp_path, VARIATIONS[board])
    image = Image.build(Wiring.of_board(boards.load(board)))
    newer = Image(image.program, image.tables | {"holdem/tables/new.txt": b"new"}, image.wiring)
    (tmp_path / "newer.uf2").write_bytes(newer.uf2())
    with booted({"notes.txt": b"mine"}, board, usb=True) as pico:
        pico.run(2_500)
        pico.tap("3")
        assert flash(pico, "--uf2", tmp_path / "newer.uf2") == 0
        assert (pico.counters.resets, pico.counters.lightsleep_ms) == (2, 0)
        assert saved_table(pico)["kinds"][3] == "P" and shows_its_saved_game(pico)
        assert pico.files()["notes.txt"] == b"mine"
    assert not list((tmp_path / "data").rglob("*.*"))


def test_a_uf2_that_is_dragged_over_a_folder_of_version_1_0_starts_afresh(tmp_path):
    """The new filesystem's first blocks then hold a folder, which littlefs would mount."""
    old, block = flash_image.pack({"save/game.json": b"{}"}), flash_image.BLOCK_SIZE
    at = old.index(b"game.json") // block * block
    regions = Image.build(Wiring.of_board(KIT)).regions()
    regions[layout.FILESYSTEM] = old[at : at + block]
    (tmp_path / "a.uf2").write_bytes(uf2.encode(regions, "RP2040"))
    with Pico(tmp_path / "a.uf2", KIT) as pico:
        pico.run(2_500)
        pico.tap("3")
        assert saved_table(pico)["kinds"][3] == "P"


def test_on_a_stock_rp2040_the_plain_modules_say_what_to_flash_and_flash_does_it(flash, tmp_path):
    """The SH1106 board, because mip would fetch the SSD1306's driver from the internet."""
    board = boards.load("pico-sh1106-14key")
    plain.build(board, tmp_path / "package")
    package = json.loads((tmp_path / "package/package.json").read_text())
    # Only the last few go by mip: all of them would take minutes here.
    files = plain.contents(board)
    package["urls"] = package["urls"][-5:]
    (tmp_path / "package/package.json").write_text(json.dumps(package))
    there = dict(list(files.items())[:-5])
    with Pico(released.write_uf2(tmp_path / "a.uf2", there), board, usb=True) as pico:
        pico.run(1_000)
        with usb.serial_port(pico) as port:
            mpremote(port, "mip", "install", tmp_path / "package/package.json", "+", "reset")
        pico.run(3_000)
        assert pico.files(released.FILESYSTEM) == files
        assert b"flash the game's UF2" in pico.receive() and any(pico.display.pixels())
        assert flash(pico) == 0
        assert not pico.files() and shows_its_saved_game(pico)
