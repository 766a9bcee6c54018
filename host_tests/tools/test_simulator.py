"""Unmodified mpremote against the simulator, and playing in a terminal."""

import json
import sys
from pathlib import Path

import pytest

from holdem399.building import flash_image
from support.simulated import COMMAND, complaint, mpremote, printed, simulator
from support.terminal import in_terminal

SEAT_TWO = "from holdem import console as c; c.start(); c.press('1', '2', 'START')"
SEATS = "from holdem import console as c; c.start(); print(sorted(c.state()['seats']))"


def saved_table(image):
    """Of a flash that may be in the middle of a write."""
    save = (
        flash_image.unpack(image.read_bytes()).get("save/game.json")
        if image.stat().st_size
        else None
    )
    return json.loads(save)["snapshot"]["play"]["table"] if save else {"hands": 0, "kinds": []}


def test_mpremote_execs_runs_lists_copies_and_mounts(tmp_path):
    every_byte = tmp_path / "bytes.bin"
    every_byte.write_bytes(bytes(range(256)) * 5)
    (tmp_path / "seats.py").write_text(SEATS)
    with simulator(tmp_path) as port:
        assert mpremote(port, "exec", f"{SEAT_TWO}; print(c.state()['pot'])") == "15\n"
        assert mpremote(port, "run", tmp_path / "seats.py") == "[1, 2]\n"
        assert {"rom/", "save/"} <= set(mpremote(port, "ls", "/").split())
        mpremote(port, "cp", every_byte, ":", "+", "cp", ":bytes.bin", tmp_path / "back.bin")
        assert (tmp_path / "back.bin").read_bytes() == every_byte.read_bytes()
        count = "print(sum(open('bytes.bin', 'rb').read()))"
        assert mpremote(port, "mount", tmp_path, "exec", count).split()[-1] == str(5 * 255 * 128)
    assert not port.is_symlink()
    assert printed(SEATS, tmp_path, "--flash", tmp_path / "pico.img") == ["[1, 2]"]


def test_at_mpremotes_repl_ctrl_c_stops_the_game_or_a_loop_and_ctrl_d_starts_it_again(tmp_path):
    with (
        simulator(tmp_path) as port,
        in_terminal(sys.executable, "-m", "mpremote", "connect", port, "repl") as terminal,
    ):
        terminal.until(terminal.is_raw)
        for start, sign in (
            ("", " shell"),
            ("print(6 * 7); sum(range(10**12))\r", "42"),
            ("\x04", "reboot"),
        ):
            terminal.type(start)
            terminal.sees(sign)
            terminal.type("\x03")
            terminal.sees("KeyboardInterrupt")
            terminal.sees(">>> ")
        terminal.type("\x1d")
        assert terminal.status() == 0


def test_a_reset_leaves_the_port_working(tmp_path):
    with simulator(tmp_path) as port:
        mpremote(port, "exec", "x = 1", "+", "reset")
        assert mpremote(port, "eval", "'x' in globals()") == "False\n"


def test_two_simulators_never_share_a_flash(tmp_path):
    with simulator(tmp_path):
        assert "in use by another simulator" in complaint("sim", "--flash", tmp_path / "pico.img")


