"""What a release stored opens whole. Add a folder for each new format; never change an old one."""

import json
from pathlib import Path

import pytest

from holdem import console as c
from holdem.fields import dump
from holdem.game.restoring import restore_table
from holdem.game.story import Story
from holdem399 import fake
from holdem399.histories import export, text
from support.hardware import SAVE, board_file
from support.keys import app, keys, look, now, play_out, words

FORMAT_1 = Path(__file__).with_name("released") / "1"
FORMAT_2 = FORMAT_1.with_name("2")


def start_from(game, folder=FORMAT_1, **others):
    stored = {SAVE: game, "/history/1.hands": "1.hands"}
    stored |= {f"/save/{name}.json": file for name, file in others.items()}
    files = {path: (folder / file).read_bytes() for path, file in stored.items()}
    fake.install(board_file(), files=files)
    c.start()
    return json.loads(files[SAVE])["snapshot"]


def is_kept(old, new):
    if isinstance(old, dict):
        return all(name in new and is_kept(value, new[name]) for name, value in old.items())
    return old == new


@pytest.mark.parametrize("name", ["399.json", "no-limit.json", "ended.json"])
def test_every_value_of_a_released_save_is_kept(name):
    saved = start_from(name)
    table, game = saved["play"]["table"], app().game
    if "log" in table:  # stored in other ways since
        betting, old = game.table.hand.betting, table.pop("log")["packed"]
        assert [event.total for event in betting.log] == old[1::2]
        assert [event.street << 3 | event.seat for event in betting.log] == [
            code >> 3 for code in old[::2]
        ]
        assert betting.to_match == table["betting"].pop("level")
        assert betting.last_full == table["betting"].pop("full_level")
    assert is_kept(saved, json.loads(json.dumps(game.dump())))


def test_a_399_hand_plays_on():
    start_from("399.json")
    assert (now("seats"), len(now("board"))) == ({1: "P", 2: "C", 4: "P"}, 3)
    play_out()


def test_a_no_limit_hand_with_a_player_all_in_plays_on_with_the_options_as_they_were():
    start_from("no-limit.json")
    assert 0 in now("stacks").values()
    look()
    assert "NEED" in words()
    play_out()


def test_an_ended_game_can_be_brought_back():
    start_from("ended.json")
    keys("POT 7")
    assert now("seats") == {1: "P", 2: "C", 4: "P"}


def test_a_released_history_reads_as_it_did():
    start_from("399.json")
    told = [text.describe(Story(record)) for record in app().unit.history.stories()]
    assert "\n\n".join(told) + "\n" == (FORMAT_1 / "1.txt").read_text()


def test_a_released_hand_that_was_cut_short_is_marked_and_its_amounts_are_true():
    stored = json.loads((FORMAT_1 / "cut.json").read_text())
    told = Story(stored["story"])
    assert told.log.is_cut() and list(restore_table(stored["table"]).hand.betting.log) == list(
        told.log
    )
    assert all((event.chips < 0) == (event.kind == "BACK") for event in told.log)
    assert text.finishing_stacks(told) == {1: 122_000, 2: 118_000}


def is_kept_from_format_2(name, dumped):
    stored = json.loads((FORMAT_2 / name).read_text())["snapshot"]
    if "play" in stored:  # every blind was of kind 5, and is now of 9, 10 or 11
        old, new = stored["play"]["table"].pop("events"), dumped["play"]["table"]["events"]
        assert old[1::2] == new[1::2] and all(code >> 5 != 5 for code in new[::2])
        assert old[::2] == [5 << 5 | code & 31 if code >> 5 > 8 else code for code in new[::2]]
    return is_kept(stored, json.loads(json.dumps(dumped)))


def test_a_hand_with_antes_is_kept_and_plays_on():
    start_from("antes.json", FORMAT_2)
    assert is_kept_from_format_2("antes.json", app().game.dump())
    play_out()


def test_the_blinds_of_a_released_save_get_their_names():
    start_from("newcomer.json", FORMAT_2)
    assert is_kept_from_format_2("newcomer.json", app().game.dump())
    posts = [(event.seat, event.kind) for event in app().game.table.hand.betting.log]
    assert posts == [(1, "SMALL_BLIND"), (2, "BIG_BLIND"), (7, "NEWCOMER_BLIND")]
    play_out()


@pytest.mark.parametrize(
    ("form", "name"),
    [("text", "blinds.txt"), ("phh", "blinds.phhs"), ("stars", "blinds.stars.txt")],
)
def test_released_hands_with_odd_blinds_export_as_they_did(form, name):
    hands, notes = export.stories({"/history/1.hands": (FORMAT_2 / "blinds.hands").read_bytes()})
    assert not notes and export.written(hands, form)[0] == (FORMAT_2 / name).read_text()


def test_a_career_and_its_tournament_are_kept_and_play_on():
    start_from("tournament.json", FORMAT_2, career="career.json")
    assert is_kept_from_format_2("tournament.json", app().game.dump())
    assert is_kept_from_format_2("career.json", dump(app().game.career))
    play_out()


def test_a_history_of_format_2_reads_as_it_did():
    start_from("antes.json", FORMAT_2)
    told = [text.describe(Story(record)) for record in app().unit.history.stories()]
    assert "\n\n".join(told) + "\n" == (FORMAT_2 / "1.txt").read_text()


def test_a_family_a_learners_progress_and_a_tournament_set_aside_are_kept_and_play_on():
    folder = FORMAT_1.with_name("3")
    start_from("family.json", folder, career="career.json", progress="progress.json")
    game = app().game
    kept = {"family": game.dump(), "career": dump(game.career), "progress": game.progress.dump()}
    for name, dumped in kept.items():
        stored = json.loads((folder / f"{name}.json").read_text())["snapshot"]
        assert is_kept(stored, json.loads(json.dumps(dumped))), name
    assert Story(app().unit.history.last()).labels == {1: "ANN", 2: "BOB", 3: "P3", 4: "C4"}
    play_out()
    c.hold("NEW GAME", 3_000)
    keys("POT 5 DEAL")
    assert (game.entry.room, game.table.hands) == (1, 2)
