"""The coach on the emulated RP2040: its advice at each turn of a hand, and grading that hand."""

import json

from bench import report
from bench._emulated import booted
from emulator.usb import execute
from holdem.career.rooms import ROOMS

SLICE_MS = 20
_TABLES = (
    ("two at limit", "limit", 2, ()),
    ("two at no-limit", "no-limit", 2, ()),
    ("seven at no-limit", "no-limit", 7, ()),
    ("six for prizes", "no-limit", 6, ROOMS[-1].prizes),
)

# Everybody calls, and seat 1 faces a bet on every street. That many hands stay in to the end.
_HAND = """
import gc, time
from holdem.game.game import Game

game = Game()
table = game.table
table.rules_name, table.form, game.rig.dealer = "casino", "{form}", 1
for seat in [1] + 2 * list(range(2, {seats} + 1)):
    game.cycle_seat(seat)
table.prizes = {prizes}
table.tournament = 8 if table.prizes else 0
game.deal(b"")
hand, betting, turns = table.hand, table.hand.betting, []

def timed(work):
    gc.collect()
    slices, since = [], time.ticks_us()
    for _ in work:
        slices.append(time.ticks_diff(time.ticks_us(), since))
        since = time.ticks_us()
    return slices

def grading():
    while game.grading.has_work():
        yield game.grade()

while betting.turn or betting.street < 3:
    if not betting.turn:
        hand.next_street()
        betting.act("BET")
        continue
    if betting.turn == 1 and {advised}:
        turns.append(timed(game.advise()))
    betting.act("CALL" if "CALL" in betting.options() else "CHECK")
while hand.next_to_show():
    hand.show()
game.settle(hand)
print(turns + [timed(grading())])
"""


def main() -> None:
    with booted(usb=True) as pico:
        pico.run(1_000)
        for title, form, seats, prizes in _TABLES:
            table = {"form": form, "seats": seats, "prizes": prizes}
            advised, unadvised = (
                json.loads(execute(pico, _HAND.format(**table, advised=each)))
                for each in (True, False)
            )
            turns = [sum(slices) / 1000 for slices in advised[:-1]]
            report(f"{title}: a turn's advice, on average", sum(turns) / len(turns), "ms")
            report("  grading the hand's four turns", sum(unadvised[0]) / 1000, "ms")
            report("  the same, if they had advice", sum(advised[-1]) / 1000, "ms")
            slices = sorted(each for turn in advised + unadvised for each in turn)
            report("  a slice, at the median", slices[len(slices) // 2] / 1000, "ms")
            report(
                "  at the 95th percentile", slices[len(slices) * 19 // 20] / 1000, "ms", SLICE_MS
            )
            report("  at worst, with a collection in it", slices[-1] / 1000, "ms")
