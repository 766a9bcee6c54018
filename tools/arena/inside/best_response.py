"""A local best response: an opponent who has a copy of the program, but not its cards or dice.

He keeps a sample of hands, and asks the copy what it would have done with each. Up to the flop he
only calls. On the turn and river he takes whatever pays most if the hand were then checked down.
"""

import json

from arena.inside.players import Player, Shipped, decide, give_up, stay, wager
from holdem.game.game import dump_table
from holdem.game.restoring import restore_table
from holdem.players.computers import Computers
from holdem.players.equity import Equity
from holdem.players.starting_hands import HANDS
from holdem.poker.actions import CALL, FOLD, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from arena.inside.players import Move
    from holdem.poker.hand import Hand
    from holdem.poker.table import Table

_EVERY = 4  # of the table of starting hands
_FEWEST = 4
_TRIALS = 100


class BestResponse(Player):
    def __init__(self, rival: Shipped) -> None:
        self._rival = rival

    def begin(self, seed: bytes, newcomers: list[int]) -> None:
        super().begin(seed, newcomers)
        places = range(2 * self.dice.below(_EVERY), len(HANDS), 2 * _EVERY)
        self._sample = [list(HANDS[at : at + 2]) for at in places]

    def watch(self, hand: "Hand", action: str) -> None:
        if action != FOLD:
            asked = self._ask(hand)
            alike = [hole for hole, answer in asked if answer == action]
            if len(alike) >= _FEWEST:
                self._sample = alike

    def choose(self, table: "Table", hand: "Hand") -> "Move":
        betting = hand.betting
        if betting.street < TURN:
            return stay(hand)
        seat, pot, price = betting.turn, betting.pot(), betting.options().get(CALL, 0)
        calling = self._share(hand, seat, self._possible(hand, seat)) * (pot + price) - price
        best, move = (calling, stay(hand)) if calling >= 0 else (0, give_up(hand))
        if betting.wager_range()[0]:
            imagined = restore_table(json.loads(json.dumps(dump_table(table))))
            assert imagined.hand
            cost = imagined.hand.betting.act(*wager(hand))
            asked = self._ask(imagined.hand)
            stayers = [hole for hole, answer in asked if answer != FOLD]
            stays = len(stayers) / max(1, len(asked))
            called = self._share(hand, seat, stayers) * (pot + 2 * cost - price) - cost
            if (1 - stays) * pot + stays * called > best:
                return wager(hand)
        return move

    def _possible(self, hand: "Hand", seat: int) -> list[list[int]]:
        known = hand.cards(seat)
        return [hole for hole in self._sample if hole[0] not in known and hole[1] not in known]

    def _share(self, hand: "Hand", seat: int, holes: list[list[int]]) -> float:
        pairs = bytes([card for hole in holes for card in hole])
        equity = Equity(hand.holes[seat], hand.board(), 1, self.dice.byte(), [pairs])
        equity.run(500)
        return equity.share() / 1000

    def _ask(self, hand: "Hand") -> list[tuple[list[int], str]]:
        """What the player to act would do with each hand of the sample."""
        copy, seat = Computers(), hand.betting.turn
        copy.counts, copy.styles = self._rival.computers.counts, self._rival.computers.styles
        real, answers = hand.holes[seat], []
        for hole in self._possible(hand, 3 - seat):
            hand.holes[seat], copy.seed = hole, str(self.dice.byte())
            answers.append((hole, decide(copy, hand, self._rival.level, _TRIALS)[0]))
        hand.holes[seat] = real
        return answers
