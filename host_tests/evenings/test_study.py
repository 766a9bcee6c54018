"""The coach, the last hand and the record, by key."""

from holdem import console as c
from support.keys import (
    act,
    app,
    call_down,
    game,
    keys,
    look,
    now,
    play_out,
    tap_now,
    unchanged_by,
    words,
)

COACH = "POT POT 1 FOLD"
DRAW = {"holes": {1: "Jh Th", 2: "Ac Qd"}, "board": "Qh 9h 2c 5d 8s"}


def test_the_coach_is_off_at_first():
    game("1 2", dealer=2, rigged=DRAW)
    look()
    assert "%" not in words()


def test_the_coach_shows_his_chance_his_draw_its_outs_and_what_the_call_needs():
    game("1 2", dealer=2, rigged=DRAW, options=COACH)
    call_down(3)
    act("2 BET")
    assert "%" not in words()
    look()
    assert {"Combo draw", "15 OUTS", "WIN 55% NEED 36%"} <= set(c.text())


def test_the_coach_says_the_same_whatever_the_others_hold_and_whatever_is_to_come():
    said = []
    for other, board in (("Ac Qd", "5d 8s"), ("Ah Kh", "3h 3d")):
        rigged = {"holes": {1: "Jh Th", 2: other}, "board": f"Qh 9h 2c {board}"}
        game("1 2", dealer=1, rigged=rigged, options=COACH)
        call_down(0)
        look()
        said.append(c.pixels())
    assert said[0] == said[1]


def test_the_cards_show_before_the_chance_is_known_and_a_key_does_not_wait_for_it():
    game("1 2", dealer=2, rigged=DRAW, options=COACH)
    tap_now("1")
    assert {"Jh", "IF ALL CALL..."} <= set(c.text())
    tap_now("FOLD")
    assert "P1 folds" in c.text()


def test_a_seeded_game_is_the_same_with_the_coach_on_and_off():
    def evening(options):
        game("1 2 2 3 3", options=options, rules="casino", seed=4)
        states = []
        for _ in range(14):
            if now("turn"):
                look()
            states.append(c.state())
            keys("CALL" if now("turn") else "DEAL")
        return states, app().game.dump()["play"]

    assert evening(COACH) == evening("")


def test_a_draw_does_not_hide_a_hand_better_than_a_pair():
    game("1 2", 1, options=COACH, rigged={"holes": {1: "9h 9c"}, "board": "9s 8h 7h 2h"})
    call_down(3)
    look()
    assert "Set" in c.text() and "9 OUTS" in c.text()


def steps():
    told = [c.text()]
    while (keys("7"), c.text())[1] != told[-1]:
        told.append(c.text())
    return [" ".join(step) for step in told]


def test_the_last_hand_steps_action_by_action_and_jumps_street_by_street():
    game("1 2 3", dealer=3, ranks="AKQ")
    act("3 BET, 1 RAISE, 2 FOLD, 3 CALL")
    play_out()
    keys("POT 6")
    assert unchanged_by("6 CALL RAISE")
    told = steps()
    said = "P1 posts small blind 5,P2 posts big blind 10,"
    said += "P3 bets 10,P1 raises to 20,P2 folds,P3 calls 20,The flop"
    assert all(line in step for line, step in zip(said.split(","), told))
    assert "P1 2,030 POT 50" in told[-1] and "P1 wins 50" in told[-1]
    keys("3")
    assert "The turn 2h 7s 9d 3c 1-5" in words()
    keys("6")
    assert "P1 checks 2h 7s 9d 1-5" in words()
    keys("FOLD FOLD")
    assert now("screen") == "result"


def test_the_last_hand_hides_what_was_never_shown():
    game("1 2 3", dealer=3, ranks="AKQ")
    act("3 BET, 1 CALL, 2 FOLD, 3 BET, 1 FOLD")
    keys("POT 6")
    assert unchanged_by("3 4")
    told = " ".join(steps()).split()
    assert "9d" in told
    assert not {"As", "Ks", "Qs", "3c"} & set(told)


def test_a_person_alone_sees_his_own_folded_cards_and_no_computers():
    game("1 2 2", dealer=2, ranks="JA")
    act("1 FOLD")
    keys("POT 6")
    told = " ".join(steps()).split()
    assert "Js" in told and "As" not in told


def test_the_record_is_by_seat_and_is_kept_with_the_game():
    game("1 3", dealer=1, rigged={"holes": {1: "As Ah", 3: "Ks Kh"}, "board": "2h 7s 9d 3c 4h"})
    act("3 BET")
    play_out()
    keys("DEAL 1 FOLD")
    c.restart()
    keys("POT 7")
    figures = "HANDS 2 PLAYED 1 SHOWDOWNS WON 1 BIGGEST POT 20 BEST HAND As Ah 9d 7s 4h"
    assert f"P1 2,005 {figures}" in words()
    assert unchanged_by("2 DEAL")
    keys("3")
    assert "P3 1,995 HANDS 2 PLAYED 1 SHOWDOWNS WON 0 BIGGEST POT 15" in words()


def test_a_computers_style_is_named_after_thirty_hands():
    game("1 2 2", level="easy")
    for hand in range(1, 31):
        while now("turn"):
            look()
            keys("FOLD")
        keys("POT 7 2")
        assert ("PASSIVE" in words() or "AGGRESSIVE" in words()) == (hand == 30)
        keys("FOLD FOLD DEAL")


def test_the_champions_screen_shows_each_record_in_turn():
    game("1 2", 1, stacks={2: 10})
    act("2 FOLD")
    keys("DEAL")
    assert "CHAMPION P1 2,010 HANDS 1" in words()
    c.wait(5_000)
    assert "CHAMPION P2 is out HANDS 1" in words()
