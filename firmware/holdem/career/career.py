"""The bankroll and the lifetime record. Only `buy_in` and `finish` move money."""

from micropython import const

from holdem.career import rates
from holdem.career.cast import CAST
from holdem.career.rooms import LAST, room
from holdem.fields import COUNT, list_of, require, restore, whole
from holdem.players.reading.counts import BLANK, COUNTS
from holdem.poker.evaluator import score

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

FORFEITED = const(0)  # in place of a place
_MOST_MONEY = const(999_999_999)
_POINTS = const(48)  # of the graph, which then drops every other one
_BEST_KEPT = const(3)


def is_five(cards: "Any") -> bool:
    return list_of(whole(0, 51), 5, 5)(cards) and len(set(cards)) == 5


BEST_HANDS = list_of(is_five, _BEST_KEPT)  # the check of a saved list of them


def best_hands(kept: list[list[int]], more: list[list[int]]) -> list[list[int]]:
    """The few best of both, the best first, and the older of equals."""
    best = kept[:]
    for five in more:
        best.insert(len([other for other in best if score(other) >= score(five)]), five)
    return best[:_BEST_KEPT]


class Career:
    SAVED = {
        "changes": COUNT,
        "bankroll": COUNT,
        "peak": COUNT,
        "playing": whole(0, LAST),
        "paused": lambda play: play is None or type(play) is dict,
        "places": list_of(list_of(COUNT, 8, 8), LAST, LAST),
        "title_at": COUNT,
        "graph": list_of(COUNT, _POINTS, 1),
        "every": whole(1, 1 << 28),
        "best": BEST_HANDS,
        "hands": COUNT,
        "tally": rates.TALLY,
        "above": list_of(COUNT, len(CAST), len(CAST)),
        "below": list_of(COUNT, len(CAST), len(CAST)),
        "habits": list_of(COUNTS, 2, 2),
    }

    def __init__(self) -> None:
        self.changes = 0  # it only ever rises, so of two copies the later one is known
        self.filed = 0  # how many of those its own file has
        self.trouble = ""  # met in loading it, which the lobby shows until the next buy-in
        self._begin()

    def _begin(self) -> None:
        self.bankroll = self.peak = 0
        self.playing = 0  # the room of the tournament that he has bought into, until it is settled
        self.paused: Any = None  # that tournament as a snapshot, while it is set aside
        self.places = [[0] * 8 for _ in range(LAST)]  # for each room, how often he took each place
        self.title_at = 0  # the tournament with which he first won the last room
        self.graph = [0]  # the bankroll at the start, and after every so many tournaments
        self.every = 1
        self.best: list[list[int]] = []  # fives that he showed, the best first
        self.hands = 0
        self.tally = rates.blank()
        self.above = [0] * len(CAST)  # how often he has finished above each member
        self.below = [0] * len(CAST)
        self.habits = [BLANK] * 2  # what the cast has seen of him: at big bets, at limit

    def erase(self) -> None:
        self._begin()
        self.changes += 1

    def finished(self) -> int:
        return sum([sum(counts) for counts in self.places])

    def wins(self, number: int) -> int:
        return self.places[number - 1][1]

    def is_open(self, number: int) -> bool:
        return number == 1 or self.wins(number - 1) > 0

    def why_not(self, number: int) -> str:
        """Why he cannot enter that room now, or nothing if he can."""
        if self.playing:
            return "Finish this tournament first"
        if not self.is_open(number):
            return f"Win the {room(number - 1).name} first"
        short = room(number).buy_in - self.bankroll
        return f"You need ${short:,} more" if short > 0 else ""

    def best_room(self) -> int:
        """The highest that he can enter."""
        return max([1] + [number for number in range(1, LAST + 1) if not self.why_not(number)])

    def buy_in(self, number: int, waived: bool = False) -> None:
        if not waived:
            if reason := self.why_not(number):
                raise ValueError(reason)
            self.bankroll -= room(number).buy_in
        self.playing, self.trouble = number, ""
        self.changes += 1

    def set_paused(self, play: "Any") -> None:
        """Keep the snapshot of his tournament, or with None let go of it as he goes back."""
        self.paused = play
        self.changes += 1

    def finish(self, place: int, prize: int) -> None:
        """Settle the tournament that he is playing."""
        number, self.playing, self.paused = self.playing, 0, None
        self.bankroll = min(self.bankroll + prize, _MOST_MONEY)
        self.peak = max(self.peak, self.bankroll)
        self.places[number - 1][place] += 1
        if number == LAST and place == 1 and not self.title_at:
            self.title_at = self.finished()
        if self.finished() % self.every == 0:
            self.graph.append(self.bankroll)
        if len(self.graph) > _POINTS:
            self.graph, self.every = self.graph[::2], 2 * self.every
        self.changes += 1

    def line(self) -> list[tuple[int, int]]:
        """(tournaments finished, bankroll), from the start until now."""
        points = [(at * self.every, money) for at, money in enumerate(self.graph)]
        if points[-1][0] < self.finished():
            staked = room(self.playing).buy_in if self.playing else 0
            points.append((self.finished(), self.bankroll + staked))
        return points


def restore_career(saved: "Any") -> Career:
    career: Career = restore(Career(), saved)
    require(len(career.graph) == career.finished() // career.every + 1, "graph")
    require(career.playing or not career.paused, "tournament")
    return career
