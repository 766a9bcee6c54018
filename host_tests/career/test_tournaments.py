"""Tournaments by their keys."""

import random

import pytest

from holdem import console as c
from holdem.career.entry import restore_entry
from holdem.fields import dump
from support.careers import all_in_on_the_ante, finish, fold_the_hand
from support.keys import app, game, keys, now, passed, switch_on, unchanged_by, words
from support.layout import checked_layout
from support.monkey import press_at_random

TOURNAMENT = "POT POT POT POT 3 FOLD"


def tournament(seats, rules="casino", **more):
    game(seats, options=TOURNAMENT, rules=rules, trials=8, **more)
    fold_the_hand()


def put_out(seat, by):
    """He antes his last chip, and the others check and fold."""
    c.rig(stacks={seat: 1}, ante=1, holes={seat: "2d 7h", by: "As Ah"}, board="Ad Kc Ts 9c 4h")
    c.press("DEAL")
    fold_the_hand()


def test_the_399_has_no_tournament():
    switch_on()
    keys("POT POT POT POT 3")
    assert "Not in the 399" in passed()
    keys("FOLD 1 2 START")
    keys(f"{now('turn')} FOLD 3")
    assert now("seats") == {1: "P", 2: "P", 3: "P"}


@pytest.mark.parametrize("rules", ["booklet", "casino"])
def test_nobody_joins_or_comes_back(rules):
    tournament("1 2 3", rules)
    assert "FREE" not in words() and unchanged_by("4")
    put_out(3, by=1)
    assert "P3 IS OUT 3rd of 3" in passed() and now("seats") == {1: "P", 2: "P"}
    keys("3")
    assert now("seats") == {1: "P", 2: "P"}
    assert (now("place"), now("bankroll")) == (None, 0)


def test_the_blinds_and_then_the_antes_rise_by_the_schedule():
    tournament("1 2")
    pots, news = [15], {}
    for hand in range(2, 26):
        c.press("DEAL")
        pots.append(now("pot"))
        fold_the_hand()
        if "BLINDS GO UP" in passed():
            news[hand] = passed()
    assert pots == [15] * 8 + [30] * 8 + [45 + 6] * 8 + [60 + 8]
    assert list(news) == [8, 16, 24]
    assert "20-40" in news[8] and "Everybody antes 3" in news[16]


def test_review_says_when_the_blinds_next_rise():
    tournament("1 2")
    keys("DEAL REVIEW")
    assert "20-40 IN 7 HANDS" in words()


def test_equals_share_a_place_and_the_standings_list_everybody():
    tournament("1 2 3 3 4")
    all_in_on_the_ante([3, 1, 2, 4], [100, 50, 50, 20])
    for news in ("P1 IS OUT", "P2 IS OUT", "Joint 2nd of 4, for 17%", "4th of 4", "C3 HAS WON"):
        assert news in c.seen()
    keys("DEAL")
    assert now("screen") == "won"
    listed = [string for string in c.text() if len(string) <= 3 and "%" not in string][:8]
    assert listed == ["1st", "C3", "2nd", "P1", "2nd", "P2", "4th", "P4"]


def test_the_last_person_out_may_see_the_standings_or_watch_to_the_end():
    tournament("1 2 2 3 3", betting="no-limit")
    put_out(1, by=2)
    assert "3rd of 3 DEAL: watch  FOLD: standings" in words()
    keys("FOLD")
    assert now("screen") == "options" and "STANDINGS SO FAR" in words() and "3rd P1" in words()
    keys("FOLD")
    c.restart()
    for _ in range(300):
        if now("screen") == "result":
            keys("DEAL")
    assert now("screen") == "won" and "3rd P1" in words()
    assert list(now("stacks").values()) == [app().game.table.bought]


@pytest.mark.parametrize(("rules", "betting"), [("booklet", "limit"), ("casino", "no-limit")])
def test_random_keys_keep_a_tournament_sound(rules, betting):
    stacks = {seat: 15 * seat for seat in range(1, 8)}
    with checked_layout():
        tournament("1 2 2 3 4 4 5 5 6 6 7", rules, betting=betting, stacks=stacks)
        assert press_at_random(random.Random(1), 200) >= 5


@pytest.mark.parametrize(("saved", "paid"), [(True, 0), (False, 200)])
def test_a_tournament_that_was_saved_without_its_prizes_pays_what_it_promised(saved, paid):
    switch_on(room=4, trials=8)
    entry = dump(app().game.entry)
    if not saved:
        del entry["prizes"]
    app().game.entry = restore_entry(entry, app().game.table)
    finish(3)
    assert (now("place"), now("bankroll")) == (3, paid)
