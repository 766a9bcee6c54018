"""Play the computers against each other and against simple opponents."""

import argparse
import sys
from pathlib import Path

from tqdm import tqdm

from holdem399 import cpython
from holdem399.cli import reporting_errors
from holdem399.errors import UserError

cpython.install()

from arena import chart, matches  # noqa: E402 (they import the firmware)
from arena.contests import CONTESTS, DEALS, GROUPS  # noqa: E402


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m arena", description=__doc__)
    parser.add_argument("only", nargs="*", type=str.lower, help="groups, or GROUP/RIVAL")
    parser.add_argument("--deals", type=int, default=DEALS, help="(default: %(default)s)")
    parser.add_argument("--seed", default="final", help="any word (default: %(default)s)")
    parser.add_argument("--chart", type=Path, metavar="FILE.svg", help="draw the results")
    args = parser.parse_args()
    known = [*GROUPS, *(contest.name for contest in CONTESTS)]
    if unknown := [name for name in args.only if name not in known]:
        raise UserError(f"no contest '{unknown[0]}': choose from {', '.join(known)}")
    if args.deals < 20:
        raise UserError("--deals must be at least 20")
    chosen = [c for c in CONTESTS if not args.only or {c.group, c.name} & set(args.only)]

    results: list[matches.Result] = []
    total = sum(args.deals // contest.thrift for contest in chosen)
    with tqdm(total=total, unit="deal", leave=False, disable=None) as progress:
        for contest in chosen:
            if not results or results[-1].contest.group != contest.group:
                progress.write(f"{GROUPS[contest.group]} (mbb a hand, 95% interval)")
            deals = args.deals // contest.thrift
            results.append(matches.run(contest, deals, args.seed, progress.update))
            progress.write(_line(results[-1]))
            sys.stdout.flush()
    if args.chart:
        args.chart.write_text(chart.draw(results), encoding="utf-8")
    return 0


def _line(result: matches.Result) -> str:
    target = result.contest.target
    wanted = f"{target:+,}" if target else "above zero"
    verdict = "" if target is None else f"{wanted}: {'met' if result.met else 'MISSED'}"
    return (
        f"  {result.contest.title:<32} {result.mbb:>+7,.0f} ± {result.margin:<4,.0f}"
        f" {result.deals:>6,} deals, played {result.played:>4.0%}, shown {result.shown:>3.0%}"
        f"  {verdict}"
    ).rstrip()


sys.exit(reporting_errors(main))
