"""Tournaments in the history and in each export, and the players' names there."""

import random
import re
import tomllib

import pytest

from holdem.game.story import Story, story
from holdem399.histories import export, stars
from holdem399.histories.text import finishing_stacks
from support import engine, stars_reader
from support.stories import game_of, play_at_random, scripted, told

HEADING = r"Tournament #(\d+), (.+) Hold'em .+ - Level (\w+) \((\d+)/(\d+)\)"


def played_out(form, seed):
    """The table at the end of a fast tournament, and its hands."""
    game, dice = game_of("casino", form, "PCCCC", tournament=5, limit=90), random.Random(seed)
    hands = []
    while not game.table.champion():
        play_at_random(game, dice)
        hands.append(told(game.table))
    return game.table, hands


def all_in(stacks, ranks, buy_in=0, prizes=()):
    table = engine.seated("casino", range(1, len(stacks) + 1), "no-limit", tournament=8)
    table.buy_in, table.prizes = buy_in, prizes
    rig = engine.rig(len(stacks), dict(enumerate(stacks, 1)), engine.pairs(ranks), engine.DRY_BOARD)
    table.deal(b"", rig)
    betting = table.hand.betting
    while betting.turn:
        betting.act("RAISE" if "RAISE" in betting.options() else "CALL", betting.wager_range()[1])
    engine.finish(table)
    return [told(table)]


@pytest.mark.parametrize("form", ["limit", "pot-limit", "no-limit"])
def test_every_hand_of_a_tournament_is_written_with_its_level_and_every_place(form):
    numbers = set()
    for seed in range(8):
        table, stories = played_out(form, seed)
        text, count, notes = export.written(stories, "stars")
        assert (count, notes) == (table.hands, [])
        places = {}
        for each, hand in zip(stories, stars_reader.hands(text), strict=True):
            assert hand.unknown == []
            assert hand.stacks == {each.labels[s]: n for s, n in finishing_stacks(each).items()}
            places |= hand.places
        assert places == {name: table.places[seat] for seat, name in stories[0].labels.items()}
        headings = re.findall(HEADING, text)
        levels = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"]
        assert [each[2] for each in headings] == [levels[at // 5] for at in range(count)]
        numbers |= {each[0] for each in headings}
        assert len(numbers) == seed + 1 and f"Table '{headings[0][0]} 1' 7-max Seat #" in text
    assert headings[0][3:] == (("90", "180") if form == "limit" else ("45", "90"))


def test_the_buy_in_the_places_and_the_prizes_are_in_each_export():
    hands = all_in([300, 100, 50, 300], "AKQJ", 50, (250, 100, 50))
    text = export.written(hands, "stars")[0]
    number, buy_in, *_ = re.search(HEADING, text).groups()
    assert buy_in == "50+0"
    assert text.partition("\n*** SUMMARY")[0].splitlines()[-4:] == [
        "P3 finished the tournament in 4th place",
        "P2 finished the tournament in 3rd place and received 50.00.",
        "P4 finished the tournament in 2nd place and received 100.00.",
        "P1 wins the tournament and receives 250.00 - congratulations!",
    ]
    lines = export.written(hands, "text")[0].splitlines()
    assert lines[1] == f"Tournament {number}, level 1, buy-in $50"
    assert (lines[-4], lines[-1]) == ("P3 finishes 4th", "P1 finishes 1st and wins $250")
    phh = tomllib.loads(export.written(hands, "phh")[0])["1"]
    assert (phh["event"], phh["level"]) == (f"Hold'em 399 tournament {number}", 1)


def test_equals_share_a_place_and_its_prizes():
    text = export.written(all_in([100] * 3, "AKQ", 50, (250, 100, 50)), "stars")[0]
    assert text.count("finished the tournament in 2nd place and received 75.00.\n") == 2


def test_a_tournament_among_friends_is_a_freeroll():
    text = export.written(all_in([100] * 2, "AK"), "stars")[0]
    assert ", Freeroll  Hold'em No Limit - Level I (5/10)" in text
    assert "P2 finished the tournament in 2nd place\nP1 wins the tournament - congrat" in text


def named(*names):
    stored = story(scripted("399", [99] * 3, "3 check, 1 check, 2 check", ranks="AKQ"))
    kept = story(scripted("casino", [99] * 3, "3 call, 1 call, 2 check", ranks="AKQ"))
    for player, name in zip(stored[4] + kept[4], names * 2):
        player[6:] = [name]
    kept[4][2][1] = "C"
    return [Story(stored), Story(kept)]


@pytest.mark.parametrize(
    ("names", "written"),
    [
        (("ANN", "TRUE", "SEAT"), ["ANN", "TRUE", "SEAT"]),
        (("FISH", "FISH", "FISH"), ["FISH_1", "FISH_2", "FISH"]),
        (('a", "b', "X: folds\n", "\x1b[2J\U0001f0a1"), ["a____b", "X__folds_", "__2J_"]),
    ],
)
def test_names_stay_names_and_tell_the_players_apart(names, written):
    (hand,) = stars_reader.hands(export.written(named(*names), "stars")[0])
    assert (list(hand.stacks), hand.unknown) == (written, [])
    cut, whole = tomllib.loads(export.written(named(*names), "phh")[0]).values()
    assert whole["players"] == written and all(map(str.isprintable, cut["actions"]))
    lines = export.written(named(*names)[1:], "text")[0].splitlines()
    assert [line.split()[0] for line in lines[1:4]] == written


def test_a_hands_number_does_not_depend_on_the_names():
    assert stars.number(named("A", "B", "C")[1]) == stars.number(named("D", "E", "F")[1])
