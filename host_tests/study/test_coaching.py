"""The coach at the table, its grades and the rating, by key."""

import pytest

from holdem import console as c
from holdem.study.rating import Rating
from support.keys import act, app, call_down, game, keys, look, now, switch_on, tap_now, words
from support.layout import checked_layout
from support.names import WIDEST

pytestmark = pytest.mark.usefixtures("grading")

COACH = "POT POT 1 FOLD"
DRAW = {"holes": {1: "Jh Th", 2: "Ac Qd"}, "board": "Qh 9h 2c 5d 8s"}
ALONE = {"seats": "1 2 2", "dealer": 1, "rules": "casino", "trials": 40}


def said():
    return " ".join(app().ui.describe())


def fold(hole):
    """The next hand, in which he deals and throws those cards away."""
    c.rig(dealer=1, holes={1: hole})
    keys("DEAL 1 FOLD")


def folding_aces(**more):
    game(**ALONE, rigged={"holes": {1: "As Ah"}}, **more)
    keys("1 FOLD")


def test_the_coach_is_off_at_first():
    game("1 2", dealer=2, rigged=DRAW)
    look()
    assert "%" not in words()


def test_it_shows_its_move_its_reason_the_odds_and_the_outs():
    game("1 2", dealer=2, rigged=DRAW, options=COACH, trials=100)
    call_down(3)
    act("2 BET")
    assert "%" not in words()
    with checked_layout():
        look()
    given = c.advice()
    odds = f"WIN {round(given['win'] / 10)}% NEED {round(given['need'] / 10)}%"
    assert {"COMBO DRAW", "15 OUTS", odds, "CALL", given["reason"]} <= set(c.text())
    assert "The coach says: call." in said() and given["reason"] in said()


def test_it_warns_of_folding_only_when_staying_is_free():
    game("1 2", dealer=2, rigged=DRAW, options=COACH, trials=20)
    look()
    assert "DON'T FOLD" in words()
    keys("RAISE 2")
    assert "DON'T FOLD" not in words()


def test_it_says_the_same_whatever_the_others_hold_and_whatever_is_to_come():
    pictures = []
    for other, board in (("Ac Qd", "5d 8s"), ("Ah Kh", "3h 3d")):
        rigged = {"holes": {1: "Jh Th", 2: other}, "board": f"Qh 9h 2c {board}"}
        game("1 2", dealer=1, rigged=rigged, options=COACH, trials=40)
        call_down(0)
        look()
        pictures.append((c.pixels(), c.advice()))
    assert pictures[0] == pictures[1]


def test_nothing_is_advised_until_it_is_final_and_no_key_waits_for_it():
    game("1 2", dealer=2, rigged=DRAW, options=COACH)
    tap_now("1")
    assert {"Jh", "Thinking..."} <= set(c.text()) and "WIN" not in words()
    assert "coach" not in said()
    tap_now("FOLD")
    assert "P1 folds" in c.text()


def test_a_seeded_game_is_the_same_with_the_coach_on_or_off_or_asked():
    def evening(options, ask=False):
        game("1 2 2 3 3", options=options, rules="casino", seed=4, trials=20)
        states = []
        for _ in range(10):
            if now("turn"):
                look()
                assert not ask or c.advice()["action"] in now("options")
            states.append(c.state())
            keys("CALL" if now("turn") else "DEAL")
        return states, app().game.dump()["play"], app().game.progress.dump()

    assert evening(COACH) == evening("") == evening("", ask=True)


def test_a_draw_does_not_hide_a_hand_better_than_a_pair():
    rigged = {"holes": {1: "9h 9c"}, "board": "9s 8h 7h 2h"}
    game("1 2", 1, options=COACH, rigged=rigged, trials=8)
    call_down(3)
    look()
    assert "SET" in c.text() and "9 OUTS" in c.text()


def test_advice_is_for_a_person_who_is_acting():
    game("1 2", dealer=2)
    with pytest.raises(ValueError, match="not the handover screen"):
        c.advice()


@pytest.mark.parametrize("betting", ["limit", "no-limit"])
def test_the_replay_gives_the_grades_that_advice_foretold_even_after_a_restart(betting):
    game("1 2 2 3 3", rules="casino", betting=betting, seed=3, trials=20)
    foretold = []
    while now("screen") != "result":
        action = "CALL" if "CALL" in look() else "CHECK"
        foretold.append(c.advice()["grades"][action].upper())
        c.restart()
        keys("1 CALL")
    c.restart()
    keys("POT 6")
    assert len(foretold) >= 4
    for grade in foretold:
        keys("CALL")
        assert grade in c.text()


def test_a_blunder_comes_with_the_better_move_its_cost_and_the_reason():
    folding_aces()
    with checked_layout():
        keys("POT 6 CALL")
    assert {"P1 folds", "As", "BLUNDER", "BETTER: RAISE TO 20"} <= set(c.text())
    assert "COST" in words() and "No hand is better than aces" in words()
    assert "That was a blunder, and cost about" in said()


