"""A hand's equity in every pot, from its equity against each rival alone and his chance of staying.

Chances and equities are thousandths, and amounts are mbb.
"""

from micropython import const

from holdem.players.coach.amounts import mbb, part_of
from holdem.players.odds.chances import thousandths

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.poker.betting import Betting

    Entrant = tuple[int, int, int]  # his seat, the chance that he stays, and our equity if he does

_MOST_CORRELATION = const(800)


class Showdown:
    """For the player to act.

    A board on which he beats one rival is one on which he tends to beat the next. `correlation` is
    how strongly that holds for a hand with no equity to speak of; it fades for a sure thing.
    """

    def __init__(self, betting: "Betting", correlation: int) -> None:
        self._betting, self._correlation = betting, correlation
        self._paid = [mbb(chips, betting.big_blind) for chips in betting.paid]
        self.pot_now = sum(self._paid)

    def outcome(self, total: int, entrants: "list[Entrant]") -> tuple[int, int, int]:
        """When the round ends at that total: the pot that he plays for and his equity in it, if
        anybody stays; and the chance that nobody does."""
        all_fold = 1000
        for _, chance, _ in entrants:
            all_fold = all_fold * (1000 - chance) // 1000
        contested = max(1, 1000 - all_fold)
        pot = won = 0
        for chips, calls in self._pots(total, [seat for seat, _, _ in entrants]):
            size, share = self._one_pot(chips, calls, [e for e in entrants if e[0] in calls])
            unopposed = part_of(chips, 1000 - contested)
            pot, won = pot + size - unopposed, won + share - unopposed
        equity = min(1000, thousandths(max(0, won), pot))
        return pot // contested * 1000 + pot % contested * 1000 // contested, equity, all_fold

    def _pots(self, total: int, rivals: list[int]) -> list[tuple[int, dict[int, int]]]:
        """Each as the chips that are in it, and what each rival who can win it would add."""
        betting, paid = self._betting, self._paid[:]
        most = paid[betting.turn] = self._paid_at(betting.turn, total)
        if_in = {seat: self._paid_at(seat, total) for seat in rivals}
        if not betting.rules.side_pots:
            calls = {seat: if_in[seat] - paid[seat] for seat in rivals}
            over = [
                max(0, betting.bets[seat] - total) for seat in rivals if betting.to_match > total
            ]
            return [(sum(paid) - mbb(sum(over), betting.big_blind), calls)]
        pots, floor = [], 0
        for top in sorted({min(most, chips) for chips in if_in.values()}):
            calls = {
                seat: top - min(top, max(floor, paid[seat]))
                for seat in rivals
                if if_in[seat] >= top
            }
            pots.append((sum([max(0, min(chips, top) - floor) for chips in paid]), calls))
            floor = top
        return pots

    def _paid_at(self, seat: int, total: int) -> int:
        betting = self._betting
        more = max(0, min(total - betting.bets[seat], betting.stacks[seat]))
        return mbb(betting.paid[seat] + more, betting.big_blind)

    def _one_pot(
        self, chips: int, calls: dict[int, int], entrants: "list[Entrant]"
    ) -> tuple[int, int]:
        """What it will hold on average, and how much of that he wins."""
        size, won = chips, chips
        unbeaten, beaten = 1000, 0  # his chance so far, and how many he has then beaten
        for seat, chance, equity in entrants:
            link = min(_MOST_CORRELATION, self._correlation * (1000 - equity) // 1000)
            pull = beaten * link // 1000
            equity += (1000 - equity) * pull // (1000 - link + pull)
            beats = chance * equity // 1000
            survives = 1000 - chance + beats
            size += part_of(calls[seat], chance)
            won = part_of(won, survives) + part_of(part_of(calls[seat], beats), unbeaten)
            unbeaten, beaten = unbeaten * survives // 1000, beaten + thousandths(beats, survives)
        return size, won
