"""Playing for the prizes. With four left, seat 1 is the small blind and seat 3 is first to act."""

import random

import pytest

from arena.bubble import expected_prizes
from holdem.career.rooms import ROOMS
from holdem.players import reasons
from holdem.players.odds import push_fold
from holdem.players.odds.icm import WHOLE, Stakes, leverage, prize_equity
from holdem.players.reading import charts
from holdem.players.view import View
from holdem.poker.tournament import is_bubble, usual_prizes
from support.spots import computers_of, decided, finished, spot

FINAL = ROOMS[-1].prizes
BUBBLE = {"stacks": [5550, 3000, 3050, 400], "blinds": (100, 200), "ante": 20, "form": "no-limit"}
LEADER_ALL_IN = "3 fold, 4 fold, 1 raise 5530"
FORMS = pytest.mark.parametrize("form", ["limit", "pot-limit", "no-limit"])
SOME_HANDS = [
    f"{high}s {low}{suit}"
    for at, high in enumerate("AKQJT987654")
    for low in "KQJT98765432"[at::3]
    for suit in "sh"
]


def width(hand, actions, level="hard", prizes=()):
    """The part of SOME_HANDS with which one of those actions is best."""
    chooser = finished(computers_of().size_up(hand, level, prizes))
    holes = [spot(hole, seats=2).holes[2] for hole in SOME_HANDS]
    best = [finished(chooser.choose(hole, bytes(32), 20)).best()[0] for hole in holes]
    return sum(action in actions for action in best) / len(best)


