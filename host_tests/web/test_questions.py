"""What a player without sight can ask, with no browser."""

import pytest

from holdem import console as c
from holdem import speech
from support.keys import act, app, call_down, game, keys, switch_on
from support.listener import ask, cards_in

HOLES = {"holes": {1: "As Kd", 2: "7h 7c", 3: "2d 3d"}, "board": "Ks 9h 4c Jd 8s"}


def test_before_a_deal_it_says_that_there_is_none():
    switch_on()
    assert [ask(each) for each in ("cards", "board", "pot")] == ["No hand has been dealt."] * 3
    assert ask("stacks") == "Nobody is seated."


def test_friends_each_hear_their_own_cards_and_only_while_they_look():
    game("1 2 3", dealer=1, rigged=HOLES, rules="casino", betting="no-limit")
    assert ask("cards") == "Your cards are face down."
    keys("1")
    assert ask("cards") == "P1 holds ace of spades, king of diamonds. Ace high."
    keys("REVIEW")
    assert ask("cards") == "Your cards are face down."
    keys("DEAL RAISE")
    assert cards_in(ask("cards")) == ["As", "Kd"]
    keys("DEAL")
    assert ask("cards") == "Your cards are face down."
    keys("2")
    assert cards_in(ask("cards")) == ["7h", "7c"]


def test_at_a_showdown_only_the_hands_that_were_shown_are_told():
    game("1 2 3", dealer=1, rigged=HOLES, rules="casino")
    act("1 CALL, 2 FOLD, 3 CALL")
    call_down()
    assert cards_in(ask("cards")) == ["As", "Kd", "2d", "3d"]


def test_a_hand_that_wins_by_folds_stays_hidden():
    game("1 2 3", dealer=1, rigged=HOLES, rules="casino")
    act("1 FOLD, 2 FOLD")
    assert ask("cards") == "The hand is over."


def test_the_board_the_pot_and_the_stacks_follow_the_hand():
    game("1 2 3", dealer=1, rigged=HOLES, rules="casino")
    assert (ask("board"), ask("pot")) == ("The board has no cards yet.", "The pot is 15.")
    act("1 CALL, 2 FOLD, 3 CALL")
    assert ask("board") == "The board is king of spades, nine of hearts, four of clubs."
    assert ask("pot") == "The pot is 25."
    assert ask("stacks") == (
        "P1 has 1,990. P2 has 1,995, and has folded. P3 has 1,990. P1 is the dealer."
    )
    call_down()
    assert ask("pot") == "The pot has been won."
    assert ask("stacks") == "P1 has 2,015. P2 has 1,995. P3 has 1,990."


def test_an_all_in_makes_a_side_pot():
    game("1 2 3", dealer=1, stacks={1: 10}, rules="casino")
    act("1 CALL, 2 RAISE, 3 CALL")
    assert ask("pot") == "The pot is 50. The main pot is 30. A side pot is 20."
    assert ask("stacks").startswith("P1 is all in.")


@pytest.mark.parametrize("question", speech.QUESTIONS)
def test_asking_changes_nothing(question):
    game("1 2 2", dealer=2, rigged={"holes": {1: "As Kd"}})
    keys("1")
    before = app().game.dump(), c.state(), c.text()
    assert ask(question)
    assert (app().game.dump(), c.state(), c.text()) == before


def test_in_the_replay_they_are_of_the_step_that_shows():
    game("1 2 3", dealer=1, rigged=HOLES, rules="casino")
    call_down()
    keys("POT 6 2")
    assert cards_in(ask("board")) == ["Ks", "9h", "4c"]
    assert ask("pot") == "The pot is 30."
    assert ask("stacks") == "This screen does not show that."
