"""Ranges, habits, styles and sizes. Heads-up, seat 1 is the big blind and seat 2 deals."""

import json

import pytest

from holdem.fields import dump, restore
from holdem.players.characters import LEVELS
from holdem.players.computers import Computers
from holdem.players.reading.counts import BLANK
from holdem.players.reading.ranges import Ranges
from holdem.poker.evaluator import category, score
from support import engine
from support.spots import choices, learned, thought
from support.stories import game_of

LIMPED = "2 call, 1 check /"
TO_THE_RIVER = f"{LIMPED} 1 check, 2 check / 1 check, 2 check /"
BOARD = "Kh 9d 4c 7s 2h"
ADAPTING = pytest.mark.parametrize("level", ["normal", "hard"])


def heads_up(hole, script, board=BOARD, level="hard", **more):
    return choices(hole, script, board, seats=2, level=level, **more)


def test_a_range_narrows_as_he_bets():
    def paired(script):
        table = engine.deal("casino", [2000, 2000], board=BOARD)
        betting, board = engine.play(table, script), table.hand.board()
        ranges = Ranges(betting, [BLANK] * 8, LEVELS["hard"])
        list(ranges.follow(board))
        hands = ranges.hands(1, 1000, 128, 160)
        holes = list(map(list, zip(hands[::2], hands[1::2])))
        assert len(holes) >= 159 and not set(hands) & set(board)
        return sum(category(score(hole + board)) > 0 for hole in holes) / len(holes)

    shares = [paired(f"{LIMPED} {s}") for s in ("1 check", "1 bet", "1 bet, 2 raise, 1 raise")]
    assert shares[0] < 0.3 < 0.5 < shares[1] < 0.85 < shares[2]


def test_it_plays_more_hands_when_fewer_are_left_to_act():
    late = choices("Ks 7h", "3 fold, 4 fold, 5 fold, 6 fold", level="hard")
    assert choices("Ks 7h", level="hard")["FOLD"] > 0.9 > 0.2 > late["FOLD"]


@ADAPTING
def test_it_stops_bluffing_one_who_always_calls_and_steals_from_one_who_always_folds(level):
    caller = learned("2 raise, 1 call / " + " / ".join(3 * ["1 check, 2 bet, 1 call"]))
    folder = learned(f"{TO_THE_RIVER} 1 check, 2 bet, 1 fold")
    spot = ("5s 3d", f"{TO_THE_RIVER} 1 check")
    assert heads_up(*spot, level=level, counts=caller)["BET"] == 0
    assert heads_up(*spot, level=level, counts=folder)["BET"] >= 0.9


@ADAPTING
def test_it_steals_the_blind_of_one_who_never_defends_it(level):
    counts = learned("2 raise, 1 fold")
    assert heads_up("7c 2d", "", level=level, counts=counts)["RAISE"] >= 0.9
    assert heads_up("7c 2d", "", level=level)["RAISE"] <= 0.25


@ADAPTING
def test_it_calls_down_one_who_always_raises(level):
    script = "2 call, 1 raise, 2 call / 1 bet, 2 call / 1 bet, 2 call / 1 bet"
    maniac = learned(f"{script}, 2 call", holes={1: "Jc 3d"}, board=BOARD)
    timid = learned(f"{TO_THE_RIVER} 1 check, 2 check")

    def folds(hole, counts):
        return heads_up(hole, script, level=level, counts=counts)["FOLD"]

    assert folds("Qs Td", maniac) == 0
    assert folds("Js 8d", timid) > folds("Js 8d", maniac) + 0.2


def test_a_bet_may_be_a_made_hand_a_draw_or_nothing_and_so_may_a_check():
    board = "Kh 9h 4c"
    for hole in ("Ks Qd", "Qh 8h"):
        made = heads_up(hole, LIMPED, board)
        assert made["BET"] and made["CHECK"], hole
    assert heads_up("Jc Td", f"{LIMPED} 1 check", board)["BET"]
    assert heads_up("Ks Kd", f"{LIMPED} 1 check, 2 bet", board)["RAISE"] >= 0.8


