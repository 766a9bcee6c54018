"""The computer players as the game sees them. docs/computers.md says how they choose.

Only this file and view.py are handed a whole hand, and they pass on no hidden card.
"""

import binascii

from micropython import const

from holdem.fields import letters, per_seat, whole
from holdem.players import habits
from holdem.players.after_flop import AfterFlop
from holdem.players.at_limit import AtLimit
from holdem.players.before_flop import BeforeFlop
from holdem.players.big_bet_ranges import BigBetRanges
from holdem.players.characters import LAST_STYLE, LEVELS, STYLES, Character
from holdem.players.heads_up import HeadsUp, suits
from holdem.players.ranges import Ranges
from holdem.players.view import View
from holdem.poker.rules import LIMIT
from holdem.poker.shuffle import mix

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from holdem.players.view import Chooser, Move
    from holdem.poker.hand import Hand


class Computers:
    SAVED = {
        "seed": letters(ord("0"), ord("f"), 32),
        "styles": per_seat(whole(0, LAST_STYLE)),
        "counts": per_seat(habits.COUNTS),
    }

    def __init__(self) -> None:
        self.seed = ""  # of this hand's dice
        self.styles = [0] * 8
        self.counts = [habits.BLANK] * 8
        self._ranges: Any = None  # not saved: they follow from the hand

    def begin_hand(self, seed: bytes, newcomers: list[int]) -> None:
        self.seed, self._ranges = binascii.hexlify(seed[:8]).decode(), None
        for place, seat in enumerate(newcomers):
            self.styles[seat] = (seed[8] + place) % len(STYLES)  # in turn, so a table has them all
            self.counts[seat] = habits.BLANK

    def think(
        self, hand: "Hand", level_name: str, trials: "int | None" = None
    ) -> "Iterator[Move | None]":
        """Yields None between slices of the work, and at last the move.

        The number of slices depends on the betting alone, so no pause can give a card away.
        """
        betting = hand.betting
        chooser = yield from self.size_up(hand, level_name)
        dice = mix(f"{self.seed} {betting.turn} {len(betting.log)} {betting.pot()}".encode())
        trials = trials or LEVELS[level_name].trials
        yield from chooser.choose(hand.holes[betting.turn], dice, trials)

    def size_up(self, hand: "Hand", level_name: str) -> "Generator[None, None, Chooser]":
        """The part of a decision that comes before he looks at his cards."""
        betting, level = hand.betting, LEVELS[level_name]
        view, character = View(hand), Character(self.styles[betting.turn], level)
        if betting.log.is_cut():
            self._ranges = None
        solved = level.plays_solved and betting.form == LIMIT and habits.dealt_in(betting) == 2
        if solved and suits(view, habits.Habits(self.counts, betting, level.doubt)):
            return HeadsUp(view)
        if betting.form == LIMIT:
            self._ranges = ranges = self._ranges or Ranges(betting, self.counts, level)
            yield from ranges.follow(view.board)
            return AtLimit(view, ranges, character)
        ranges = self._ranges or BigBetRanges(betting, self.counts, level, hand.big_seat)
        self._ranges = ranges
        yield from ranges.follow(view.board)
        yield None
        if view.board:
            return AfterFlop(view, ranges, character)
        return BeforeFlop(view, ranges, character)

    def observe(self, hand: "Hand") -> None:
        """After the payout. Those who folded watch too."""
        shown = [hole if five else [] for hole, five in zip(hand.holes, hand.fives)]
        self.counts = habits.counted(self.counts, hand.betting, shown, hand.board())
        self._ranges = None

    def style(self, seat: int) -> str:
        return STYLES[self.styles[seat] % len(STYLES)]
