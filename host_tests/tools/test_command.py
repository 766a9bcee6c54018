"""`holdem399` itself: help, errors, `run`, Windows, and installing it elsewhere."""

import os
import socket
import subprocess
import sys

import pytest

import holdem
from holdem399.paths import ROOT
from support.simulated import complaint, holdem399, printed

COMMANDS = ["play", "run", "sim", "repl", "web", "flash", "uf2", "history", "build"]
COMMANDS += ["backup", "restore"]
RUNTIMES = pytest.mark.parametrize("runtime", [[], ["--cpython"]], ids=["micropython", "cpython"])
A_HAND = """
from holdem import console as c
c.start(seed=1)
c.rig(dealer=2)
c.press("1", "2", "2", "START", "1", "FOLD")
print(c.state()["stacks"][2])
"""
AS_ON_WINDOWS = """
import sys
import argparse, asyncio, mpremote.transport_serial, platformdirs, serial, tqdm, urllib.request
import http.server, webbrowser, mpy_cross, littlefs, psutil, filelock, importlib.metadata, ssl
ssl.enum_certificates = lambda store: []  # only Windows has it, and a first download asks
sys.modules.update(dict.fromkeys(["fcntl", "termios", "tty", "rattler"]))
sys.platform = "win32"
from holdem399.cli import main
sys.exit(main())
"""


def test_help_lists_every_command_and_version_is_the_firmwares():
    assert set(COMMANDS) <= set(holdem399("--help").stdout.split())
    assert holdem399("--version").stdout == f"holdem399 {holdem.__version__}\n"
    assert all(holdem399(name, "--help").stdout.startswith("usage:") for name in COMMANDS)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("", "COMMAND"),
        ("dance", "dance"),
        ("run", "script"),
        ("run absent.py", "absent.py"),
        ("run a.py --heap lots", "lots"),
        ("play --board nokia", "nokia"),
        ("play --board pico-bare", "repl"),
        ("play", "terminal"),
        ("repl", "terminal"),
        ("web --port 99999", "99999"),
        ("history --flash absent.img", "absent.img"),
        ("history --phh absent/hands.phhs", "absent"),
        ("history --stars absent/hands.txt", "absent"),
        ("backup absent/unit.json", "absent"),
        ("restore absent.json", "absent.json"),
        ("flash --port absent.tty", "absent.tty"),
        ("history --flash ~x.img", "no file ~x.img"),
        ("flash --uf2 ~x.uf2", "~x.uf2: No such file"),
        ("build --board ~x", "no board '~x'"),
    ],
)
def test_an_error_is_one_line_that_names_its_cause(arguments, named):
    assert named in complaint(*arguments.split())


@RUNTIMES
def test_run_passes_on_output_tracebacks_and_the_exit_status(runtime, tmp_path):
    script = tmp_path / "script.py"
    script.write_text("import sys\nprint('out')\nsys.exit(7)")
    done = holdem399("run", script, *runtime)
    assert (done.returncode, done.stdout) == (7, "out\n")
    script.write_text("\n1 // 0")
    done = holdem399("run", script, *runtime)
    assert done.returncode == 1
    assert "line 2" in done.stderr and "ZeroDivisionError" in done.stderr


@RUNTIMES
def test_run_takes_a_script_from_a_windows_editor_and_starts_from_a_fresh_board(runtime, tmp_path):
    script = "\ufefffrom holdem import console as c\r\nc.start()\r\nc.press('1')\r\n"
    for _ in range(2):
        assert printed(script + "print(c.state()['seats'])", tmp_path, *runtime) == ["{1: 'P'}"]


@RUNTIMES
def test_the_consoles_play_reads_piped_keys_to_their_end(runtime, tmp_path):
    script = tmp_path / "script.py"
    script.write_text("from holdem import console as c\nc.play()\nprint(c.state()['seats'])")
    assert holdem399("run", script, *runtime, input="44").stdout.endswith("{4: 'C'}\n")


def test_a_huge_script_is_refused_unread(tmp_path):
    with (tmp_path / "huge.py").open("wb") as file:
        file.truncate(3 << 30)
    assert "larger than a script may be" in complaint("run", tmp_path / "huge.py")


def test_a_busy_web_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in complaint("web", "--port", port)


def test_web_leaves_a_folder_of_other_files_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "other files" in complaint("web", "--output", tmp_path)


@pytest.mark.slow
def test_with_no_unix_modules_the_simulator_says_what_to_use_and_the_rest_loads(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-c", AS_ON_WINDOWS, *arguments]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)

    assert set(COMMANDS) <= set(run("--help").stdout.split())
    for command in (["play"], ["run", "a.py"], ["sim"], ["repl"]):
        assert "holdem399 web" in run(*command).stderr
    assert run("web", "--output", "site").returncode == 0
    assert "build in WSL" in run("uf2").stderr
    assert "absent.uf2" in run("flash", "--uf2", "absent.uf2").stderr
    assert "no board at" in run("flash", "--port", "absent").stderr


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_installs_outside_the_checkout_and_plays_a_hand_from_another_folder(source, tmp_path):
    def run(*command):
        environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONPATH": ""}
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr[-2000:]
        return done

    run(sys.executable, "-m", "venv", "venv")
    if source == "wheel":
        run("venv/bin/pip", "wheel", "--no-deps", ROOT)
    wanted = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    run("venv/bin/pip", "install", wanted)
    (tmp_path / "hand.py").write_text(A_HAND)
    assert run("venv/bin/holdem399", "run", "hand.py").stdout == "2005\n"
    run("venv/bin/holdem399", "web", "--output", "site", "--board", "pico-st7567")
    run("venv/bin/holdem399", "build")
    assert (tmp_path / "site/style.css").exists()
    assert (tmp_path / "build/pico-ssd1306/holdem/app.mpy").exists()
