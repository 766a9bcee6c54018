"""Measure how each level plays, for the coach: firmware/holdem/players/coach/profiles.py reads it.

The computers play at many kinds of table, and a logistic model is fitted to their choices. Run it
again after any change to how they play. It takes about seven minutes of one core.
"""

import math
import os
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from holdem399 import cpython
from holdem399.paths import FIRMWARE

cpython.install()

from arena import worker  # noqa: E402 (they import the firmware)
from generate.coach_profiles.fitting import fit  # noqa: E402
from holdem.players.coach.profiles import BAND_STEP, BANDS, GAMES, LEVEL_NAMES, ZERO  # noqa: E402

TARGET = FIRMWARE / "holdem" / "players" / "coach" / "profile_table.py"
ROUNDS = (4, 10, 9)  # of sittings, by game: the 399 has the most choices a hand
BYTES_A_LINE = 22

HEADER = '''"""Made by `python -m generate coach_profiles`; do not edit. profiles.py reads it.

LOGISTIC is the chance, in thousandths, for each sixteenth of a step in log odds.
"""

from micropython import const

# fmt: off
'''


def choices(level: str, game: int, seeds: Sequence[int] = ()) -> np.ndarray:
    """A row for each: see arena/inside/coach_choices.py."""
    with tempfile.TemporaryDirectory() as folder:
        file = os.path.join(folder, "choices.txt")
        for seed in seeds or range(ROUNDS[game]):
            terms = {"level": level, "game": game, "seed": 100 * game + seed, "file": file}
            worker.call("coach_choices.record", terms)
        return np.loadtxt(file)


def source(rows: list[np.ndarray]) -> str:
    chances = [min(999, round(1000 / (1 + math.exp(-step / 16)))) for step in range(112)]
    text = HEADER + "LOGISTIC = const((\n"
    for at in range(0, len(chances), 16):
        text += "    " + " ".join(f"{chance}," for chance in chances[at : at + 16]) + "\n"
    text += "))\nROWS = const((\n"
    for row in rows:
        steps = 16 * np.concatenate([row[:BANDS] / BAND_STEP, row[BANDS:]])
        codes = [f"\\x{int(each):02x}" for each in np.clip(np.round(steps) + ZERO, 0, 255)]
        lines = [
            "".join(codes[at : at + BYTES_A_LINE]) for at in range(0, len(codes), BYTES_A_LINE)
        ]
        text += "\n".join(f'    b"{line}"' for line in lines) + ",\n"
    return text + "))\n"


def main() -> None:
    rows = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for level in LEVEL_NAMES:
            rows += fit(list(pool.map(choices, [level] * GAMES, range(GAMES))))
    TARGET.write_text(source(rows), encoding="utf-8")
