"""One hand from the deal to the payout: the cards, the streets and the showdown."""

from holdem.fields import list_of, per_seat, whole
from holdem.poker.actions import BOARD_SIZES, RIVER
from holdem.poker.betting import Betting
from holdem.poker.evaluator import best_five, score
from holdem.poker.events import BIG_BLIND, NEWCOMER_BLIND, SMALL_BLIND
from holdem.poker.pots import layers, shares
from holdem.poker.rules import CHIPS
from holdem.poker.seats import leftwards

# What the hand waits for: betting.act(), next_street(), show(), pay_out(), or nothing.
BETTING, DEALING, SHOWDOWN, PAYOUT, OVER = "betting", "dealing", "showdown", "payout", "over"
_CARD = whole(0, 51)


class Hand:
    SAVED = {
        "dealer": whole(1, 7),
        "small_seat": whole(0, 7),
        "big_seat": whole(1, 7),
        "holes": per_seat(list_of(_CARD, 2)),
        "full_board": list_of(_CARD, 5, 5),
        "fives": per_seat(list_of(_CARD, 5)),
        "won": per_seat(CHIPS),
    }

    def __init__(
        self,
        betting: Betting,
        positions: tuple[int, int, int],
        holes: list[list[int]],
        full_board: list[int],
    ) -> None:
        self.betting = betting
        self.dealer, self.small_seat, self.big_seat = positions
        self.holes = holes  # by seat; empty for a seat that was not dealt in
        self.full_board = full_board  # face-down cards included
        self.fives: list[list[int]] = [[] for _ in range(8)]  # what each seat has shown
        self.won = [0] * 8

    def post_blinds(self, small_blind: int, newcomers: "list[int] | tuple[()]" = ()) -> None:
        betting = self.betting
        for seat in leftwards((self.small_seat or self.big_seat) - 1, betting.live):
            if seat == self.big_seat:
                betting.post(seat, BIG_BLIND, betting.big_blind)
            elif seat in newcomers:
                betting.post(seat, NEWCOMER_BLIND, betting.big_blind)
            elif seat == self.small_seat:
                betting.post(seat, SMALL_BLIND, small_blind)
        betting.open(self.big_seat)

    def stage(self) -> str:
        betting = self.betting
        if betting.turn:
            return BETTING
        if any(self.won):
            return OVER
        if sum(betting.live) > 1 and betting.street < RIVER:
            return DEALING
        return SHOWDOWN if self.next_to_show() else PAYOUT

    def board(self) -> list[int]:
        """The face-up cards."""
        return self.full_board[: BOARD_SIZES[self.betting.street]]

    def cards(self, seat: int) -> list[int]:
        return self.holes[seat] + self.board()

    def is_face_up(self) -> bool:
        """Whether the hands are turned up, which is done when all-ins have ended the betting."""
        betting = self.betting
        with_chips = [seat for seat in leftwards(0, betting.live) if betting.stacks[seat]]
        return betting.rules.side_pots and not betting.turn and len(with_chips) < 2

    def next_street(self) -> None:
        self.betting.next_round(self._before_opener())

    def acting_order(self) -> list[int]:
        """Of those still in, in the rounds after the first."""
        return leftwards(self._before_opener(), self.betting.live)

    def showing_order(self) -> list[int]:
        """Empty when all but one have folded."""
        aggressor = self.betting.aggressor
        order = leftwards(aggressor - 1, self.betting.live) if aggressor else self.acting_order()
        return order if len(order) > 1 else []

    def next_to_show(self) -> int:
        waiting = [seat for seat in self.showing_order() if not self.fives[seat]]
        return waiting[0] if waiting else 0

    def show(self, picked: "list[int] | None" = None) -> None:
        """The next player shows the five cards that he picked, or else his best."""
        seat = self.next_to_show()
        self.fives[seat] = best_five(picked or self.cards(seat))

    def leaders(self) -> list[int]:
        """Those with the best hand shown so far, in the order that they showed."""
        return self._best_of([seat for seat in self.showing_order() if self.fives[seat]])

    def pots(self) -> list[tuple[int, list[int]]]:
        """Each pot, the main one first, with those who can win it, from the dealer's left."""
        betting = self.betting
        players = leftwards(self.dealer, betting.live)
        if betting.rules.side_pots:
            return layers(betting.paid, players)
        return [(betting.pot(), players)]

    def pots_so_far(self) -> list[int]:
        """While the betting goes on, only an all-in closes a pot."""
        betting = self.betting
        closers = [seat for seat in leftwards(0, betting.live) if not betting.stacks[seat]]
        if not betting.rules.side_pots or not closers:
            return [betting.pot()]
        most = betting.paid.index(max(betting.paid))
        return [chips for chips, _ in layers(betting.paid, closers + [most])]

    def awards(self) -> list[tuple[int, list[int]]]:
        """Each pot, with its winners so far."""
        return [(chips, self._best_of(seats)) for chips, seats in self.pots()]

    def pay_out(self) -> None:
        for chips, winners in self.awards():
            for seat, share in zip(winners, shares(chips, len(winners))):
                self.won[seat] += share
                self.betting.stacks[seat] += share

    def opening_stack(self, seat: int) -> int:
        """Before the antes and the blinds."""
        return self.betting.stacks[seat] + self.betting.paid[seat] - self.won[seat]

    def _before_opener(self) -> int:
        return self.big_seat - 1 if self.betting.rules.big_blind_opens else self.dealer

    def _best_of(self, seats: list[int]) -> list[int]:
        if len(seats) < 2:
            return seats
        scores = [score(self.fives[seat]) if self.fives[seat] else 0 for seat in seats]
        best = max(scores)
        return [seat for seat, each in zip(seats, scores) if each == best]
