"""The UF2 on an emulated RP2040: keys on its pins, frames off its bus, mpremote on its USB."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from bench._emulated import booted, next_keys, saved_table
from emulator import usb
from emulator.engine import unavailable
from emulator.pico import Pico
from holdem import console as c
from holdem399 import boards, fake
from holdem399.building import plain, stock
from support.board_files import changed_board
from support.docs import examples
from support.handheld_moves import NO_LIMIT
from support.hardware import board_file
from support.simulated import PARITY_GAMES, holdem399, mpremote, printed

FIRMWARE = os.environ.get("FIRMWARE", "")
pytestmark = [
    pytest.mark.emulator,
    pytest.mark.skipif(bool(unavailable(FIRMWARE)), reason=unavailable(FIRMWARE) or ""),
]
HANDHELDS = [name for name in boards.names() if boards.load(name).data["keys"]]
SPI = {"cs": 9, "sck": 14, "mosi": 15, "dc": 12, "rst": 13}
VARIATIONS = {  # of the default board
    "pico-w": {
        "module": "pico-w",
        "battery": {"pin": 29, "warn_mv": 2300, "off_mv": 2100},
        "keys.1": 15,
        "display.controller": "ssd1309",
        "display.orientation": "mirrored",
    },
    "rp2040-zero": {
        "module": "rp2040-zero",
        "battery": None,
        "power_hold": None,
        "piezo": 29,
        "keys.FOLD": 26,
        "display.bus": "spi",
        "display.id": 1,
        "display.pins": SPI,
        "display.orientation": "turned",
    },
}


def shows_its_saved_game(pico, *keys):
    """Whether the glass has the pixels that CPython draws for that save, in either flash."""
    files = {f"/{name}": data for name, data in pico.files().items() if name == "save/game.json"}
    fake.install(board_file(), files=files)
    c.start()
    c.press(*keys)
    phases = [c.pixels(), (c.wait(500), c.pixels())[1]]
    pico.run_until(lambda: pico.display.pixels() in phases)
    return True


@pytest.mark.parametrize("board", [*HANDHELDS, *VARIATIONS])
def test_the_uf2_boots_plays_a_hand_and_resumes_it_after_a_reset(board, tmp_path):
    if board in VARIATIONS:
        board = changed_board(tmp_path, VARIATIONS[board])
    image = tmp_path / "game.uf2"
    assert not holdem399(
        "uf2", "--board", board, "--firmware", FIRMWARE, "--output", image
    ).returncode
    with Pico(image, boards.load(board), erase_ms=45) as pico:
        pico.run(2_500)
        assert shows_its_saved_game(pico)
        hold = pico.board.data["power_hold"]
        assert hold is None or pico.is_high(hold)
        pico.tap("1", "2", "2", "DEAL")
        pico.run(4_000)
        before = saved_table(pico)
        pico.reset()
        pico.run(2_500)
        assert shows_its_saved_game(pico)
        pico.tap("1")
        assert shows_its_saved_game(pico, "1")
        assert saved_table(pico) == before
        while (keys := next_keys(pico, stay_in=True)) != ["DEAL"]:
            pico.tap(*keys)
            pico.run(4_000)
        assert shows_its_saved_game(pico)
        assert "history/1.hands" in pico.files() and "save/crash.txt" not in pico.files()
        assert pico.counters.resets == 1
        assert (pico.counters.lightsleep_ms > pico.ms / 2) == bool(pico.board.data["battery"])


def test_auto_off_drops_the_latch_and_the_watchdog_never_fires():
    with booted(Path(FIRMWARE)) as pico:
        pico.run(295_000)
        assert pico.is_high(14)
        pico.run(7_000)
        assert not pico.is_high(14) and not any(pico.display.pixels())
        assert pico.counters.resets == 0


def test_the_latch_is_held_before_its_capacitor_runs_out():
    with booted(Path(FIRMWARE)) as pico:
        pico.run_until(lambda: pico.is_high(14), 400)  # the longest reset that ngspice was given


def test_an_mpremote_command_leaves_the_latch_open():
    with booted(Path(FIRMWARE), usb=True) as pico:
        pico.run(2_500)
        assert pico.is_high(14)
        with usb.serial_port(pico) as port:
            assert "board.json" in mpremote(port, "ls")
        pico.run(500)
        assert not pico.is_high(14)


def test_after_unplugging_it_restarts_once_and_sleeps_with_usbs_clock_off():
    with booted(Path(FIRMWARE), usb=True) as pico:
        pico.run(2_500)
        pico.tap("3")
        pico.unplug()
        pico.run(4_000)
        before = pico.counters
        pico.run(10_000)
        assert pico.counters.lightsleep_ms - before.lightsleep_ms > 8_000
        assert (pico.counters.usb_clock_ms, pico.counters.resets) == (before.usb_clock_ms, 1)
        assert pico.is_high(14) and shows_its_saved_game(pico)


def test_with_hold_to_wake_a_tap_drops_the_latch_in_the_dark_and_a_hold_starts_the_game():
    with booted(Path(FIRMWARE)) as pico:
        pico.run(2_500)
        pico.tap("RAISE", "RAISE", "RAISE", "RAISE", "2", "FOLD")
        for ms, wakes in ((700, False), (1_600, True)):
            pico.reset()
            pico.tap("DEAL", hold_ms=ms, then_ms=1_000)
            assert (pico.is_high(14), any(pico.display.pixels())) == (wakes, wakes)


def test_the_macropads_lights_follow_the_game_and_its_knob_sizes_a_bet():
    with booted(Path(FIRMWARE), board="macropad", usb=True) as pico:
        pico.run(2_500)
        pico.tap(*NO_LIMIT, "1", "2", "DEAL")
        pico.run(7_000)
        betting = saved_table(pico)["betting"]
        seat, blind = str(betting["turn"]), max(betting["bets"])
        assert set(pico.lights()) == {seat, "REVIEW"}
        pico.tap(seat)
        assert pico.lights()["FOLD"] == (32, 0, 0)
        for clicks in (1, 5, -2):
            pico.turn(clicks)
            pico.run(500)
        pico.tap("DEAL")
        assert max(saved_table(pico)["betting"]["bets"]) == 5 * blind


def test_flash_updates_over_usb_keeps_the_save_and_starts_the_game():
    old = {"holdem/app.mpy": b"old", "holdem/gone.mpy": b"old", "main.py": b""}
    with booted(Path(FIRMWARE), usb=True) as pico:
        pico.run(2_500)
        pico.tap("3", "5")
        save = {"save/game.json": pico.files()["save/game.json"]}
    with booted(Path(FIRMWARE), old | save, usb=True) as pico:
        with usb.serial_port(pico) as port:
            done = holdem399("flash", "--port", port)
        assert "Wrote 2 files and removed 1" in done.stdout, done.stderr
        pico.run(3_000)
        assert pico.files() == plain.contents(pico.board) | save
        assert pico.counters.resets == 1 and shows_its_saved_game(pico)


@pytest.mark.parametrize("board", ["pico-keypad", "macropad", *VARIATIONS])
def test_flash_breaks_into_a_running_game_on_each_module(board, tmp_path):
    """A module that mistook USB for cells would sleep, and lock the host out."""
    if board in VARIATIONS:
        board = changed_board(tmp_path, VARIATIONS[board])
    with booted(Path(FIRMWARE), {"holdem/gone.mpy": b"old"}, board, usb=True) as pico:
        pico.run(2_500)
        pico.tap("3")
        with usb.serial_port(pico) as port:
            done = holdem399("flash", "--board", board, "--port", port)
        assert "removed 1" in done.stdout, done.stderr
        pico.run(3_000)
        assert (pico.counters.resets, pico.counters.lightsleep_ms) == (1, 0)
        assert saved_table(pico)["kinds"][3] == "P" and shows_its_saved_game(pico)


@pytest.mark.parametrize("way", ["flash", "mip"])
def test_a_pico_with_only_micropython_takes_the_game(way, tmp_path):
    """The SH1106 board, because mip would fetch the SSD1306's driver from the internet."""
    board, image = boards.load("pico-sh1106-14key"), tmp_path / "stock.uf2"
    image.write_bytes(stock.with_files(stock.read(Path(FIRMWARE)), {}))
    with Pico(image, board, usb=True) as pico:
        pico.run(1_000)
        with usb.serial_port(pico) as port:
            if way == "flash":
                assert holdem399("flash", "--board", board.name, "--port", port).returncode == 0
            else:
                plain.build(board, tmp_path / "package")
                mpremote(port, "mip", "install", tmp_path / "package/package.json", "+", "reset")
        pico.run(3_000)
        assert pico.files() == plain.contents(board)
        assert shows_its_saved_game(pico)


def test_a_bare_pico_plays_a_parity_game_from_the_console(tmp_path):
    script = PARITY_GAMES.read_text().replace("for game in GAMES:", "for game in GAMES[2:3]:")
    with booted(Path(FIRMWARE), {"game.py": script.encode()}, "pico-bare", usb=True) as pico:
        pico.run(1_000)
        assert usb.execute(pico, "import game", 300_000).splitlines() == printed(script, tmp_path)


def test_the_example_in_the_docs_runs_as_it_stands(tmp_path):
    assert not holdem399("uf2", "--firmware", Path(FIRMWARE).resolve(), cwd=tmp_path).returncode
    (example,) = examples("emulator.md", "Driving it")
    done = subprocess.run([sys.executable, "-c", example], cwd=tmp_path, capture_output=True)
    assert b"save/game.json" in done.stdout, done.stderr
