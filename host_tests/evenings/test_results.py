"""The end of a hand: the all-in, the pots, the news and the replay."""

import pytest

from holdem import console as c
from support.engine import ROYAL_BOARD
from support.keys import (
    act,
    app,
    call_down,
    game,
    keys,
    look,
    now,
    play_out,
    refused,
    run,
    show_down,
    tap_now,
    words,
)

NO_LIMIT = {"rules": "casino", "betting": "no-limit"}


def screens_until_the_result():
    """Each with its words and how long it stood, in milliseconds."""
    stood = {}
    while now("screen") != "result":
        said = words()
        run(100)
        stood[said] = stood.get(said, 0) + 100
    return stood


def three_pots():
    """Stops at the last call, before anything has passed."""
    game("1 2 3 4", 4, "AKQJ", {1: 50, 2: 200, 3: 500}, **NO_LIMIT)
    look()
    c.raise_to(500)
    act("4 CALL, 1 CALL")
    look()
    tap_now("CALL")


@pytest.mark.parametrize("rules", ["booklet", "casino"])
def test_all_in_hands_are_up_before_the_board_with_each_chance_street_by_street(rules):
    holes = {"holes": {1: "As Ah", 2: "Kc Kd"}, "board": "2h 7s 9d Ks 4h"}
    game("1 2", 1, stacks={1: 10, 2: 500}, rigged=holes, rules=rules)
    look()
    tap_now("CALL")
    stood = {said: ms for said, ms in screens_until_the_result().items() if "%" in said}
    assert [said.split("POT 20 ")[1] for said in stood] == [
        "P1 As Ah 81% P2 Kc Kd 19%",
        "P1 As Ah 92% P2 Kc Kd 8%",
        "P1 As Ah 5% P2 Kc Kd 95%",
        "P1 As Ah 0% PAIR OF ACES P2 Kc Kd 100% THREE KINGS",
    ]
    assert [len(said.split("ALL IN")[0].split()) for said in stood] == [0, 3, 4, 5]
    assert min(stood.values()) >= 2_900


def test_no_hand_is_turned_up_while_two_can_still_bet_or_in_the_399():
    game("1 2 3", 3, "AKQ", {3: 10}, rules="casino")
    act("3 CALL, 1 CALL, 2 CHECK")
    assert "Qs" not in c.seen()
    game("1 2", 1, "AK", {1: 10})
    call_down()
    assert now("screen") == "showdown" and not {"As", "Ks"} & set(c.text())


def test_a_refund_and_a_persons_five_cards_stand_for_three_beats():
    game("1 2 3", 3, "AKQ", {2: 15})
    act("3 BET, 1 RAISE")
    look()
    tap_now("CALL")
    run(1_200)
    for _ in range(17):
        assert "P1 gets 5 back" in c.text()
        run(100)
    call_down()
    c.wait(0)
    call_down()
    keys(f"{now('turn')} CALL")
    tap_now("DEAL")
    run(1_700)
    assert "P1 leads" in c.text()


def test_several_pots_are_counted_and_call_turns_them_by_hand():
    three_pots()
    screens_until_the_result()
    for page in ("P1 WINS 200", "P2 WINS 450", "P3 WINS 600", "P1 WINS 200"):
        assert page in c.text() and f"CALL:{page[1]}/3" in c.text()
        keys("CALL")
    c.wait(20_000)
    assert "P2 WINS 450" in c.text()


@pytest.mark.parametrize(("folds", "said"), [("CALL", "10 EACH"), ("FOLD", "P2 13  P3 12")])
def test_a_split_gives_the_shares(folds, said):
    game("1 2 3", 3, rigged={"board": ROYAL_BOARD}, rules="casino")
    act(f"3 CALL, 1 {folds}")
    play_out()
    assert said in c.text()


def test_the_replay_pays_each_pot_by_itself():
    three_pots()
    c.wait(0)
    keys("POT 6 5")
    said = []
    for _ in range(3):
        said.insert(0, next(line for line in c.text() if "wins" in line))
        keys("6")
    assert said == ["P1 wins 200, main pot", "P2 wins 450, side pot", "P3 wins 600, side pot"]


def test_the_winner_of_a_side_pot_has_won_a_showdown():
    three_pots()
    c.wait(0)
    for seat, won in enumerate((1, 1, 1, 0), 1):
        keys(f"POT 7 {seat}")
        assert f"SHOWDOWNS WON {won}" in words()
        keys("FOLD FOLD")


def test_a_rise_is_shown_however_soon_the_next_hand_is_dealt():
    game("1 2 2 3 3", options="POT 3 FOLD", trials=8)
    while app().game.table.hands < 5 or now("screen") != "handover":
        keys("1 FOLD" if now("turn") else "DEAL")
    look()
    tap_now("FOLD")
    tap_now("DEAL")
    while now("screen") != "result":
        run(10)
    assert "BLINDS DOUBLE" not in c.text()
    run(1_500)
    tap_now("DEAL")
    assert {"BLINDS DOUBLE", "They are now 10/20", "The limits are 20-40"} <= set(c.text())


def test_a_person_who_goes_out_learns_why_where_his_chips_went_and_how_to_come_back():
    game("LIMIT LIMIT LIMIT LIMIT 1 2 2 3 3", 2, "TAK", {1: 110}, trials=8)
    look()
    keys("FOLD")
    assert c.text()[:4] == [
        "P1 IS OUT",
        "20 is below 90",
        "It is kept for the champion",
        "Press 1 to come back",
    ]
    assert refused("DEAL") == "A person must sit: press 1"
    keys("1")
    assert "IS OUT" not in words() and now("stacks")[1] == 2_000


def replay():
    keys("POT 6")
    steps = [c.text()]
    while (keys("7"), c.text())[1] != steps[-1]:
        steps.append(c.text())
    keys("FOLD FOLD")
    return steps


def test_the_replay_shows_a_rivals_cards_only_from_when_he_showed_them():
    game("1 2 3", 3, "AKQ")
    play_out()
    steps = replay()
    first = next(step for step in steps if "Ks" in step)
    assert "P2: pair of kings" in first


def test_the_replay_keeps_a_lone_players_cards_from_a_person_who_has_just_joined():
    game("1 2 2", 1, "AK", trials=8)
    look()
    keys("FOLD")
    assert any("As" in step for step in replay())
    keys("3")
    assert not any("As" in step for step in replay())


def test_the_replay_shows_what_he_has_in_after_a_refund():
    game("1 2", 1, "AK", {1: 500, 2: 200}, **NO_LIMIT)
    look()
    c.raise_to(500)
    act("2 CALL")
    show_down()
    refund = next(step for step in replay() if "P1 gets 300 back" in step)
    assert "P1 R200 P2 A200" in " ".join(refund)
