"""A local best response: an opponent who has a copy of the program, but not its cards or dice.

He keeps a sample of hands, and asks the copy what it would have done with each. Up to the flop he
only calls. On the turn and river he takes whatever pays most if the hand were then checked down.
The method is from Lisý and Bowling, "Equilibrium Approximation Quality of Current No-Limit Poker
Bots", 2017.
"""

from arena.inside.players import Player, Shipped, finished, give_up, stay, wager
from arena.inside.replay import copy_of
from holdem.players.computers import Computers
from holdem.players.odds.equity import Equity
from holdem.players.odds.starting_hands import HANDS
from holdem.poker.actions import CALL, FOLD, TURN
from holdem.poker.rules import LIMIT
from holdem.poker.shuffle import mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from holdem.players.decision import Chooser
    from holdem.players.view import Move
    from holdem.poker.hand import Hand

_SAMPLE = 40  # hands that fit the play, if there are so many among the 663
_TRIALS = 100  # of the copy's, for each hand
_QUARTERS = (1, 2, 4, 8, 1_000)  # of the pot: the sizes that he tries at no-limit


class BestResponse(Player):
    def __init__(self, rival: Shipped) -> None:
        self._rival = rival

    def begin(self, seed: bytes, newcomers: list[int]) -> None:
        super().begin(seed, newcomers)
        self._seed, self._asked = seed, 0
        # A stride with no factor in common with 663 visits every hand, strong and weak by turns.
        first = self.dice.byte() * 663 // 256
        self._untried = [2 * ((first + 410 * step) % 663) for step in range(663)]
        self._seen: list[tuple[Chooser, Move]] = []
        self._sample: list[tuple[list[int], int]] = []  # a hand, and the moves it is known to fit

    def watch(self, hand: "Hand", move: "Move") -> None:
        if move[0] != FOLD:
            self._seen.append((self._chooser(copy_of(hand)), move))

    def choose(self, hand: "Hand") -> "Move":
        betting = hand.betting
        if betting.street < TURN:
            return stay(hand)
        holes = self._likely_hands(hand)
        pot, price = betting.pot(), betting.options().get(CALL, 0)
        calling = self._share(hand, holes) * (pot + price) - price
        best, move = (calling, stay(hand)) if calling >= 0 else (0, give_up(hand))
        if not betting.wager_range()[0] or not holes:
            return move
        sizes = (0,) if betting.form == LIMIT else _QUARTERS
        for tried in sorted({wager(hand, betting.pot_share(each, 4)) for each in sizes}):
            imagined = copy_of(hand)
            cost = imagined.betting.act(*tried)
            chooser = self._chooser(imagined)
            stayers = [hole for hole in holes if self._ask(chooser, hole)[0] != FOLD]
            stays = len(stayers) / len(holes)
            called = self._share(hand, stayers) * (pot + 2 * cost - price) - cost
            worth = (1 - stays) * pot + stays * called
            if worth > best:
                best, move = worth, tried
        return move

    def _likely_hands(self, hand: "Hand") -> list[list[int]]:
        """Those of the sample that fit every move so far, topped up from the untried ones."""
        known, seen = hand.cards(hand.betting.turn), self._seen

        def fits(hole: list[int], first: int) -> bool:
            if hole[0] in known or hole[1] in known:
                return False
            return all(self._ask(chooser, hole)[0] == move[0] for chooser, move in seen[first:])

        holes = [hole for hole, checked in self._sample if fits(hole, checked)]
        while len(holes) < _SAMPLE and self._untried:
            at = self._untried.pop()
            if fits(hole := list(HANDS[at : at + 2]), 0):
                holes.append(hole)
        if not holes:  # no hand fits, so the last guess is the best that he has
            return [hole for hole, _ in self._sample if fits(hole, len(seen))]
        self._sample = [(hole, len(seen)) for hole in holes]
        return holes

    def _share(self, hand: "Hand", holes: list[list[int]]) -> float:
        pairs = bytes([card for hole in holes for card in hole])
        equity = Equity(hand.holes[hand.betting.turn], hand.board(), 1, self.dice.byte(), [pairs])
        equity.run(1_000)
        return equity.share() / 1000

    def _chooser(self, hand: "Hand") -> "Chooser":
        copy = Computers()
        copy.counts, copy.styles = self._rival.computers.counts, self._rival.computers.styles
        return finished(copy.size_up(hand, self._rival.level))

    def _ask(self, chooser: "Chooser", hole: list[int]) -> "Move":
        self._asked += 1
        dice = mix(self._seed + str(self._asked).encode())
        return finished(chooser.choose(hole, dice, _TRIALS)).move
