"""The free heap on the emulated RP2040, after a collection, all through a tour.

The figure does not depend on the host, so CI runs this section, which fails if it is too low.
"""

from bench import report
from bench._tour import screens_missed, toured
from holdem399.errors import UserError

_BUDGET_KB = 64


def main() -> None:
    player = toured(weighing=True)
    probe = int(player.said("probe")[0].rest)
    report("the probe's own code, which is counted as free", probe / 1024, "KB")
    free = [(int(each.rest) + probe) / 1024 for each in player.said("free")]
    report("at the first start", free[0], "KB")
    met = report("at its worst, every feature used", min(free), "KB", least=_BUDGET_KB)
    worst = min(player.said("free"), key=lambda each: int(each.rest))
    before = [each.rest for each in player.said("screen") if each.ms <= worst.ms]
    print(f"  That was after {worst.ms / 1000:.0f} s and the screens", ", ".join(before[-4:]))
    gaps = [int(each.rest) for each in player.said("gap")]
    report("the widest gap in it, at its narrowest", min(gaps), "KB")
    if missed := screens_missed(player):
        print("  These screens did not come up:", ", ".join(missed))
    if not met:
        raise UserError(f"the free heap fell under {_BUDGET_KB} KB")
