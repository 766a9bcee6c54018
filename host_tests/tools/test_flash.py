"""`holdem399 flash`, against a stand-in for the unit. emulated/test_update.py has the real one."""

import itertools
import json
import zipfile
from pathlib import Path

import pytest

from holdem399 import boards, cli, paths
from holdem399.building import sources
from holdem399.building.wiring import Wiring
from holdem399.commands import flash as command
from holdem399.errors import UserError
from holdem399.unit import backup, usb
from support.board_files import changed_board
from support.units import Cable, CutError, Unit, image_of

RELEASED = Path(__file__).parents[1] / "device" / "released"
OWNERS = {
    "save/game.json": (RELEASED / "2/tournament.json").read_bytes(),
    "save/career.json": (RELEASED / "2/career.json").read_bytes(),
    "history/1.hands": (RELEASED / "2/1.hands").read_bytes(),
    "notes/déjà vu.txt": b"mine",
    "holdem/ideas.txt": b"mine too",
}


def released(board="kit", owners=OWNERS, serial="a1", **display):
    """A unit of version 1.0."""
    wiring = json.loads(sources.hardware(boards.load(board)))
    wiring["display"] |= display
    game = {"holdem/app.mpy": b"old", "holdem/charts.txt": b"old", "lib/ssd1306.mpy": b"old"}
    for name in sources.START_FILES:
        game[name] = (RELEASED / f"2/{name}.txt").read_bytes()
    return Unit(serial, game | {"board.json": json.dumps(wiring).encode()} | owners)


@pytest.fixture
def flash(tmp_path, monkeypatch):
    """Runs the command with a UF2 of the default board, over a new cable to that unit."""
    monkeypatch.setattr(paths, "own_flash", lambda: tmp_path / "data" / "flash.img")
    monkeypatch.setattr(usb, "PATIENCE_S", 0)
    monkeypatch.setattr(cli.commands, "tidy_up_when_killed", bool)
    file = tmp_path / "release.uf2"
    file.write_bytes(image_of(boards.DEFAULT).uf2())

    def run(unit, *arguments, **cable):
        monkeypatch.setattr(command, "Usb", lambda *_: Cable(unit, tmp_path / "drive", **cable))
        return cli.main(["flash", "--uf2", str(file), *map(str, arguments)])

    return run


def kept(tmp_path, pattern):
    (file,) = (tmp_path / "data").glob(pattern)
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_released_unit_keeps_its_files_and_its_wiring(flash, tmp_path, capsys):
    unit = released()
    assert flash(unit) == 0
    assert (unit.files, unit.image) == (OWNERS, image_of("kit"))
    assert "starting as kit" in capsys.readouterr().out
    assert kept(tmp_path, "before-update*.zip") == OWNERS
    (file,) = (tmp_path / "data").glob("before-update*.json")
    assert backup.loads(file.read_bytes())["/save/career.json"] == OWNERS["save/career.json"]
    assert flash(unit) == 0 and "is up to date" in capsys.readouterr().out


@pytest.mark.parametrize("frozen", [False, True], ids=["1.0", "2.0"])
def test_cut_at_any_step_and_run_again_it_loses_nothing(frozen, flash):
    for step in itertools.count(1):
        unit = Unit("a1", OWNERS, image_of("kit", b"older")) if frozen else released()
        try:
            flash(unit, cut_at=step)
            break
        except CutError:
            assert flash(unit) == 0
        assert (unit.files, unit.image, unit.restored) == (OWNERS, image_of("kit"), False), step
    assert step > (6 if frozen else 15)


def cut_when(condition, flash):
    step, unit = 0, released()
    while not condition(unit):
        step, unit = step + 1, released()
        with pytest.raises(CutError):
            flash(unit, cut_at=step)
    return unit


def test_a_rerun_restores_that_units_files_and_no_others(flash):
    first = cut_when(lambda unit: unit.image, flash)
    second, third = released("pico-keypad", {"b": b"2"}, "b2"), Unit("c3", {}, image_of("kit"))
    assert [flash(second), flash(third), flash(first)] == [0, 0, 0]
    assert (first.files, second.files, third.files) == (OWNERS, {"b": b"2"}, {})
    assert (first.image, second.image) == (image_of("kit"), image_of("pico-keypad"))


def test_what_is_played_between_a_cut_and_the_rerun_is_kept_on_the_computer(flash, tmp_path):
    unit = cut_when(lambda unit: unit.image, flash)
    unit.files["save/game.json"] = b"a new game"
    assert flash(unit) == 0 and unit.files == OWNERS
    assert kept(tmp_path, "before-restore*.zip") == {"save/game.json": b"a new game"}