def test_a_file_that_is_not_ours_is_neither_a_flash_nor_a_link(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear all")
    assert "letter.txt is not" in complaint("sim", "--flash", letter)
    assert "letter.txt is there" in complaint(
        "sim", "--flash", tmp_path / "a.img", "--link", letter
    )
    assert letter.read_text() == "Dear all"


def test_play_draws_takes_keys_switches_off_and_on_and_keeps_the_game(tmp_path):
    image = tmp_path / "pico.img"
    with in_terminal(*COMMAND, "play", "--flash", image) as terminal:
        terminal.sees("Q quit")
        terminal.sees("⣿")
        terminal.type("12\r")
        terminal.until(lambda: saved_table(image)["hands"] == 1)
        terminal.type("p")
        terminal.sees("Switched off")
        terminal.type("p")
        terminal.sees("⣿")
        terminal.type("p")
        terminal.sees("Switched off")
        terminal.type("d")
        terminal.sees("⣿")
        terminal.type("q")
        assert terminal.status() == 0
    assert printed(SEATS, tmp_path, "--flash", image) == ["[1, 2]"]
    with in_terminal(*COMMAND, "play", "--flash", image) as terminal:
        terminal.sees("⣿")
        terminal.type("n")
        terminal.until(lambda: saved_table(image)["hands"] == 0)


@pytest.mark.parametrize("board", ["pico-ssd1306", "pico-keypad"])
def test_hold_to_wake_does_not_lock_a_terminal_out(board, tmp_path):
    options = ("--board", board, "--flash", tmp_path / "pico.img")
    script = "from holdem import console as c\nc.start()\nc.press(*['RAISE'] * 4, '2', 'FOLD')"
    printed(script, tmp_path, *options)
    save = flash_image.unpack(options[-1].read_bytes())["save/game.json"]
    assert b'"held_wake":true' in save
    with in_terminal(*COMMAND, "play", *options) as terminal:
        for key, sign in (("", "⣿"), ("p", "Switched off"), ("p", "⣿")):
            terminal.type(key)
            terminal.sees(sign)


@pytest.mark.parametrize("board", ["pico-ssd1306", "pico-bare"])
def test_repl_plays_through_the_console_and_ctrl_c_returns_to_the_prompt(board, tmp_path):
    with in_terminal(*COMMAND, "repl", "--board", board, "--flash", tmp_path / "a.img") as terminal:
        terminal.sees(">>> ")
        terminal.type("c.play()\r")
        terminal.sees("Ctrl-C leave")
        terminal.type("35\x03")
        terminal.sees(">>> ")
        terminal.type("sorted(c.state()['seats'])\r")
        terminal.sees("[3, 5]")


LEFT_OPEN = """
import gc
from holdem import console as c
for n in range(12):
    c.start()
    c.press("1")
    gc.collect()
def forget(n):
    open("/left%d" % n, "w").write("x" * 5000)
for n in range(12):
    forget(n)
    gc.collect()
print(len(open("/left0").read()))
"""
FILLED = """
import os
from holdem.drivers.flash import FlashFolder
left_open = []
try:
    while True:
        left_open.append(open("/%d" % len(left_open), "wb"))
        left_open[-1].write(bytes(60_000))
        left_open[-1].flush()
except OSError as error:
    print(error.args[0], os.statvfs("/")[3:5], FlashFolder("/save", bool).free())
"""


def test_a_file_that_is_left_to_the_collector_is_closed_whole_as_on_a_board(tmp_path):
    assert printed(LEFT_OPEN, tmp_path) == ["5000"]


def test_a_full_flash_has_nothing_free(tmp_path):
    assert printed(FILLED, tmp_path) == ["28 (0, 0) 0"]


def test_a_flash_may_have_a_name_that_begins_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed(SEAT_TWO, tmp_path, "--flash", "~x.img")
    assert "save/game.json" in flash_image.unpack((tmp_path / "~x.img").read_bytes())


def test_a_flash_of_version_1_0_opens_with_its_save_and_without_its_copy_of_the_game(tmp_path):
    released = Path(__file__).parents[1] / "device/released/2"
    owners = {"save/game.json": (released / "antes.json").read_bytes(), "notes.txt": b"mine"}
    game = {"board.json": b'{"keys": {}}', "holdem/app.mpy": b"old", "holdem/joined.txt": b"old"}
    game |= {name: (released / f"{name}.txt").read_bytes() for name in ("boot.py", "main.py")}
    image = tmp_path / "pico.img"
    image.write_bytes(flash_image.pack(owners | game, flash_image.SIZE_1_0))
    kinds = json.loads(owners["save/game.json"])["snapshot"]["play"]["table"]["kinds"]
    seats = [seat for seat, kind in enumerate(kinds) if kind]
    assert printed(SEATS, tmp_path, "--flash", image) == [str(seats)]
    assert flash_image.unpack(image.read_bytes()).items() >= owners.items()
    assert not flash_image.unpack(image.read_bytes()).keys() & game.keys()
