"""Setting up a game of the 399, and starting its first hand."""

from collections import Counter

import pytest

from holdem import console as c
from support.keys import (
    flashing,
    game,
    keys,
    now,
    passed,
    play_out,
    switch_on,
    tap_now,
    words,
)


def test_a_new_unit_is_at_10_20_and_2000_with_no_seats():
    switch_on()
    assert (now("screen"), now("seats")) == ("setup", {})
    assert {"10-20", "2,000"} <= set(c.text())


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("LIMIT", "20-40 40-80 60-120 90-180 10-20"),
        ("AMOUNT", "6,000 10,000 50,000 120,000 2,000"),
    ],
)
def test_limit_and_amount_step_through_their_five_values_and_wrap(key, values):
    switch_on()
    for value in values.split():
        c.press(key)
        assert value in c.text()


def test_a_seat_goes_round_person_computer_and_empty():
    switch_on()
    for seats, label in 2 * [({3: "P"}, "P3"), ({3: "C"}, "C3"), ({}, "")]:
        c.press("3")
        assert now("seats") == seats
        assert {"P3", "C3"} & set(c.text()) == {label} - {""}


@pytest.mark.parametrize(
    ("presses", "seats"),
    [
        ("1 2 2", "PC"),
        ("1 2", "PP"),
        ("1 2 2 3 3 4 4 5 5", "PCCCC"),
        ("1 2 3 4", "PPPP"),
        ("1 2 3 3", "PPC"),
        ("7 2 2 5", " C  P P"),
        ("1 2 3 4 5 6 7", "PPPPPPP"),
    ],
)
def test_any_line_up_of_two_to_seven_with_a_person_can_start(presses, seats):
    game(presses)
    assert now("seats") == {seat: kind for seat, kind in enumerate(seats, 1) if kind != " "}
    assert now("dealer") in now("seats")


@pytest.mark.parametrize(
    ("presses", "reason"), [("", "two"), ("4", "two"), ("1 1 2 2 3 3", "person")]
)
def test_start_is_refused_with_the_reason(presses, reason):
    switch_on()
    keys(f"{presses} START")
    assert now("screen") == "setup"
    assert reason in words()


def test_everybody_gets_the_amount_whether_it_is_chosen_before_or_after_he_sits():
    switch_on()
    keys("1 AMOUNT 2 AMOUNT 3 3")
    assert now("stacks") == {1: 10_000, 2: 10_000, 3: 10_000}


@pytest.mark.parametrize(("presses", "small"), list(enumerate([5, 10, 20, 30, 45])))
def test_the_blinds_are_half_the_limit_and_the_limit_left_of_the_dealer(presses, small):
    game("LIMIT " * presses + "1 3 5 7", dealer=5)
    assert now("stacks") == {5: 2000, 7: 2000 - small, 1: 2000 - 2 * small, 3: 2000}
    assert (now("pot"), now("turn")) == (3 * small, 3)


def test_with_two_players_the_dealer_has_the_big_blind():
    game("1 2", dealer=2)
    assert (now("stacks"), now("turn")) == ({1: 1995, 2: 1990}, 1)


def test_dealer_flashes_with_his_seat_and_every_stack_is_shown_after_the_blinds():
    switch_on()
    keys("1 2 3")
    c.rig(dealer=3)
    tap_now("START")
    assert c.text()[:2] == ["DEALER", "P3"]
    assert len(flashing()) == 2
    assert "P1 1,995 P2 1,990 P3 2,000" in words()


def test_the_first_player_is_named_with_his_stack_and_without_his_cards():
    game("1 2 3", dealer=3, ranks="AKQ")
    assert "DEALER" in passed()
    assert (now("screen"), now("turn"), now("cards")) == ("handover", 3, [])
    assert "P3 2,000" in words()
    assert "Qs" not in passed()


def test_any_seat_may_deal_first():
    dealers = Counter()
    for seed in range(60):
        game("2 4 7", seed=seed)
        dealers[now("dealer")] += 1
    assert sorted(dealers) == [2, 4, 7]
    assert min(dealers.values()) >= 10


def test_the_deal_and_the_blinds_move_left_and_wrap():
    game("2 4 7", dealer=4)
    for dealer, small, big in ((7, 2, 4), (2, 4, 7), (4, 7, 2)):
        play_out()
        before = now("stacks")
        c.press("DEAL")
        posted = {seat: chips - now("stacks")[seat] for seat, chips in before.items()}
        assert (now("dealer"), posted) == (dealer, {dealer: 0, small: 5, big: 10})