def test_a_grade_does_not_depend_on_how_the_hand_ended():
    marks = []
    for other in ("Kc Kd", "7c 2d"):
        rigged = {"holes": {1: "Qs 4s", 2: other}, "board": "Qh 9h 3c 5d 8s"}
        game("1 2", 2, rigged=rigged, rules="casino", betting="no-limit", trials=40)
        keys("2")
        c.raise_to(2000)
        keys("1 CALL")
        marks.append([mark for mark in app().game.grading.last if mark[2] == 1])
    assert marks[0] == marks[1] and "blunder" in marks[0][0]


def test_among_several_people_only_shown_hands_are_graded_and_nobody_is_rated():
    game("1 2 3", dealer=3, ranks="AKQ", rules="casino", trials=8)
    act("3 CALL, 1 FOLD")
    call_down()
    unit = app().game
    assert {mark.seat for mark in unit.grading.of_last_hand(unit.table)} == {2, 3}
    assert not unit.progress.rating.hands


def test_a_newcomer_sees_none_of_the_grades_of_hands_that_were_never_shown():
    folding_aces()
    keys("3 POT 6 CALL")
    assert "BLUNDER" not in words()
    keys("FOLD FOLD DEAL")
    assert not app().game.grading.costliest


def test_the_end_of_a_game_offers_the_three_costliest_decisions():
    folding_aces()
    for hole in ("7c 2d", "Ks Kh", "Ad Jc", "Qs Qh"):
        fold(hole)
    c.rig(dealer=2, stacks={2: 5}, holes={1: "As Ah", 2: "7c 2d"}, board="Kd 9s 5h 3c Jd")
    keys("DEAL DEAL")
    c.restart()
    assert now("screen") == "won" and "COACH" in c.text()
    with checked_layout():
        keys("6")
        for place, card in enumerate(("As", "Ks", "Qs"), 1):
            assert {f"COSTLIEST {place}/3", card, "P1 folds"} <= set(c.text())
            keys("7")
    keys("FOLD")
    assert now("screen") == "won"


def test_the_end_of_a_tournament_of_the_career_offers_them_too():
    switch_on(seed=2, room=4, trials=8)
    while not now("place"):
        if now("screen") == "result":
            c.rig(holes={1: "7c 2d"})
            keys("DEAL")
        elif "RAISE" in look():
            keys("RAISE 5 DEAL")
        else:
            keys("CALL")
    keys("FOLD" if len(now("seats")) > 1 else "DEAL")
    keys("6")
    assert "COSTLIEST 1/" in words() and "7c" in c.text()


def test_one_who_goes_out_of_a_game_that_goes_on_is_offered_them():
    rigged = {"holes": {1: "7c 2d", 2: "As Ah"}, "board": "Kd 9s 5h 3c Jd"}
    game(
        "1 2 2 3 3",
        1,
        stacks={1: 200},
        rigged=rigged,
        rules="casino",
        betting="no-limit",
        trials=20,
    )
    keys("1 RAISE 5 DEAL")
    assert "COSTLIEST" in c.text()
    keys("FOLD")
    assert {"COSTLIEST 1/1", "P1 raises to 200"} <= set(c.text())


def test_the_replay_and_the_costliest_fit_seven_of_the_widest_names():
    switch_on(rules="casino", trials=8)
    keys("1 2 3 4 5 6 7")
    for seat, name in enumerate(WIDEST, 1):
        app().game.name_seat(seat, name)
    c.rig(dealer=1, stacks=dict.fromkeys(range(1, 8), 9_000_000), blinds=(400_000, 800_000))
    keys("START")
    call_down(0)
    act("2 BET")
    call_down(3)
    call_down()
    with checked_layout():
        keys("POT 6" + " 7" * 60 + " FOLD CALL 6 6" + " 7" * 8)
    assert "COSTLIEST" in words() and "COST" in words().replace("COSTLIEST", "")


def test_a_hand_is_counted_once_whenever_the_unit_restarts():
    game(**ALONE, rigged={"holes": {1: "As Ah"}})
    keys("1")
    tap_now("FOLD")
    while not app().game.grading.has_work():
        app().step(app().due())
    app().switch_off()  # which saves the hand, ungraded
    for _ in range(2):
        c.restart()
        assert app().game.progress.rating.hands == 1
        assert len(app().game.grading.costliest) == 1


def test_the_rating_leads_to_the_drill_for_the_costliest_kind_of_mistake():
    folding_aces()
    with checked_layout():
        keys("POT CALL 6")
    value = app().game.progress.rating.value()
    assert value < Rating().value()
    assert {str(value), "AFTER 1 HAND", "Starting hands"} <= set(c.text())
    keys("DEAL")
    assert {"STARTING HANDS", "START"} <= set(c.text())


def test_following_the_coach_raises_the_rating_and_draws_its_graph():
    folding_aces()
    for _ in range(19):
        fold("7c 2d")
    rating = app().game.progress.rating
    assert rating.hands == 20 and rating.graph[0] < rating.graph[1] == rating.value()
    keys("POT CALL 6")
    assert f"It was {rating.graph[0]}, 10 hands ago." in said()


def test_the_rating_outlives_its_game_and_an_erased_career():
    folding_aces()
    before = app().game.progress.dump()["rating"]
    c.hold("REVIEW", 3_500)
    app().game.erase_career()
    c.restart()
    assert before["hands"] == 1 and app().game.progress.dump()["rating"] == before
