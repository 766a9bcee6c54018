"""Random keys through whole careers never crash, stall, or make or lose money."""

import os
import random

import pytest

from holdem import console as c
from holdem.career.rooms import LAST, room
from support.careers import LOBBY
from support.keys import app, now, switch_on
from support.layout import checked_layout
from support.monkey import press_at_random

CAREERS, STEPS = (6, 4_000) if os.environ.get("SOAK") else (1, 1_500)


class Ledger:
    """The bankroll as it follows from the tournaments that were seen to begin and to end."""

    def __init__(self):
        self.money, self.entry, self.paid, self.rooms, self.settled = 0, None, True, set(), 0

    def check(self):
        game = app().game
        if game.entry and game.table.number != self.entry:
            self.entry, self.paid = game.table.number, False
            self.money -= room(game.entry.room).buy_in
            self.rooms.add(game.entry.room)
        if (place := now("place")) and not self.paid:
            equals = game.table.places.count(place)
            self.money += sum(room(game.entry.room).prizes[place - 1 :][:equals]) // equals
            self.paid, self.settled = True, self.settled + 1
        if game.career.finished() == 0:  # it may have been erased
            self.money = 0
        assert now("bankroll") == self.money >= 0


def nudge(dice):
    """Towards the next tournament, and towards a quick win, which random keys seldom find."""
    game = app().game
    if now("screen") == "setup":
        c.press(*LOBBY, "DEAL", "DEAL")
    elif now("screen") == "result" and not game.entry:
        c.hold("NEW GAME", 3_000)
    elif now("screen") == "won" and game.entry:
        c.press("DEAL", "DEAL", "DEAL")
    elif now("screen") == "result" and game.entry and not game.table.champion():
        stacks = {seat: dice.choice([1, 30, 30]) for seat in now("seats")}
        c.rig(
            stacks=stacks | ({1: dice.choice([30, 900, 900, 900])} if 1 in stacks else {}), ante=30
        )
        c.press("DEAL")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(CAREERS))
def test_random_keys_keep_the_bankroll_right(seed):
    dice, ledger = random.Random(seed), Ledger()
    with checked_layout():
        switch_on(seed=seed, trials=8)
        for _ in range(STEPS):
            if dice.random() < 0.3:
                nudge(dice)
            else:
                press_at_random(dice, 1)
            ledger.check()
    assert ledger.settled >= STEPS // 100 and ledger.rooms == set(range(1, LAST + 1))
