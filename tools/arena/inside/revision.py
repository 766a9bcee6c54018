"""The computers of another git revision, which arena/revisions.py has made a package of.

They follow the hand on their own revision's engine.
"""

from arena.inside.players import Player
from arena.inside.replay import catch_up, post_forced_bets
from holdem.poker.rules import RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from holdem.players.view import Move
    from holdem.poker.hand import Hand


class Revision(Player):
    def __init__(self, level: str, package: str) -> None:
        self._level, self._package = level, package
        self.computers = self._module("players.computers").Computers()
        # Those that have no `decide` know nothing of prizes.
        self._knows_prizes = hasattr(self.computers, "decide")
        self._copy: Any = None

    def begin(self, seed: bytes, newcomers: list[int]) -> None:
        self.computers.begin_hand(seed, newcomers)
        self._copy, self._done = None, 0

    def choose(self, hand: "Hand") -> "Move":
        more = {"prizes": self.prizes} if self._knows_prizes else {}
        thoughts = self.computers.think(self._follow(hand), self._level, **more)
        move: Move = [each for each in thoughts if each][0]
        return move

    def take_style(self, seat: int, style: int) -> None:
        self.computers.styles[seat] = style

    def end(self, hand: "Hand") -> None:
        copy = self._follow(hand)
        copy.fives = hand.fives
        self.computers.observe(copy)

    def _module(self, name: str) -> "Any":
        return __import__(self._package + "." + name, None, None, ("",))

    def _follow(self, hand: "Hand") -> "Any":
        betting = hand.betting
        if not self._copy:
            name = [name for name, rules in RULES.items() if rules is betting.rules][0]
            rules = self._module("poker.rules").RULES[name]
            terms = rules, betting.form, betting.big_blind, betting.log.opening
            places = hand.dealer, hand.small_seat, hand.big_seat
            old = self._module("poker.betting").Betting(*terms)
            self._copy = self._module("poker.hand").Hand(old, places, hand.holes, hand.full_board)
            post_forced_bets(self._copy, hand)
        self._copy.holes = hand.holes
        self._done = catch_up(self._copy, hand, self._done)
        return self._copy
