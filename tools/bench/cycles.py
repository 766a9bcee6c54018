"""Cortex-M0+ cycles of the shipped machine code, counted in Unicorn."""

import argparse
import random
import shutil
import subprocess
import tempfile
from array import array
from pathlib import Path

from bench import report
from bench._chip_kernel import ChipKernel, kernel_mpy, viper_code
from bench._cortex import Cortex
from holdem.players.equity import Equity
from holdem.poker import kernel
from holdem.poker.evaluator import by_suit
from holdem.poker.rank_table import TABLE

HAND_TARGET = 300
TRIAL_TARGETS = {1: 1_400, 6: 2_800}
TABLE_TARGET = 8_500
HANDS, TRIALS = 4_200, 640
_COMPILER = "arm-none-eabi-gcc"


def deals(hands: int, each: int) -> tuple["array[int]", bytes]:
    """Seeded boards, and `each` pairs of cards for every one of them."""
    chance = random.Random(399)
    boards, pairs = array("H"), b""
    for _ in range(hands // each):
        cards = chance.sample(range(52), 5 + 2 * each)
        boards += by_suit(cards[:5], array("H", bytes(8)))
        pairs += bytes(cards[5:])
    return boards, pairs


def hand_cycles(each: int, hands: int = HANDS) -> float:
    chip = ChipKernel()
    scores = array("I", bytes(4 * hands))
    chip.functions["score_hands"](TABLE, 0, hands, each, 7, *deals(hands, each), scores)
    return chip.cpu.cycles / hands


def trial_cycles(opponents: int, trials: int = TRIALS, pairs: bytes | None = None) -> float:
    """Before the flop, when the most cards have to be dealt; the mean over four kinds of hand."""
    chip = ChipKernel()
    with chip.installed():
        for seed, hole in enumerate([(48, 49), (48, 44), (36, 32), (20, 1)]):
            Equity(hole, (), opponents, seed, [pairs] * opponents).run(trials // 4)
    return chip.cpu.cycles / trials


def c_cycles(each: int) -> float:
    source = Path(__file__).with_name("_score_hands.c")
    with tempfile.TemporaryDirectory() as folder:
        binary = Path(folder) / "score_hands.bin"
        compile_it = [_COMPILER, "-O2", "-mcpu=cortex-m0plus", "-ffreestanding", "-c"]
        subprocess.run([*compile_it, source, "-o", binary], check=True)
        subprocess.run(["arm-none-eabi-objcopy", "-Obinary", binary], check=True)
        code = binary.read_bytes()
    boards, pairs = deals(HANDS, each)
    expected = array("I", bytes(4 * HANDS))
    cpu = Cortex()
    places = [cpu.put(bytes(data)) for data in (boards, pairs, expected)]
    cpu.call(cpu.load(code), cpu.put(TABLE), HANDS, each, *places)
    kernel.score_hands(TABLE, 0, HANDS, each, 7, boards, pairs, expected)
    if cpu.read(places[2], 4 * HANDS) != bytes(expected):
        raise RuntimeError("the C peer and the kernel give different scores")
    return cpu.cycles / HANDS


def main(args: argparse.Namespace) -> None:
    for work, each in (("seven new cards a hand", 1), ("seven hands to a board, each", 7)):
        report(work, hand_cycles(each), "cycles", most=HAND_TARGET)
        if shutil.which(_COMPILER):
            report("  the same in C at -O2", c_cycles(each), "cycles")
        else:
            print(f"    the same in C: not measured, for want of {_COMPILER}")
    for opponents, target in TRIAL_TARGETS.items():
        report(f"an equity trial against {opponents}", trial_cycles(opponents), "cycles", target)
    any_two = bytes(card for high in range(52) for low in range(high) for card in (high, low))
    report("  against 6 ranges of 1,326 hands", trial_cycles(6, pairs=any_two), "cycles")
    report("table", len(TABLE), "bytes", most=TABLE_TARGET)
    report("machine code", sum(map(len, viper_code(kernel_mpy()))), "bytes")
