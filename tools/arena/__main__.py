"""Play the computers against each other and against simple opponents."""

import argparse
import sys
from pathlib import Path

from tqdm import tqdm

from holdem399 import cpython
from holdem399.cli import reporting_errors
from holdem399.errors import UserError

cpython.install()

from arena import bubble, chart, checks, coach_checks, manners, matches, revisions, tournaments  # noqa: E402
from arena.contests import CONTESTS, GROUPS, Contest  # noqa: E402

CHECKS = {
    **checks.CHECKS,
    "manners": ("Tables of one level at limit", manners.figures),
    "bubble": ("Facing an all-in on the bubble, near ties left out", bubble.figures),
    "folder": ("What one who only checks or folds wins", tournaments.folder),
    "final-table": (
        "One of another revision among five hards",
        tournaments.rival_at_the_final_table,
    ),
    **coach_checks.CHECKS,
    "follower": ("What one who does as the coach says wins", tournaments.follower),
}


def main() -> int:
    args = _arguments()
    effort = matches.Effort(args.deals, args.minutes, args.jobs, args.against, args.read)
    results: list[matches.Result] = []
    for contest in CONTESTS:
        if not args.only or {contest.group, contest.name} & set(args.only):
            if not results or results[-1].contest.group != contest.group:
                print(f"{GROUPS[contest.group]} (mbb a hand, 95% interval)")
            results.append(_play(contest, effort, args.seed, args.pots))
            print(_result_line(results[-1]), *results[-1].pots, sep="\n    ", flush=True)
    if args.chart:
        args.chart.write_text(chart.draw(results), encoding="utf-8")
    for name, (title, check) in CHECKS.items():
        if not args.only or name in args.only:
            print(title)
            for figure in check(args.seed, effort):
                print(_figure_line(figure), flush=True)
    return 0


def _arguments() -> argparse.Namespace:
    usual = matches.Effort()
    parser = argparse.ArgumentParser(prog="python -m arena", description=__doc__)
    add = parser.add_argument
    add("only", nargs="*", type=str.lower, help="groups or checks, or GROUP/RIVAL")
    add("--deals", type=int, default=usual.deals, help="(default: %(default)s)")
    add("--minutes", type=float, default=usual.minutes, help="for each best response (default: 30)")
    add("--jobs", type=int, default=usual.jobs, help="matches at a time (default: one a core)")
    add("--seed", default="final", help="any word (default: %(default)s)")
    add("--pots", type=int, default=0, metavar="N", help="print the hero's N largest pots")
    add(
        "--against",
        default=usual.revision,
        metavar="REVISION",
        help="the git revision that `revision` and `final-table` play (default: the last release)",
    )
    add("--read", type=int, default=0, metavar="N", help="print N hands of each table or bubble")
    add("--chart", type=Path, metavar="FILE.svg", help="draw the results")
    args = parser.parse_args()
    known = [*GROUPS, *CHECKS, *(contest.name for contest in CONTESTS)]
    if unknown := [name for name in args.only if name not in known]:
        raise UserError(f"no contest '{unknown[0]}': choose from {', '.join(known)}")
    for name, least in (("deals", 20), ("minutes", 0), ("jobs", 1), ("pots", 0), ("read", 0)):
        if not getattr(args, name) >= least:
            raise UserError(f"--{name} must be at least {least}")
    if args.against != usual.revision or not args.only:
        revisions.commit_of(args.against)  # a wrong name is refused now, and not an hour on
    return args


def _play(contest: Contest, effort: matches.Effort, seed: str, pots: int) -> matches.Result:
    total = None if contest.open_ended else effort.deals // contest.thrift
    with tqdm(total=total, unit="deal", leave=False, disable=None) as progress:
        return matches.run(contest, effort, seed, progress.update, pots)


def _result_line(result: matches.Result) -> str:
    target = result.contest.target
    wanted = f"{target:+,}" if target else "above zero"
    verdict = "" if target is None else _verdict(wanted, result.met)
    return (
        f"  {result.contest.title:<32} {result.mbb:>+7,.0f} ± {result.margin:<4,.0f}"
        f" {result.deals:>6,} deals, played {result.played:>4.0%}, shown {result.shown:>3.0%}"
        f"  {verdict}"
    ).rstrip()


def _figure_line(figure: checks.Figure) -> str:
    wanted = f"at least {figure.least}" if figure.least else f"at most {figure.most}"
    verdict = _verdict(wanted, figure.met) if figure.least or figure.most else ""
    unit = figure.unit + (f" ± {figure.margin:.1f}" if figure.margin else "")
    return f"  {figure.title:<60} {figure.value:>5.1f}{unit:<8}  {verdict}".rstrip()


def _verdict(wanted: str, met: bool) -> str:
    return f"{wanted}: {'met' if met else 'MISSED'}"


sys.exit(reporting_errors(main))
