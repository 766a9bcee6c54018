"""Asking the coach about a spot on the engine."""

from holdem.players.coach.coach import Coach, Company
from holdem.players.coach.profiles import A_PERSON
from holdem.players.reading.counts import BLANK
from support import engine


def finished(work):
    while True:
        try:
            assert next(work) is None
        except StopIteration as end:
            return end.value


def company(level=None, style=0, counts=None, prizes=()):
    """Computers of that level, or else people."""
    return Company(
        level or "normal", [style if level else A_PERSON] * 8, counts or [BLANK] * 8, prizes
    )


def spot(hole, script="", board="", stacks=(1000, 1000), form="no-limit", rules="casino", **more):
    """The hand, in which the player to act holds `hole`. The last seat deals."""
    probe = engine.deal(rules, stacks, form, board="", **more)
    engine.play(probe, script)
    holes = {engine.next_turn(probe): hole}
    table = engine.deal(rules, stacks, form, board=board, holes=holes, **more)
    engine.play(table, script)
    engine.next_turn(table)
    return table.hand


def advice(hand, trials=200, **table):
    return finished(Coach(hand, company(**table), trials).advise())
