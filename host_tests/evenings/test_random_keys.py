"""Random keys never crash, stall, make or lose a chip, or show anybody's cards to the next.

A stall would show as too few hands, or as a console call that never returns.
"""

import os
import random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from holdem import console as c
from support.keys import app, keys, switch_on
from support.layout import checked_layout
from support.moments import Player
from support.monkey import press_at_random
from support.random_games import GAMES

EXAMPLES = 120 if os.environ.get("SOAK") else 8
STEPS = 250
every_game = pytest.mark.parametrize(("rules", "betting"), GAMES)


@every_game
def test_random_keys_keep_the_game_sound(rules, betting):
    hands = []

    @settings(max_examples=EXAMPLES, deadline=None, derandomize=True, phases=[Phase.generate])
    @given(
        seed=st.integers(0, 10**6),
        presses=st.lists(st.integers(0, 2), min_size=6, max_size=6),
        level=st.sampled_from(["easy", "normal", "hard"]),
        option=st.sampled_from(["", "POT 3 FOLD", "POT POT 2 3 FOLD", "POT POT 4 FOLD"]),
        stack=st.sampled_from([10, 35, 200, 2000]),
    )
    def evening(seed, presses, level, option, stack):
        switch_on(seed=seed, rules=rules, betting=betting, level=level, trials=8)
        keys(f"{option} 1" + "".join(f" {seat}" * times for seat, times in enumerate(presses, 2)))
        c.rig(stacks={1: stack})
        keys("START" if any(presses) else "2 START")
        hands.append(press_at_random(random.Random(seed), STEPS))

    evening()
    assert sum(hands) >= 5 * EXAMPLES


TABLES = {
    "alone": ({"rules": "casino", "betting": "no-limit"}, "POT 3 POT 2 FOLD 1 2 2 3 3"),
    "the 399, fast": ({}, "POT 3 POT 2 3 4 FOLD 1 2 2"),
    "friends": ({"rules": "booklet"}, "POT 3 FOLD 1 2 3 4 4"),
    "a tournament": ({"rules": "casino"}, "POT POT 2 POT POT 3 3 FOLD 1 2 2 3 3 4 4"),
    "the career": ({"room": 1}, ""),
}


@pytest.mark.parametrize("seed", [0, *[pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3)]])
@pytest.mark.parametrize("table", TABLES)
def test_keys_at_random_moments_cost_nothing_late_and_skip_no_news(table, seed, monkeypatch):
    monkeypatch.setattr("holdem.players.odds.all_in._TRIALS", 400)
    monkeypatch.setattr("holdem.players.odds.all_in._BOARDS", 20)
    settings, seating = TABLES[table]
    switch_on(seed=seed, trials=8, **settings)
    if seating:
        keys(seating)
        c.rig(stacks={2: 30})
        keys("START")
    player = Player(random.Random(seed))
    player.play(600 if seed else 150)
    assert player.late_keys >= 5 and player.hands >= 2


def test_keys_at_random_moments_while_hands_are_graded_in_spare_time(grading):
    settings, seating = TABLES["alone"]
    switch_on(trials=8, **settings)
    keys(seating + " START")
    Player(random.Random(0)).play(80)
    assert app().game.progress.rating.hands


@every_game
@pytest.mark.parametrize("coach", ["", "POT POT 1 FOLD"])
@pytest.mark.slow
def test_no_words_collide_with_seven_seats_and_seven_digit_stacks(rules, betting, coach):
    with checked_layout():
        for seed, blind in enumerate([10, 2_000, 200_000]):
            switch_on(seed=seed, rules=rules, betting=betting, trials=8)
            keys(f"{coach} 1 2 2 3 3 4 5 5 6 6 7 7")
            stacks = {seat: 9_999_999 - 1_111_111 * seat for seat in range(1, 8)}
            c.rig(stacks=stacks, blinds=(blind // 2, blind))
            keys("START")
            press_at_random(random.Random(seed), 30 if coach else 100)