def test_a_stacks_prize_equity_is_that_of_every_order_of_finishing():
    chance = random.Random(1)
    for _ in range(20):
        most = chance.choice([3_000, 14_000_000])
        stacks = [chance.randint(most // 20, most) for _ in range(chance.randint(3, 6))]
        prizes = chance.choice([(100,), (65, 35), FINAL])
        exact = expected_prizes(prizes, stacks) / sum(prizes)
        ours = [prize_equity(prizes, stacks, seat) / WHOLE for seat in range(len(stacks))]
        assert ours == pytest.approx(exact, abs=0.0005)
    assert round(prize_equity((50, 30, 20), [5000, 0, 3000, 2000], 0) / WHOLE, 3) == 0.384


def test_a_call_needs_65_percent_for_the_prizes_where_for_chips_it_needs_46():
    hand = spot("As 2d", LEADER_ALL_IN, **BUBBLE)
    assert View(hand).needed() == 460
    assert round(View(hand, (2500, 1000, 500)).needed(), -1) == 650


def test_one_who_is_put_out_in_the_money_gets_that_places_prize():
    stakes = Stakes(spot("As Ah", stacks=[900, 500, 600]).betting, (50, 30, 20))
    assert stakes.worth([0, 1400, 0, 600, 0, 0, 0, 0], 2) == WHOLE // 5
    both_out = [0, 2000, 0, 0, 0, 0, 0, 0]
    assert stakes.worth(both_out, 3) == WHOLE * 3 // 10 > stakes.worth(both_out, 2)


def test_prizes_change_nothing_heads_up_or_when_the_winner_takes_all():
    hand = spot("As 2d", LEADER_ALL_IN, **BUBBLE)
    assert View(hand, (100,)).needed() == View(hand).needed()
    hand = spot("As 2d", "2 raise 2000", seats=2, form="no-limit")
    assert View(hand, FINAL).needed() == View(hand).needed()


@pytest.mark.parametrize("prizes", [FINAL, (2500, 1000, 500)])
def test_a_medium_stack_waits_out_a_short_one(prizes):
    for hole in ("As 2d", "Ks 9d", "Qs Td", "2s 2d"):
        decision = decided(spot(hole, LEADER_ALL_IN, **BUBBLE), prizes=prizes)
        assert (decision.move[0], decision.reason) == ("FOLD", reasons.PRIZES), hole
    assert decided(spot("Qs Qd", LEADER_ALL_IN, **BUBBLE), prizes=prizes).move[0] == "CALL"


def test_hard_heeds_the_prizes_well_normal_roughly_and_easy_hardly():
    hand = spot("As 2d", LEADER_ALL_IN, **BUBBLE)
    exact = View(hand, FINAL).needed() - View(hand).needed()
    hard, normal, easy = (
        (decided(hand, level, FINAL, 5).needed - View(hand).needed()) / exact
        for level in ("hard", "normal", "easy")
    )
    assert hard == 1 and 0.4 < normal < 0.8 and 0 < easy < 0.15


@FORMS
def test_the_leader_leans_on_medium_stacks_who_keep_out_of_his_way(form):
    terms = BUBBLE | {"form": form, "stacks": [1800, 1800, 400, 8000]}
    leader = spot("As Ah", "3 fold", **terms)
    assert width(leader, ["RAISE"], prizes=FINAL) > width(leader, ["RAISE"]) + 0.15
    terms["stacks"] = [1800, 8000, 400, 1800]
    medium = spot("As Ah", "3 fold", **terms)
    assert width(medium, ["RAISE"], prizes=FINAL) < width(medium, ["RAISE"]) - 0.05
    raised = spot("As Ah", "3 fold, 4 raise, 1 fold", **terms | {"stacks": [1800, 1800, 400, 8000]})
    assert width(raised, ["FOLD"], prizes=FINAL) > width(raised, ["FOLD"]) + 0.05


@FORMS
def test_after_the_flop_a_medium_stack_calls_the_leader_less_and_is_bluffed_more(form):
    terms = BUBBLE | {"form": form, "stacks": [8000, 1400, 2200, 400]}
    script, board = "3 fold, 4 fold, 1 raise, 2 call / 1 check, 2 check /", "Kh 9d 4c 7s"

    def gain(hole, more, action, prizes):
        values = decided(spot(hole, f"{script} {more}", board, **terms), prizes=prizes).values
        return values[action] - values.get("CHECK", 0)

    assert gain("9s 8s", "1 bet 400", "CALL", FINAL) < gain("9s 8s", "1 bet 400", "CALL", ()) - 20
    assert gain("5s 3d", "", "BET", FINAL) > gain("5s 3d", "", "BET", ())


@pytest.mark.parametrize(("behind", "blinds"), [(1, 5), (1, 10), (1, 15), (2, 10), (5, 10)])
def test_with_equal_stacks_and_no_prizes_the_rough_equilibrium_is_near_the_charts(behind, blinds):
    betting = spot("As Ah", stacks=[10 * blinds] * (behind + 1), form="no-limit").betting
    solved = push_fold.PushOrFold(Stakes(betting, ()), betting.paid, betting.turn)
    list(solved.solve([(seat, 1000) for seat in View(spot("As Ah", seats=behind + 1)).rivals]))
    assert solved.width == pytest.approx(
        charts.Row(charts.all_in_row(behind, 10 * blinds)).width, rel=0.15
    )


def test_a_caller_who_needs_more_or_faces_a_narrower_range_calls_with_fewer_hands():
    assert push_fold.calling_width(650, 1000) < push_fold.calling_width(450, 1000)
    assert push_fold.calling_width(450, 200) < push_fold.calling_width(450, 1000)
    assert push_fold.equity_against(100, 500) > push_fold.equity_against(300, 500)
    assert push_fold.equity_against(950, 950) < push_fold.equity_against(500, 500)
    assert leverage(150, 30) < leverage(50, 50) == 1000 < leverage(30, 150)


def test_friends_play_for_the_usual_shares_and_the_bubble_is_one_from_the_money():
    assert [len(usual_prizes(entrants)) for entrants in range(2, 8)] == [1, 1, 2, 2, 3, 3]
    assert all(sum(usual_prizes(entrants)) == 100 for entrants in range(2, 8))
    assert [left for left in range(2, 8) if is_bubble(FINAL, left)] == [4]
    assert not is_bubble((100,), 2)
