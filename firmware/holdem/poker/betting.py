"""The betting of one hand: whose turn it is, what is legal, and what it costs.

This is the one source of legality, and all of it is public knowledge: it holds no card.
`to_match` is what each player must have bet in this round to stay in.
"""

from holdem.fields import COUNT, FLAG, per_seat, whole
from holdem.poker.actions import BET, CALL, CHECK, FOLD, PREFLOP, RAISE, RIVER, TURN
from holdem.poker.events import ANTE, BACK, Log
from holdem.poker.rules import CHIPS, LIMIT, MOST_CHIPS, POT_LIMIT, Rules
from holdem.poker.seats import SEATS, leftwards

NOT_YET = -1


class Betting:
    SAVED = {
        "big_blind": whole(1, MOST_CHIPS),
        "ante": CHIPS,
        "stacks": per_seat(CHIPS),
        "bets": per_seat(CHIPS),
        "paid": per_seat(CHIPS),
        "live": per_seat(whole(0, 1)),
        "acted_at": per_seat(whole(NOT_YET, MOST_CHIPS)),
        "street": whole(PREFLOP, RIVER),
        "turn": whole(0, 7),
        "to_match": CHIPS,
        "last_full": CHIPS,
        "least_raise": whole(1, MOST_CHIPS),
        "wagers": COUNT,
        "frozen": FLAG,
        "aggressor": whole(0, 7),
    }

    def __init__(self, rules: Rules, form: str, big_blind: int, stacks: list[int]) -> None:
        self.rules, self.form, self.big_blind = rules, form, big_blind
        self.ante = 0
        self.stacks = stacks[:]
        self.live = [1 if chips else 0 for chips in stacks]  # dealt in, and not folded
        self.paid = [0] * 8  # in the whole hand, this round included
        self.street = PREFLOP
        self.turn = 0
        self.frozen = False  # somebody is all in, under rules with no side pots
        self.aggressor = 0  # the last to bet or raise
        self.log = Log(stacks[:], [])
        self._clear_round()
        if not rules.free_check:
            self.to_match = self.last_full = big_blind
            self.wagers = 1

    def _clear_round(self) -> None:
        self.bets = [0] * 8
        self.acted_at = [NOT_YET] * 8  # what was to match after each seat's last action
        self.to_match = 0
        self.last_full = 0  # what was to match after the last wager that was not a short all-in
        self.least_raise = self.big_blind
        self.wagers = 0

    def pot(self) -> int:
        return sum(self.paid)

    def fixed_bet(self) -> int:
        """The size of a bet at fixed limit."""
        return self.big_blind if self.street < TURN else 2 * self.big_blind

    def owed(self, seat: int) -> int:
        to_match = self.to_match
        if self._alone_with_chips(seat):
            most_in = max([self.bets[s] for s in SEATS if self.live[s] and s != seat])
            to_match = min(to_match, most_in)
        return max(0, to_match - self.bets[seat])

    def options(self) -> dict[str, int]:
        """Each legal action and what it takes from the stack; the least, if the size is free."""
        seat = self.turn
        if not seat:
            return {}
        owed, stack, bet = self.owed(seat), self.stacks[seat], self.bets[seat]
        calling = self.to_match if self.rules.free_check else owed
        options = {FOLD: 0, CALL if calling else CHECK: min(owed, stack)}
        least = self.wager_range()[0]
        if least:
            options[RAISE if self.to_match else BET] = least - bet
            double = 2 * self.fixed_bet() - bet
            if self.rules.double_open and not self.to_match and double <= stack:
                options[RAISE] = double
        return options

    def wager_range(self) -> tuple[int, int]:
        """The least and most that a bet or raise may total now; (0, 0) if none is legal."""
        seat = self.turn
        everything = self.bets[seat] + self.stacks[seat]
        if not seat or self.why_no_wager():
            return 0, 0
        if self.form == LIMIT:
            least = most = self.last_full + self.fixed_bet()
        else:
            least = self.to_match + self.least_raise
            most = max(least, self.pot_share(1, 1)) if self.form == POT_LIMIT else everything
        return min(least, everything), min(most, everything)

    def why_no_wager(self) -> str:
        """Why the player to act may neither bet nor raise, or nothing if he may."""
        seat, to_match = self.turn, self.to_match
        everything = self.bets[seat] + self.stacks[seat]
        if not self.rules.side_pots:
            if self.frozen:
                return "An all-in ends the betting"
            return "Too few chips for it" if everything < self.last_full + self.fixed_bet() else ""
        if everything <= to_match:
            return "A call takes all you have"
        if not self._rival_can_pass(seat, to_match):
            return "Nobody could call more"
        acted_at = self.acted_at[seat]
        if self.form == LIMIT:
            if 0 < self.rules.raise_cap < self.wagers:
                return f"{self.rules.raise_cap} raises is the most"
            reopened = self.last_full > acted_at
        else:
            reopened = acted_at == NOT_YET or to_match - acted_at >= self.least_raise
        return "" if reopened else "The all-in was no full raise"

    def pot_share(self, parts: int, of: int) -> int:
        """The total of a raise by that fraction of the pot after the call."""
        return self.to_match + (self.pot() + self.owed(self.turn)) * parts // of

    def post_antes(self, ante: int, after: int) -> None:
        """They are in the pot, but are no bet and no credit towards a call."""
        self.ante = ante
        matched = min(ante, sorted(self.stacks)[-2])  # nobody pays what no other player could
        for seat in leftwards(after, self.live):
            self._pay(seat, ANTE, min(matched, self.stacks[seat]))

    def post(self, seat: int, kind: str, blind: int) -> None:
        if self.stacks[seat]:  # the ante may have taken his last chip
            self._put_in(seat, kind, min(blind, self.stacks[seat]))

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
            self._raise_to(seat, self.bets[seat] + cost)
        elif action == FOLD:
            self.live[seat] = 0
        self._put_in(seat, action, cost)
        if not self.stacks[seat] and not self.rules.side_pots:
            self._freeze(self.bets[seat])
        self.acted_at[seat] = self.to_match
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

    def _rival_can_pass(self, seat: int, to_match: int) -> bool:
        """Whether an opponent who still has chips could bet more than that."""
        live, stacks, bets = self.live, self.stacks, self.bets
        for other in SEATS:  # noqa: SIM110 - every key comes here, and a generator allocates
            if (
                live[other]
                and stacks[other]
                and other != seat
                and bets[other] + stacks[other] > to_match
            ):
                return True
        return False

    def _raise_to(self, seat: int, total: int) -> None:
        if self.form == LIMIT:
            full = 2 * (total - self.last_full) >= self.fixed_bet()
        else:
            full = total - self.to_match >= self.least_raise
        if full:
            self.least_raise = total - self.to_match
            self.last_full = total
            self.wagers += 1
        self.to_match = total
        self.aggressor = seat

    def _put_in(self, seat: int, kind: str, chips: int) -> None:
        self.bets[seat] += chips
        self._pay(seat, kind, chips)

    def _pay(self, seat: int, kind: str, chips: int) -> None:
        self.stacks[seat] -= chips
        self.paid[seat] += chips
        self.log.add(self.street, seat, kind, chips)

    def _freeze(self, to_match: int) -> None:
        self.frozen = True
        self.to_match = to_match
        self._refund_above(to_match)

    def _refund_above(self, to_match: int) -> None:
        for seat in SEATS:
            if self.live[seat] and self.bets[seat] > to_match:
                self._put_in(seat, BACK, to_match - self.bets[seat])

    def _pass_turn(self, after: int) -> None:
        self.turn = 0
        players = leftwards(after, self.live)
        if len(players) > 1:
            for seat in players:
                unheard = self.acted_at[seat] == NOT_YET and not self._alone_with_chips(seat)
                if self.stacks[seat] and (unheard or self.owed(seat)):
                    self.turn = seat
                    return
        elif self.street == PREFLOP and self.to_match <= self.big_blind:
            return  # all have folded to a blind, which may be the whole pot
        if self.rules.side_pots:
            self._refund_above(sorted(self.bets)[-2])  # what nobody called
