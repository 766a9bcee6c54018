"""Help within a hand: REVIEW at the review's prompt."""

import random
import re

import pytest

from holdem import console as c
from holdem.poker.cards import parse_cards
from holdem.ui.screens.help.hand_order import place_of
from support.keys import act, app, game, keys, look, now, run, tap_now, words
from support.layout import checked_layout

FROM_THE_BEST = (
    "As Ks Qs Js Ts, 9s 8s 7s 6s 5s, 2s 2d 2c 2h 5s, 2s 2d 2c 5h 5s, 2s 4s 6s 8s Ts, "
    "As 2d 3c 4h 5s, 2s 2d 2c, 2s 2d 3c 3h, 2s 2d, As Kd"
)


def read_the_help():
    """Its pages, as they are described. It ends back at the game."""
    keys("REVIEW REVIEW")
    pages = []
    while (said := app().screen.describe())[0].startswith("Help"):
        pages.append(said)
        keys("REVIEW")
    keys("DEAL")
    return pages


def terms():
    return dict(line.split(": ", 1) for page in read_the_help()[1:] for line in page[1:-1])


def test_the_hands_stand_in_the_evaluators_order():
    places = [place_of(parse_cards(cards)) for cards in FROM_THE_BEST.split(",")]
    assert places == list(range(1, 11))


def test_the_prompt_offers_it_and_it_begins_with_the_hands_and_marks_his_own():
    def first_page(hole):
        game("1 2", dealer=2, rigged={"holes": {1: hole}})
        look()
        keys("REVIEW")
        assert "REVIEW HELP" in words()
        keys("REVIEW")
        assert re.search("1 ROYAL FLUSH 2 STRAIGHT FLUSH .* 9 ONE PAIR 10 HIGH CARD", words())
        return c.pixels()[:768]  # above the line that names his hand

    pair = first_page("Ks Kh")
    assert "Yours: pair of kings" in c.text()
    assert pair == first_page("2s 2h") != first_page("As Kh")


def test_a_person_alone_has_his_hand_marked_in_an_all_in_and_once_he_has_shown_it():
    game("1 2 2", dealer=1, ranks="KA", stacks={2: 10}, rules="casino", betting="no-limit")
    look()
    tap_now("CALL")
    run(1_000)
    assert app().screen.name == "all in"
    assert "Yours is number 9 of 10: pair of kings." in read_the_help()[0]
    assert now("screen") == "result"
    assert "Yours is number 9 of 10: pair of kings." in read_the_help()[0]


def test_it_explains_the_coach_and_only_the_draw_that_he_has():
    rigged = {"holes": {1: "Ah 9h"}, "board": "Kh 6h 2c"}
    game("1 2", dealer=1, rigged=rigged, options="POT POT 1 FOLD")
    act("2 CHECK, 1 CHECK")
    look()
    given = set(terms())
    assert {"ADVICE", "WIN", "OUTS", "FLUSH DRAW"} <= given and not {"NEED", "COMBO DRAW"} & given


def test_it_tells_nothing_of_cards_that_are_face_down():
    def all_of_it(ranks):
        game("1 2", dealer=2, rigged={"holes": {1: ranks}})
        keys("REVIEW REVIEW")
        picture = c.pixels()
        keys("DEAL")
        return picture, read_the_help()

    assert all_of_it("Ks Kh") == all_of_it("7s 2h")


def test_it_explains_the_marks_and_choices_that_are_there_and_no_others():
    game("1 2 3 4 5", dealer=1)
    act("4 BET, 5 FOLD")
    look()
    given = terms()
    assert given["b10"] == "Bet 10." and "small blind" in given["SB"]
    assert given["CALL"] == "Match the bet, for 10." and "for 20" in given["RAISE"]
    assert given["C R"].endswith("call or raise.") and "size of a bet" in given["10-20"]
    assert not {"CHECK", "BET", "CHK", "ALL", "WIN"} & set(given)


def test_it_warns_of_a_fold_when_a_check_is_free_which_stays_legal():
    game("1 2", dealer=2)
    look()
    assert "a check is free" in terms()["FOLD"]
    keys("FOLD")
    assert now("screen") == "result"


def test_the_questions_of_review_are_answered_from_its_pages_too():
    game("1 2")
    keys("REVIEW REVIEW REVIEW POT")
    assert "In the POT 15" in words()
    keys("REVIEW")
    assert "REVIEW HELP" in words()


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"rules": "casino", "betting": "no-limit", "options": "POT POT 1 FOLD"},
        {"rules": "booklet", "betting": "pot-limit", "options": "AMOUNT AMOUNT AMOUNT AMOUNT"},
    ],
)
def test_in_any_spot_it_fits_changes_nothing_and_has_every_mark_and_choice(settings):
    dice = random.Random(1)
    with checked_layout():
        game("1 2 3 4", trials=10, **settings)
        for _ in range(30):
            before, pixels = (c.state(), app().game.dump()), c.pixels()
            shown = {s for s in c.text() if re.fullmatch(r"SB|BB|NEW|CHK|ALL|[bR]\d+k?|C\d\d+", s)}
            assert shown | set(now("options")) <= set(terms())
            assert ((c.state(), app().game.dump()), c.pixels()) == (before, pixels)
            live = set(app().screen.live_keys()) - ({"RAISE", "FOLD"} if not now("turn") else set())
            c.press("DEAL" if now("screen") == "result" else dice.choice(sorted(live)))
