"""The Booklet and Casino rules by key, and the sizing screen. The engine's tests have the rest."""

import json

import pytest

from holdem import console as c
from support.keys import (
    act,
    call_down,
    game,
    keys,
    look,
    now,
    passed,
    play_out,
    run,
    tap_now,
)
from support.public_hands import in_whole_chips, records
from support.simulated import printed

BOTH = pytest.mark.parametrize("rules", ["booklet", "casino"])


def sizing(betting="no-limit", **more):
    """The flop, with 30 in the pot, and seat 1 at the sizing screen."""
    game("1 2 3", dealer=3, ranks="AKQ", rules="casino", betting=betting, **more)
    call_down(0)
    keys("1 BET")


@BOTH
def test_the_high_card_draw_is_shown_and_its_winner_deals(rules):
    game("1 2 3", rules=rules)
    assert "HIGH CARD" in c.seen()
    assert f"P{now('dealer')} deals first" in c.seen()


@BOTH
def test_the_big_blind_is_a_bet_and_raise_with_no_wager_simply_bets(rules):
    game("1 2 3", dealer=3, rules=rules)
    assert look() == {"FOLD": 0, "CALL": 10, "RAISE": 20}
    keys("CALL 1 CALL")
    assert look() == {"FOLD": 0, "CHECK": 0, "RAISE": 10}
    keys("CHECK")
    assert look() == {"FOLD": 0, "CHECK": 0, "BET": 10}
    keys("RAISE")
    assert now("pot") == 40


@BOTH
def test_hands_are_shown_with_no_key_and_each_pot_with_its_winner(rules):
    game("1 2 3", dealer=3, ranks="AKQ", stacks={1: 10}, rules=rules)
    act("3 RAISE, 1 CALL, 2 CALL")
    call_down()
    assert now("screen") == "result"
    assert {"P1 WINS 30", "MAIN POT", "P2 WINS 20", "SIDE POT 1"} <= set(c.seen())
    c.restart()
    assert "MAIN POT" in c.text()
    c.wait(2_500)
    assert "SIDE POT 1" in c.text()


@BOTH
def test_a_newcomer_posts_a_live_big_blind(rules):
    game("1 2 3", dealer=1, rules=rules)
    play_out()
    keys("7")
    c.rig(dealer=7)
    keys("DEAL")
    assert (now("pot"), now("stacks")[7]) == (25, 1990)
    assert "P7 posts 10 to join" in c.seen()


def test_a_hand_that_leads_only_for_a_side_pot_is_not_called_beaten():
    game("1 2 3 4", 4, "AKQJ", {1: 50}, rules="casino", betting="no-limit")
    look()
    c.raise_to(100)
    act("4 CALL, 1 CALL, 2 CALL")
    call_down()
    verdicts = ["P1 leads", "P2 leads for a side pot", "P3 is beaten", "P4 is beaten"]
    assert [line for line in c.seen() if "lead" in line or "beaten" in line] == verdicts


@BOTH
def test_an_uncalled_raise_is_no_part_of_the_pot_when_all_fold(rules):
    game("1 2 3", dealer=3, rules=rules, betting="no-limit")
    look()
    c.raise_to(500)
    act("1 FOLD, 2 FOLD")
    assert "P3 WINS 25" in c.text() and "R500" in c.seen() and "back" not in passed()
    assert now("stacks") == {1: 1995, 2: 1990, 3: 2015}


def test_a_lone_big_blind_to_whom_all_fold_wins_his_own_blind():
    game("1 2 3 4", 1, "AKJQ", {3: 10}, rules="casino")
    act("4 CALL, 1 FOLD, 2 FOLD")
    keys("DEAL")
    assert "No small blind this hand" in c.seen()
    act("1 FOLD, 2 FOLD")
    assert "P4 WINS 10" in c.text()


def test_a_big_blind_over_a_shorter_all_in_is_shown_whole_and_then_refunded():
    game("1 2", dealer=1, stacks={1: 3}, rules="casino")
    assert {"P1 small blind 3", "P2 big blind 10", "BB", "P2 gets 7 back"} <= set(c.seen())
    assert "SB" not in c.seen()


@pytest.mark.parametrize(("stack", "warned"), [(8, True), (15, True), (20, True), (21, False)])
def test_a_call_or_raise_that_takes_the_whole_stack_says_so_beforehand(stack, warned):
    game("1 2 3", dealer=3, stacks={3: stack}, rules="casino")
    look()
    assert ("ALL IN" in c.text()) == warned


def test_sizing_opens_at_the_least_with_the_cards_up():
    sizing()
    assert (now("screen"), now("cards"), now("options")) == ("sizing", ["As", "Ah"], {})
    assert "BET 10" in c.text()


