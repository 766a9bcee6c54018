"""The lifetime record's figures, its advice, and its screens at their fullest."""

import json

import pytest

from holdem import console as c
from holdem.career import rates
from holdem.career.advice import advice, percents
from holdem.career.career import Career, best_hands, restore_career
from holdem.career.rooms import room
from holdem.fields import DamagedError, dump
from holdem.poker.cards import parse_cards
from support.careers import LOBBY, finish
from support.keys import app, keys, now, switch_on, words
from support.layout import checked_layout

HABITS = [
    ((30, 20, 15), "sound player's habits"),
    ((60, 20, 40), "too many hands: fold"),
    ((12, 8, 6), "wait too long"),
    ((33, 33, 15), "raise too many"),
    ((30, 5, 15), "raise with it more"),
    ((30, 20, 28), "call to the end"),
    ((30, 20, 5), "give up too soon"),
]


def tally(own, hands=400):
    """Beside a sound player who plays 30%, raises 20% and shows 15%."""
    return [
        hands,
        *(hands * percent // 100 for percent in own),
        *(hands * n for n in (300, 200, 150)),
    ]


def after_tournaments(count):
    career = Career()
    for number in range(count):
        career.buy_in(1)
        career.finish(1, number)
    return career


@pytest.mark.parametrize(("own", "sentence"), HABITS)
def test_the_advice_names_the_first_fault_and_fits_the_screen(own, sentence):
    switch_on()
    with checked_layout():
        app().game.career.tally = tally(own)
        c.press(*LOBBY, "7", "POT", "POT", "POT")
    assert sentence in words()
    assert percents(tally(own), rates.RAISED) == (own[1], 20)


def test_a_small_difference_over_few_hands_is_taken_for_chance():
    assert "keep them up" in advice(tally((42, 20, 15), hands=50))
    assert "fold more" in advice(tally((42, 20, 15), hands=900))


def test_the_rates_count_what_the_owner_did():
    switch_on(room=1, trials=8)
    keys("1 RAISE")
    while now("turn"):
        keys("1 CALL")
    showed = bool(app().game.table.hand.fives[1])
    finish(1)  # all in on the ante: shown, but not played by choice
    assert app().game.career.tally[:4] == [2, 1, 1, 1 + showed]


@pytest.mark.parametrize("count", [0, 1, 47, 48, 49, 95, 96, 1_001])
def test_the_graph_stays_small_and_true(count):
    career = restore_career(json.loads(json.dumps(dump(after_tournaments(count)))))
    line = career.line()
    assert len(line) <= 49 and line[-1][0] == count
    assert all(money == sum(range(played)) for played, money in line)


def test_the_three_best_hands_are_kept():
    career = Career()
    fives = ["As Ks Qs Js 9s", "2c 2d 5h 7s 9c", "9c 9d 9h 9s 2c", "Ac Ad Kh Ks 2c"]
    for five in fives:
        career.best = best_hands(career.best, [parse_cards(five)])
    assert career.best == [parse_cards(fives[at]) for at in (2, 0, 3)]


@pytest.mark.parametrize(
    "change",
    [{"bankroll": -1}, {"playing": 6}, {"graph": [0]}, {"best": [[1] * 5]}, {"habits": []}],
)
def test_an_impossible_career_is_damaged(change):
    with pytest.raises(DamagedError):
        restore_career(dump(after_tournaments(3)) | change)


def test_no_words_collide_after_a_very_long_career():
    with checked_layout():
        switch_on(room=5, trials=8)
        career = app().game.career
        career.bankroll = career.peak = 999_999
        career.places = [[2_000, 999, 999, 999, 999, 999, 999, 0] for _ in career.places]
        career.hands, career.above, career.below = 2_000_000, [9_999] * 12, [9_999] * 12
        finish(1)
        keys("DEAL")
        c.wait(30_000)
        keys("DEAL DEAL 1 FOLD 2 FOLD 3 FOLD 4 FOLD 5 FOLD 6 FOLD 7 POT POT POT POT 1")
    assert f"${999_999 + room(5).prizes[0]:,}" in words()
