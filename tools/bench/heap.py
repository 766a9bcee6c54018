"""Live heap on the emulated RP2040, after every turn of the loop."""

import argparse

from bench import report
from bench._emulated import HEAVIEST, booted, can_run, next_keys, probe, reported, saved_table
from emulator.pico import Pico

_HANDS = 50
_EVERY_SCREEN = "RAISE 6 7 FOLD 7 2 FOLD FOLD REVIEW RAISE DEAL"


def _play_hand(pico: Pico, thoroughly: bool) -> None:
    """Ends at the result. The person hurries the computers, and mostly folds."""
    pico.tap("DEAL")
    sized = not thoroughly
    while not any(saved_table(pico)["hand"]["won"]):
        keys = next_keys(pico, stay_in=thoroughly)
        if keys:
            pico.tap("1", then_ms=3_000 if thoroughly else 500)
            pico.tap(*([] if sized else ["RAISE", "4", "FOLD"]), keys[1], then_ms=500)
            sized = True
        elif saved_table(pico)["betting"]["live"][1]:
            pico.run(1_000)
        else:
            pico.tap("DEAL", then_ms=0)
            while not any(saved_table(pico)["hand"]["won"]):
                pico.run(500)
    pico.run(10_000 if thoroughly else 1_000)  # side pots pass one by one
    if not saved_table(pico)["kinds"][1]:
        pico.tap("1")


def main(args: argparse.Namespace) -> None:
    if not can_run(args.firmware):
        return
    with booted(args.firmware, probe("report_heap(0)")) as pico:
        pico.run(4_000)
        pico.tap(*HEAVIEST.split(), then_ms=200)
        for thoroughly in (False, True):
            _play_hand(pico, thoroughly)
            pico.tap(*_EVERY_SCREEN.split())
            pico.tap("REVIEW", hold_ms=1_200)
            pico.tap("DEAL")
        report("at its worst, every feature used", max(reported(pico, "H")) / 1024, "KB", most=150)
        report("between hands", reported(pico, "H")[-1] / 1024, "KB")
        files = {name: data for name, data in pico.files().items() if name.startswith("save/")}

    # Weighing every turn is slow, so the long game is weighed only between hands.
    with booted(args.firmware, files | probe("report_heap(400)")) as pico:
        pico.run(4_000)
        live = []
        for _ in range(_HANDS):
            _play_hand(pico, thoroughly=False)
            live.append(reported(pico, "H")[-1])
        report("most between hands 11 to 30", max(live[10:30]) / 1024, "KB")
        report(f"most between hands 31 to {_HANDS}", max(live[30:]) / 1024, "KB")
