"""Random boards as far as the turn, with the band of every starting hand on each street."""

import subprocess
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem.players.limit.heads_up import BANDS, band_of
from holdem.players.odds.starting_hands import HANDS
from holdem.players.reading.range_kernel import COUNT
from holdem.poker.actions import FLOP, PREFLOP, RIVER, TURN
from holdem399 import paths
from holdem399.simulator import runtime

Array = NDArray[np.float32]
Bands = NDArray[np.uint8]  # one for each of HANDS; BANDS for a hand that holds a card of the board

_RUNOUTS = 200  # from which a share on the flop is judged
_HOLES = np.frombuffer(HANDS, np.uint8).reshape(-1, 2)

# This runs on MicroPython, where viper makes a minute of what would take CPython hours. For each
# line of cards it writes a figure for each hand: its share, its outs, or its score.
_SERVER = """
import sys
sys.path.insert(0, {firmware!r})
from array import array
from holdem.players.odds.draws import find_outs
from holdem.players.odds.equity import Equity
from holdem.players.odds.starting_hands import HANDS
from holdem.poker.evaluator import score_pairs

def share(hole):
    equity = Equity(hole, [], 1, 1)
    equity.run(50_000)
    return equity.share()

holes = [list(HANDS[at : at + 2]) for at in range(0, len(HANDS), 2)]
scores = array("I", [0] * len(holes))
for line in sys.stdin:
    board = [int(card) for card in line.split()]
    if len(board) == 5:
        score_pairs(HANDS, board, scores)
        sys.stdout.buffer.write(scores)
    else:
        found = [find_outs(hole, board)[1] if board else share(hole) for hole in holes]
        sys.stdout.buffer.write(array("I", found))
"""


class Board(NamedTuple):
    early: list[Bands]  # before the flop, on it and on the turn
    rivers: Bands  # a row for each card that may come


def dealt(count: int = 2_400) -> list[Board]:
    chance = np.random.default_rng(399)
    band = np.array(
        [
            [[band_of(street, share, outs) for outs in range(22)] for share in range(1001)]
            for street in range(4)
        ],
        np.uint8,
    )
    first = band[PREFLOP, _ask([[]])[0], 0]
    boards = []
    for _ in range(count):
        deck = [int(card) for card in chance.permutation(52)]
        flop, turn = deck[:3], deck[:4]
        runouts = [
            flop + chance.choice(deck[3:], 2, replace=False).tolist() for _ in range(_RUNOUTS)
        ]
        rivers = [[*turn, card] for card in deck[4:]]
        figures = _ask([flop, turn, *runouts, *rivers])
        shares = _shares(figures[2:], runouts + rivers)
        later = (
            (FLOP, shares[:_RUNOUTS].mean(axis=0), figures[0]),
            (TURN, shares[_RUNOUTS:].mean(axis=0), figures[1]),
            (RIVER, shares[_RUNOUTS:], 0),
        )
        *early, last = (
            np.where(share.mask, BANDS, band[street, share.filled(0).astype(int), outs])
            for street, share, outs in later
        )
        boards.append(Board([first, *early], last))
    return boards


def moves(before: Bands, after: Bands) -> Array:
    """[band before, band after]: how often a hand goes from the one to the other."""
    pairs = np.bincount(before.astype(int) * (BANDS + 1) + after, minlength=(BANDS + 1) ** 2)
    counts = pairs.reshape(BANDS + 1, -1)[:BANDS, :BANDS]
    return np.asarray(counts / np.maximum(1, counts.sum(axis=1, keepdims=True)), np.float32)


def _ask(boards: list[list[int]]) -> NDArray[np.uint32]:
    command = [str(runtime.micropython()), "-c", _SERVER.format(firmware=str(paths.FIRMWARE))]
    lines = "".join(" ".join(map(str, board)) + "\n" for board in boards)
    written = subprocess.check_output(command, input=lines.encode())
    return np.frombuffer(written, np.uint32).reshape(-1, COUNT)


def _shares(scores: NDArray[np.uint32], boards: list[list[int]]) -> np.ma.MaskedArray:
    """In thousandths, against any other hand. A hand that the board rules out is masked."""
    shares = np.ma.MaskedArray(np.zeros(scores.shape), mask=True)
    for row, board in enumerate(boards):
        possible = ~np.isin(_HOLES, board).any(axis=1)
        values = scores[row, possible]
        ordered = np.sort(values)
        below = ordered.searchsorted(values) + ordered.searchsorted(values, "right")
        shares[row, possible] = 500 * below / len(values)
    return shares
