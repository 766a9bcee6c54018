"""Finding a board's serial port, and leaving the board running afterwards."""

import os
import subprocess
import time
import tomllib
from types import SimpleNamespace

import pytest
import serial

from holdem399 import cli
from holdem399.unit import remote
from support.simulated import COMMAND, complaint, holdem399, mpremote, printed, simulator

TWO_HANDS = """
from holdem import console as c
c.start()
c.press("1", "2", "2")
for _ in range(2):
    c.press("DEAL", "1", "FOLD")
print(c.state()["stacks"][2])
"""


def is_running_the_game(port):
    """The reset comes a moment after the command ends, and a Ctrl-C before it would cancel it."""
    time.sleep(1)
    with serial.Serial(str(port), timeout=30) as line:
        line.write(b"\x03")
        return b'File "main.py"' in line.read_until(b">>> ")


def test_no_board_and_several_boards_are_named(monkeypatch, capsys):
    found = [SimpleNamespace(vid=0x239A, pid=1, device="other")]
    monkeypatch.setattr(remote.list_ports, "comports", lambda: found)
    monkeypatch.setattr(cli.commands, "tidy_up_when_killed", bool)
    assert cli.main(["flash"]) == 1
    assert "no board found" in capsys.readouterr().err
    found += [SimpleNamespace(vid=0x2E8A, pid=5, device="first")]
    found += [SimpleNamespace(vid=0x239A, pid=0x80F2, device="second")]
    assert cli.main(["flash"]) == 1
    assert "--port first or second" in capsys.readouterr().err


@pytest.mark.slow
def test_a_busy_port_and_a_silent_one_are_named():
    ours, theirs = os.openpty()
    port = os.ttyname(theirs)
    with serial.Serial(port, exclusive=True):
        assert "is busy" in complaint("flash", "--port", port)
    assert "does not answer" in complaint("flash", "--port", port)
    os.close(ours)
    os.close(theirs)


def test_the_simulator_is_not_flashed(tmp_path):
    with simulator(tmp_path) as port:
        assert "that is the simulator" in complaint("flash", "--port", port)


def test_history_into_a_pipe_that_closes_early_says_nothing(tmp_path):
    printed(TWO_HANDS, tmp_path, "--flash", tmp_path / "pico.img")
    reader, writer = os.pipe()
    os.close(reader)
    command = [*COMMAND, "history", "--flash", tmp_path / "pico.img"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_history_prints_or_exports_the_hands_and_resets_the_board_into_the_game(tmp_path):
    image = tmp_path / "pico.img"
    (stack,) = printed(TWO_HANDS, tmp_path, "--flash", image)
    with simulator(tmp_path) as port:
        mpremote(port, "exec", "f = open('/history/1.hands', 'a'); f.write('\\ntorn'); f.close()")
        done = holdem399("history", "--port", port)
        assert is_running_the_game(port)
    assert done.stdout.count("C2  ?? ??") == done.stdout.count("P1 folds") == 2
    assert "damaged" in done.stderr
    holdem399("history", "--flash", image, "--phh", tmp_path / "hands.phhs")
    hands = tomllib.loads((tmp_path / "hands.phhs").read_text())
    assert list(hands) == ["1", "2"]
    assert int(stack) in hands["2"]["finishing_stacks"]


def test_history_with_no_hands_says_so_and_overwrites_nothing(tmp_path):
    printed("pass", tmp_path, "--flash", tmp_path / "pico.img")
    printed(TWO_HANDS, tmp_path, "--flash", tmp_path / "played.img")
    holdem399("history", "--flash", tmp_path / "played.img", "--phh", tmp_path / "old.phhs")
    before = (tmp_path / "old.phhs").read_text()
    done = holdem399("history", "--flash", tmp_path / "pico.img", "--phh", tmp_path / "old.phhs")
    assert (done.returncode, (tmp_path / "old.phhs").read_text()) == (0, before)
    assert "No hands" in done.stderr
