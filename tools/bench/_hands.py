"""Seeded hands for the evaluator and its peers."""

import random

ROW = 8  # seven cards and a spare byte: the kernel puts the score of row n at out[4 * n]


def rows(count: int, width: int = ROW) -> bytes:
    chance = random.Random(399)
    return b"".join(bytes(chance.sample(range(52), width)) for _ in range(count))
