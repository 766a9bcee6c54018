"""Make charts.txt, from which the computers play before the flop at pot-limit and no-limit.

matchups.py      each kind of starting hand against each other
short_stacks.py  the equilibrium of going all in or folding
deep_stacks.py   the fit to the professionals' choices
public_hands.py  their hands, and which of them are held out
"""

import itertools

import numpy as np

from holdem399 import cpython
from holdem399.paths import FIRMWARE

cpython.install()

from generate.charts import deep_stacks, matchups, public_hands, short_stacks  # noqa: E402
from generate.charts.matchups import Vector  # noqa: E402
from holdem.players.reading import charts  # noqa: E402 (they import the firmware)

TARGET = FIRMWARE / "holdem" / "tables" / "charts.txt"
_ACTIONS = ("unopened", "limped", "raised", "called", "cold 3-bet", "3-bet", "4-bet")
_RIVALS = ("blind", "late", "early", "heads-up")


def line(label: str, merit: Vector, width: float, bet_share: float = 0) -> str:
    places = matchups.places(merit)
    letters = "".join(chr(charts.BEST + round((5000 * place) ** 0.5)) for place in places)
    text = f"{letters}{round(1000 * width):5}{round(bet_share):5} {label}"
    assert len(text) < charts.LINE, label
    return text.ljust(charts.LINE - 1, ".") + "\n"


def deep_lines() -> list[str]:
    fit = deep_stacks.Fit(public_hands.read(public_hands.PATH, held_out=False))
    lines: list[str] = []
    for action, behind, rival in itertools.product(range(7), range(7), range(4)):
        assert len(lines) == charts.deep_row(action, behind, rival)
        for verb, row in zip(("play", "raise"), fit.rows(action, behind, rival)):
            lines.append(line(f"{verb} {behind} {_ACTIONS[action]} {_RIVALS[rival]}", *row))
    return lines


def all_in_lines() -> list[str]:
    lines = []
    for behind, depth in itertools.product(range(1, 7), charts.DEPTHS):
        solved = short_stacks.solve(behind, depth)
        label = f"all in {behind} bb {depth}"
        # A hand that barely gains may be mixed, so how often it goes in ranks before its gain.
        merit = np.round(solved.all_in, 1) + solved.gain / 1000
        lines.append(line(label, merit, matchups.width(solved.all_in)))
    return lines


def main() -> None:
    if public_hands.PATH.is_file():
        deep = deep_lines()
    else:
        print(f"  there is no {public_hands.PATH}, so the deep stacks' rows stay as they are")
        deep = TARGET.read_text().splitlines(keepends=True)[: charts.FIRST_ALL_IN_ROW]
    TARGET.write_text("".join(deep + all_in_lines()), newline="\n")
