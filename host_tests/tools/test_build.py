import json

import pytest

from holdem399 import boards, cli, paths
from holdem399.building import plain
from holdem399.errors import UserError
from holdem399.paths import FIRMWARE

ARMV6M = 4


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    return folder, plain.build(boards.load("pico-ssd1306"), folder)


@pytest.fixture
def small_firmware(tmp_path, monkeypatch):
    folder = tmp_path / "firmware"
    (folder / "holdem").mkdir(parents=True)
    for name in ("boot.py", "main.py", "holdem/__init__.py"):
        (folder / name).write_text('one = 1\n__version__ = "1"\n')
    monkeypatch.setattr(paths, "FIRMWARE", folder)
    return folder


def test_every_module_is_compiled_as_it_stands_and_only_the_start_files_stay_source(built):
    _, files = built
    modules = {file.relative_to(FIRMWARE) for file in FIRMWARE.glob("holdem/**/*.py")}
    compiled = {module.with_suffix(".mpy").as_posix() for module in modules}
    tables = {file.relative_to(FIRMWARE).as_posix() for file in FIRMWARE.rglob("*.txt")}
    assert set(files) == compiled | tables | {"boot.py", "main.py", "board.json"}
    assert list(files)[-1] == "main.py"


def test_the_machine_code_is_for_the_cortex_m0(built):
    assert built[1]["holdem/poker/kernel.mpy"].read_bytes()[2] >> 2 == ARMV6M


def test_tracebacks_name_no_path_of_this_machine(built):
    for name, file in built[1].items():
        assert str(paths.ROOT).encode() not in file.read_bytes()
        if name.endswith(".mpy"):
            assert name.replace(".mpy", ".py\0").encode() in file.read_bytes()


def test_the_flashed_board_file_has_the_hardware_and_not_the_papers(built):
    flashed = json.loads(built[1]["board.json"].read_text())
    assert set(flashed) == {"keys", "display", "piezo", "power_hold", "battery"}
    assert flashed.items() <= boards.load("pico-ssd1306").data.items()


def test_the_package_lists_every_file_and_takes_the_driver_from_micropython_lib(built):
    folder, files = built
    package = json.loads((folder / "package.json").read_text())
    listed = {target.removeprefix("../"): folder / source for target, source in package["urls"]}
    assert listed == files
    assert package["deps"] == [["ssd1306", "latest"]]


@pytest.mark.parametrize("name", ["pico-bare", "pico-st7567", "pico-sh1106-14key"])
def test_other_boards_do_without_the_ssd1306_driver(name, small_firmware, tmp_path):
    plain.build(boards.load(name), tmp_path / "out")
    assert json.loads((tmp_path / "out/package.json").read_text())["deps"] == []


def test_a_module_that_does_not_compile_is_named_with_its_line(small_firmware):
    (small_firmware / "holdem/wrong.py").write_text("x = 1\ndef\n")
    with pytest.raises(UserError, match="holdem/wrong.py does not compile.*line 2"):
        plain.contents(boards.load("pico-bare"))


def test_the_command_builds_twice_into_one_folder(small_firmware, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert [cli.main(["build"]), cli.main(["build"])] == [0, 0]
    assert "mip install build/pico-ssd1306/package.json" in capsys.readouterr().out
    assert (tmp_path / "build/pico-ssd1306/package.json").exists()


def test_the_command_leaves_a_folder_of_other_files_alone(tmp_path, capsys):
    (tmp_path / "main.py").write_text("mine")
    assert cli.main(["build", "--output", str(tmp_path)]) != 0
    assert "holds other files" in capsys.readouterr().err
    assert (tmp_path / "main.py").read_text() == "mine"
