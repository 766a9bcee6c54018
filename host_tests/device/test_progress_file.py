"""A learner's progress on the flash."""

import json
from unittest import mock

import pytest

from holdem import console as c
from holdem.fields import COUNT
from holdem.study.lessons_done import LessonsDone
from support.careers import finish
from support.keys import app, keys, switch_on


@pytest.fixture(autouse=True)
def a_saved_figure(monkeypatch):
    monkeypatch.setitem(LessonsDone.SAVED, "figure", COUNT)
    monkeypatch.setattr(LessonsDone, "figure", 0, raising=False)


def achieve(figure):
    """Returns the scratch unit's files."""
    progress = app().game.progress
    progress.lessons.figure = figure
    progress.note_change()
    c.wait(0)
    return app().unit.folder.files


def after_a_restart():
    c.restart()
    return app().game.progress.lessons.figure


def test_it_is_written_in_spare_time_and_only_when_it_has_changed():
    switch_on()
    keys("1 2 START")
    assert "progress.json" not in app().unit.folder.files
    achieve(7)
    with mock.patch.object(app().unit.progress, "write") as write:
        keys("MUTE POWER")
    assert not write.called and after_a_restart() == 7


def test_it_outlives_a_damaged_game_and_an_erased_career(monkeypatch):
    monkeypatch.setattr("holdem.ui.screens.all_in.all_in._TRIALS", 400)
    switch_on(room=1, trials=8)
    files = achieve(7)
    finish(1)
    keys("DEAL DEAL 7 POT POT POT POT 1 7")
    files["game.json"] = b"{"
    assert after_a_restart() == 7 and app().game.career.finished() == 0


@pytest.mark.parametrize("retry", ["MUTE", "POWER"])
def test_a_failed_write_lets_the_unit_rest_and_is_tried_again(retry):
    switch_on()
    with mock.patch.object(app().unit.progress, "write", return_value=False):
        achieve(7)
        assert app().due() > 0
    keys(retry)
    assert after_a_restart() == 7


def test_a_damaged_file_is_set_aside_and_said_to_be():
    switch_on()
    files = achieve(-1)
    damaged = files["progress.json"]
    assert after_a_restart() == 0 and "PROGRESS DAMAGED" in c.seen()
    assert files["damaged-progress.json"] == damaged


def test_a_newer_release_s_file_is_left_alone():
    switch_on()
    files = app().unit.folder.files
    files["progress.json"] = newer = b'{"version":2,"crc":"0","snapshot":{}}'
    assert after_a_restart() == 0 and "NEWER PROGRESS" in c.seen()
    achieve(7)
    assert after_a_restart() == 7 and files["progress.json"] == newer
    assert json.loads(files["progress-1.json"])["version"] == 1
