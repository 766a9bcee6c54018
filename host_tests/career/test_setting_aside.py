"""No slip costs the owner a tournament: it is set aside, and only he gives it up."""

import json

import pytest

from holdem import console as c
from holdem.career.rooms import ROOMS
from support.careers import LOBBY, finish, fold_the_hand, play_again
from support.keys import app, keys, now, passed, refused, switch_on, unchanged_by, words
from support.layout import checked_layout

LEFT_OVER = ROOMS[0].prizes[0] - ROOMS[1].buy_in


@pytest.fixture(autouse=True)
def every_screen_is_laid_out_soundly():
    with checked_layout():
        yield


def in_the_bar():
    """Returns the scratch unit's files."""
    switch_on(room=1, trials=8)
    finish(1)
    play_again(2)
    return app().unit.folder.files


def by_the_key():
    c.hold("NEW GAME", 3_000)


def through_a_start():
    c.down("NEW GAME")
    c.restart()
    c.up("NEW GAME")


def the_play():
    play = json.loads(json.dumps(app().game.dump()["play"]))
    return play | {"entry": play["entry"] | {"number": 0, "house": 0}}


def forfeits():
    return app().game.career.places[1][0]


@pytest.mark.parametrize("set_aside", [by_the_key, through_a_start])
def test_friends_play_meanwhile_and_the_lobby_goes_back_to_the_very_same_hand(set_aside):
    in_the_bar()
    keys("1 CALL")
    before = c.state(), the_play()
    set_aside()
    assert (now("screen"), app().game.table.rules_name) == ("setup", "399")
    keys("LIMIT 1 2 START")
    fold_the_hand()
    keys("POT 5")
    assert "Corner Bar set aside" in words() and refused("DEAL") == "Hold NEW GAME to end yours"
    by_the_key()
    c.restart()
    c.press(*LOBBY, "DEAL")
    assert (c.state(), the_play()) == before
    c.restart()
    finish(1)
    assert (now("bankroll"), forfeits()) == (LEFT_OVER + ROOMS[1].prizes[0], 0)
    by_the_key()
    assert "20-40" in c.text()  # as the friends left it


def test_the_bar_says_that_it_will_be_set_aside():
    in_the_bar()
    c.hold("NEW GAME", 2_000)
    assert "to set this game aside" in c.seen() and not app().game.career.paused


def test_a_hand_that_was_left_at_its_result_is_in_the_history_once(monkeypatch):
    switch_on(room=1, trials=8)
    stored = []
    monkeypatch.setattr(app().unit.history, "append", lambda story: not stored.append(story))
    fold_the_hand()
    by_the_key()
    keys("1 2 START")
    fold_the_hand()
    by_the_key()
    c.press(*LOBBY, "1", "POWER")
    assert [len(story[4]) for story in stored] == [5, 2]


@pytest.mark.parametrize("set_aside", [by_the_key, fold_the_hand])
def test_giving_up_names_what_is_lost_and_asks_first(set_aside):
    in_the_bar()
    set_aside()
    c.press(*LOBBY, "CALL")
    assert f"${ROOMS[1].buy_in} buy-in, your chips and any prize at the Corner Bar" in words()
    assert unchanged_by("CALL DEAL 1")
    keys("FOLD")
    assert forfeits() == 0
    keys("CALL 7")
    assert "CAREER" in c.text() and "GIVE UP" not in c.text()
    c.restart()
    assert (now("screen"), now("bankroll"), forfeits()) == ("setup", LEFT_OVER, 1)


@pytest.mark.parametrize("part", ["table", "computers", "record", "entry"])
def test_a_tournament_that_will_not_load_is_set_aside_unread_and_can_be_given_up(part):
    in_the_bar()
    spoilt = app().game.dump()
    spoilt["play"][part] = spoilt["play"][part] | {"hands": -1, "seed": 1, "step": 0, "room": 9}
    app().unit.saves.write(spoilt)
    through_a_start()
    c.press(*LOBBY)
    assert refused("DEAL") == "It cannot be read: give it up"
    keys("7 FOLD CALL 7 2 DEAL")
    assert (forfeits(), now("turn")) == (1, 1)


def test_a_damaged_game_of_friends_does_not_take_it_along():
    files = in_the_bar()
    before = c.state()
    by_the_key()
    keys("1 2 START")
    files["game.json"] = b"{"
    c.restart()
    c.press(*LOBBY, "DEAL")
    assert c.state() == before


def test_a_newer_release_s_save_forfeits_nothing():
    files = in_the_bar()
    files["game.json"] = b'{"version":99}'
    c.restart()
    keys("1 2")
    c.restart()
    assert (app().game.career.playing, forfeits()) == (2, 0)


@pytest.mark.parametrize("start", [c.restart, through_a_start])
@pytest.mark.parametrize("aside", [False, True])
@pytest.mark.parametrize("career", ["missing", "older"])
def test_a_tournament_that_is_dropped_for_its_career_file_is_said_to_be(career, aside, start):
    switch_on(room=1, trials=8)
    finish(1)
    files = app().unit.folder.files
    older = files["career.json"]
    play_again(2)
    if aside:
        by_the_key()
    keys("MUTE")  # a save that no longer carries the career
    files["career.json"] = older
    if career == "missing":
        del files["career.json"]
    said = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("holdem.ui.ui.Ui.announce", lambda ui, *notice: said.append(" ".join(notice)))
        start()
    assert said == ["TOURNAMENT DROPPED Its career file is missing or older."]
    assert now("screen") == "setup"


def test_each_of_several_notices_is_shown_in_its_turn():
    files = in_the_bar()
    keys("MUTE")
    files["career.json"] = b"{"
    c.restart()
    assert passed().index("It has been set aside.") < passed().index("TOURNAMENT DROPPED")


def test_an_old_copy_of_the_game_does_not_replay_a_tournament_that_was_taken_up_again():
    files = in_the_bar()
    keys("MUTE")
    old = files["game.json"]
    by_the_key()
    files["game.json"] = old
    c.restart()
    assert "The career has moved on" in c.seen() and app().game.career.paused


def test_a_career_file_from_before_the_finish_still_gets_its_prize():
    files = in_the_bar()
    before = files["career.json"]
    finish(1)
    keys("MUTE")
    files["career.json"] = before
    c.restart()
    assert now("bankroll") == LEFT_OVER + ROOMS[1].prizes[0]
