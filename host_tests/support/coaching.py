"""Asking the coach about a spot on the engine."""

from holdem.players.coach.coach import Coach, Company
from holdem.players.coach.profiles import A_PERSON
from holdem.players.reading.counts import BLANK
from support import spots


def company(level=None, style=0, counts=None, prizes=()):
    """Computers of that level, or else people."""
    return Company(
        level or "normal", [style if level else A_PERSON] * 8, counts or [BLANK] * 8, prizes
    )


def spot(hole, script="", board="", stacks=(1000, 1000), form="no-limit", rules="casino", **more):
    """As `spots.spot`, but heads-up at no-limit unless it is told otherwise."""
    return spots.spot(hole, script, board, rules=rules, stacks=stacks, form=form, **more)


def advice(hand, trials=200, **table):
    return spots.finished(Coach(hand, company(**table), trials).advise())
