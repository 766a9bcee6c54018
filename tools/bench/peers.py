"""The evaluator beside treys, both on the same MicroPython."""

import importlib.util
import json
import re
import subprocess
import tempfile
from pathlib import Path

from bench import report
from bench._hands import ROW, rows
from holdem399 import paths
from holdem399.simulator import runtime

_HANDS = 2_000

# MicroPython has no itertools. This one keeps its index lists, which is as fast as it can be made.
_ITERTOOLS = """
_known = {}
def _places(n, r, first=0):
    return [[]] if not r else [[i] + p for i in range(first, n) for p in _places(n, r - 1, i + 1)]
def combinations(items, r):
    items = list(items)
    if (len(items), r) not in _known:
        _known[len(items), r] = _places(len(items), r)
    for places in _known[len(items), r]:
        yield [items[i] for i in places]
"""
_TYPING = "Sequence = Iterator = None"

# Batches are short and start on a collected heap, or the allocator would inflate treys tenfold.
_RACE = """
import gc, json, time
from array import array
from holdem.poker.evaluator import CARD_KEYS, score
from holdem.poker.cards import card_name
from holdem.poker.kernel import score_rows
from holdem.poker.rank_table import TABLE
gc.collect()
before = gc.mem_alloc()
from treys.card import Card
from treys.evaluator import Evaluator
evaluate = Evaluator().evaluate
gc.collect()
heap = gc.mem_alloc() - before

def timed(work, repeats):
    best = 1 << 29
    for _ in range(5):
        gc.collect()
        start = time.ticks_us()
        for _ in range(repeats):
            work()
        best = min(best, time.ticks_diff(time.ticks_us(), start))
    return best / repeats

def call():
    kernel, table, keys, one = score_rows, TABLE, CARD_KEYS, out
    for row in as_rows:
        kernel(0, 0, 2, 2, 2, table, keys, row, row, one, 0)

def checked_call():
    for hand in ours:
        score(hand)

def peer():
    for hole, board in theirs:
        evaluate(hole, board)

cards, spent, out = {cards}, [0] * 4, array("I", [0] * 4 * {hands})
for first in range(0, len(cards), 20 * {row}):
    ours = [list(cards[at : at + 7]) for at in range(first, first + 20 * {row}, {row})]
    as_rows = [bytes(hand) for hand in ours]
    theirs = [[Card.new(card_name(card)) for card in hand] for hand in ours]
    theirs = [(hand[:2], hand[2:]) for hand in theirs]
    ranks = sorted([(-evaluate(*pair), score(hand)) for pair, hand in zip(theirs, ours)])
    assert ranks == sorted(ranks, key=lambda rank: (rank[1], rank[0]))
    spent[0] += timed(peer, 1)
    spent[1] += timed(call, 20)
    spent[2] += timed(checked_call, 20)
loop = lambda: score_rows(0, 0, len(cards), 2, {row}, TABLE, CARD_KEYS, cards, cards, out, 0)
spent[3] = timed(loop, 20)
print(json.dumps([heap] + [us / {hands} for us in spent]))
"""


def _port_treys(folder: Path) -> None:
    """Copy it without the annotations of its variables, which MicroPython would evaluate."""
    found = importlib.util.find_spec("treys")
    assert found and found.origin
    (folder / "treys").mkdir()
    for name in ("card.py", "evaluator.py", "lookup.py"):
        source = Path(found.origin).with_name(name).read_text(encoding="utf-8")
        source = re.sub(r"from collections.abc import .*", "", source)
        (folder / "treys" / name).write_text(source, encoding="utf-8")
    (folder / "itertools.py").write_text(_ITERTOOLS)
    (folder / "typing.py").write_text(_TYPING)


def main() -> None:
    program = runtime.micropython()
    if not runtime.has_viper(program):
        print("  not measured: this MicroPython has no viper")
        return
    with tempfile.TemporaryDirectory() as folder:
        _port_treys(Path(folder))
        output = subprocess.check_output(
            [program, "-X", "heapsize=1500K"],
            input=_RACE.format(cards=rows(_HANDS), hands=_HANDS, row=ROW),
            env={"MICROPYPATH": f"{folder}:{paths.FIRMWARE}"},
            text=True,
        )
    heap, peer, call, checked_call, loop = json.loads(output)
    report("treys", peer, "µs")
    report("  its heap", heap / 1024, "KB")
    for work, us, least in (
        ("one call of the viper kernel a hand", call, 100),
        ("score(), which also checks and copies a list", checked_call, None),
        ("the kernel's own loop", loop, 500),
    ):
        report(work, us, "µs")
        report("  faster by", peer / us, "times", least=least)
