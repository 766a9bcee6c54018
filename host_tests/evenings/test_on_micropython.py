"""Whole games on real MicroPython, beside CPython."""

import pytest

from support.simulated import PARITY_GAMES, printed

LONG_GAME = """
import gc
from holdem import console as c

c.start(seed=3, level="hard")
c.press(*"POT POT 1 FOLD AMOUNT AMOUNT AMOUNT AMOUNT 1 2 2 3 3 4 4 5 5 6 6 7 7".split())
for hand in range(1, {hands} + 1):
    c.press("DEAL")
    while c.state()["turn"]:
        c.press("1", "CALL" if hand % 3 == 0 else "FOLD")
        if c.state()["screen"] == "choosing":
            c.press("CALL", "DEAL")
    if hand % 10 == 0:
        c.press("POT", "6", "7", "FOLD", "7", "2", "FOLD", "FOLD", "REVIEW", "DEAL")
        gc.collect()
        print(gc.mem_alloc())
"""


def test_the_same_seeds_and_keys_give_the_same_states_and_pixels(tmp_path):
    script = PARITY_GAMES.read_text()
    lines = printed(script, tmp_path)
    assert len(lines) == 220
    assert lines == printed(script, tmp_path, "--cpython")


@pytest.mark.slow
def test_seven_seats_play_on_without_growing_in_twice_the_picos_heap(tmp_path):
    """Twice, because every pointer is twice as long here."""
    live = list(map(int, printed(LONG_GAME.format(hands=5_000), tmp_path, "--heap", "480K")))
    fifth = len(live) // 5
    assert len(live) == 5_000 // 10
    assert min(live[-fifth:]) <= max(live[fifth : 2 * fifth])


SWINGS = """
import micropython
from holdem import console as c

c.start(seed=4, trials=10)
c.press("1", "2", "3")
for hand in range(1, 41):
    c.rig(stacks={seat: 500 + hand * 137 * seat % 4000 for seat in (1, 2, 3)})
    c.press("DEAL")
    while c.state()["turn"]:
        c.press(str(c.state()["turn"]), "FOLD")
    if hand in (3, 40):
        micropython.qstr_info()
"""


def test_play_adds_nothing_to_micropythons_names_which_it_never_frees(tmp_path):
    early, late = printed(SWINGS, tmp_path)
    assert "n_qstr" in early and late == early
