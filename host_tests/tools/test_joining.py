"""Small programs must do the same on MicroPython when joined as they do unjoined."""

import re
import subprocess
import textwrap

import pytest

from holdem399 import joining, runtime, sources
from holdem399.errors import UserError
from holdem399.paths import FIRMWARE
from support.joining_programs import PROGRAMS
from support.simulated import holdem399, printed


def files_of(modules):
    files = {"holdem/__init__.py": b"", "main.py": b"from holdem import app"}
    for name, text in modules.items():
        path = f"{name}.py" if name in ("boot", "main") else f"holdem/{name}.py"
        files[path] = textwrap.dedent(text).lstrip("\n").encode()
    return files


def output(files, folder):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    command = [runtime.micropython(), "main.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def parts_of(files):
    parts = {}
    for part, _, path in map(str.split, files[joining.LINES].decode().splitlines()):
        parts.setdefault(part, []).append(path.removeprefix("holdem/").removesuffix(".py"))
    return {part.removeprefix("holdem."): " ".join(names) for part, names in parts.items()}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_prints_the_same_when_joined(name, tmp_path):
    files = files_of(PROGRAMS[name])
    joined = joining.join(files)
    assert parts_of(joined)
    expected = output(files, tmp_path / "plain")
    assert expected and output(joined, tmp_path / "joined") == expected


@pytest.mark.parametrize(
    ("program", "name"),
    [("private attributes", b"_aardvark"), ("globals that borrow a name", b"another_long_name")],
)
def test_a_name_that_nothing_else_needs_is_not_in_the_joined_file(program, name):
    files = files_of(PROGRAMS[program])
    assert name in files["holdem/app.py"]
    assert name not in joining.join(files)["holdem/joined_app.py"]


def test_the_names_of_what_loads_later_are_taken_in_at_the_start(tmp_path):
    modules = {
        "rare": "def f(thing): return thing.a_rare_attribute, 'a rare one'",
        "app": """
            import micropython
            def later():
                from holdem.rare import f
            def names(): micropython.qstr_info(1)
        """,
        "main": "from holdem.app import names\nnames()",
    }
    said = output(joining.join(files_of(modules)), tmp_path)
    for name in ("a_rare_attribute", "a rare one", "holdem/d_1.mpy"):
        assert f"Q({name})" in said


def test_modules_share_a_file_when_they_are_always_loaded_together():
    def imports(*names):
        return "".join(f"from holdem import {name}\n" for name in names)

    later = "def f():\n  from holdem import options, replay\n"
    modules = {
        "boot": imports("latch", "wiring"),
        "main": imports("runner"),
        "runner": imports("wiring", "keys") + "def f():\n  from holdem import app\n",
        "app": imports("keys", "rules", "kernel") + later,
        "kernel": imports("table", "bits") + "@micropython.viper\ndef f(): pass",
        "options": imports("rules", "menu", "list", "pages"),
        "replay": imports("menu", "list", "story"),
    }
    leaves = dict.fromkeys(
        ["latch", "wiring", "keys", "rules", "table", "bits", "menu", "list", "pages", "story"], ""
    )
    assert parts_of(joining.join(files_of(leaves | modules))) == {
        "joined_latch": "wiring latch",
        "joined_runner": "keys runner",
        "joined_bits": "table bits",
        "joined_kernel": "kernel",
        "joined_app": "rules app",
        "s_1": "menu list",
        "d_2": "pages options",
        "d_3": "story replay",
    }


def test_machine_code_and_saved_state_are_never_forgotten_nor_what_they_import():
    modules = {
        "app": "def f():\n  from holdem import lobby, odds",
        "lobby": "from holdem import career",
        "career": "from holdem import rooms\nclass Career:\n  SAVED = {}",
        "odds": "from holdem import kernel",
        "kernel": "@micropython.viper\ndef f(): pass",
        "rooms": "",
    }
    assert parts_of(joining.join(files_of(modules))) == {
        "joined_app": "app",
        "joined_career": "rooms career",
        "joined_kernel": "kernel",
        "d_1": "lobby",
        "d_2": "odds",
    }


def test_what_is_forgotten_goes_on_working_and_is_loaded_again(tmp_path):
    modules = {
        "on_demand": (FIRMWARE / "holdem/on_demand.py").read_text(),
        "rare": "print('loaded')\nNAME = 'rare'\nclass Screen:\n  def name(self): return NAME",
        "app": """
            import gc
            from holdem import on_demand
            def opened():
                from holdem.rare import Screen
                return Screen()
            first, second = opened(), opened()
            on_demand.forget()
            gc.collect()
            print(first.name(), opened().name())
        """,
    }
    said = output(joining.join(files_of(modules)), tmp_path)
    assert said.split() == ["loaded", "loaded", "rare", "rare"]


def test_shared_code_outlasts_the_rest_and_a_generator_loads_a_file_a_slice(tmp_path):
    modules = {
        "on_demand": (FIRMWARE / "holdem/on_demand.py").read_text(),
        "base": "print('base')",
        "one": "from holdem import base\nprint('one')",
        "other": "from holdem import base",
        "app": """
            from holdem import on_demand
            def work():
                from holdem import one
                yield "done"
            def never():
                from holdem import other
            for shared_too in (False, True, None):
                for each in work():
                    print(each)
                on_demand.forget(shared_too)
        """,
    }
    whole, part = "base None one None done", "one None done"
    said = output(joining.join(files_of(modules)), tmp_path)
    assert said.split() == f"{whole} {part} {whole}".split()


def test_the_coach_is_loaded_before_the_look_and_never_beside_the_menus(tmp_path):
    built = sources.firmware()
    files = {
        name: joining.file_of(f"holdem.ui.screens.{name}", built).replace("/", ".")
        for name in ("options", "coaching")
    }
    script = f"""
import sys
from holdem import console as c
c.start(seed=1)
for keys in ("POT POT 1", "FOLD 1 2 DEAL", "1 2 FOLD POT"):
    for key in keys.split():
        c.press(key)
    print(*[name for name, file in {list(files.items())} if file in sys.modules])
"""
    assert printed(script, tmp_path) == ["options", "coaching", "options"]


@pytest.mark.parametrize(
    ("app", "complaint"),
    [
        ("from holdem.a import *", "app.py, line 2, cannot be joined: write `from"),
        ("import holdem.a", "write `from"),
        ("from . import a", "write `from"),
        ("print(a)", "only as `a.name`"),
        ("print(a.y)", "holdem.a has no 'y'"),
        ("from holdem.a import y", "holdem.a has no 'y'"),
        ("from holdem.a import x\nx = 2", "line 3, cannot be joined: 'x' is imported, and"),
        ("print(__name__)", "would mean the joined file's"),
        ("if a.x:\n  import json", "at the top or in a function"),
        ("def f():\n  _N = const(1)", "belongs at the top level"),
        ("from holdem import app", "circle of imports cannot be joined: holdem.app -> holdem.app"),
    ],
)
def test_what_would_change_its_meaning_is_refused(app, complaint):
    with pytest.raises(UserError) as refusal:
        joining.join(files_of({"a": "x = 1", "app": "from holdem import a\n" + app}))
    assert complaint in str(refusal.value)


def test_every_line_of_the_firmware_keeps_its_place():
    files = sources.firmware()
    definitions = 0
    for path, text in files.items():
        for number, line in enumerate(text.decode().splitlines(), 1):
            if line.startswith("    def "):
                source, at = joining.source_of(path, number, files)
                written = (FIRMWARE / source).read_text().splitlines()[at - 1]
                name, built = (re.match(r" +def (\w+)", each)[1] for each in (written, line))
                assert built == name or (name[0] == "_" and re.fullmatch(r"_\d+", built))
                definitions += 1
    assert definitions > 100


def test_every_module_can_still_be_imported_by_its_own_name(tmp_path):
    paths = [path.relative_to(FIRMWARE).as_posix() for path in FIRMWARE.glob("holdem/**/*.py")]
    script = "".join(f"import {joining.modules.name_of(path)}\n" for path in paths)
    script += "from holdem.poker.cards import card_name\nprint(card_name(51))"
    assert printed(script, tmp_path) == ["As"]


def test_a_traceback_names_the_source_file_and_line(tmp_path):
    (tmp_path / "bad.py").write_text("from holdem.poker.evaluator import score\nscore([])")
    lines = (FIRMWARE / "holdem/poker/evaluator.py").read_text().splitlines()
    line = 1 + next(at for at, text in enumerate(lines) if "a hand is 2 to 7 cards" in text)
    said = holdem399("run", tmp_path / "bad.py").stderr
    assert f'File "holdem/poker/evaluator.py", line {line}\n' in said
