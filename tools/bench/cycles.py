"""Cortex-M0+ cycles of the shipped machine code, counted in Unicorn."""

import shutil
import subprocess
import tempfile
from array import array
from pathlib import Path

from bench import report
from bench._chip_kernel import ChipKernel, machine_code
from bench._cortex import Cortex
from bench._hands import ROW, rows
from holdem.players.odds.equity import Equity
from holdem.players.odds.starting_hands import HANDS as ANY_TWO
from holdem.poker.evaluator import CARD_KEYS, count_wins, score, score_pairs
from holdem.poker.rank_table import KEYS, TABLE

HAND_TARGET = 300
TRIAL_TARGETS = {1: 1_400, 6: 2_800}
TABLE_TARGET = 8_500
HANDS, TRIALS = 4_000, 1_280
_COMPILER = "arm-none-eabi-gcc"


def hand_cycles() -> float:
    """Seven new cards each time."""
    chip, cards, scores = ChipKernel(), rows(HANDS), array("I", bytes(2 * ROW * HANDS))
    chip.functions["score_rows"](
        0, 0, len(cards), 2, ROW, TABLE, CARD_KEYS, cards, cards, scores, 0
    )
    _check(scores, cards)
    return chip.cpu.cycles / HANDS


def duel_cycles() -> float:
    """Two hands to a board, as in a trial against one opponent: no loop of the game shares less."""
    chip, deals = ChipKernel(), rows(HANDS // 2, 9)
    with chip.installed():
        count_wins(deals, 0, HANDS // 2, array("I", [0, 0, 0]))
    return chip.cpu.cycles / HANDS


def shared_board_cycles(boards: int = 40) -> float:
    chip, cards, hands = ChipKernel(), rows(boards), 0
    with chip.installed():
        for at in range(0, len(cards), ROW):
            board = cards[at : at + 5]
            pairs = [ANY_TWO[place : place + 2] for place in range(0, len(ANY_TWO), 10)]
            possible = [pair for pair in pairs if not set(pair) & set(board)]
            score_pairs(b"".join(possible), board, array("I", [0] * len(possible)))
            hands += len(possible)
    return chip.cpu.cycles / hands


def trial_cycles(opponents: int, pairs: bytes | None = None) -> float:
    """Before the flop, when the most cards have to be dealt; the mean over four kinds of hand."""
    chip = ChipKernel()
    with chip.installed():
        for seed, hole in enumerate([(48, 49), (48, 44), (36, 32), (20, 1)]):
            Equity(hole, (), opponents, seed, [pairs] * opponents).run(TRIALS // 4)
    return chip.cpu.cycles / TRIALS


def _c_cycles() -> float:
    source = Path(__file__).with_name("_score_rows.c")
    with tempfile.TemporaryDirectory() as folder:
        binary = Path(folder) / "score_rows.bin"
        compile_it = [_COMPILER, "-O2", "-mcpu=cortex-m0plus", "-ffreestanding", "-c"]
        subprocess.run([*compile_it, source, "-o", binary], check=True)
        subprocess.run(["arm-none-eabi-objcopy", "-Obinary", binary], check=True)
        code = binary.read_bytes()
    cpu, cards, size = Cortex(), rows(HANDS), 2 * ROW * HANDS
    table, keys, first, out = (cpu.put(data) for data in (TABLE, KEYS, cards, bytes(size)))
    cpu.call(cpu.load(code), table, keys, first, first + len(cards), out)
    _check(array("I", cpu.read(out, size)), cards)
    return cpu.cycles / HANDS


def _check(scores: "array[int]", cards: bytes) -> None:
    if list(scores[:: ROW // 2]) != [score(cards[at : at + 7]) for at in range(0, len(cards), ROW)]:
        raise RuntimeError("the code that was timed gives wrong scores")


def main() -> None:
    report("a hand in the equity loop, two to a board", duel_cycles(), "cycles", most=HAND_TARGET)
    report("a hand in a range, many to a board", shared_board_cycles(), "cycles", most=HAND_TARGET)
    report("seven new cards a hand, nothing shared", hand_cycles(), "cycles", most=HAND_TARGET)
    if shutil.which(_COMPILER):
        report("  the same in C at -O2", _c_cycles(), "cycles")
    else:
        print(f"    the same in C: not measured, for want of {_COMPILER}")
    for opponents, target in TRIAL_TARGETS.items():
        report(f"an equity trial against {opponents}", trial_cycles(opponents), "cycles", target)
        report("  with hands picked from ranges", trial_cycles(opponents, ANY_TWO), "cycles")
    report("tables", len(TABLE) + len(KEYS), "bytes", most=TABLE_TARGET)
    report("all machine code", sum(map(len, machine_code().values())), "bytes")
