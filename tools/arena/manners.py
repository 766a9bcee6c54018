"""Whether a table of computers plays limit as people do."""

from collections import Counter
from collections.abc import Iterator

from arena import matches, worker
from arena.checks import Figure
from holdem.players.characters import LEVELS

_EVENING = 200  # deals; then new players sit down


def watch(level: str, rules: str, seats: int, seed: str, effort: matches.Effort) -> Counter[str]:
    """The counts of inside/manners.py over a fifth of the effort's deals."""
    deals = max(1, effort.deals // 5)
    table = {"hero": level, "rules": rules, "form": "limit", "seats": seats, "depth": 100}
    jobs = [
        table
        | {"seed": f"{seed} {first}", "deals": min(_EVENING, deals - first)}
        | {"stories": max(0, effort.stories - first)}
        for first in range(0, deals, _EVENING)
    ]
    counts = Counter(deals=deals)
    for outcome in worker.call_all("manners.play", jobs, effort.jobs):
        for story in outcome.pop("stories"):
            print("   ", story)
        counts.update(outcome)
    return counts


def figures(seed: str, effort: matches.Effort) -> Iterator[Figure]:
    for rules, seats, thrift in (("casino", 6, 1), ("casino", 2, 4), ("399", 7, 4), ("399", 3, 4)):
        for level in LEVELS:
            counts = watch(level, rules, seats, seed, effort.divided(thrift))
            deals, rivers = counts["deals"], max(1, counts["rivers"])
            played, raised, shown = (
                100 * counts[each] / deals / seats for each in ("played", "raised", "shown")
            )
            print(
                f"  {seats} {level}s, {rules} rules: play {played:.0f}%, raise {raised:.0f}%"
                f" and show {shown:.0f}% of their hands"
            )
            capped, folded = counts["capped"] / deals, counts["raised then folded"] / rivers
            yield Figure(
                f"  raised three times before the flop, of {deals:,}", 100 * capped, most=5
            )
            yield Figure(f"  raised, then folded for one bet, of {rivers:,}", 100 * folded, most=1)
