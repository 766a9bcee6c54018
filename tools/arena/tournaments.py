"""What a player wins in the career's rooms. Each yields figures."""

import math
import statistics
from collections.abc import Iterator
from typing import Any

from arena import matches, worker
from arena.checks import Figure
from holdem.career.rooms import LAST, ROOMS

_AT_A_TIME = 25  # tournaments


def play(
    hero: str, room: int, count: int, seed: str, effort: matches.Effort, to_the_end: bool = False
) -> dict[str, list[Any]]:
    """The lists of inside/career.py's `in_a_room`, for that many tournaments."""
    terms = {"hero": hero, "room": room, "to_the_end": to_the_end}
    jobs = [
        terms
        | {"seed": f"{seed} {room} {first}", "tournaments": min(_AT_A_TIME, count - first)}
        | {"stories": 0 if first else effort.stories}
        for first in range(0, count, _AT_A_TIME)
    ]
    outcomes = worker.call_all("career.in_a_room", jobs, effort.jobs)
    for story in outcomes[0]["stories"]:
        print("   ", story)
    return {key: [each for one in outcomes for each in one[key]] for key in outcomes[0]}


def winnings(found: dict[str, list[Any]], of: int) -> tuple[float, float]:
    """His prize less the board's luck, in percent of that sum, and half of its 95% interval."""
    each = [100 * (prize - luck) / of for prize, luck in zip(found["prizes"], found["luck"])]
    return statistics.fmean(each), 1.96 * statistics.stdev(each) / math.sqrt(len(each))


def _places(found: dict[str, list[Any]]) -> str:
    return "/".join(str(found["places"].count(place)) for place in range(1, 7))


def folder(seed: str, effort: matches.Effort) -> Iterator[Figure]:
    for number, room in enumerate(ROOMS, 1):
        if room.buy_in:
            found = play("folder", number, max(2, effort.deals // 100), seed, effort)
            mean, margin = winnings(found, room.buy_in)
            title = f"{room.name}, places {_places(found)}: of the buy-in"
            yield Figure(title, mean, most=100 if room.level == "easy" else 50, margin=margin)


def follower(seed: str, effort: matches.Effort) -> Iterator[Figure]:
    for number, room in enumerate(ROOMS, 1):
        found = play("follower", number, max(2, effort.deals // 200), seed, effort)
        mean, margin = winnings(found, sum(room.prizes) // (len(room.rivals) + 1))
        least = None if room.level == "hard" else 100
        title = f"{room.name}, places {_places(found)}: of an even share"
        yield Figure(title, mean, least=least, margin=margin)


def rival_at_the_final_table(seed: str, effort: matches.Effort) -> Iterator[Figure]:
    found = play(f"hard@{effort.revision}", LAST, max(2, effort.deals // 10), seed, effort)
    mean, margin = winnings(found, sum(ROOMS[-1].prizes))
    title = f"hard of {effort.revision}, places {_places(found)}: of the prizes"
    yield Figure(title, mean, most=round(100 / 6, 2), margin=margin)
