"""The export for hand trackers, read back by PokerKit and by a reader held to real hands."""

import re
from copy import copy

import pytest
from pokerkit import HandHistory

from holdem.game.story import Story
from holdem399.histories import export, stars
from holdem399.histories.text import finishing_stacks
from support import stars_reader
from support.public_hands import data_file
from support.stories import random_hands, scripted, stored_hands, told, too_long_to_keep

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason", "ignore:The field .time_zone")
GAMES = {"limit": "Limit", "pot-limit": "Pot Limit", "no-limit": "No Limit"}
SOME_AND_MANY = pytest.mark.parametrize("count", [50, pytest.param(500, marks=pytest.mark.slow)])


def exported(*arguments, **settings):
    """The stories that the format can hold, and their text."""
    stories = [told(table) for table in random_hands(*arguments, **settings)]
    kept = [each for each in stories if not stars.objection(each)]
    return kept, export.written(stories, "stars")[0]


def stacks_by_name(story):
    return {story.labels[seat]: chips for seat, chips in finishing_stacks(story).items()}


@SOME_AND_MANY
@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize("rules", ["casino", "booklet"])
def test_pokerkit_replays_no_limit_hands_to_their_stacks(rules, short, count):
    stories, text = exported(rules, "no-limit", count, short=short)
    hands = HandHistory.from_pokerstars(text, error_status=True)
    for each, hand in zip(stories, hands, strict=True):
        state, ours = list(hand)[-1], stacks_by_name(each)
        assert not state.status and hand.hand == stars.number(each)
        # PokerKit gives all the odd chips of a split pot to one winner.
        odd = sum(len(winners) - 1 for _, winners in each.pots)
        for name, chips in zip(hand.players, state.stacks, strict=True):
            assert abs(chips - ours.pop(name)) <= odd, stars.dumps([each])
        assert not ours
    assert "Uncalled bet" in text and ("side pot" in text or not short)
    if rules == "casino":
        assert len(stories) > (0.8 if short else 0.99) * count


def test_the_second_reader_follows_real_hands_and_has_no_line_that_they_lack():
    hands = stars_reader.hands(data_file("pokerstars.txt"))
    finishes = {"out", "paid", "champion"}  # these hands need not end a tournament
    assert finishes.union(*(hand.shapes for hand in hands)) == set(stars_reader.SHAPES)


@SOME_AND_MANY
@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize(
    ("rules", "form", "antes"),
    [("399", "limit", False), ("booklet", "limit", True), ("casino", "limit", False)]
    + [("casino", form, True) for form in GAMES],
)
def test_every_game_is_written_as_real_hands_are_and_adds_up(rules, form, antes, short, count):
    stories, text = exported(rules, form, count, short=short, antes=antes)
    for each, hand in zip(stories, stars_reader.hands(text), strict=True):
        assert (hand.unknown, hand.game) == ([], GAMES[form])
        assert hand.stacks == stacks_by_name(each) and ("ante" in hand.shapes) == antes


def test_a_hand_in_full():
    script = "3 raise 30, 1 fold, 2 call / 2 check, 3 bet 170, 2 call"
    table = scripted("casino", [200, 100, 300], script, "no-limit", ranks="QAK")
    assert stars.dumps([told(table)]).splitlines() == [
        "PokerStars Hand #399680354770686:  Hold'em No Limit (5/10) - 2000/01/01 0:01:00 ET",
        "Table 'Holdem 399' 7-max (Play Money) Seat #3 is the button",
        *("Seat 1: P1 (200 in chips)", "Seat 2: P2 (100 in chips)", "Seat 3: P3 (300 in chips)"),
        *("P1: posts small blind 5", "P2: posts big blind 10", "*** HOLE CARDS ***"),
        *("P3: raises 20 to 30", "P1: folds", "P2: calls 20", "*** FLOP *** [2h 7s 9d]"),
        *("P2: checks", "P3: bets 170", "P2: calls 70 and is all-in"),
        "Uncalled bet (100) returned to P3",
        *("*** TURN *** [2h 7s 9d] [3c]", "*** RIVER *** [2h 7s 9d 3c] [4h]", "*** SHOW DOWN ***"),
        *("P2: shows [As Ah] (a pair of Aces)", "P3: shows [Ks Kh] (a pair of Kings)"),
        *("P2 collected 205 from pot", "*** SUMMARY ***", "Total pot 205 | Rake 0"),
        "Board [2h 7s 9d 3c 4h]",
        "Seat 1: P1 (small blind) folded before Flop",
        "Seat 2: P2 (big blind) showed [As Ah] and won (205) with a pair of Aces",
        "Seat 3: P3 (button) showed [Ks Kh] and lost with a pair of Kings",
        *("", "", ""),
    ]