def test_a_unit_that_had_all_its_files_back_is_not_rolled_back_by_a_later_run(flash):
    unit = cut_when(lambda unit: unit.restored, flash)
    unit.files["save/game.json"] = b"weeks later"
    assert flash(unit) == 0 and unit.files["save/game.json"] == b"weeks later"


def test_with_no_drive_it_says_which_file_to_copy_where_and_a_rerun_finishes(flash, capsys):
    unit = released()
    assert flash(unit, mounts=False) == 1
    file, drive = capsys.readouterr().err.split("copy ")[1].split(" to the drive ")
    assert drive.startswith("RPI-RP2")
    unit.take(Path(file))
    assert flash(unit) == 0 and (unit.files, unit.image) == (OWNERS, image_of("kit"))


def test_a_unit_that_is_found_at_its_boot_drive_is_not_written_over(flash, capsys):
    unit = released()
    unit.at_boot_drive = True
    assert flash(unit) == 1 and "its save cannot be read" in capsys.readouterr().err
    assert unit.files == released().files


@pytest.mark.parametrize(
    ("unit", "arguments", "said"),
    [
        (lambda: released(owners={"film": bytes(750_000)}), [], "move some off it, such as /film"),
        (lambda: released(driver="mine.py"), [], "a driver of its own, mine.py"),
        (lambda: released(offset=9), [], "board.json is wrong (display.offset"),
        (lambda: released("macropad"), [], "is for the Raspberry Pi Pico, and macropad has"),
        (released, ["--board", "nokia"], "no board 'nokia'"),
    ],
)
def test_it_refuses_before_it_writes(unit, arguments, said, flash, capsys):
    refused = unit()
    assert flash(refused, *arguments) == 1 and said in capsys.readouterr().err
    assert refused.files == unit().files and not refused.at_boot_drive


@pytest.mark.parametrize("machine", ["Pico2 with RP2350", "Pico W with RP2040"])
def test_another_module_than_the_wirings_is_named(machine, flash, capsys):
    unit = released()
    unit.machine = f"Raspberry Pi {machine}"
    assert flash(unit) == 1 and f"is a Raspberry Pi {machine}" in capsys.readouterr().err


def test_a_named_board_replaces_the_wiring_and_its_driver_stays_at_later_updates(flash, tmp_path):
    folder = changed_board(tmp_path, {"display.driver": "mine.py"})
    (folder / "mine.py").write_text("Driver = None\n")
    unit = released(driver="mine.py")
    assert flash(unit, "--board", folder) == 0
    unit.image = image_of(folder, b"older")
    assert flash(unit) == 0 and unit.image == image_of(folder)
    assert unit.image.wiring.files["own_drivers/mine.py"] == b"Driver = None\n"


def test_an_edited_main_that_imports_version_1_0s_modules_is_kept_where_it_does_not_run(flash):
    edited = released().files["main.py"] + b"print('mine')\n"
    unit = released(owners={"main.py": edited})
    assert flash(unit) == 0 and unit.files == {"main.py.old": edited}


def test_an_edited_main_is_kept_and_another_programs_is_set_aside(flash, capsys):
    edited = released(owners={"main.py": b"print('mine')"})
    stranger = Unit("b2", {"main.py": b"blink", "main.py.old": b"older"})
    assert [flash(edited), flash(stranger)] == [0, 0]
    assert edited.files == {"main.py": b"print('mine')"}
    assert stranger.files == {"main.py.old": b"older", "main.py.old.old": b"blink"}
    assert stranger.image == image_of(boards.DEFAULT)
    assert "Your edited main.py" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("board", "offset", "becomes"),
    [("pico-ssd1306", 0, 0), ("pico-st7567", 4, 0), ("pico-sh1106-14key", 2, 2)],
)
def test_flip_becomes_the_orientation_and_offset_that_mean_the_same(board, offset, becomes):
    def display(**changes):
        files = {"board.json": released(board, **changes).files["board.json"]}
        return json.loads(Wiring.of_unit(files).files["board.json"])["display"]

    assert display(flip=True, offset=offset) == display(orientation="turned", offset=becomes)
    assert display(flip=False) == display()


@pytest.mark.parametrize("name", json.loads((RELEASED / "boards.json").read_text()))
def test_the_first_releases_wirings_are_known(name):
    wiring = json.loads((RELEASED / "boards.json").read_text())[name]
    assert Wiring.of_unit({"board.json": json.dumps(wiring).encode()}).name == name
    with pytest.raises(UserError, match="name its --board"):
        Wiring.of_unit({"board.json": json.dumps(wiring).encode()[:-1]})
