"""What is built: each module's settings, the frozen machine code, and a whole release."""

import hashlib
import random
import re
import subprocess
import sys
import zipfile

import pytest

from bench._emulated import booted
from emulator import usb
from holdem import console as c
from holdem.poker.evaluator import category, score
from holdem399 import boards, paths
from holdem399.building import micropython
from holdem399.building.image import Image
from support.board_files import changed_board
from support.docs import examples

pytestmark = pytest.mark.emulator

# The SDK's file for each, the wait for its crystal, and the cycles of a miss in the flash cache.
MAKERS = {
    "pico": ("pico", 6, 58),
    "pico-w": ("pico_w", 6, 58),
    "rp2040-zero": ("waveshare_rp2040_zero", 6, 114),
    "macropad": ("adafruit_macropad_rp2040", 64, 386),
}
SCORING = """
from holdem import console as c
from holdem.poker.evaluator import score
for hand in open("hands"):
    print(score([int(card) for card in hand.split()]))
print(c.odds("As Kd", "2h 7h Qc", 3, 500))
"""


def bare(module, folder):
    return changed_board(folder, {"module": module}, base="pico-bare")


@pytest.mark.parametrize("module", MAKERS)
def test_the_chips_own_image_scores_hands_as_the_host_does_at_its_makers_settings(module, tmp_path):
    chance = random.Random(1)
    decks = [range(52), range(36, 52), range(0, 52, 2), [*range(16), *range(48, 52)]]
    hands = [chance.sample(deck, size) for deck in decks for size in (2, 5, 6, 7, 7, 7) * 40]
    wanted = [*map(score, hands), c.odds("As Kd", "2h 7h Qc", 3, 500)]
    assert set(map(category, wanted[:-1])) == set(range(9))
    files = {"hands": "".join(f"{' '.join(map(str, hand))}\n" for hand in hands).encode()}
    sdk_board, crystal_ms, miss_cycles = MAKERS[module]
    with booted(files, bare(module, tmp_path), usb=True) as pico:
        pico.run(1_000)
        assert list(map(int, usb.execute(pico, SCORING).split())) == wanted
        usb.execute(pico, "open('written', 'w').close()")  # which sets the flash's clock again
        assert pico.miss_cycles() == miss_cycles
        assert pico.crystal_wait_ms() == pytest.approx(crystal_ms, rel=0.01)
    assert f"\0{sdk_board}\0".encode() in micropython.program(module)


def test_the_pico_2s_machine_code_lies_on_words():
    """It cannot be booted here, so this is as near as a test comes."""
    assert b"\0pico2\0" in micropython.program("pico2")
    symbols = subprocess.check_output(
        ["arm-none-eabi-nm", micropython.build_folder("pico2") / "firmware.elf"], text=True
    )
    places = [int(at, 16) for at in re.findall(r"^(\w+) t fun_data_", symbols, re.M)]
    assert len(places) > 5 and not any(at % 4 for at in places)


def test_the_game_runs_as_it_is_written_and_no_old_copy_takes_its_place():
    old = {"holdem/__init__.py": b"1 / 0", "ssd1306.py": b"1 / 0", "board.json": b"{}"}
    script = """
import sys
from holdem import console as c
c.start(seed=1)
print(type(getattr(c, "_" + "driver").app.screen).__name__)
try:
    c.press("8")
except ValueError as error:
    sys.print_exception(error)
"""
    with booted(old, usb=True) as pico:
        pico.run_until(lambda: any(pico.display.pixels()))
        said = usb.execute(pico, script)
    assert said.startswith("Setup") and re.search(
        r'holdem/console/checks.py", line \d+, in key', said
    )


def test_an_owners_own_main_runs_in_place_of_the_games():
    with booted({"main.py": b"import os; os.mkdir('ran'); open('ran/it', 'w').close()"}) as pico:
        pico.run(1_000)
        assert "ran/it" in pico.files() and not any(pico.display.pixels())


def test_a_builders_own_drivers_go_on_by_the_same_command(tmp_path):
    texts = examples("extending.md", "A board with a driver of its own")
    for name, text in zip(("board.json", "uc1701.py", "touch.py"), texts, strict=True):
        (tmp_path / name).write_text(text)
    with booted(board=tmp_path, usb=True) as pico:
        pico.run_until(lambda: any(pico.display.pixels()))
        assert {"own_drivers.touch", "own_drivers.uc1701"} <= set(
            usb.execute(pico, "import sys; print(*sys.modules)").split()
        )


def test_a_release_has_every_board_and_its_wheel_builds_the_same_uf2(tmp_path):
    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr[-2000:]

    folder = tmp_path / "release"
    run(sys.executable, "-m", "release", "--output", folder)
    hashes = dict(line.split()[::-1] for line in (folder / "SHA256SUMS").read_text().splitlines())
    assert hashes == {
        file.name: hashlib.sha256(file.read_bytes()).hexdigest()
        for file in folder.iterdir()
        if file.name != "SHA256SUMS"
    }
    for name in boards.names():
        assert Image.read(folder / f"holdem399-{name}.uf2").wiring.name == name
    assert "holdem399-pico2-bare-never-booted.uf2" in hashes
    assert "index.html" in zipfile.ZipFile(folder / "holdem399-page.zip").namelist()
    licences = (folder / "LICENSES.txt").read_text()
    assert all(name in licences for name in ("Damien P. George", "Raspberry Pi", "hathach"))
    assert str(paths.cache()).encode() not in micropython.program("pico")

    run(sys.executable, "-m", "venv", "venv")
    run("venv/bin/pip", "install", next(folder.glob("*.whl")))
    run("venv/bin/holdem399", "uf2", "--board", "kit")
    built = (tmp_path / "build/holdem399-kit.uf2").read_bytes()
    assert built == (folder / "holdem399-kit.uf2").read_bytes()
