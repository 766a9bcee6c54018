"""The UF2 on an emulated RP2040: keys on its pins and frames off its bus."""

import subprocess
import sys

import pytest

from bench._emulated import booted, next_keys, saved_table
from emulator import usb
from emulator.pico import Pico
from holdem399 import boards
from support.board_files import changed_board
from support.docs import examples
from support.emulated import HANDHELDS, VARIATIONS, shows_its_saved_game
from support.handheld_moves import NO_LIMIT
from support.simulated import PARITY_GAMES, holdem399, mpremote, printed

pytestmark = pytest.mark.emulator


@pytest.mark.parametrize("board", [*HANDHELDS, *VARIATIONS])
def test_the_uf2_boots_plays_a_hand_and_resumes_it_after_a_reset(board, tmp_path):
    if board in VARIATIONS:
        board = changed_board(tmp_path, VARIATIONS[board])
    image = tmp_path / "game.uf2"
    assert not holdem399("uf2", "--board", board, "--output", image).returncode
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
    with booted() as pico:
        pico.run(295_000)
        assert pico.is_high(14)
        pico.run(7_000)
        assert not pico.is_high(14) and not any(pico.display.pixels())
        assert pico.counters.resets == 0


def test_the_latch_is_held_before_its_capacitor_runs_out():
    with booted() as pico:
        pico.run_until(lambda: pico.is_high(14), 400)  # the longest reset that ngspice was given


def test_an_mpremote_command_leaves_the_latch_open():
    with booted(usb=True) as pico:
        pico.run(2_500)
        assert pico.is_high(14)
        with usb.serial_port(pico) as port:
            assert "board.json" in mpremote(port, "ls", "/rom")
        pico.run(500)
        assert not pico.is_high(14)


def test_after_unplugging_it_restarts_once_and_sleeps_with_usbs_clock_off():
    with booted(usb=True) as pico:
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
    with booted() as pico:
        pico.run(2_500)
        pico.tap("RAISE", "RAISE", "RAISE", "RAISE", "2", "FOLD")
        for ms, wakes in ((700, False), (1_600, True)):
            pico.reset()
            pico.tap("DEAL", hold_ms=ms, then_ms=1_000)
            assert (pico.is_high(14), any(pico.display.pixels())) == (wakes, wakes)


def test_on_cells_a_matrix_takes_fast_typing_and_a_tap_beside_a_stuck_key():
    with booted(board="pico-keypad", erase_ms=45) as pico:
        pico.run(2_500)
        for held, tapped in ("12", "34", "56"):
            pico.tap(held, hold_ms=200, then_ms=80)
            pico.tap(tapped, then_ms=1_000)
        assert saved_table(pico)["kinds"] == ["", *"PPPPPP", ""]
        pico.down("1")
        pico.run(6_000)
        pico.tap("7")
        assert saved_table(pico)["kinds"][7] == "P"


def test_the_macropads_lights_follow_the_game_and_its_knob_sizes_a_bet():
    with booted(board="macropad", usb=True) as pico:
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


def test_a_bare_pico_plays_a_parity_game_from_the_console(tmp_path):
    script = PARITY_GAMES.read_text().replace("for game in GAMES:", "for game in GAMES[2:3]:")
    with booted({"game.py": script.encode()}, "pico-bare", usb=True) as pico:
        pico.run(1_000)
        assert usb.execute(pico, "import game", 300_000).splitlines() == printed(script, tmp_path)


def test_the_example_in_the_docs_runs_as_it_stands(tmp_path):
    assert not holdem399("uf2", cwd=tmp_path).returncode
    (example,) = examples("emulator.md", "Driving it")
    done = subprocess.run([sys.executable, "-c", example], cwd=tmp_path, capture_output=True)
    assert b"save/game.json" in done.stdout, done.stderr
