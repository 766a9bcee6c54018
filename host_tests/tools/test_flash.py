"""`holdem399 flash` and `holdem399 history`, through mpremote, against the simulator."""

import os
import subprocess
import time
import tomllib
from types import SimpleNamespace

import pytest
import serial

from holdem399 import cli
from holdem399.boards.modules import MODULES
from holdem399.building import flash_image
from holdem399.errors import UserError
from holdem399.unit import remote, update
from support.simulated import COMMAND, complaint, holdem399, mpremote, printed, simulator

TWO_HANDS = """
from holdem import console as c
c.start()
c.press("1", "2", "2")
for _ in range(2):
    c.press("DEAL", "1", "FOLD")
print(c.state()["stacks"][2])
"""
STACK = "from holdem import console as c; c.start(); print(c.state()['stacks'][2])"
CLUTTER = """
import os
os.mkdir('/holdem/gone')
for name in ('/holdem/gone/old.mpy', '/holdem.py', '/notes.txt'):
    open(name, 'w').close()
"""


def is_running_the_game(port):
    """The reset comes a moment after the command ends, and a Ctrl-C before it would cancel it."""
    time.sleep(1)
    with serial.Serial(str(port), timeout=30) as line:
        line.write(b"\x03")
        return b'File "main.py"' in line.read_until(b">>> ")


@pytest.mark.slow
def test_flash_compiles_removes_what_is_stale_keeps_the_rest_and_starts_the_game(tmp_path):
    image = tmp_path / "pico.img"
    (stack,) = printed(TWO_HANDS, tmp_path, "--flash", image)
    with simulator(tmp_path) as port:
        mpremote(port, "exec", CLUTTER)
        assert "Wrote" in holdem399("flash", "--port", port).stdout
        assert is_running_the_game(port)
        assert mpremote(port, "exec", STACK).strip() == stack
        assert "gone" not in mpremote(port, "ls", "holdem")
        assert "up to date" in holdem399("flash", "--port", port).stdout
    names = flash_image.unpack(image.read_bytes())
    assert {"holdem/app.mpy", "notes.txt", "save/game.json", "history/1.hands"} <= set(names)
    assert [name for name in sorted(names) if name.endswith(".py")] == ["boot.py", "main.py"]


def test_another_programs_main_is_kept(tmp_path):
    with simulator(tmp_path) as port:
        mpremote(port, "exec", "import os; os.remove('board.json')")
        with remote.connected(str(port)) as board:
            done = update.update(board, {"board.json": b'{"keys": {}}', "main.py": b"pass"})
        assert "main.py.old" in done[0]
        assert "Runner" in mpremote(port, "cat", "main.py.old")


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


def check(module, machine, version=(1, 25, 0), name="micropython"):
    board = SimpleNamespace(exec=bool, eval=lambda _: (name, version, "rp2", machine))
    return update.check_micropython(board, MODULES[module])


ON_AN_RP2040 = {"pico", "pico-w", "rp2040-zero", "macropad"}


@pytest.mark.parametrize(
    ("machine", "suits"),
    [
        ("Raspberry Pi Pico with RP2040", ON_AN_RP2040),
        ("Waveshare RP2040-Zero with RP2040", ON_AN_RP2040),
        ("Adafruit Feather RP2040 with RP2040", ON_AN_RP2040),
        ("Raspberry Pi Pico W with RP2040", {"pico-w"}),
        ("Raspberry Pi Pico2 with RP2350", {"pico2"}),
        ("Raspberry Pi Pico2 with RP2350-RISCV", set()),
        ("Raspberry Pi Pico 2 W with RP2350", set()),
        ("Generic ESP32 module with ESP32", set()),
    ],
)
def test_flash_takes_a_micropython_that_suits_the_module_and_names_any_other(machine, suits):
    for module in MODULES:
        if module in suits:
            assert ("heap" in "".join(check(module, machine))) == ("Pico W" in machine)
        else:
            with pytest.raises(
                UserError, match=f"is a {machine}, .* for a {MODULES[module].title}"
            ):
                check(module, machine)


def test_too_old_a_micropython_is_named_and_so_is_circuitpython():
    with pytest.raises(UserError, match="1.24.1"):
        check("pico", "Raspberry Pi Pico with RP2040", (1, 24, 1))
    with pytest.raises(UserError, match="has circuitpython"):
        check("macropad", "Adafruit Macropad RP2040 with rp2040", (9, 2, 0), "circuitpython")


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
    (tmp_path / "old.phhs").write_text("kept")
    done = holdem399("history", "--flash", tmp_path / "pico.img", "--phh", tmp_path / "old.phhs")
    assert (done.returncode, (tmp_path / "old.phhs").read_text()) == (0, "kept")
    assert "No hands" in done.stderr


FREE_CHECK = """
from holdem import console as c
c.start()
c.press("1", "2", "DEAL")
for key in ("CHECK", "FOLD", "DEAL", "FOLD"):
    c.press(str(c.state()["turn"] or 1), key)
"""


def test_history_says_how_many_hands_phh_could_not_hold_whole(tmp_path):
    printed(FREE_CHECK, tmp_path, "--flash", tmp_path / "pico.img")
    done = holdem399("history", "--flash", tmp_path / "pico.img", "--phh", tmp_path / "a.phhs")
    assert "the simulator: 2\n" in done.stdout and "marked _not_expressible: 1\n" in done.stdout


def test_history_writes_for_a_tracker_again_and_again_but_never_over_other_text(tmp_path):
    printed(FREE_CHECK, tmp_path, "--flash", tmp_path / "pico.img")
    command = ("history", "--flash", tmp_path / "pico.img", "--stars", tmp_path / "hands.txt")
    (tmp_path / "hands.txt").write_text("my notes")
    assert "not an export of ours" in complaint(*command)
    (tmp_path / "hands.txt").unlink()
    for _ in range(2):
        assert "cannot say them: 1\n  free check: hand 1\n" in holdem399(*command).stdout
    assert (tmp_path / "hands.txt").read_text().count("PokerStars Hand #") == 1
