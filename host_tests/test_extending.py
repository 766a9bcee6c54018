"""The examples of docs/extending.md, applied to a copy of the project and played on MicroPython."""

import os
import shutil
import subprocess
import sys

import pytest

from holdem399.paths import ROOT
from support.docs import examples

HEADINGS = ("A house rule", "A screen with a setting", "A line in a menu", "A step in a lesson")
LEFT_OUT = shutil.ignore_patterns("__pycache__", "node_modules")
# Those that know the settings, the menus, the lessons, the flow and the pictures.
AFFECTED = (
    "test_project.py learning evenings/test_options.py evenings/test_setup.py "
    "evenings/test_between_hands.py game poker/test_antes.py device/test_released_saves.py"
)
START = """
from holdem import console as c

def switch_on(label):
    c.press("POT")
    while label not in c.text():
        c.press("POT")
    c.press(c.text()[c.text().index(label) - 1], "FOLD")

def fold_hands(count):
    for _ in range(count):
        c.press(str(c.state()["turn"]), "FOLD", "DEAL")

c.start(seed=1, rules="casino")
"""


def apply(change, root):
    """Unless the reader has made that change already."""
    name, *lines = change.splitlines(keepends=True)
    file = root / name.removeprefix("--- ").strip()
    old = "".join(line[1:] or line for line in lines if line[0] != "+")
    new = "".join(line[1:] or line for line in lines)
    source = file.read_text(encoding="utf-8") if old else ""
    if new not in source:
        assert source.count(old) == 1, f"{file.name} no longer has: {old}"
        file.write_text(source.replace(old, new), encoding="utf-8")


def extended(headings, root, folders=("firmware", "boards", "tools/holdem399", "host_tests")):
    for folder in folders:
        shutil.copytree(ROOT / folder, root / folder, ignore=LEFT_OUT)
    for heading in headings:
        for change in examples("extending.md", heading):
            apply(change, root)


def run(root, *arguments):
    env = os.environ | {"PYTHONPATH": str(root / "tools")}
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=root, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


def played(heading, script, root):
    extended([heading], root)
    (root / "script.py").write_text(START + script)
    return run(root, "-m", "holdem399", "run", "script.py")


def test_a_house_rule_is_saved_played_and_replayed(tmp_path):
    script = """
switch_on("Bomb pots")
c.restart()
c.press("1", "2", "DEAL")
for _ in range(5):
    print(c.state()["pot"])
    c.press(str(c.state()["turn"]), "FOLD", "POT", "6")
    first = c.text()
    c.press("FOLD", "FOLD", "DEAL")
print([line[3:] for line in first if "antes" in line])
"""
    assert played("A house rule", script, tmp_path) == [*["15"] * 4, "55", "['antes 20']"]


def test_a_screen_shows_takes_keys_and_changes_its_setting(tmp_path):
    script = """
switch_on("Breaks")
c.press("1", "2", "DEAL")
fold_hands(10)
c.wait(10_000)
c.press("REVIEW", "DEAL")
print(c.state()["screen"], c.text()[0])
c.press("FOLD")
c.restart()
fold_hands(10)
print(c.state()["screen"])
"""
    said = played("A screen with a setting", script, tmp_path)
    assert said == ["options TIME FOR A BREAK", "handover"]


def test_a_line_in_a_menu_shows_when_it_says_and_opens_its_screen(tmp_path):
    script = """
c.press("REVIEW")
print("RECORD" in c.text())
c.press("FOLD", "1", "2", "DEAL")
c.press(str(c.state()["turn"]), "FOLD", "POT", "7")
record = c.pixels()
c.press("FOLD", "CALL")
print("RECORD" in c.text())
c.press("CALL")
print(c.pixels() == record)
"""
    assert played("A line in a menu", script, tmp_path) == ["False", "True", "True"]


def test_a_step_in_a_lesson_is_asked_in_its_place(tmp_path):
    script = """
c.press("REVIEW", "1", "1")
while "THE HANDS, BEST FIRST" not in c.text():
    c.press("2", "DEAL")
c.press("DEAL", "1")
print(c.text()[-1])
c.press("2")
print(c.text()[0])
"""
    assert played("A step in a lesson", script, tmp_path) == ["No. This ace is low", "THAT'S RIGHT"]


@pytest.mark.slow
def test_the_examples_leave_the_lint_and_the_tests_passing(tmp_path):
    extended(HEADINGS, tmp_path, ("firmware", "boards", "tools", "host_tests", "docs", "port"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    run(tmp_path, "-m", "ruff", "check", "firmware", "host_tests/evenings")
    tests = [f"host_tests/{name}" for name in AFFECTED.split()]
    run(tmp_path, "-m", "pytest", "-q", "-m", "not slow", *tests)
    tapping = "host_tests/evenings/test_tapping.py"
    run(tmp_path, "-m", "pytest", "-q", tapping, "-k", "stretch or every_screen")
