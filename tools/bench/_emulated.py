"""The UF2 on an emulated Pico, and a person who plays it by its keys."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from emulator.engine import unavailable
from emulator.pico import Pico
from holdem399 import boards
from holdem399.building import plain, sources, stock


def can_run(firmware: Path | None) -> bool:
    if reason := unavailable(firmware):
        print(f"  not measured: it {reason}")
    return not reason


@contextmanager
def booted(
    firmware: Path,
    files: Mapping[str, bytes] | None = None,
    board: str = boards.DEFAULT,
    **options: Any,
) -> Iterator[Pico]:
    """`files` go on the flash beside the game's own, or in their place."""
    wiring = boards.load(board)
    with tempfile.TemporaryDirectory() as folder:
        image = Path(folder, "game.uf2")
        contents = plain.contents(wiring) | dict(files or {})
        image.write_bytes(stock.with_files(stock.read(firmware), contents))
        with Pico(image, wiring, **options) as pico:
            yield pico


def booted_short_of_heap(
    firmware: Path, files: Mapping[str, bytes] | None = None, **options: Any
) -> AbstractContextManager[Pico]:
    """With 12 KB taken from the heap, which MicroPython 1.29 uses to run from RAM."""
    boot = b"taken = bytearray(12 * 1024)\n" + sources.firmware()["boot.py"]
    return booted(firmware, {"boot.py": boot, **(files or {})}, **options)


def saved_table(pico: Pico) -> dict[str, Any]:
    return dict(json.loads(pico.files()["save/game.json"])["snapshot"]["play"]["table"])


def next_keys(pico: Pico, stay_in: bool) -> list[str]:
    """What the person in seat 1 would press now, judged from the save. Nothing, if he must wait."""
    table = saved_table(pico)
    if not table["hands"] or any(table["hand"]["won"]):
        return ["DEAL"] if table["kinds"][1] else ["1", "DEAL"]
    betting = table["betting"]
    if betting["turn"] == 1:
        return ["1", "CALL" if stay_in else "FOLD"]
    showing = table["rules_name"] == "399" and betting["street"] == 3 and not betting["turn"]
    if showing and betting["live"][1] and not table["hand"]["fives"][1]:
        return ["1", "CALL", "DEAL"]
    return []
