"""The computer players as the game sees them. docs/computers.md says how they choose.

Only this file and view.py are handed a whole hand, and they pass on no hidden card.
"""

import binascii

from micropython import const

from holdem.fields import letters, per_seat, whole
from holdem.players import strategy
from holdem.players.characters import LAST_STYLE, LEVELS, STYLES, Character
from holdem.players.reading.counts import BLANK, COUNTS, counted
from holdem.players.view import View
from holdem.poker.shuffle import mix

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.players.decision import Deciding
    from holdem.players.reading.ranges import Ranges
    from holdem.players.view import Move
    from holdem.poker.hand import Hand


class Computers:
    SAVED = {
        "seed": letters(ord("0"), ord("f"), 32),
        "styles": per_seat(whole(0, LAST_STYLE)),
        "counts": per_seat(COUNTS),
    }

    def __init__(self) -> None:
        self.seed = ""  # of this hand's dice
        self.styles = [0] * 8
        self.counts = [BLANK] * 8
        self._ranges: Ranges | None = None  # not saved: they follow from the hand

    def begin_hand(self, seed: bytes, newcomers: list[int]) -> None:
        self.seed, self._ranges = binascii.hexlify(seed[:8]).decode(), None
        for place, seat in enumerate(newcomers):
            self.styles[seat] = (seed[8] + place) % len(STYLES)  # in turn, so a table has them all
            self.counts[seat] = BLANK

    def think(
        self, hand: "Hand", level: str, trials: "int | None" = None, prizes: tuple[int, ...] = ()
    ) -> "Iterator[Move | None]":
        """Yields None between slices of the work, and at last the move.

        The number of slices depends on the betting alone, so no pause can give a card away.
        """
        decision = yield from self.decide(hand, level, trials, prizes)
        yield decision.move

    def decide(
        self, hand: "Hand", level: str, trials: "int | None" = None, prizes: tuple[int, ...] = ()
    ) -> "Deciding":
        """The same work, which returns the whole decision. `prizes` are a tournament's."""
        betting = hand.betting
        chooser = yield from self.size_up(hand, level, prizes)
        dice = mix(f"{self.seed} {betting.turn} {len(betting.log)} {betting.pot()}".encode())
        hole = hand.holes[betting.turn]
        return (yield from chooser.choose(hole, dice, trials or LEVELS[level].trials))

    def size_up(
        self, hand: "Hand", level_name: str, prizes: tuple[int, ...] = ()
    ) -> "strategy.SizingUp":
        """The part of a decision that comes before he looks at his cards."""
        level = LEVELS[level_name]
        view = View(hand, prizes, level.prize_regard)
        if not self._ranges or hand.betting.log.is_cut():
            self._ranges = strategy.ranges_for(view, self.counts, level)
            yield None
        character = Character(self.styles[view.seat], level)
        return (yield from strategy.size_up(view, self._ranges, character))

    def observe(self, hand: "Hand") -> None:
        """After the payout. Those who folded watch too."""
        shown = [hole if five else [] for hole, five in zip(hand.holes, hand.fives)]
        self.counts = counted(self.counts, hand.betting, shown, hand.board())
        self._ranges = None

    def style(self, seat: int) -> str:
        return STYLES[self.styles[seat] % len(STYLES)]
