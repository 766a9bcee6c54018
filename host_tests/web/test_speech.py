"""What a player without sight is told, with no browser."""

import importlib
import pkgutil
import random
import re

import pytest

import holdem.ui.screens
from holdem import console as c
from holdem import speech
from holdem.ui.screens.answers import Open
from holdem.ui.screens.screen import Screen
from support.by_ear import assert_he_knew_the_hand, last, number, play_by_ear
from support.keys import app, game, keys, switch_on
from support.learner import is_in_a_lesson, take_a_step
from support.listener import ask, cards_in, listening, names
from support.monkey import press_at_random


def screens(base=Screen):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("holdem."):
            yield kind
            yield from screens(kind)


def test_every_screen_has_its_own_description():
    for module in pkgutil.walk_packages(holdem.ui.screens.__path__, "holdem.ui.screens."):
        importlib.import_module(module.name)
    drawn = [kind for kind in screens() if kind.draw is not Screen.draw]
    assert len(drawn) > 25
    assert [kind for kind in drawn if kind.describe is Screen.describe] == []
    # One that draws more than the screen that it is made from must say more too.
    redrawn = [kind for kind in drawn if any(name.startswith("draw") for name in vars(kind))]
    assert [kind for kind in redrawn if "describe" not in vars(kind)] == []


def test_a_builders_screen_with_no_description_is_read_out_as_it_is_drawn():
    class Own(Screen):
        def draw(self, canvas):
            canvas.text("MY PAGE", 0, 0)
            canvas.text("42", 0, 20)

    switch_on()
    app().ui.obey(Open(Own(app().game)))
    with listening() as heard:
        c.wait(100)
    assert heard == ["MY PAGE, 42"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("seats", ["1 2 2", "1 2 2 3 3 4 4", "1 2 3 3"])
@pytest.mark.parametrize(("rules", "betting"), [("399", "limit"), ("casino", "no-limit")])
def test_a_whole_hand_is_played_from_what_is_announced(rules, betting, seats, seed):
    def press(key):
        heard.clear()
        c.press(key)
        if c.state()["screen"] == "acting":
            truths.append(c.state())
        return " ".join(heard)

    switch_on(seed=seed, rules=rules, betting=betting, level="easy")
    keys(seats)
    truths = []
    with listening() as heard:
        whole, turns = play_by_ear(press, random.Random(seed))
    assert_he_knew_the_hand(whole, app().game.table)
    for so_far, state in zip(turns, truths, strict=True):
        who, choices = last(r"(\w+) may (fold.*?)\.(?: |$)", so_far)
        offered = re.findall(
            r"(fold|check|call|bet|raise)(?:(?: for| at least)* (\d[\d,]*\d|\d))?", choices
        )
        assert who == f"P{state['turn']}"
        assert {move.upper(): number(cost or "0") for move, cost in offered} == state["options"]
        assert cards_in(last(rf"{who} holds (.*?)\.", so_far)) == state["cards"]
        assert number(last(r"The pot is ([\d,]+)\.", so_far)) == state["pot"]


def test_only_what_is_new_is_said():
    game("1 2", dealer=1, rigged={"holes": {1: "As Kd", 2: "7h 7c"}}, rules="casino")
    with listening() as heard:
        c.wait(100)
        assert "The pot is 15." in heard
        for key, then in (("1", "P1 holds"), ("MUTE", "SOUND MEDIUM."), ("REVIEW", "Review.")):
            heard.clear()
            c.press(key)
            assert then in " ".join(heard) and "The pot is 15." not in heard
        heard.clear()
        c.press("DEAL")
        c.wait(10_000)  # the moves flash all the while
    assert heard == ["P1 may fold, call 5 or raise for 15."]


def test_a_notice_that_is_the_same_as_the_last_of_that_seat_is_still_said():
    game("1 2 3 4 5", dealer=1, stacks={5: 15, 1: 10})
    with listening() as heard:
        keys("4 RAISE 5 CALL 1 CALL")
    assert heard.count("P4 gets 5 back.") == 2


def test_picking_five_says_which_card_is_held():
    game("1 2", dealer=1, rigged={"holes": {1: "As Kd", 2: "7h 7c"}, "board": "Ks 9h 4c Jd 8s"})
    keys("2 CALL 1 CALL" + " 1 CALL 2 CALL" * 3 + " 1")
    with listening() as heard:
        c.wait(100)
        for key, card in (("3", "Ks"), ("6", "Jd")):
            heard.clear()
            c.press(key)
            assert cards_in(" ".join(heard)) == [card] and "held" in heard[0]


def check_frame(app):
    """A card is told only if it is drawn, or else has been turned up for all to see."""
    said = app.describe()
    assert said and not re.search(r"\b[2-9TJQK][cdhs]\b", " ".join(said)), said
    may_know, hand = set(app.canvas.strings), app.screen.table.hand
    if hand:
        may_know |= set(names(hand.board()))
        for seat in hand.showing_order():
            if hand.fives[seat] or hand.is_face_up():
                may_know |= set(names(hand.holes[seat]))
        if app.screen.name == "help" and app.screen.viewer:
            may_know |= set(names(hand.holes[app.screen.viewer]))
    for question in speech.QUESTIONS:
        answer = " ".join(speech.answer(app, question))
        assert answer and set(cards_in(answer)) <= may_know, (app.screen.name, answer)


def test_every_lesson_is_told_and_the_questions_are_of_its_own_hand():
    def check(app):
        check_frame(app)
        drawn = [each for each in app.canvas.strings if re.fullmatch("[2-9TJQKA][cdhs]", each)]
        assert set(drawn) <= set(cards_in(" ".join(app.describe() + heard[-30:])))
        if app.screen.viewer and any(each.startswith("POT") for each in app.canvas.strings):
            told = cards_in(ask("cards") + ask("board"))
            assert told == drawn and f"POT {ask('pot').split()[3][:-1]}" in app.canvas.strings
            checked.append(told)

    switch_on()
    checked = []
    keys("REVIEW 1")
    with listening(check) as heard:
        keys("DEAL")
        while is_in_a_lesson():
            take_a_step()
    assert len(checked) > 10


@pytest.mark.parametrize("drill", "123456")
def test_in_a_drill_the_questions_are_of_the_spot_that_it_asks_about(drill):
    switch_on()
    keys(f"REVIEW 4 {drill}")
    assert ask("cards") == "No hand has been dealt."
    with listening(check_frame) as heard:
        keys("DEAL")
    question = app().screen.round.question
    told = names(question.hole + question.rival * question.is_showdown + question.board)
    assert cards_in(ask("cards") + ask("board")) == told
    assert set(told) <= set(cards_in(" ".join(heard)))
    pots = [each for each in c.text() if each.startswith("POT ")]
    assert [f"POT {chips}" for chips in re.findall(r"is ([\d,]+)", ask("pot"))] == pots
    assert re.findall(r": ([\d,]+)", ask("stacks")) == [f"{n:,}" for _, n in question.stacks]
    keys(question.answer)
    assert cards_in(ask("cards") + ask("board")) == told


@pytest.mark.parametrize(
    ("seats", "settings"),
    [
        ("1 2 3 3", {}),
        ("1 2 2 3 3", {"rules": "casino", "betting": "no-limit"}),
        ("1 2 3", {"rules": "booklet", "betting": "pot-limit"}),
    ],
)
def test_under_random_keys_nothing_is_said_that_the_unit_hides(seats, settings):
    game(seats, level="easy", **settings)
    app().game.trials = 8
    with listening(check_frame) as heard:
        press_at_random(random.Random(1), 250)
    assert len(heard) > 300
