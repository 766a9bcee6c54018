"""A turn and a round of the 399. With four people and dealer 1, seat 2 is SB and seat 3 is BB."""

import pytest

from holdem import console as c
from holdem.ui.cards import CARD_WIDTH, COLUMNS
from holdem.ui.felt import CARDS
from support.keys import (
    act,
    app,
    call_down,
    flashing,
    game,
    keys,
    look,
    now,
    passed,
    run,
    switch_on,
    tap_now,
    unchanged_by,
    words,
)


def four(**more):
    return game("1 2 3 4", dealer=1, ranks="AKQJ", **more)


def test_only_his_own_number_shows_a_players_cards_and_betting_keys_wait_for_it():
    four()
    assert unchanged_by("1 2 3 5 6 7 DEAL FOLD CALL RAISE")
    c.press("4")
    assert (now("screen"), now("cards")) == ("acting", ["Js", "Jh"])
    assert {"Js", "Jh", "Pair of jacks"} <= set(c.text())
    assert unchanged_by("1 2 3 4 5 6 7")


def test_the_limits_stand_last_on_the_acting_screen():
    four()
    look()
    assert c.text()[-1] == "10-20"


def test_cards_stay_up_until_he_acts_and_are_gone_before_the_next_seat_is_drawn():
    four()
    look()
    c.wait(200_000)
    assert now("cards") == ["Js", "Jh"]
    c.press("BET")
    assert not {"Js", "Jh"} & set(c.seen())
    assert "P4 1,990" in passed()
    assert (now("screen"), now("turn"), c.text()[0]) == ("handover", 1, "P1 2,000")


def test_the_number_key_is_needed_again_in_every_round_and_after_a_raise():
    four()
    act("4 BET, 1 RAISE, 2 FOLD, 3 FOLD, 4 CALL, 4 CHECK, 1 CHECK")
    assert (now("screen"), now("turn"), now("cards")) == ("handover", 4, [])


def test_the_legal_options_flash_above_the_cards_and_their_letters_in_the_middle_card():
    four()
    look()
    assert {"FOLD", "CHECK", "BET 10", "RAISE 20", "b", "R"} <= set(c.text())
    above = [area for area in flashing() if area[1] + area[3] <= CARDS]
    within = [area for area in flashing() if COLUMNS[3] < area[0] < COLUMNS[3] + CARD_WIDTH]
    assert (len(above), len([area for area in within if area not in above])) == (4, 2)
    lit = c.pixels()
    c.wait(500)
    assert c.pixels() != lit
    c.wait(500)
    assert c.pixels() == lit
    keys("BET 1")
    assert {"FOLD", "CALL 10", "RAISE 20", "C", "R"} <= set(c.text())
    assert not {"b", "CHECK", "BET 10"} & set(c.text())


def test_no_letter_covers_a_face_up_middle_card():
    four()
    call_down(0)
    look()
    assert all(y + high <= CARDS for _, y, _, high in flashing())


def test_a_blind_is_credit_in_round_one():
    four()
    assert look() == {"FOLD": 0, "CHECK": 0, "BET": 10, "RAISE": 20}
    keys("CHECK 1 CHECK")
    assert look() == {"FOLD": 0, "CHECK": 0, "BET": 5, "RAISE": 15}
    keys("CHECK")
    assert look() == {"FOLD": 0, "CHECK": 0, "BET": 0, "RAISE": 10}


def test_a_first_round_checked_through_leaves_just_the_blinds_which_are_then_no_credit():
    four()
    assert call_down(0) == [4, 1, 2, 3]
    assert (now("pot"), len(now("board"))) == (15, 3)
    assert look() == {"FOLD": 0, "CHECK": 0, "BET": 10, "RAISE": 20}


def test_the_blinds_can_be_won_by_one_who_paid_nothing():
    four()
    act("4 CHECK, 1 FOLD, 2 FOLD, 3 FOLD")
    assert now("stacks") == {1: 2000, 2: 1995, 3: 1990, 4: 2015}


def test_the_big_blind_gets_his_turn_when_the_call_costs_nothing():
    four()
    act("4 BET, 1 CALL, 2 CALL")
    assert (now("turn"), look()) == (3, {"FOLD": 0, "CALL": 0, "RAISE": 10})


def test_the_big_blinds_free_bet_is_a_bet_like_any_other():
    four()
    act("4 CHECK, 1 CHECK, 2 CHECK, 3 BET")
    assert (now("pot"), look()) == (15, {"FOLD": 0, "CALL": 10, "RAISE": 20})


