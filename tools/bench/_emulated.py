"""The UF2 on an emulated Pico, and a person who plays it by its keys."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from emulator.pico import Pico
from holdem399 import boards
from holdem399.building import flash_image, layout, uf2
from holdem399.building.image import Image
from holdem399.building.wiring import Wiring


@contextmanager
def booted(
    files: Mapping[str, bytes] | None = None, board: str = boards.DEFAULT, **options: Any
) -> Iterator[Pico]:
    """`files` are in its filesystem from the start."""
    wired = boards.load(board)
    regions = Image.build(Wiring.of_board(wired)).regions()
    regions[layout.FILESYSTEM] = flash_image.pack(files or {})
    with tempfile.TemporaryDirectory() as folder:
        image = Path(folder, "game.uf2")
        image.write_bytes(uf2.encode(regions, wired.module.chip))
        with Pico(image, wired, **options) as pico:
            yield pico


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
