"""Simulate the career: each room's tournaments, and how many it takes to reach the last room."""

import argparse
import statistics
import sys

from holdem399 import cpython
from holdem399.cli import reporting_errors
from holdem399.errors import UserError

cpython.install()

import numpy as np  # noqa: E402

from arena import matches, tournaments, worker  # noqa: E402 (they import the firmware)
from holdem.career.rooms import ROOMS  # noqa: E402
from holdem.poker.rules import LIMIT  # noqa: E402

MOST_TOURNAMENTS = 100  # of a career
CAREERS = {"hard": 30, "caller": 10, "folder": 10, "all-in": 10}


def careers(hero: str, count: int, seed: str, jobs: int) -> list[int]:
    """For each, the tournaments that he played before he could enter the last room; 0 if never."""
    terms = {"hero": hero, "tournaments": MOST_TOURNAMENTS}
    each = [terms | {"seed": f"{seed} {number}"} for number in range(count)]
    return worker.call_all("career.to_the_last_room", each, jobs)


def print_rooms(count: int, seed: str, effort: matches.Effort) -> None:
    deeds = {True: np.zeros((8, 4)), False: np.zeros((8, 4))}  # by whether it is at limit
    for number, room in enumerate(ROOMS, 1):
        found = tournaments.play("hard", number, count, seed, effort, to_the_end=True)
        places = [found["places"].count(place) for place in range(1, len(room.rivals) + 2)]
        print(
            f"{room.name:<14} median {statistics.median(found['hands']):.0f} hands, of which hard"
            f" played {statistics.median(found['lasted']):.0f}; his places {places}",
            flush=True,
        )
        deeds[room.form == LIMIT] += np.reshape(found["deeds"], (-1, 8, 4)).sum(axis=0)
    for name, at_limit in (("limit", True), ("pot-limit and no-limit", False)):
        rates = [
            tuple(round(100 * did / max(1, hands)) * 10 for did in done)
            for hands, *done in deeds[at_limit][2:7]
        ]
        print(f"Thousandths played, raised and shown by tables of 2 to 6, at {name}:\n  {rates}")


def main() -> int:
    usual = matches.Effort()
    parser = argparse.ArgumentParser(prog="python -m arena.careers", description=__doc__)
    parser.add_argument("only", nargs="?", choices=["rooms", *CAREERS])
    parser.add_argument("--seed", default="final", help="any word (default: %(default)s)")
    parser.add_argument("--count", type=int, help="of careers, or of each room's tournaments")
    parser.add_argument("--jobs", type=int, default=usual.jobs, help="(default: one a core)")
    args = parser.parse_args()
    if args.jobs < 1 or (args.count is not None and args.count < 1):
        raise UserError("--count and --jobs must be at least 1")
    if args.only in (None, "rooms"):
        print_rooms(args.count or 100, args.seed, matches.Effort(jobs=args.jobs))
    for hero, count in CAREERS.items():
        if args.only in (None, hero):
            taken = careers(hero, args.count or count, args.seed, args.jobs)
            taken.sort(key=lambda each: each or sys.maxsize)
            arrived = [each for each in taken if each]
            print(
                f"{hero}: {len(arrived)} of {len(taken)} reach the last room within"
                f" {MOST_TOURNAMENTS} tournaments, after {arrived};"
                f" median {taken[len(taken) // 2] or 'never'}",
                flush=True,
            )
    return 0


if __name__ == "__main__":
    sys.exit(reporting_errors(main))