@pytest.mark.parametrize(
    ("rules", "stacks", "script", "returned", "pot"),
    [
        ("casino", [99] * 3, "3 fold, 1 fold", "(5) returned to P2", 10),
        ("399", [99] * 3, "3 raise, 1 fold, 2 fold", "(10) returned to P3", 25),
        ("399", [99, 15], "1 raise, 2 call", "(5) returned to P1", 30),
    ],
)
def test_a_bet_that_nobody_called_is_returned_by_any_rules(rules, stacks, script, returned, pot):
    text = export.written([told(scripted(rules, stacks, script))], "stars")[0]
    assert f"Uncalled bet {returned}\n" in text and f"Total pot {pot} " in text


def test_hands_that_it_cannot_say_are_counted_and_named():
    stories = [
        told(scripted("399", stacks, script))
        for stacks, script in (
            ([99] * 3, "3 check, 1 check, 2 check"),
            ([99, 15, 99], "3 raise, 1 call, 2 call"),
            ([99] * 3, "3 fold, 1 fold"),
            ([99] * 3, "3 bet, 1 call, 2 call"),
            ([99] * 2, "1 bet, 2 call / 2 raise"),
            ([99] * 3, "3 check, 1 fold, 2 check"),
        )
    ]
    for number, each in enumerate(stories, 1):
        each.number = number
    text, count, notes = export.written(stories, "stars", why=True)
    assert count == text.count("PokerStars Hand") == 1
    assert notes == [
        "5 of 6 hands were left out, because the format cannot hold the 399's rules; to keep such "
        "hands, choose Casino under Rules in the options, or play the career.",
        "  double opening bet: hand 5",
        "  free check: hands 1, 6",
        "  refund: hand 2",
        "  the small blind acts last after the flop: hand 4",
    ]
    assert export.written(stories, "stars")[2] == notes[:1]
    (note,) = export.written(stories, "phh")[2]
    assert note == notes[0].replace("5 of", "4 of").replace("left out", "written only in part")
    notes = export.written(stories + [copy(stories[0])], "stars", why=True)[2]
    assert notes[2:4] == ["  free check: hands 1, 6 of game 1", "  free check: hand 1 of game 2"]


def test_each_cause_is_counted_and_casino_rules_are_advised_only_where_they_would_help():
    booklet = told(scripted("booklet", [99] * 3, "3 call, 1 call, 2 check"))
    short = told(scripted("casino", [99, 3, 99], "3 call, 1 call"))
    (note,) = export.written([booklet, short, copy(booklet)], "stars")[2]
    assert "hold Booklet rules (2) or some short all-ins and odd blinds (1); to keep" in note
    assert "Casino" not in export.written([short], "stars")[2][0]


def test_a_hand_too_long_to_keep_is_left_out_and_told_only_in_plain_text():
    hands = [told(too_long_to_keep())]
    text, count, notes = export.written(hands, "stars")
    assert (text, count, len(notes)) == ("", 0, 1) and "too long to keep whole." in notes[0]
    assert "were not kept" in export.written(hands, "text")[0]


def test_a_hand_keeps_its_number_and_date_whatever_is_exported_with_it():
    def headings(stored):
        return re.findall("^PokerStars.*", stars.dumps(list(map(Story, stored))), re.MULTILINE)

    stored = stored_hands(60)
    assert headings(stored)[20:] == headings(stored[20:])
    assert len({stars.number(Story(each)) for each in stored}) == 60
