"""What a line of play is worth: how the others will answer it, and how the hand then fares.

Chances and equities are thousandths, and amounts are thousandths of a big blind (mbb). A value is
what the line gains over folding.
"""

from collections import namedtuple

from micropython import const

from holdem.players.coach.amounts import mbb, part_of
from holdem.players.coach.showdown import Showdown
from holdem.players.odds.chances import thousandths
from holdem.poker.actions import CALL, CHECK, FOLD, PREFLOP, RAISE, RIVER
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.coach.profiles import Profiles
    from holdem.players.coach.reading import Holdings
    from holdem.players.coach.showdown import Entrant
    from holdem.players.coach.situation import Situation
    from holdem.players.view import View

Line = namedtuple(
    "Line",
    (
        "total",  # his bet in the round
        "value",
        "pot",  # that he plays for, if anybody stays
        "equity",  # in that pot
        "fair_share",  # the equity of an average hand among those who stay
        "pot_odds",  # his chips over that pot
        "risk_premium",  # the equity that the prizes add to the pot odds
        "all_fold",
        "any_wagers",
    ),
)

# Bets are still to come, in which a strong hand wins more than its equity and a weak one less.
_REALISED_BY_STRENGTH = const((700, 900, 600))  # by street: from the worst hand to the best
_REALISED_BY_POSITION = const(50)
_REALISED_BY_A_DRAW = const(1050)  # at least
_GOOD_DRAW = const(8)  # outs
_BETS_TO_COME = const((3, 2, 1))  # at limit, by street, in big bets


def is_ahead(line: Line) -> bool:
    """Of those who stay, on average."""
    return bool(line.equity >= line.fair_share)


class Lines:
    def __init__(
        self, view: "View", situation: "Situation", profiles: "Profiles", holdings: "Holdings"
    ) -> None:
        self._view, self._situation, self._profiles = view, situation, profiles
        self._betting, self.holdings = view.betting, holdings
        self._showdown = Showdown(view.betting, holdings.correlation)

    def line(self, total: int) -> "Generator[None, None, Line]":
        """Of making his bet in the round that total: by a check, a call or a wager."""
        betting = self._betting
        seat = betting.turn
        reached = max(betting.bets[seat], min(total, self._view.at_stake))
        chips = reached - betting.bets[seat]
        after = self._situation.copy()
        after.note(seat, RAISE if total > betting.to_match else CALL if chips else CHECK, chips)
        staying, calling, wagering = yield from self._answers(after)

        yield None
        pot, equity, all_fold = self._showdown.outcome(reached, staying)
        likeliest = max([(chance, betting.stacks[each], each) for each, chance, _ in staying])[2]
        premium = yield from self._risk_premium(likeliest, chips)
        yield None
        value, nobody_wagers = self._value(reached, calling, premium), 1000
        for _, chance, _ in wagering:
            nobody_wagers = nobody_wagers * (1000 - chance) // 1000
        if nobody_wagers < 1000:
            raised = yield from self._if_wagered_at(reached, after.pot, calling, wagering)
            value = part_of(value, nobody_wagers) + part_of(raised, 1000 - nobody_wagers)
        fair_share = 1_000_000 // (1000 + _expected(staying, all_fold))
        pot_odds = thousandths(mbb(chips, betting.big_blind), pot)
        return Line(
            total, value, pot, equity, fair_share, pot_odds, premium, all_fold, 1000 - nobody_wagers
        )

    def _answers(
        self, after: "Situation"
    ) -> "Generator[None, None, tuple[list[Entrant], list[Entrant], list[Entrant]]]":
        """Each rival as one who does not fold; who calls, if he does not wager; who wagers."""
        staying, calling, wagering = [], [], []
        for seat in self._view.rivals:
            if not after.to_act[seat]:
                staying.append((seat, 1000, self.holdings.against(seat)[1]))
                calling.append(staying[-1])
                continue
            yield None
            folds, wagers = self._profiles.chances(after, seat)
            calls = [1000 - fold - wager for fold, wager in zip(folds, wagers)]
            call, if_called = self.holdings.against(seat, calls)
            wager, if_raised = self.holdings.against(seat, wagers)
            stay = max(1, call + wager) if any(folds) else 1000
            equity = (call * if_called + wager * if_raised) // max(1, call + wager)
            staying.append((seat, stay, equity))
            calling.append((seat, thousandths(stay - wager, 1000 - wager), if_called))
            wagering.append((seat, wager, if_raised))
            if 2 * stay > 1000:  # the next player answers what this one most likely did
                after.note(seat, CALL if after.owed(seat) else CHECK, after.owed(seat))
            elif sum(after.live) > 2:
                after.note(seat, FOLD, 0)
        return staying, calling, wagering

    def _if_wagered_at(
        self, total: int, pot: int, calling: "list[Entrant]", wagering: "list[Entrant]"
    ) -> "Generator[None, None, int]":
        """The better of folding and calling, when the likeliest to do so bets or raises."""
        betting = self._betting
        seat = betting.turn
        _, rival, equity = max([(chance, each, equity) for each, chance, equity in wagering])
        step = betting.fixed_bet() if betting.form == LIMIT else max(2 * total, pot * 2 // 3)
        reach = min([betting.bets[each] + betting.stacks[each] for each in (seat, rival)])
        raised = max(total, min(total + step, reach))
        entrants = [
            (each, 1000, equity) if each == rival else (each, chance // 2, theirs)
            for each, chance, theirs in calling
        ]
        premium = yield from self._risk_premium(rival, raised - betting.bets[seat])
        yield None
        lost = mbb(total - betting.bets[seat], betting.big_blind)
        return max(-lost, self._value(raised, entrants, premium))

    def _risk_premium(self, rival: int, chips: int) -> "Generator[None, None, int]":
        if not (chips and self._view.stakes.matter):
            return 0
        yield None
        return self._view.stakes.risk_premium(self._view.seat, rival, chips)

    def _value(self, total: int, entrants: "list[Entrant]", premium: int) -> int:
        """If the round ends at that total."""
        betting = self._betting
        pot, equity, all_fold = self._showdown.outcome(total, entrants)
        strength = min(1000, equity * (1000 + _expected(entrants, all_fold)) // 2000)
        realised = equity * self._realised(total, pot, strength) // 1000
        if_called = part_of(pot, realised - premium)
        if_called -= mbb(total - betting.bets[betting.turn], betting.big_blind)
        return part_of(self._showdown.pot_now, all_fold) + part_of(if_called, 1000 - all_fold)

    def _realised(self, total: int, pot: int, strength: int) -> int:
        """The part of his equity that he can expect to win. `strength` is 500 for a fair share."""
        betting, view = self._betting, self._view
        street, left = betting.street, max(0, view.at_stake - total)
        if street == RIVER or betting.frozen:
            return 1000
        if betting.form == LIMIT:
            left = min(left, 2 * betting.big_blind * _BETS_TO_COME[street])
        realised: int = 1000 + _REALISED_BY_STRENGTH[street] * (strength - 500) // 1000
        realised += _REALISED_BY_POSITION if view.acts_last else -_REALISED_BY_POSITION
        if street != PREFLOP and self.holdings.outs >= _GOOD_DRAW:
            realised = max(realised, _REALISED_BY_A_DRAW)
        depth = thousandths(min(mbb(left, betting.big_blind), pot), pot)
        return 1000 + (realised - 1000) * depth // 1000


def _expected(entrants: "list[Entrant]", all_fold: int) -> int:
    """How many stay if any does, in thousandths."""
    return max(1000, thousandths(sum([chance for _, chance, _ in entrants]), 1000 - all_fold))
