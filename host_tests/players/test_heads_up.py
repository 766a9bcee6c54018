"""The solved table for heads-up limit. Seat 1 is the big blind, and seat 2 deals."""

import numpy as np
import pytest

from generate import heads_up as generator
from generate.heads_up import boards, solving
from holdem.players.computers import Computers
from holdem.players.limit import heads_up
from holdem.players.limit.heads_up import BANDS, PARTS, ZERO, HeadsUp
from holdem399.paths import FIRMWARE
from support import engine
from support.spots import choices, finished, learned

ROWS = (FIRMWARE / "holdem" / "tables" / "heads_up.txt").read_bytes().split()
BOARD = "Kh 9d 4c 7s 2h"
TO_THE_TURN = "2 raise, 1 call / 1 check, 2 check /"


def every_spot(rules, moves=()):
    """Each table at which somebody is to act."""
    table = engine.deal(rules, [2000, 2000])
    betting = table.hand.betting
    for move in moves:
        betting.act(move)
        engine.next_turn(table)
    if betting.turn:
        yield table
        for move in betting.options().keys() - {"FOLD"}:
            yield from every_spot(rules, (*moves, move))


@pytest.mark.parametrize("rules", ["casino", pytest.param("booklet", marks=pytest.mark.slow)])
def test_each_spot_has_a_row_of_its_own_that_asks_only_for_what_is_legal(rules):
    seen = []
    for table in every_spot(rules):
        betting = table.hand.betting
        seen.append(heads_up.row_of(betting))
        folds, wagers = zip(*[divmod(letter - ZERO, PARTS + 1) for letter in ROWS[seen[-1]]])
        assert len(folds) == BANDS and max(map(sum, zip(folds, wagers))) <= PARTS
        assert not any(folds) or betting.options().get("CALL")
        assert not any(wagers) or betting.wager_range()[0]
    assert sorted(seen) == list(range(len(ROWS)))


def plays_solved(level="hard", rules="casino", stacks=(2000, 2000), counts=None, **more):
    computers, table = Computers(), engine.deal(rules, list(stacks), **more)
    computers.counts = counts or computers.counts
    engine.play(table, "2 raise" if counts else "")
    return isinstance(finished(computers.size_up(table.hand, level)), HeadsUp)


def test_only_hard_plays_it_and_only_in_the_game_that_was_solved():
    assert plays_solved() and plays_solved(rules="booklet")
    assert not plays_solved("normal")
    assert not plays_solved(rules="399")
    assert not plays_solved(form="no-limit")
    assert not plays_solved(stacks=(2000, 2000, 2000))
    assert not plays_solved(stacks=(2000, 230))


@pytest.mark.parametrize(
    "script",
    [
        "2 call, 1 check / 1 bet, 2 call / 1 check, 2 check / 1 bet, 2 call",
        "1 raise, 2 fold",
        f"{TO_THE_TURN} 1 check, 2 check / 1 bet, 2 fold",
        f"{TO_THE_TURN} 1 check, 2 bet, 1 call / 1 check, 2 bet, 1 call",
    ],
    ids=["only calls", "folds early", "folds late", "always bets"],
)
def test_it_leaves_the_table_to_go_after_a_weakness(script):
    assert not plays_solved(counts=learned(script, dealer=int(script[0])))


def test_it_raises_its_good_hands_keeps_its_pairs_and_bluffs_with_its_worst():
    def made(hole, script):
        return choices(hole, script, BOARD, seats=2, level="hard")

    assert made("As Qd", "")["RAISE"] == made("3s 2d", "")["FOLD"] == 1
    assert made("9s 8s", f"{TO_THE_TURN} 1 bet")["FOLD"] == 0
    river = f"{TO_THE_TURN} 1 check, 2 check / 1 check"
    assert made("Ks Qd", river)["BET"] > 0.9
    assert made("Qs 8d", river)["BET"] < 0.25 < made("5s 3d", river)["BET"]


@pytest.mark.slow
def test_the_generator_makes_a_table_of_that_shape_which_plays_its_best_hands():
    dealt = boards.dealt(20)
    assert np.allclose(boards.moves(*dealt[0].early[:2])[:15].sum(axis=1), 1)
    rows = generator.text([solving.solve(dealt, seat, 150) for seat in (0, 1)]).split()
    assert list(map(len, rows)) == list(map(len, ROWS))
    folds = [(letter - ZERO) // (PARTS + 1) for letter in rows[0]]
    assert folds[0] > PARTS // 2 and sum(folds[12:19]) <= 2
