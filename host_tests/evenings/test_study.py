"""The last hand and the record, by key."""

from holdem import console as c
from support.keys import (
    act,
    app,
    game,
    keys,
    look,
    now,
    play_out,
    unchanged_by,
    words,
)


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


def test_a_person_who_sits_out_a_hand_is_not_shown_the_others_folded_cards(grading):
    game("1 2 3 3", dealer=1, ranks="AKQ", stacks={2: 20}, rules="casino")
    while now("screen") != "result":
        c.press(str(now("turn")))
        c.press("RAISE" if "RAISE" in now("options") and now("turn") == 1 else "CALL")
    assert now("seats") == {1: "P", 3: "C"}
    c.rig(dealer=1, holes={1: "Js 8d"})
    keys("DEAL 1 FOLD POT 6")
    assert not {"Js", "8d"} & set(" ".join(steps()).split())
    assert "jack of spades" not in " ".join(app().ui.describe())
    assert not app().game.grading.last and not app().game.grading.waiting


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
