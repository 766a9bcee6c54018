"""What holds for the project as a whole: the layers, and that generated files are current."""

import ast
import graphlib
import re

import pytest
from PIL import Image, ImageSequence

from generate import faces, fonts, pictures, rank_tables, starting_hands
from holdem399.paths import FIRMWARE, ROOT

PACKAGE = FIRMWARE / "holdem"
MAY_IMPORT = {
    "fields": "",
    "settings": "fields",
    "poker": "fields settings",
    "tables": "",
    "players": "fields poker tables",
    "career": "fields poker players",
    "study": "fields poker players",
    "game": "fields settings poker players career study",
    "ui": "fields settings poker players career study game",
    "drivers": "",
    "device": "fields drivers",
    "terminal": "",
    "loading": "fields career device game study",
    "saver": "game",
    "app": "loading saver ui",
    "speech": "app game poker study ui",
    "power": "drivers",
    "heap": "",
    "heap_notice": "hardware ui",
    "hardware": "device drivers",
    "runner": "app device drivers heap hardware power ui",
    "console": "app career device heap game hardware players poker study terminal ui",
}
IO_BUILTINS = {"open", "print", "input", "exec", "eval", "__import__", "breakpoint"}
PURE = {"array", "binascii", "collections", "hashlib", "micropython", "struct"}


def imports(layer):
    """What it imports when it runs, as ("holdem", layer) or (module,)."""
    found = set()
    for file in [*(PACKAGE / layer).rglob("*.py"), *PACKAGE.glob(f"{layer}.py")]:
        tree = ast.parse(file.read_text(encoding="utf-8"))
        tree.body = [node for node in tree.body if "if TYPE_CHECKING" not in ast.unparse(node)]
        for node in ast.walk(tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                names = [(start + alias.name).split(".") for alias in node.names]
                found |= {tuple(name[: 1 + (name[0] == "holdem")]) for name in names}
    return found


def test_every_layer_is_known():
    layers = {path.stem for path in PACKAGE.iterdir() if not path.name.startswith("__")}
    assert layers == set(MAY_IMPORT)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way_and_only_the_drivers_touch_the_machine(layer):
    found = imports(layer)
    assert {name[1] for name in found if name[1:]} <= {layer, *MAY_IMPORT[layer].split()}
    assert (("machine",) in found) == (layer == "drivers")


def test_there_is_no_circle_of_imports_even_for_annotations():
    files = {
        ".".join(file.relative_to(FIRMWARE).with_suffix("").parts).removesuffix(".__init__"): file
        for file in PACKAGE.rglob("*.py")
    }
    needs = {module: set() for module in files}
    for module, file in files.items():
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module in files:
                names = [f"{node.module}.{alias.name}" for alias in node.names]
                needs[module] |= {name if name in files else node.module for name in names}
    assert needs["holdem.ui.flow"] > {"holdem.ui.screens.notices", "holdem.ui.screens.champion"}
    graphlib.TopologicalSorter(needs).prepare()  # raises CycleError, which names the circle


def test_a_screen_knows_nothing_of_what_runs_it():
    for file in (PACKAGE / "ui" / "screens").glob("*.py"):
        source = file.read_text(encoding="utf-8")
        assert not re.search(r"holdem\.(ui\.ui|ui\.flow|app|saver)\b", source), file


@pytest.mark.parametrize("layer", ["poker", "players", "career", "study", "game"])
def test_the_poker_logic_has_no_io_and_no_clock(layer):
    assert {name[0] for name in imports(layer)} <= PURE | {"holdem"}
    for file in (PACKAGE / layer).rglob("*.py"):  # these builtins need no import
        nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        assert not {node.id for node in nodes if isinstance(node, ast.Name)} & IO_BUILTINS, file


def test_the_firmware_never_asks_where_it_runs():
    for file in FIRMWARE.rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        assert not re.search(r"sys\.(platform|implementation)|uname|import holdem399", source), file


@pytest.mark.parametrize(
    "generator", [faces, fonts, rank_tables, pytest.param(starting_hands, marks=pytest.mark.slow)]
)
def test_generated_source_is_current(generator):
    assert generator.TARGET.read_text(encoding="utf-8") == generator.source()


def test_the_pictures_are_current(grading):
    for name, frames in pictures.shoot().files.items():
        with Image.open(pictures.TARGET / name) as kept:
            stored = {frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(kept)}
        assert stored == {frame.convert("RGB").tobytes() for frame, _ in frames}, name


def test_every_link_in_the_docs_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("boards/*/*.md")]
    for page in pages:
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
