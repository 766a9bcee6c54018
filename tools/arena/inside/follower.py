"""A player who does what the coach says."""

from arena.inside import players
from holdem.players.coach.coach import Coach, Company
from holdem.players.coach.profiles import A_PERSON
from holdem.players.reading.counts import BLANK
from holdem.poker.actions import CALL, FOLD, RIVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from holdem.players.view import Move
    from holdem.poker.hand import Hand

STRANGERS = Company("hard", [A_PERSON] * 8, [BLANK] * 8, ())


class Follower(players.Player):
    """`company` must be set before each hand."""

    def __init__(self) -> None:
        self.company = STRANGERS
        self.river_calls: list[int] = []  # for each: its WIN, and the part of the pot that it won

    def begin(self, seed: bytes, newcomers: list[int]) -> None:
        self._coach: Coach | None = None
        self._win: int | None = None

    def choose(self, hand: "Hand") -> "Move":
        self._coach = self._coach or Coach(hand, self.company)
        advice = players.finished(self._coach.advise())
        calls = hand.betting.street == RIVER and advice.action == CALL and advice.need
        self._win = advice.win if calls else None if advice.action != FOLD else self._win
        return advice.action, advice.total

    def end(self, hand: "Hand") -> None:
        if self._coach and self._win is not None:
            seat, paid = self._coach.seat, hand.betting.paid
            played_for = sum([min(chips, paid[seat]) for chips in paid])
            self.river_calls += [self._win, min(1000, 1000 * hand.won[seat] // played_for)]
