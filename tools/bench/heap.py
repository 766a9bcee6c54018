"""The free heap on the emulated RP2040, after a collection at every turn of the loop."""

import argparse

from bench import report
from bench._emulated import can_run
from bench._tour import screens_missed, toured


def main(args: argparse.Namespace) -> None:
    if not can_run(args.firmware):
        return
    player = toured(args.firmware, weighing=True)
    probe = int(player.said("probe")[0].rest)
    report("the probe's own code, which is counted as free", probe / 1024, "KB")
    free = [(int(each.rest) + probe) / 1024 for each in player.said("free")]
    report("at the first start", free[0], "KB")
    report("at its worst, every feature used", min(free), "KB", least=48)
    gaps = [int(each.rest) for each in player.said("gap")]
    report("the widest gap in it, at its narrowest", min(gaps), "KB")
    if missed := screens_missed(player):
        print("  These screens did not come up:", ", ".join(missed))
