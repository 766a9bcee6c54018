import json
import random

import pytest

from holdem.game import record
from holdem.game.game import dump
from holdem.game.record import BIGGEST_POT, HANDS, KIND, PLAYED, SHOWDOWNS, Record
from holdem.game.restoring import restore
from holdem.poker.cards import parse_cards
from support import engine
from support.stories import game_of, play_at_random


def play(game, script, **fixed):
    game.rig = engine.rig(**fixed)
    game.deal(b"")
    engine.play(game.table, script)
    engine.call_down(game.table)
    engine.show_down(game.table)
    game.settle(game.table.hand)


def column(game, what):
    return [row[what] for row in game.record.rows if row]


def test_it_counts_hands_hands_played_showdowns_and_pots():
    game = game_of("casino", kinds="PPC")
    fixed = {"dealer": 3, "holes": engine.pairs("KQA"), "board": engine.DRY_BOARD}
    play(game, "3 raise, 1 call, 2 fold", **fixed)
    play(game, "3 fold, 1 raise, 2 fold", **fixed)
    assert column(game, KIND) == ["P", "P", "C"]
    assert column(game, HANDS) == [2, 2, 2]
    assert column(game, PLAYED) == [2, 0, 1]
    assert column(game, SHOWDOWNS) == [0, 0, 1]
    assert column(game, BIGGEST_POT) == [20, 0, 50]  # an uncalled raise is no part of a pot


def test_the_best_hand_is_the_best_that_was_shown():
    game = game_of("casino", kinds="PP")
    fixed = {"dealer": 1, "board": "Ah Kh Qh 2c 2d"}
    play(game, "", holes={1: "As 9d", 2: "7s 8d"}, **fixed)
    play(game, "", holes={1: "4s 9d", 2: "7h 8h"}, **fixed)
    play(game, "1 call, 2 check / 2 fold", holes={1: "Jh Th"}, **fixed)
    assert game.record.best(1) == parse_cards("As Ah 2c 2d Kh")
    assert game.record.best(2) == parse_cards("Ah Kh Qh 8h 7h")


def test_a_player_who_is_out_keeps_his_record_until_his_seat_is_taken():
    game = game_of("casino", kinds="PPP")
    play(game, "", dealer=3, stacks={1: 10}, holes=engine.pairs("TAK"), board=engine.DRY_BOARD)
    play(game, "")
    game.table.cycle_seat(1)
    game.table.cycle_seat(1)
    assert column(game, HANDS) == [1, 2, 2]
    assert game.record.line(game.table, 1) == [(0, 2000), (1, 0)]
    play(game, "")
    assert game.record.rows[1][: HANDS + 1] == ["C", 1]
    assert game.record.line(game.table, 1) == [(2, 2000), (3, game.table.chips[1])]


@pytest.mark.parametrize("seed", range(4))
def test_the_graph_follows_the_stacks_while_players_come_and_go(seed):
    game, dice = game_of("399", limit=40), random.Random(seed)
    table, truth = game.table, {}
    while table.hands < 150 and not table.champion():
        seat = dice.randint(1, 7)
        if not table.kinds[seat]:
            table.cycle_seat(seat)
        play_at_random(game, dice)
        truth[table.hands] = table.chips[:]
        for seat in range(1, 8):
            line = game.record.line(table, seat)
            assert [hands for hands, _ in line] == sorted({hands for hands, _ in line})
            for hands, chips in line[1:]:
                assert abs(chips - truth[hands][seat]) <= game.record.step
    assert any(game.record.joined)
    assert max(len(game.record.line(table, seat)) for seat in range(1, 8)) > record.POINTS // 2


def test_it_stays_small_and_survives_a_save_however_long_the_game():
    game, dice = game_of("399", amount=120_000), random.Random(1)
    for _ in range(900):
        play_at_random(game, dice)
        saved = json.dumps(dump(game.record), separators=(",", ":"))
        assert len(saved) < 430
        loaded = Record()
        restore(loaded, json.loads(saved))
        assert vars(loaded) == vars(game.record)


@pytest.mark.parametrize(
    "row",
    [
        None,
        ["P"],
        ["X", 1, 1, 1, 1, "", ""],
        ["P", -1, 1, 1, 1, "", ""],
        ["P", 1, 1, 1, "1", "", ""],
        ["P", 1, 1, 1, 1, "ABCD", ""],
        ["P", 1, 1, 1, 1, "AABCD", ""],
        ["P", 1, 1, 1, 1, "ABCDz", ""],
        ["P", 1, 1, 1, 1, "", "é"],
        ["P", 1, 1, 1, 1, "", "P" * 99],
    ],
)
def test_a_saved_row_that_makes_no_sense_is_refused(row):
    with pytest.raises(ValueError, match="rows"):
        restore(Record(), {"rows": [[]] * 7 + [row]})
