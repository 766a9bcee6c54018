"""Hard on the river, with two left at pot-limit and no-limit."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from arena import river
from arena.inside.players import finished
from arena.inside.river import SOLVED, UNSOLVED
from holdem.players import reasons
from holdem.players.computers import Computers
from holdem.players.odds.starting_hands import HANDS
from holdem.players.river import cfr
from holdem.players.river.bands import cut_into_bands
from holdem.players.river.strategy import SolvedRiver
from holdem.poker.cards import parse_cards
from holdem.poker.evaluator import score
from holdem.poker.shuffle import mix
from support import engine
from support.spots import learned

BOARD = "Ks 9d 5c 2h 7s"
NUTS, MIDDLING, NOTHING = "8d 6d", "9c Tc", "4d 3c"
# Heads-up the dealer, seat 2, is first before the flop and last after it. The pot is then 100.
TO_THE_RIVER = "2 raise 25, 1 call / 1 check, 2 bet 25, 1 call / 1 check, 2 check /"


def on_the_river(script="", form="no-limit", stacks=(1000, 1000), before=TO_THE_RIVER):
    table = engine.deal("casino", list(stacks), form, board=BOARD)
    engine.play(table, before + script)
    return table.hand


def chooser_for(hand, level="hard", counts=None, prizes=()):
    computers = Computers()
    computers.counts = counts or computers.counts
    return finished(computers.size_up(hand, level, prizes))


def decisions(chooser, hole, times=60):
    return [finished(chooser.choose(parse_cards(hole), mix(bytes([n])), 1)) for n in range(times)]


def how_often(chooser, hole, *actions):
    made = [decision.move[0] in actions for decision in decisions(chooser, hole)]
    return sum(made) / len(made)


def test_only_hard_solves_and_only_a_river_for_two_with_a_free_size():
    three = "3 call, 1 call, 2 check" + " / 1 check, 2 check, 3 check" * 2 + " / 1 bet 20"
    solved = [
        on_the_river(),
        on_the_river(form="pot-limit"),
        on_the_river(", 2 fold", stacks=[1000] * 3, before=three),
    ]
    assert all(isinstance(chooser_for(hand), SolvedRiver) for hand in solved)
    others = [
        chooser_for(on_the_river(), "normal"),
        chooser_for(on_the_river(form="limit")),
        chooser_for(on_the_river(before="2 raise 25, 1 call / 1 check, 2 check /")),
        chooser_for(on_the_river(stacks=[1000] * 3, before=three)),
    ]
    assert not any(isinstance(chooser, SolvedRiver) for chooser in others)


def test_checked_to_he_bets_his_best_and_bluffs_his_worst_and_shows_down_the_rest():
    chooser = chooser_for(on_the_river("1 check"))
    assert how_often(chooser, NUTS, "BET") == 1
    assert how_often(chooser, NOTHING, "BET") > 0.3
    assert how_often(chooser, "Ad Qc", "BET") < 0.1


def test_he_calls_less_the_larger_the_bet_and_never_folds_the_nuts():
    def calls(bet):
        chooser = chooser_for(on_the_river(f"1 bet {bet}"))
        assert how_often(chooser, NUTS, "FOLD") == 0
        holes = ["Ad Qc", "2d Ac", "5d 6c", "7d 8c", MIDDLING, "Kd 4c", "Kd Ac"]
        return sum(how_often(chooser, hole, "CALL", "RAISE") for hole in holes)

    assert calls(10) > calls(100) > calls(950)


def test_he_calls_any_bet_when_the_board_is_the_best_hand():
    table = engine.deal("casino", [30_000_000] * 2, "no-limit", board=engine.ROYAL_BOARD)
    engine.play(table, TO_THE_RIVER + "1 bet 29000000")
    assert how_often(chooser_for(table.hand), NOTHING, "FOLD") == 0


def test_a_decision_has_a_value_and_a_reason_for_each_choice():
    chooser = chooser_for(on_the_river("1 bet 100"))
    nuts, nothing = decisions(chooser, NUTS)[0], decisions(chooser, NOTHING)[0]
    assert nuts.values["RAISE"] > nuts.values["CALL"] > nuts.values["FOLD"] == 0
    assert nuts.chips("CALL") == pytest.approx(200, abs=8)
    assert nothing.chips("CALL") == pytest.approx(-100, abs=25)
    assert (nuts.reason, nothing.reasons["FOLD"]) == (reasons.VALUE, reasons.BAD_PRICE)
    assert nothing.equity < nothing.needed == 333 < 950 < nuts.equity


def test_on_the_bubble_the_same_call_is_worth_less_and_the_leader_bluffs_more():
    before = "3 fold, 4 fold, 1 raise 30, 2 call / 1 bet 30, 2 call / 1 check, 2 check /"
    hand = on_the_river("1 bet 240", stacks=(1500, 300, 300, 20), before=before)
    for_chips, for_prizes = (chooser_for(hand, prizes=prizes) for prizes in ((), (50, 30, 20)))
    assert decisions(for_prizes, NOTHING)[0].values["CALL"] < -800
    assert decisions(for_chips, NOTHING)[0].values["CALL"] > -450
    hand = on_the_river(stacks=(1500, 300, 300, 20), before=before)
    holes = [NOTHING, "Jd Tc", "Qd Jc", "Ad 3c", "Ad Qc", "2d Ac"]
    for_chips, for_prizes = (
        sum(how_often(chooser, hole, "BET") for hole in holes)
        for chooser in (chooser_for(hand), chooser_for(hand, prizes=(50, 30, 20)))
    )
    assert for_prizes > for_chips + 1


def test_a_later_turn_builds_on_the_last_and_is_the_same_after_a_restart():
    before = "3 fold, 4 fold, 1 raise 30, 2 call / 1 bet 30, 2 call / 1 check, 2 check /"
    hand, computers = on_the_river(stacks=(1500, 900, 300, 20), before=before), Computers()

    def thought(computers):
        slices = len(list(computers.size_up(hand, "hard", (50, 30, 20))))
        decision = finished(computers.decide(hand, "hard", prizes=(50, 30, 20)))
        return slices, decision.values, decision.move

    first = thought(computers)
    hand.betting.act("BET", 40)
    hand.betting.act("RAISE", 170)
    going_on, afresh = thought(computers), thought(Computers())
    assert going_on[1:] == afresh[1:]
    assert going_on[0] + first[0] - 5 < afresh[0]


@pytest.mark.parametrize(
    "habit",
    [
        "1 check, 2 bet 20, 1 call",
        "1 check, 2 bet 20, 1 fold",
        "1 bet 20, 2 call",
        "1 check, 2 check",
        "1 check, 2 bet 20, 1 raise 60, 2 call",
    ],
)
def test_he_leaves_the_solution_to_punish_a_habit(habit):
    script = f"2 call, 1 check / 1 check, 2 check / {habit}" + f" / {habit}" * ("fold" not in habit)
    counts = learned(script, form="no-limit")
    assert not isinstance(chooser_for(on_the_river("1 check"), counts=counts), SolvedRiver)


def test_he_stops_bluffing_one_who_never_folds():
    counts = learned("2 call, 1 check" + " / 1 check, 2 bet 20, 1 call" * 3, form="no-limit")
    chooser = chooser_for(on_the_river("1 check"), counts=counts)
    moves = [
        finished(chooser.choose(parse_cards(NOTHING), mix(bytes([n])), 50)).move for n in range(30)
    ]
    assert set(moves) == {("CHECK", 0)}


def test_bands_rise_with_the_hand_and_hold_all_of_each_range():
    board, chance = parse_cards(BOARD), random.Random(1)
    weights = [[chance.randint(1, 255) for _ in HANDS[::2]] for _ in range(2)]
    bands = finished(cut_into_bands(board, weights))
    holes = {at: list(HANDS[2 * at : 2 * at + 2]) for at in range(len(HANDS) // 2)}
    holes = {at: hole for at, hole in holes.items() if not set(hole) & set(board)}
    in_order = [
        bands.band_of(hole) for hole in sorted(holes.values(), key=lambda h: score(h + board))
    ]
    assert in_order == sorted(in_order) and set(in_order) == set(range(18))
    for player, band in [(0, 0), (1, 9), (0, 17)]:
        theirs = [weights[player][at] for at, hole in holes.items() if bands.band_of(hole) == band]
        assert bands.ranges[player][band] == sum(theirs)


def play_rivers_at_random(rivers, sizes=(100, 3_000, 30_000_000)):
    """His moves must be legal, whatever the others did and whoever made his earlier ones."""
    chance, solved = random.Random(rivers), 0
    for number in range(rivers):
        stacks = [chance.randint(60, chance.choice(sizes)) for _ in range(chance.randint(2, 4))]
        form, blind = chance.choice(("no-limit", "pot-limit")), max(2, min(stacks) // 30)
        board = chance.choice((BOARD, engine.ROYAL_BOARD, "2c 2d 2h 2s 3c"))
        table = engine.deal("casino", stacks, form, board=board, blinds=(blind // 2, blind))
        hand, betting, computers = table.hand, table.hand.betting, Computers()
        computers.seed = str(number)
        while engine.next_turn(table):
            options, (least, most) = betting.options(), betting.wager_range()
            move = "CALL" if "CALL" in options else "CHECK", 0
            if betting.street == 3:
                if sum(betting.live) == 2:
                    decision = finished(
                        computers.decide(hand, "hard", 20, (50, 30, 20)[: number % 4])
                    )
                    assert set(decision.values) == set(options)
                    assert decision.move[0] != "FOLD" or options.get("CALL")
                    move, solved = decision.move, solved + 1
                elif chance.random() < 0.5:
                    move = "FOLD", 0
                if least and chance.random() < 0.5:
                    total = chance.choice((least, least, chance.randint(least, most)))
                    move = "BET" if "BET" in options else "RAISE", total
            betting.act(*move)
    return solved


def test_every_move_is_legal_at_any_stacks_and_after_any_betting(monkeypatch):
    monkeypatch.setattr(cfr.Solver.solve, "__defaults__", (4,))
    assert play_rivers_at_random(40) > 60


@pytest.mark.slow
def test_no_sum_passes_31_bits():
    statement = "from players.test_river_strategy import *; print(play_rivers_at_random(12))"
    command = [sys.executable, "-m", "support.small_ints", statement]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-1500:]
    assert int(done.stdout) > 20


def test_the_best_response_is_exact_on_a_river_small_enough_to_work_out():
    """Hard bets 10 into 10 with the nuts and with nothing. A call wins 20 or loses 10."""
    ends = [{"held": [0, 1], "left": left, "bet": bet} for left, bet in (("both", 10), ("hard", 0))]
    spot = {"pot": 10, "ranges": [[[0, 1], [2, 3]], [[4, 5]]], "scores": [[9, 1], [5]]}
    assert river.best_response(spot, {"hard": [{"rival": ends}]}, 0) == 0.5
    spot["ranges"][1] = [[0, 5]]  # now he holds a card of the nuts
    assert river.best_response(spot, {"hard": [{"rival": ends}]}, 0) == 2


@pytest.mark.slow
def test_an_exact_best_response_wins_less_from_the_solver():
    wins = river.exploitability(8, 150, "test")
    assert 0 < sum(wins[SOLVED]) < 0.8 * sum(wins[UNSOLVED])
