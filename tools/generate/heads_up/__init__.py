"""Make heads_up.txt, from which hard plays heads-up limit against a sound player.

boards.py    the band of every hand, on each street of many boards
solving.py   the play by bands that loses least to a rival who also reads the board
"""

import numpy as np

from holdem399 import cpython
from holdem399.paths import FIRMWARE

cpython.install()

from generate.heads_up import boards, solving  # noqa: E402 (they import the firmware)
from holdem.players.limit.heads_up import BANDS, PARTS, ZERO  # noqa: E402

TARGET = FIRMWARE / "holdem" / "tables" / "heads_up.txt"


def text(seats: list[solving.Strategy]) -> bytes:
    spots = seats[0] | seats[1]
    rows: list[bytes] = []
    for street in range(4):
        chances = np.stack([spots[at] for at in sorted(spots) if at[0] == street], axis=2)
        folds = np.round(PARTS * chances[solving.FOLD])
        wagers = np.minimum(np.round(PARTS * chances[solving.WAGER]), PARTS - folds)
        rows += map(bytes, (ZERO + (PARTS + 1) * folds + wagers).astype("u1").reshape(-1, BANDS))
    return b"\n".join(rows) + b"\n"


def main() -> None:
    dealt = boards.dealt()
    TARGET.write_bytes(text([solving.solve(dealt, seat) for seat in (0, 1)]))