def test_a_raise_matches_the_wager_and_adds_a_unit_and_bet_is_then_dead():
    four()
    act("4 BET, 1 RAISE")
    assert look() == {"FOLD": 0, "CALL": 15, "RAISE": 25}
    assert unchanged_by("BET")
    assert now("stacks") == {1: 1980, 2: 1995, 3: 1990, 4: 1990}


@pytest.mark.parametrize(("board", "unit"), [(0, 10), (3, 10), (4, 20), (5, 20)])
def test_every_round_may_open_double_even_after_checks_and_raises_then_add_one_unit(board, unit):
    four()
    call_down(board - 1)
    look()
    keys("CHECK")
    paid = []
    for _ in range(3):
        paid.append(look()["RAISE"])
        keys("RAISE")
    blinds = [0, 5, 10] if board == 0 else [0, 0, 0]
    assert [chips + blind for chips, blind in zip(paid, blinds)] == [2 * unit, 3 * unit, 4 * unit]


def test_people_may_raise_until_a_stack_is_gone():
    game("1 2", dealer=2)
    raises = 0
    while "RAISE" in look():
        keys("RAISE")
        raises += 1
    assert (raises, now("pot")) == (199, 3990)


def test_a_folded_player_loses_his_blind_and_all_else_and_is_passed_over():
    four()
    act("4 BET, 1 CALL, 2 CALL, 3 RAISE, 4 CALL, 1 CALL, 2 FOLD")
    assert now("stacks")[2] == 1990
    assert call_down() == 3 * [3, 4, 1]


def test_the_board_comes_three_one_and_one_and_the_big_blind_opens_each_later_round():
    four()
    for board in ("2h 7s 9d", "2h 7s 9d 3c", "2h 7s 9d 3c 4h"):
        call_down(len(now("board")))
        assert (now("board"), now("turn"), c.text()[0]) == (board.split(), 3, "P3 1,990")
        assert set(board.split()) <= set(c.text())


def test_the_next_player_left_opens_when_the_big_blind_has_folded():
    four()
    act("4 CHECK, 1 CHECK, 2 CHECK, 3 FOLD")
    assert now("turn") == 4


def test_a_check_raise_is_legal_and_the_round_ends_when_it_is_called():
    four()
    act("4 CHECK, 1 BET, 2 FOLD, 3 FOLD, 4 RAISE")
    assert now("board") == []
    act("1 CALL")
    assert (len(now("board")), now("pot")) == (3, 55)


def test_when_all_but_one_fold_he_wins_at_once_and_nothing_is_shown():
    four()
    act("4 FOLD, 1 FOLD, 2 FOLD")
    assert (now("screen"), now("board"), now("stacks")[3]) == ("result", [], 2005)
    assert "Qs" not in passed()


def test_each_seats_last_action_is_on_the_screen():
    four()
    act("4 CHECK, 1 BET, 2 RAISE, 3 FOLD, 4 CALL")
    assert "P1 b10 P2 R20 P3 FOLD P4 C20" in words()


def until_a_computers_move():
    switch_on()
    keys("1 2 2 3 3 4 4")
    c.rig(dealer=1, holes={1: "7c 2d"})
    tap_now("START")
    while "C4 " not in words() or "dealt" in words() or "DEALER" in words():
        run(10)


def test_a_computer_acts_by_itself_and_its_move_shows_for_six_tenths_of_a_second():
    until_a_computers_move()
    move = c.text()
    run(580)
    assert c.text() == move
    run(30)
    assert (now("screen"), now("turn")) == ("handover", 1)


def test_deal_hurries_a_computer_and_the_other_keys_do_nothing_meanwhile():
    until_a_computers_move()
    move = c.text()
    for key in ("1", "4", "FOLD", "CALL", "RAISE"):
        tap_now(key)
    assert c.text() == move
    tap_now("DEAL")
    assert now("screen") == "handover"


def test_with_no_person_left_in_the_hand_one_press_goes_to_the_result():
    game("1 2 2 3 3 4 4", dealer=2, rigged={"holes": {2: "As Ah", 3: "Ks Kh"}})
    look()
    tap_now("FOLD")
    assert "DEAL: to the result" in words()
    tap_now("DEAL")
    while not app().due():
        app().step(0)
    assert now("screen") == "result"
