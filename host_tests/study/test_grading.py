"""Hands that wait for their grades, the marks that are kept, and the rating's arithmetic."""

import json

import pytest

from holdem.fields import DamagedError, dump, restore
from holdem.players.coach.advice import Advice
from holdem.study.drill_scores import DRILLS
from holdem.study.grading import Grading
from holdem.study.marks import MISTAKES, Mark, kind_of_mistake
from holdem.study.played_hand import PlayedHand
from holdem.study.progress import Progress
from holdem.study.rating import POINTS, Rating
from holdem.ui.amounts import CHIPS, Amounts
from holdem.ui.canvas import Canvas
from holdem.ui.screens.coach import panel
from support import engine, random_games
from support.coaching import company, spot
from support.layout import checked_layout

MARK = Mark(
    *(1, 2, 1, False, [51, 50], 10, 15, 5, "FOLD", 0, "RAISE", 20, "blunder"),
    *(3_000, 30, 900, "starting", "No hand is better than aces", 850, 250),
)
GOOD = MARK._replace(grade="good", loss=0, cost=0, penalty=0)


@pytest.mark.parametrize(("rules", "form"), random_games.GAMES)
def test_a_stored_hand_plays_again_exactly(rules, form):
    hands = 0
    for table in random_games.states(rules, form, 9, 600):
        hand = table.hand_in_play()
        if hand and hand.stage() == "payout":
            played = PlayedHand()
            played.copy_from(hand, rules, company(), [])
            played = restore(PlayedHand(), json.loads(json.dumps(dump(played))))
            assert played.is_sound()
            log = list(hand.betting.log)
            turns = [(at, len(copy.betting.log)) for copy, at, _ in played.replay()]
            assert turns == [(at, at) for at, event in enumerate(log) if event.chosen]
            hands += 1
    assert hands > 15


def waiting_hand():
    table = engine.deal("casino", [100, 100], ranks="AK")
    table.people = [2]
    engine.play(table, "2 fold")
    grading = Grading()
    grading.note_hand(table, company("easy"), "ab")
    return table, grading


def test_only_his_own_cards_wait_to_be_graded(grading):
    _, noted = waiting_hand()
    assert [hole for hole in noted.waiting[0]["holes"] if hole] == [[47, 46]]


def test_a_hand_that_is_graded_again_from_an_older_save_is_rated_once(grading):
    table, first = waiting_hand()
    saved, progress = json.dumps(dump(first)), Progress()
    second = restore(Grading(), json.loads(saved))
    for each in (first, second):
        while each.has_work():
            each.work(table, progress, 8)
    assert dump(first) == dump(second) and len(first.costliest) == 1
    assert progress.rating.hands == 1


@pytest.mark.parametrize(
    ("field", "value"),
    [("events", [9]), ("board", [47, 1, 2]), ("positions", [1, 2, 5]), ("level", "expert")],
)
def test_a_waiting_hand_that_cannot_be_right_is_damage(field, value, grading):
    saved = dump(waiting_hand()[1])
    saved["waiting"][0][field] = value
    with pytest.raises(DamagedError):
        restore(Grading(), saved)


def rated(hands):
    rating = Rating()
    for number, marks in enumerate(hands):
        assert rating.count(f"{number:x}", marks)
    return restore(Rating(), dump(rating))


def test_the_rating_falls_with_each_mistake_and_old_ones_fade():
    clean, early = rated([[GOOD]] * 400), rated([[MARK]] * 20 + [[GOOD]] * 380)
    late = rated([[GOOD]] * 380 + [[MARK]] * 20)
    assert clean.value() > 990 and clean.value() > early.value() > late.value() + 100


def test_the_graph_keeps_its_latest_points():
    rating = rated([[MARK]] * 10 + [[GOOD]] * 10 * POINTS)
    assert len(rating.graph) == POINTS and rating.graph == sorted(rating.graph)
    assert rating.graph[-1] == rating.value()


def test_the_costliest_kind_is_the_one_that_loses_most_in_all():
    small = MARK._replace(kind="river", loss=1_000, grade="doubtful")
    assert rated([[GOOD]]).costliest_kind() == ""
    assert rated([[MARK], [small], [small]]).costliest_kind() == "starting"
    assert rated([[MARK], [small] * 4]).costliest_kind() == "river"


@pytest.mark.parametrize(
    ("script", "stack", "premium", "advised", "made", "kind"),
    [
        ("", 1000, 0, "FOLD", "CALL", "starting"),
        ("", 100, 0, "RAISE", "FOLD", "short_stack"),
        ("2 raise 100", 100, 120, "FOLD", "CALL", "bubble"),
        ("2 call, 1 check / 1 bet 20", 1000, 0, "FOLD", "CALL", "outs"),
        ("2 call, 1 check /", 1000, 0, "BET", "CHECK", "showdown"),
        (
            "2 call, 1 check / " + "1 check, 2 check / " * 2 + "1 bet 20",
            1000,
            0,
            "CALL",
            "FOLD",
            "river",
        ),
    ],
)
def test_each_kind_of_mistake_has_its_drill(script, stack, premium, advised, made, kind):
    hand = spot("Qs 7d", script, stacks=(stack, stack))
    advice = Advice((advised, 0), 300, 250 * ("CALL" in hand.betting.options()))
    advice.risk_premium = premium
    assert kind_of_mistake(hand, advice, made) == kind
    assert set(MISTAKES) == set(DRILLS)


@pytest.mark.parametrize("amounts", [CHIPS, Amounts(10)])
@pytest.mark.parametrize("chips", [0, 999, 888_888, 88_888_888])
@pytest.mark.parametrize("grade", ["doubtful", "blunder"])
def test_a_mark_shows_its_cost_and_the_better_move_at_any_stakes(amounts, chips, grade):
    tens = [32, 33, 34, 35, 51, 47, 43]
    mark = MARK._replace(
        cards=tens, cost=chips, advised_total=chips, grade=grade, win=1000, need=488
    )
    with checked_layout():
        canvas = Canvas()
        panel.draw_mark(canvas, mark, amounts)
    said = " ".join(canvas.strings)
    assert "COST" in said and "RAISE TO" in said