@pytest.mark.parametrize(
    ("betting", "key", "total"),
    [
        ("no-limit", "1", 10),
        ("no-limit", "2", 15),
        ("no-limit", "3", 22),
        ("no-limit", "4", 30),
        ("no-limit", "5", 1990),
        ("pot-limit", "5", 30),
    ],
)
def test_a_usual_bet_takes_three_presses(betting, key, total):
    sizing(betting)
    c.press(key, "DEAL")
    assert (now("pot"), now("turn")) == (30 + total, 2)


def test_a_fraction_is_of_the_pot_after_the_call_and_stays_within_the_legal_range():
    sizing()
    c.raise_to(100)
    keys("2 RAISE")
    for key, total in (("1", 200), ("2", 215), ("3", 272), ("4", 330)):
        keys(key)
        assert f"RAISE TO {total}" in c.text()
    sizing(stacks={1: 28})
    keys("4")
    assert "ALL IN 18" in c.text()


def test_six_and_seven_step_by_a_big_blind_or_by_one_so_any_amount_is_reachable():
    sizing()
    keys("6 7 7 7 6 CALL 7 7 7 DEAL")
    assert now("pot") == 30 + 33


def test_a_held_key_speeds_up_but_stops_short_of_all_in():
    sizing()
    totals = []
    for ms in (1_000, 2_000, 60_000):
        keys("1")
        c.hold("7", ms)
        (wager,) = [line for line in c.text() if line.startswith("BET")]
        totals.append(int(wager[4:].replace(",", "")))
    assert totals[0] > 30 and totals[1] > 3 * totals[0] and totals[2] == 1980


@pytest.mark.parametrize("gap_ms", [100, 350, 650])
def test_fold_goes_back_and_tapping_it_on_does_not_fold(gap_ms):
    sizing()
    for _ in range(5):
        tap_now("FOLD")
        run(gap_ms)
    assert (now("screen"), now("turn")) == ("acting", 1)
    run(700)
    tap_now("FOLD")
    assert "P1 folds" in c.text()


def test_a_check_straight_after_going_back_is_taken():
    sizing()
    tap_now("FOLD")
    run(200)
    tap_now("CHECK")
    assert "P1 checks" in c.text()


@pytest.mark.parametrize("gap_ms", [100, 350, 650])
def test_tapping_deal_on_never_goes_all_in(gap_ms):
    sizing(stacks={1: 18})
    keys("FOLD")
    for _ in range(5):
        tap_now("DEAL")
        run(gap_ms)
    assert now("screen") == "sizing" and "ALL IN 8" in c.text()
    run(700)
    keys("DEAL")
    assert now("stacks")[1] == 0


def test_a_double_tap_on_bet_commits_nothing():
    sizing()
    keys("FOLD")
    tap_now("BET")
    run(100)
    keys("BET")
    assert now("screen") == "sizing"


def test_side_pots_in_the_making_survive_a_restart():
    game("1 2 3", 3, "AKQ", {1: 50, 2: 120}, rules="casino", betting="no-limit")
    look()
    c.raise_to(300)
    act("1 CALL")
    keys("2")
    c.restart()
    act("2 CALL")
    assert "P3 gets 180 back" in passed()
    assert now("stacks") == {1: 150, 2: 140, 3: 1880}


REPLAY = """
import json
from holdem import console as c

for form, blinds, stacks, holes, board, moves in json.loads({hands!r}):
    c.start(seed=1, rules="casino", betting=form)
    seats = range(1, len(stacks) + 1)
    c.press(*[str(seat) for seat in seats])
    c.rig(dealer=len(stacks), stacks=dict(zip(seats, stacks)), blinds=blinds, board=board)
    c.rig(holes=dict(holes))
    c.press("START")
    for kind, total in moves:
        c.press(str(c.state()["turn"]))
        if kind == "r" and form != "limit":
            c.raise_to(total)
        else:
            c.press(dict(f="FOLD", c="CALL", r="RAISE")[kind])
    assert c.state()["screen"] == "result"
    print([c.state()["stacks"].get(seat, 0) for seat in seats])
"""


@pytest.mark.parametrize(
    ("file_name", "every"),
    [
        ("pluribus.jsonl", 40),
        ("wsop-2023-limit.jsonl", 1),
        ("acpc-2p-limit.log", 20),
        ("acpc-3p-limit.log", 20),
    ],
)
@pytest.mark.slow
def test_a_sample_of_the_public_hands_replays_by_key_on_micropython(file_name, every, tmp_path):
    sample = records(file_name)[::every]
    hands = [
        [r.form, r.blinds, r.stacks, list(r.holes.items()), r.board]
        + [[move[1:] for moves in r.rounds for move in moves]]
        for r in sample
    ]
    lines = printed(REPLAY.format(hands=json.dumps(hands)), tmp_path)
    assert list(map(json.loads, lines)) == [in_whole_chips(r.result) for r in sample]
