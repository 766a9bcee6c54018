"""Asking the computers what they would do in a spot."""

from collections import Counter

from holdem.players.characters import SLIGHTLY, TIGHT_AGGRESSIVE
from holdem.players.computers import Computers
from support import engine


def finished(work):
    """What a generator returns."""
    try:
        while True:
            assert next(work) is None
    except StopIteration as end:
        return end.value


def thought(computers, hand, level, trials=None, prizes=()):
    """The move, and how many slices it took."""
    *slices, move = computers.think(hand, level, trials, prizes)
    assert not any(slices)
    return move, len(slices)


def spot(hole, script="", board="", seats=7, rules="casino", stacks=None, **more):
    """A hand in which the player to act holds `hole`. Seat 1 is the small blind; the last deals."""
    stacks = stacks or [2000] * seats
    probe = engine.deal(rules, stacks, board="", **more)
    engine.play(probe, script)
    table = engine.deal(rules, stacks, board=board, holes={engine.next_turn(probe): hole}, **more)
    engine.play(table, script)
    engine.next_turn(table)
    return table.hand


def computers_of(style=SLIGHTLY + TIGHT_AGGRESSIVE, counts=None):
    computers = Computers()
    computers.styles, computers.counts = [style] * 8, counts or computers.counts
    return computers


def decided(hand, level="hard", prizes=(), trials=100, **more):
    return finished(computers_of(**more).decide(hand, level, trials, prizes))


def choices(
    hole, script="", board="", seats=7, level="normal", counts=None, styles=range(4), **more
):
    """How often each action is chosen, as a part of 1, over styles and dice."""
    times, prizes, trials = more.pop("times", 40), more.pop("prizes", ()), more.pop("trials", None)
    hand = spot(hole, script, board, seats, **more)
    computers, made = computers_of(counts=counts), Counter()
    for number in range(times):
        computers.seed, computers.styles = str(number), [styles[number % len(styles)]] * 8
        (action, total), _ = thought(computers, hand, level, trials, prizes)
        made[action] += 1
        made[total] += 1
    return Counter({key: count / times for key, count in made.items()})


def learned(script, hands=25, seats=2, **more):
    """The counts after that many hands like this one, each called down if it has not ended."""
    computers = Computers()
    for _ in range(hands):
        table = engine.deal("casino", [2000] * seats, **more)
        engine.play(table, script)
        engine.finish(table)
        computers.observe(table.hand)
    return computers.counts
