"""The betting of one hand: whose turn it is, what is legal, and what it costs.

This is the one source of legality, and all of it is public knowledge: it holds no card.
The *level* is what each player must have put in during this round.
"""

from holdem.poker.actions import (
    BACK,
    BET,
    CALL,
    CHECK,
    FOLD,
    POST,
    PREFLOP,
    RAISE,
    TURN,
    Log,
)
from holdem.poker.rules import LIMIT, POT_LIMIT, Rules
from holdem.poker.seats import SEATS, leftwards

NOT_YET = -1


class Betting:
    SAVED = (
        "big_blind",
        "stacks",
        "bets",
        "paid",
        "live",
        "acted_at",
        "street",
        "turn",
        "level",
        "full_level",
        "least_raise",
        "wagers",
        "frozen",
        "aggressor",
    )

    def __init__(self, rules: Rules, form: str, big_blind: int, stacks: list[int]) -> None:
        self.rules, self.form, self.big_blind = rules, form, big_blind
        self.stacks = stacks[:]
        self.live = [1 if chips else 0 for chips in stacks]  # dealt in, and not folded
        self.paid = [0] * 8  # in the whole hand, this round included
        self.street = PREFLOP
        self.turn = 0
        self.frozen = False  # somebody is all in, under rules with no side pots
        self.aggressor = 0  # the last to bet or raise
        self.log = Log()
        self._clear_round()
        if not rules.free_check:
            self.level = self.full_level = big_blind
            self.wagers = 1

    def _clear_round(self) -> None:
        self.bets = [0] * 8
        self.acted_at = [NOT_YET] * 8  # the level after each seat's last action
        self.level = 0
        self.full_level = 0  # the level after the last wager that was not a short all-in
        self.least_raise = self.big_blind
        self.wagers = 0

    def pot(self) -> int:
        return sum(self.paid)

    def unit(self) -> int:
        """The size of a bet at fixed limit."""
        return self.big_blind if self.street < TURN else 2 * self.big_blind

    def owed(self, seat: int) -> int:
        level = self.level
        if self._alone_with_chips(seat):
            most_in = max([self.bets[s] for s in SEATS if self.live[s] and s != seat])
            level = min(level, most_in)
        return max(0, level - self.bets[seat])

    def options(self) -> dict[str, int]:
        """Each legal action and what it takes from the stack; the least, if the size is free."""
        seat = self.turn
        if not seat:
            return {}
        owed, stack, bet = self.owed(seat), self.stacks[seat], self.bets[seat]
        calling = self.level if self.rules.free_check else owed
        options = {FOLD: 0, CALL if calling else CHECK: min(owed, stack)}
        least = self.wager_range()[0]
        if least:
            options[RAISE if self.level else BET] = least - bet
            double = 2 * self.unit() - bet
            if self.rules.double_open and not self.level and double <= stack:
                options[RAISE] = double
        return options

    def wager_range(self) -> tuple[int, int]:
        """The least and most that a bet or raise may total now; (0, 0) if none is legal."""
        seat = self.turn
        everything = self.bets[seat] + self.stacks[seat]
        if not seat or not self._may_wager(seat, everything):
            return 0, 0
        if self.form == LIMIT:
            least = most = self.full_level + self.unit()
        else:
            least = self.level + self.least_raise
            most = max(least, self.pot_share(1, 1)) if self.form == POT_LIMIT else everything
        if least > everything and not self.rules.side_pots:
            return 0, 0
        return min(least, everything), min(most, everything)

    def pot_share(self, parts: int, of: int) -> int:
        """The total of a raise by that fraction of the pot after the call."""
        return self.level + (self.pot() + self.owed(self.turn)) * parts // of

    def post(self, seat: int, blind: int) -> None:
        self._put_in(seat, POST, min(blind, self.stacks[seat]))

    def open(self, after: int) -> None:
        """Begin the first round, once the blinds are in."""
        if not self.rules.side_pots:
            all_in = [self.bets[s] for s in SEATS if self.live[s] and not self.stacks[s]]
            if all_in:
                self._freeze(min(all_in))
        self._pass_turn(after)

    def next_round(self, after: int) -> None:
        self.street += 1
        self._clear_round()
        if self.rules.river_bettor_shows:
            self.aggressor = 0
        if not self.frozen:
            self._pass_turn(after)

    def act(self, action: str, total: int = 0) -> int:
        """Returns the cost. `total` sizes a wager at pot-limit and no-limit; 0 is the least."""
        seat, options = self.turn, self.options()
        if action not in options:
            raise ValueError(f"{action} is not legal now")
        cost = options[action]
        if action in (BET, RAISE):
            if total and self.form != LIMIT:
                self.check_total(total)
                cost = total - self.bets[seat]
            self._raise_level(seat, self.bets[seat] + cost)
        elif action == FOLD:
            self.live[seat] = 0
        self._put_in(seat, action, cost)
        if not self.stacks[seat] and not self.rules.side_pots:
            self._freeze(self.bets[seat])
        self.acted_at[seat] = self.level
        self._pass_turn(seat)
        return cost

    def check_total(self, total: int) -> None:
        least, most = self.wager_range()
        if not least:
            raise ValueError("no bet or raise is legal now")
        if type(total) is not int or not least <= total <= most:
            raise ValueError(f"{repr(total)} is not a legal total: the range is {least} to {most}")

    def _alone_with_chips(self, seat: int) -> bool:
        return self.rules.side_pots and not self._rival_can_pass(seat, 0)

    def _rival_can_pass(self, seat: int, level: int) -> bool:
        """Whether an opponent who still has chips could put in more than `level`."""
        live, stacks, bets = self.live, self.stacks, self.bets
        for other in SEATS:  # noqa: SIM110 - every key comes here, and a generator allocates
            if (
                live[other]
                and stacks[other]
                and other != seat
                and bets[other] + stacks[other] > level
            ):
                return True
        return False

    def _may_wager(self, seat: int, everything: int) -> bool:
        if not self.rules.side_pots:
            return not self.frozen
        level, acted_at = self.level, self.acted_at[seat]
        if self.form == LIMIT:
            if 0 < self.rules.raise_cap < self.wagers:
                return False
            reopened = self.full_level > acted_at
        else:
            reopened = acted_at == NOT_YET or level - acted_at >= self.least_raise
        return reopened and everything > level and self._rival_can_pass(seat, level)

    def _raise_level(self, seat: int, total: int) -> None:
        if self.form == LIMIT:
            full = 2 * (total - self.full_level) >= self.unit()
        else:
            full = total - self.level >= self.least_raise
        if full:
            self.least_raise = total - self.level
            self.full_level = total
            self.wagers += 1
        self.level = total
        self.aggressor = seat

    def _put_in(self, seat: int, action: str, chips: int) -> None:
        self.stacks[seat] -= chips
        self.bets[seat] += chips
        self.paid[seat] += chips
        self.log.add(self.street, seat, action, self.bets[seat])

    def _freeze(self, level: int) -> None:
        self.frozen = True
        self.level = level
        self._refund_above(level)

    def _refund_above(self, level: int) -> None:
        for seat in SEATS:
            if self.live[seat] and self.bets[seat] > level:
                self._put_in(seat, BACK, level - self.bets[seat])

    def _pass_turn(self, after: int) -> None:
        self.turn = 0
        players = leftwards(after, self.live)
        if len(players) > 1:
            for seat in players:
                unheard = self.acted_at[seat] == NOT_YET and not self._alone_with_chips(seat)
                if self.stacks[seat] and (unheard or self.owed(seat)):
                    self.turn = seat
                    return
        elif self.street == PREFLOP and self.level <= self.big_blind:
            return  # all have folded to a blind, which may be the whole pot
        if self.rules.side_pots:
            self._refund_above(sorted(self.bets)[-2])  # what nobody called
