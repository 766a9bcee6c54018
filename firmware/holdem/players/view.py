"""What a computer is shown."""

from micropython import const

from holdem.players.odds.chances import clamp, thousandths
from holdem.players.odds.icm import Stakes
from holdem.players.odds.pot_odds import pot_after_call
from holdem.poker.actions import CALL, CHECK, FOLD
from holdem.poker.seats import leftwards

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.poker.hand import Hand

    Move = tuple[str, int]  # the action, and for a wager its total in the round

_MOST_POTS = const(200_000)  # in thousandths: more would not leave products small


class View:
    """What everybody at the table knows, from the seat of the player to act.

    `prizes` are a tournament's, from first place down, and `regard` is how far he heeds them.
    """

    def __init__(self, hand: "Hand", prizes: tuple[int, ...] = (), regard: int = 1000) -> None:
        self.betting = betting = hand.betting
        seat, bets, stacks = betting.turn, betting.bets, betting.stacks
        self.seat, self.big_seat, self.board = seat, hand.big_seat, hand.board()
        self.rivals = leftwards(seat, betting.live)[:-1]
        # He who has put in the most, or of those the richest.
        self.main_rival = max([(betting.paid[each], stacks[each], each) for each in self.rivals])[2]
        self.acts_last = hand.acting_order()[-1] == seat
        deepest = max([bets[rival] + stacks[rival] for rival in self.rivals])
        self.at_stake = min(bets[seat] + stacks[seat], deepest)  # the most he can lose this round
        self.options = options = betting.options()
        self.price = options.get(CALL, 0)
        self.pot = pot_after_call(betting, self.price)
        self.stay = CALL if CALL in options else CHECK
        self.give_up = FOLD if self.price else self.stay  # nobody folds for free
        self.stakes = Stakes(betting, prizes, regard)
        self._needed = 0

    def in_pots(self, chips: int) -> int:
        """In thousandths of the pot after a call, which is the unit of every value."""
        return clamp(-_MOST_POTS, thousandths(chips, self.pot), _MOST_POTS)

    def needed(self) -> int:
        """The equity at which a call breaks even, with the prizes allowed for; 0 if it is free."""
        if self.price and not self._needed:
            premium = self.stakes.risk_premium(self.seat, self.main_rival, self.price)
            self._needed = min(1000, self.in_pots(self.price) + premium)
        return self._needed

    def premiums(self, rival: int, total: int) -> "Generator[None, None, tuple[int, int]]":
        """The risk premiums, his own and that rival's, if both put in that total for the round.

        Each is a slice of work.
        """
        stakes, bets, seat = self.stakes, self.betting.bets, self.seat
        if not stakes.matter:
            return 0, 0
        yield None
        own = stakes.risk_premium(seat, rival, total - bets[seat])
        yield None
        total = min(total, bets[seat] + self.betting.stacks[seat])
        his = stakes.risk_premium(rival, seat, max(0, total - bets[rival]))
        yield None
        return own, his
