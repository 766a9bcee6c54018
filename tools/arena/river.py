"""Whether the river solver earns its place: `python -m arena.river`.

It measures what an exact best response wins on a fixed set of rivers, from hard with the solver and
without it, and then what the solver adds in matches.
"""

import argparse
import math
import statistics
from collections.abc import Sequence
from typing import Any

import numpy as np

from holdem399 import cpython

cpython.install()

from arena import worker  # noqa: E402 (they import the firmware)
from arena.inside.match import BIG_BLIND  # noqa: E402
from arena.inside.river import SOLVED, UNSOLVED  # noqa: E402
from arena.matches import MATCH  # noqa: E402

# The form, the seats and the stacks in big blinds. The rivers come from these tables in turn.
TABLES = (("no-limit", 2, 100), ("no-limit", 6, 100), ("no-limit", 2, 30), ("pot-limit", 2, 100))
RIVALS = (UNSOLVED, "normal", "easy", "caller", "pot-bettor", "equity", "only-strong")


def _terms(table: tuple[str, int, int], **more: object) -> dict[str, Any]:
    return dict(zip(("form", "seats", "depth"), table), rules="casino", **more)


def best_response(river: dict[str, Any], tree: dict[str, Any], seat: int) -> float:
    """The part of the pot that goes to a rival who knows hard's range and all that it would do.

    `seat` is 0 if hard is first to act. Every pair of hands that have no card in common is played.
    """
    his, hards = (np.array(river["ranges"][each]) for each in (1 - seat, seat))
    possible = ~(his[:, None, :, None] == hards[None, :, None, :]).any(axis=(2, 3))
    ahead = np.sign(np.subtract.outer(river["scores"][1 - seat], river["scores"][seat]))
    pot = river["pot"]

    def won(node: dict[str, Any]) -> Any:
        """With each of his hands, summed over hard's."""
        if "hard" in node:
            return sum(map(won, node["hard"]))
        if "rival" in node:
            return np.max(list(map(won, node["rival"])), axis=0)
        held = node["held"]
        sign = {"both": ahead[:, held], "rival": 1, "hard": -1}[node["left"]]
        return (possible[:, held] * (pot / 2 + sign * (pot / 2 + node["bet"]))).sum(axis=1)

    return float(won(tree).sum() / possible.sum() / pot)


def exploitability(rivers: int, hands: int, seed: str) -> dict[str, list[float]]:
    """For each river, his winnings over both seats, in percent of the pot. At best they are 0."""
    results: dict[str, list[float]] = {SOLVED: [], UNSOLVED: []}
    for number in range(rivers):
        terms = _terms(TABLES[number % len(TABLES)], hands=hands, seed=f"{seed} {number}")
        river = worker.call("river.choices", terms)
        for level, trees in river["trees"].items():
            parts = [best_response(river, tree, seat) for seat, tree in enumerate(trees)]
            results[level].append(100 * (statistics.fmean(parts) - 0.5))
    return results


def gains(rival: str, table: tuple[str, int, int], deals: int, seed: str) -> list[float]:
    """What the solver adds in each hand, in mbb."""
    added: list[float] = []
    for first in range(0, deals, MATCH):
        terms = _terms(table, rival=rival, deals=min(MATCH, deals - first), seed=f"{seed} {first}")
        added += [1000 * chips / BIG_BLIND for chips in worker.call("river.gains", terms)["added"]]
    return added + [0] * (deals - len(added))


def interval(samples: Sequence[float]) -> str:
    margin = 1.96 * statistics.stdev(samples) / math.sqrt(len(samples))
    return f"{statistics.fmean(samples):+.1f} ± {margin:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m arena.river", description=__doc__)
    parser.add_argument("--rivers", type=int, default=40, help="for the best response; 0 for none")
    parser.add_argument("--hands", type=int, default=300, help="that stand for each range")
    parser.add_argument("--deals", type=int, default=10_000, help="against each rival; 0 for none")
    parser.add_argument("--rival", action="append", choices=RIVALS, help="instead of all of them")
    parser.add_argument("--seed", default="published")
    args = parser.parse_args()
    if args.rivers > 1:
        results = exploitability(args.rivers, args.hands, args.seed)
        print(f"An exact best response on {args.rivers} rivers wins, in percent of the pot:")
        for level, wins in results.items():
            print(f"  from {level}: {interval(wins)}")
        saved = [old - new for new, old in zip(results[SOLVED], results[UNSOLVED])]
        print(f"  the solver saves {interval(saved)}, and is better on {sum(s > 0 for s in saved)}")
    if args.deals > 1:
        print(f"In {args.deals:,} hands of heads-up no-limit the solver adds, in mbb:")
        for rival in args.rival or RIVALS:
            added = gains(rival, TABLES[0], args.deals, args.seed)
            print(f"  against {rival}: {interval(added)}", flush=True)


if __name__ == "__main__":
    main()
