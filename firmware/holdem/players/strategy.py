"""Which strategy plays a spot. That depends on the betting alone, and never on the cards."""

from micropython import const

from holdem.players.big_bet import after_flop, before_flop, commitment, short_stack
from holdem.players.limit import by_value, heads_up, starting
from holdem.players.reading.big_bet_ranges import BigBetRanges
from holdem.players.reading.ranges import Ranges
from holdem.players.river import strategy as river
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.characters import Character, Level
    from holdem.players.decision import Chooser
    from holdem.players.view import View

    SizingUp = Generator[None, None, Chooser]


def ranges_for(view: "View", counts: list[str], level: "Level") -> Ranges:
    """They serve for the rest of the hand, and for every computer of that level."""
    if view.betting.form == LIMIT:
        return Ranges(view.betting, counts, level)
    return BigBetRanges(view.betting, counts, level, view.big_seat, view.stakes)


def size_up(view: "View", ranges: Ranges, character: "Character") -> "SizingUp":
    """The part of a decision that comes before he looks at his cards."""
    if view.stakes.matter:
        view.needed()  # it is kept, and takes a slice of its own
        yield None
    if isinstance(ranges, BigBetRanges):
        return (yield from _at_big_bet(view, ranges, character))
    return (yield from _at_limit(view, ranges, character))


def _at_limit(view: "View", ranges: Ranges, character: "Character") -> "SizingUp":
    if character.level.plays_solved and heads_up.suits(view, ranges.habits):
        return heads_up.HeadsUp(view)
    if starting.suits(view):
        return (yield from starting.size_up(view, ranges.habits, character))
    yield from ranges.follow(view.board)
    return by_value.ByValue(view, ranges, character)


def _at_big_bet(view: "View", ranges: BigBetRanges, character: "Character") -> "SizingUp":
    yield from ranges.follow(view.board)
    yield None
    if character.level.plays_solved and river.suits(view, ranges.habits):
        return (yield from river.size_up(view, ranges))
    if view.board:
        return (yield from after_flop.size_up(view, ranges, character))
    usual_raise = before_flop.usual_raise(view, ranges, character)
    if commitment.suits(view, ranges, usual_raise):
        return (yield from commitment.size_up(view, ranges, character))
    if short_stack.suits(view, ranges, character):
        return (yield from short_stack.size_up(view, ranges, character, usual_raise))
    return (yield from before_flop.size_up(view, ranges, character, usual_raise))
