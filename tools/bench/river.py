"""The river solver's machine code on its largest tree, counted in Unicorn."""

import argparse

from bench import report
from bench._chip_river import ChipRiver
from holdem.players.river.cfr import Solver
from holdem.players.river.kernel import BANDS
from holdem.players.river.tree import Spot, Stakes, Tree

TARGET_MS = 600  # for the whole decision, of which these loops are the greater part
SLICE_TARGET_MS = 20
CYCLES_A_MS = 125_000


def main(args: argparse.Namespace) -> None:
    tree = Tree(Spot(0, (0, 0), False, 0, 10), Stakes(100, 10_000, 10, False))
    chip, marks = ChipRiver(), [0]
    with chip.installed():
        marks += [chip.cycles() for _ in Solver(tree, [[1] * BANDS] * 2).solve()]
    marks.append(chip.cycles())
    longest = max(after - before for before, after in zip(marks, marks[1:]))
    report(f"solving a tree of {len(tree.turns)} nodes", chip.cycles(), "cycles")
    report("  at 125 MHz", chip.cycles() / CYCLES_A_MS, "ms", most=TARGET_MS)
    report("  its longest slice", longest / CYCLES_A_MS, "ms", most=SLICE_TARGET_MS)
