"""The log names each forced bet, and whatever reads the log takes its word for it."""

import json
import tomllib

import pytest

from holdem.game.story import Story, story
from holdem.poker import events
from holdem.poker.events import ANTE, BIG_BLIND, NEWCOMER_BLIND, SMALL_BLIND
from holdem.ui import felt
from holdem399.histories import export
from support import engine
from support.stories import on_the_flash, scripted, told


def forced(table):
    return [(e.seat, e.kind, e.chips) for e in table.hand.betting.log if not e.chosen]


def with_a_newcomer(dealer):
    table = scripted("casino", [100] * 3, "3 fold, 1 fold")
    table.cycle_seat(7)
    table.deal(b"", engine.rig(dealer))
    return table


def test_antes_and_blinds_have_a_kind_each_however_short_they_are():
    table = engine.deal("casino", [100, 3, 100], ante=1)
    antes = [(1, ANTE, 1), (2, ANTE, 1), (3, ANTE, 1)]
    assert forced(table) == antes + [(1, SMALL_BLIND, 5), (2, BIG_BLIND, 2)]


@pytest.mark.parametrize(
    ("dealer", "posts", "marks"),
    [
        (7, [(1, SMALL_BLIND, 5), (2, BIG_BLIND, 10), (7, NEWCOMER_BLIND, 10)], "SB BB NEW"),
        (3, [(7, NEWCOMER_BLIND, 10), (1, BIG_BLIND, 10)], "BB NEW"),
        (2, [(3, SMALL_BLIND, 5), (7, BIG_BLIND, 10)], "SB BB"),
    ],
)
def test_a_newcomer_posts_one_big_blind_wherever_he_lands(dealer, posts, marks):
    table = with_a_newcomer(dealer)
    assert forced(table) == posts
    assert " ".join(felt.marks(table.hand.betting.log, 0)).split() == marks.split()


def test_the_exports_go_by_the_kind_and_not_by_the_amount():
    table = scripted("casino", [100] * 3, "3 fold, 1 fold", blinds=(10, 10))
    assert "P1: posts small blind 10\n" in export.written([told(table)], "stars")[0]
    assert "P1 posts small blind 10\n" in export.written([told(table)], "text")[0]
    phh = tomllib.loads(export.written([told(table)], "phh")[0])["1"]
    assert phh["blinds_or_straddles"] == [10, 10, 0]


@pytest.fixture(params=[False, True], ids=["forced", "chosen"])
def straddled(request, monkeypatch):
    """A hand as it is stored once a builder has added a kind of event."""
    with monkeypatch.context() as patch:
        patch.setitem(events._PLACES, "STRADDLE", len(events.KINDS))
        kinds = (*events.KINDS, ("STRADDLE", request.param, True, "straddles {total:,}"))
        patch.setattr(events, "KINDS", kinds)
        table = engine.deal("casino", [100] * 3, "no-limit")
        betting = table.hand.betting
        betting.post(3, "STRADDLE", 20)
        betting.to_match = 20
        betting.open(3)
        engine.play(table, "1 fold, 2 fold")
        engine.finish(table)
        yield json.loads(json.dumps(story(table))), patch


def test_an_export_says_so_when_it_meets_an_event_that_it_does_not_know(straddled):
    hands, reason = [Story(straddled[0])], "an event that this export does not know: STRADDLE"
    text, count, notes = export.written(hands, "stars")
    assert (text, count) == ("", 0) and reason in " ".join(notes)
    text, _, notes = export.written(hands, "phh")
    phh = tomllib.loads(text)["1"]
    assert phh["_not_expressible"] == [reason] and "# P3 straddles 20" in phh["actions"] and notes
    assert "P3 straddles 20" in export.written(hands, "text")[0]


def test_a_release_that_lacks_the_kind_leaves_the_hand_out_and_says_so(straddled):
    stored, patch = straddled
    patch.undo()
    hands, notes = export.stories(on_the_flash([stored]))
    assert not hands and "an event that this release does not know" in notes[0]