def test_easy_is_loose_and_its_bets_mean_what_they_say():
    folder = learned(f"{TO_THE_RIVER} 1 check, 2 bet, 1 fold")
    assert heads_up("5s 3d", f"{TO_THE_RIVER} 1 check", level="easy", counts=folder)["BET"] == 0
    assert heads_up("Ks Kd", LIMPED, level="easy")["BET"] == 1
    assert choices("Qs 8h", level="easy")["FOLD"] < choices("Qs 8h")["FOLD"]


def test_an_easy_passive_player_raises_only_a_big_hand():
    def raises(hole):
        return choices(hole, "3 raise, 4 call, 5 call", level="easy", styles=[0, 2], times=10)[
            "RAISE"
        ]

    assert raises("9d 8c") == 0 and raises("As Ah") == 1


@pytest.mark.slow
def test_the_styles_can_be_told_apart():
    holes = ["Ks Jh", "Qs 9s", "As 7h", "Ts 9s", "6s 6h", "As Th", "Kd 8c", "Js Th"]

    def rate(style, action):
        return sum(choices(hole, "3 call", styles=[style])[action] for hole in holes) / len(holes)

    assert min(rate(0, "FOLD"), rate(1, "FOLD")) > max(rate(2, "FOLD"), rate(3, "FOLD")) + 0.1
    assert rate(1, "RAISE") > rate(0, "RAISE") and rate(3, "RAISE") > rate(2, "RAISE") + 0.2


def test_styles_and_counts_last_and_are_saved_but_a_newcomer_starts_clean():
    game = game_of("casino", kinds="PCCCC")
    game.deal(b"")
    styles = game.computers.styles[:]
    assert len(set(styles[2:6])) == 4
    engine.finish(game.table)
    game.computers.observe(game.table.hand)
    loaded = Computers()
    restore(loaded, json.loads(json.dumps(dump(game.computers))))
    loaded.begin_hand(bytes(32), [3])
    assert (loaded.styles[2], loaded.counts[2]) == (styles[2], game.computers.counts[2])
    assert loaded.counts[3] == BLANK != loaded.counts[2]


def test_at_399_it_takes_the_free_check_and_opens_double_against_a_caller():
    assert choices("7s 2h", rules="399")["CHECK"] == 1
    caller = learned("2 raise, 1 call / " + " / ".join(3 * ["1 check, 2 bet, 1 call"]))
    spot = ("Ks Kd", "1 check, 2 check / 2 check, 1 check / 2 check, 1 check / 2 check")
    assert heads_up(*spot, rules="399", counts=[caller[1]] * 8)["RAISE"] == 1


def test_at_399_a_frozen_all_in_is_called_on_its_odds_alone():
    spot = ("Qs 4h", "3 bet", "")
    frozen = choices(*spot, level="hard", rules="399", dealer=3, stacks=[2000, 2000, 10])
    assert frozen["CALL"] == 1


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_two_computers_with_unbeatable_hands_stop_raising(level):
    holes = {1: "As Kd", 2: "Ah Kc"}
    table = engine.deal("399", [120_000] * 2, holes=holes, board="Qs Jd Th 2c 7d")
    computers = Computers()
    while engine.next_turn(table):
        table.hand.betting.act(*thought(computers, table.hand, level, 30)[0])
    assert 100 < table.pot() <= 2 * 7 * (10 + 10 + 20 + 20)


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(
    ("hole", "board", "raises"),
    [
        ("9h 6h", "2s Th Kc Qh 6d", False),
        ("7s 4c", "Jh 3h 4d 8s Tc", False),
        ("As Kc", "2d Th 4h 3d 6h", False),
        ("As Jc", "2s Th Kc Qh 6d", True),
    ],
)
def test_a_raising_war_on_the_river_is_for_big_hands_only(level, hole, board, raises):
    script = "1 bet, 2 call" + 2 * " / 2 bet, 1 call" + " / 2 bet, 1 raise, 2 raise"
    made = heads_up(hole, script, board, level, rules="399")
    assert made["RAISE"] > 0.7 if raises else not made["RAISE"]
