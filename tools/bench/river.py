"""Hard's decisions on a river for two: the solver's loops in Unicorn, and the whole, emulated."""

import json

from bench import report
from bench._chip_river import ChipRiver
from bench._emulated import booted
from emulator.usb import execute
from holdem.players.river.cfr import Solver
from holdem.players.river.kernel import BANDS
from holdem.players.river.tree import Spot, Stakes, Tree

DECISION_MS, SLICE_MS = 600, 20

# Seats 1 and 2 reach the river with deep stacks, which make the largest tree. Seat 1 is timed when
# he is first to act, when he faces a bet, and when he faces a second raise.
_TURNS = """
import time
from holdem.players.computers import Computers
from holdem.poker.dealing import Rig
from holdem.poker.table import Table

table, rig, computers = Table(), Rig(), Computers()
table.rules_name, table.form, rig.dealer = "casino", "no-limit", {seats}
for seat in range(1, {seats} + 1):
    table.cycle_seat(seat)
table.deal(b"", rig)
hand, betting, turns = table.hand, table.hand.betting, []
while betting.street < 3:
    if not betting.turn:
        hand.next_street()
    elif betting.turn > 2:
        betting.act("FOLD")
    else:
        list(computers.think(hand, "hard", 1, {prizes}))
        betting.act("CALL" if "CALL" in betting.options() else "CHECK")
for moves in ((), (("CHECK", 0), ("BET", 15)), (("RAISE", 50), ("RAISE", 150))):
    for move in moves:
        betting.act(*move)
    slices, since = [], time.ticks_us()
    for _ in computers.think(hand, "hard", None, {prizes}):
        slices.append(time.ticks_diff(time.ticks_us(), since))
        since = time.ticks_us()
    turns.append(slices)
print(turns)
"""


def _cycles() -> int:
    tree, chip = Tree(Stakes(100, 10_000, 10, False)), ChipRiver()
    list(tree.grow(Spot(0, (0, 0), False, 0, 10)))
    with chip.installed():
        list(Solver(tree, [[1] * BANDS] * 2).solve())
    return chip.cycles()


def main() -> None:
    report("the loops of CFR+ on the largest tree", _cycles(), "cycles")
    with booted(usb=True) as pico:
        pico.run(1_000)
        for table, seats, prizes in (("heads-up", 2, ()), ("seven for prizes", 7, (50, 30, 20))):
            turns = json.loads(execute(pico, _TURNS.format(seats=seats, prizes=prizes)))
            for name, slices in zip(("first", "second", "third"), turns):
                report(f"{table}: his {name} turn", sum(slices) / 1000, "ms", DECISION_MS)
            report("  the longest slice", max(map(max, turns)) / 1000, "ms", SLICE_MS)
