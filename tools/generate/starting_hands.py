"""Rank the starting hands, for the computers.

Half of the 1,326 stand for them all, which halves a range's heap and time: every kind of hand is
there in its true proportion, and every card as evenly as can be.
"""

import itertools
import json
import subprocess
from collections import Counter

from holdem399.paths import FIRMWARE
from holdem399.simulator.runtime import micropython

TARGET = FIRMWARE / "holdem" / "players" / "odds" / "starting_hands.py"
PER_LINE = 22

# A pot is most often fought over by two or three, so a hand's worth is the sum of both shares.
# This runs on MicroPython, where viper makes seconds of what would take CPython many minutes.
SHARES = """
import sys
sys.path.insert(0, {firmware!r})
from holdem.players.odds.equity import Equity

def share(hole, opponents):
    equity = Equity(hole, [], opponents, 399)
    equity.run(60_000)
    return equity.share()

print([share(hole, 1) + share(hole, 2) for hole in {examples}])
"""


def ranked() -> list[tuple[int, int]]:
    """From the worst to the best, the higher card first."""
    kinds: dict[tuple[int, int, bool], list[tuple[int, int]]] = {}
    for low, high in itertools.combinations(range(52), 2):
        kinds.setdefault((high >> 2, low >> 2, high & 3 == low & 3), []).append((high, low))
    program = SHARES.format(firmware=str(FIRMWARE), examples=[each[0] for each in kinds.values()])
    shares = json.loads(subprocess.check_output([micropython()], input=program, text=True))
    chosen: list[tuple[int, int]] = []
    used: Counter[int] = Counter()
    for _, hands in sorted(zip(shares, kinds.values()), reverse=True):
        for _ in range(len(hands) // 2):
            hand = min(hands, key=lambda each: used[each[0]] + used[each[1]])
            hands.remove(hand)
            used.update(hand)
            chosen.append(hand)
    return chosen[::-1]


def source() -> str:
    cards = [f"\\x{card:02x}" for hand in ranked() for card in hand]
    lines = ["".join(cards[at : at + PER_LINE]) for at in range(0, len(cards), PER_LINE)]
    return (
        '"""Half of the starting hands, as two cards each, from the worst to the best.\n\n'
        'Made by tools/generate/starting_hands.py.\n"""\n\nHANDS = (\n'
        + "".join(f'    b"{line}"\n' for line in lines)
        + ")\n"
    )


def main() -> None:
    TARGET.write_text(source())
