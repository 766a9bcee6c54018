"""Checks of the coach: whether WIN is true, whether it pays to follow, its grades and rating."""

import math
import statistics
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from arena import matches, worker
from arena.checks import Figure
from arena.inside.match import BIG_BLIND
from generate.charts import public_hands

TABLES = [(form, seats) for form in ("limit", "no-limit") for seats in (2, 6)]
# Hands at each of those tables, for every 100 deals of a contest: a narrow lead takes more to show.
HANDS = {"easy": (6, 6, 6, 9), "normal": (15, 24, 15, 45), "hard": (20, 24, 60, 240)}
SITTING = 250  # deals; then the computers change their styles, and all habits are forgotten
_LEAST_CALLS = 200  # in a quarter of WIN's range, for it to be judged
_RATED_HANDS = 200
_RATED = ("caller", "easy", "normal", "hard")
_RATED_AT = [("399", "limit", 4), ("casino", "limit", 2), ("casino", "limit", 6)]
_RATED_AT += [("casino", "no-limit", 2), ("casino", "no-limit", 6)]


def _each(function: str, terms: Sequence[dict[str, Any]], effort: matches.Effort) -> list[Any]:
    with ThreadPoolExecutor(effort.jobs) as pool:
        return list(pool.map(worker.call, [f"coach_trials.{function}"] * len(terms), terms))


def followed(
    level: str, form: str, seats: int, hands: int, seed: str, effort: matches.Effort
) -> Iterator[Figure]:
    """What one who does as it says wins, and how his river calls fare beside their WIN."""
    sittings = 4 * max(1, round(hands / seats / SITTING / 4))  # as many of each style
    table = {"rival": level, "rules": "casino", "form": form, "seats": seats, "depth": 100}
    table |= {"deals": hands // seats // sittings, "seed": seed}
    outcomes = _each("follow", [table | {"sitting": each} for each in range(sittings)], effort)
    each = [won / BIG_BLIND / seats / 10 for one in outcomes for won in one["won"]]
    mean, margin = statistics.fmean(each), 1.96 * statistics.stdev(each) / math.sqrt(len(each))
    title = f"{level}, {seats} at {form}: in {len(each) * seats:,} hands"
    yield Figure(title, mean, " bb/100", least=-10 if level == "hard" else 0.1, margin=margin)
    calls = np.reshape([figure for one in outcomes for figure in one["river_calls"]], (-1, 2)) / 10
    for quarter in range(4):
        said, won = calls[np.minimum(3, calls[:, 0] // 25) == quarter].T
        if len(said):
            title = f"  {len(said):,} river calls read {said.mean():.0f}% and won {won.mean():.0f}%"
            most = 10 if len(said) >= _LEAST_CALLS else None
            yield Figure(title, abs(said.mean() - won.mean()), " points", most=most)


def graded(hands: list[public_hands.PublicHand], effort: matches.Effort) -> Iterator[Figure]:
    lots = [{"hands": hands[first : first + 50]} for first in range(0, len(hands), 50)]
    grades = [each for lot in _each("grade", lots, effort) for each in lot]
    made, others = "".join(each[0] for each in grades), "".join(each[1:] for each in grades)
    blunders = 100 * made.count("2") / len(made)
    yield Figure(f"blunders among their {len(made):,} choices", blunders, most=5)
    theirs, rest = (100 - 100 * each.count("0") / len(each) for each in (made, others))
    title = f"marks down {theirs:.1f}% of those, and {rest:.1f}% of the others"
    yield Figure(title, rest / theirs, " times", least=2)


def rated(tries: int, seed: str, effort: matches.Effort) -> Iterator[Figure]:
    """Each try has its own deals, and every player a style of his own."""
    in_order = 0
    for rules, form, seats in _RATED_AT:
        table = {"rival": "normal", "rules": rules, "form": form, "seats": seats, "depth": 100}
        table |= {"deals": _RATED_HANDS, "seed": f"{seed} {rules} {form} {seats}"}
        terms = [
            table | {"hero": hero, "sitting": each, "style": (each + at * (1 + each // 4)) % 4}
            for each in range(tries)
            for at, hero in enumerate(_RATED)
        ]
        ratings = np.reshape(_each("rate", terms, effort), (tries, len(_RATED)))
        here = int(np.all(np.diff(ratings) > 0, axis=1).sum())
        in_order += here
        means = " ".join(f"{mean:.0f}" for mean in ratings.mean(axis=0))
        yield Figure(f"{seats} at {form}, {rules}: {means}; in order", here, f" of {tries}")
    count = tries * len(_RATED_AT)
    yield Figure(f"in order, of {count} tries", 100 * in_order / count, least=90)


def _following(seed: str, effort: matches.Effort) -> Iterator[Figure]:
    for level, parts in HANDS.items():
        for (form, seats), part in zip(TABLES, parts):
            hands = max(8 * seats, effort.deals * part // 100)
            yield from followed(level, form, seats, hands, seed, effort)


def _grades(seed: str, effort: matches.Effort) -> Iterator[Figure]:
    if not public_hands.PATH.is_file():
        print(f"  not measured: there is no {public_hands.PATH}")
        return
    yield from graded(public_hands.read(public_hands.PATH, held_out=True), effort)


def _rating(seed: str, effort: matches.Effort) -> Iterator[Figure]:
    yield from rated(max(1, effort.deals // 5_000), seed, effort)


CHECKS: dict[str, tuple[str, Callable[[str, matches.Effort], Iterator[Figure]]]] = {
    "coach": ("Doing what the coach says (big blinds won in 100 hands, 95% interval)", _following),
    "grades": ("The coach's grades for the professionals, on hands held out of tuning", _grades),
    "rating": (f"The mean ratings of {', '.join(_RATED)} after {_RATED_HANDS} hands", _rating),
}
