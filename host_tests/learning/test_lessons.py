"""The lessons, taken with the keys that their screens ask for."""

import re

import pytest

from holdem import console as c
from holdem.study.lessons import LESSONS
from holdem.ui.screens.help.prose import wrap
from holdem399.boards import board_file
from support import learner
from support.keys import app, game, keys, now, play_out, run, switch_on, tap_now, words
from support.layout import checked_layout
from support.learner import go_on_until, is_in_a_lesson, keys_asked_for, take_a_step
from support.simulated import printed

STEPS = [step for _, steps in LESSONS for step in steps]
CHECK = "CALL"  # its key


def begin(lesson):
    switch_on()
    keys(f"REVIEW 1 {lesson}")


def every_step():
    """Yields at each screen that waits for the learner, and then takes its step."""
    while is_in_a_lesson():
        yield
        take_a_step()


def test_they_lead_from_a_new_unit_to_the_kitchen_table_and_every_screen_fits():
    with checked_layout():
        begin("DEAL")
        read = [" ".join(app().screen.describe()) for _ in every_step()]
    assert "KITCHEN TABLE" in c.text()
    ideas = ["The aim", "best first", "SB:", "the flop", "b10:", "letters", "kicker", "side pot"]
    firsts = [next(at for at, said in enumerate(read) if idea in said) for idea in ideas]
    assert firsts == sorted(firsts)
    assert not re.search("POT opens|Hold FOLD|DEAL deals", " ".join(read))
    keys("FOLD")
    assert c.text().count("DONE") == len(LESSONS)
    keys("7")
    go_on_until("KITCHEN TABLE")
    keys("DEAL")
    assert app().game.entry.room == 1 and now("turn") in (1, None)


def test_no_words_overflow_their_place():
    """A caption that is too long refuses to be drawn."""
    most = {"page": 4, "rank": 2, "quiz": 2}
    for kind, *details in STEPS:
        if kind in most:
            assert len(wrap(details[-1])) <= most[kind], details[-1]


@pytest.mark.parametrize(
    ("lesson", "caption", "shown"),
    [
        (2, "SB: the", "SB"),
        (2, "15 so far", "POT 15"),
        (2, "C10 means", "C10"),
        (3, "lowest pair", "Bottom pair"),
        (3, "pot is yours", "P1 WINS 30"),
        (4, "b10: you", "b10"),
        (4, "Five hearts", "Flush"),
        (4, "C3 gave up", "P1 WINS 130"),
        (4, "R20: C3", "R20"),
        (5, "You both have", "P1 WINS 40"),
        (6, "C2 is all in", "A100"),
        (6, "C2 got lucky", "C2 WINS 300"),
        (6, "a side pot", "P1 WINS 800"),
    ],
)
def test_what_a_caption_says_is_on_the_table(lesson, caption, shown):
    begin(lesson)
    go_on_until(caption)
    assert shown in c.text()


def test_a_wrong_key_costs_nothing():
    begin(1)
    for _ in every_step():
        asked, said = keys_asked_for(), app().screen.describe()
        if len(asked) == 1:
            meant = [CHECK if asked == ["CHECK"] else asked[0], "REVIEW"]
            meant += ["FOLD"] * ("BACK" in c.text() and "EXIT" in c.text())
            for key in set(board_file.KEYS) - set(meant):
                tap_now(key)
            c.wait(0)
            assert app().screen.describe() == said


def test_a_fold_when_the_check_is_free_is_warned_of():
    begin(4)
    go_on_until("Never fold when")
    keys("FOLD")
    assert c.text()[-1] == "No need: CHECK is free"


def test_a_wrong_answer_gets_a_hint_and_a_wrong_five_is_not_taken():
    begin(5)
    go_on_until("Pick with")
    keys("1 2 3 4 7 DEAL")
    assert "Not your best" in words()
    keys("7 5 DEAL")
    assert "P1 WINS" in words()
    go_on_until("WHICH WINS?")
    keys("1")
    assert "Look past the queens" in words() and "WHICH WINS?" in words()


@pytest.mark.parametrize("lesson", range(1, len(LESSONS) + 1))
def test_he_can_leave_or_lose_power_at_any_step_and_come_back_to_it(lesson):
    begin(lesson)
    while is_in_a_lesson() and app().game.progress.lessons.lesson <= lesson:
        take_a_step()
        if is_in_a_lesson() and "THAT'S RIGHT" not in words() and "twice now" not in words():
            before = app().screen.describe()
            keys("REVIEW")
            assert app().screen.name == "lessons"
            c.restart()
            keys("REVIEW 1 DEAL")
            assert app().screen.describe() == before


def test_fold_goes_back_a_step_and_from_the_first_to_the_list():
    begin(2)
    go_on_until("Press 1")
    before = c.pixels()
    keys("1 FOLD")
    assert c.pixels() == before
    keys("REVIEW 3 FOLD")
    assert app().screen.name == "lessons"


def test_a_deal_that_was_hurrying_the_computers_skips_no_caption():
    begin(2)
    for _ in range(12):
        tap_now("DEAL")
        run(200)
    assert "You are P1" in words()


def test_a_place_beyond_the_end_of_a_lesson_opens_its_first_step():
    switch_on()
    app().game.progress.lessons.reach(2, 999)
    keys("REVIEW 1 DEAL")
    assert "THE BLINDS" in c.text()


def test_they_touch_no_game_and_no_record():
    def all_but_the_progress():
        files = dict(app().unit.folder.files)
        files.pop("progress.json", None)
        progress = app().game.progress.dump()
        return files, app().game.dump(), progress["drills"], progress["rating"]

    game("1 2 2")
    play_out()
    before = all_but_the_progress()
    app().unit.saves.write = None  # so that any write would fail the test
    keys("POT CALL 1 DEAL")
    for _ in every_step():
        pass
    assert all_but_the_progress() == before


def test_micropython_draws_them_as_cpython_does(tmp_path):
    with open(learner.__file__, encoding="utf-8") as file:
        script = file.read()
    script += """
import binascii
c.start(seed=1)
c.press("REVIEW", "1", "DEAL")
while is_in_a_lesson():
    print(binascii.crc32(c.pixels()), c._started().app.screen.describe())
    take_a_step()
"""
    lines = printed(script, tmp_path)
    assert len(lines) > 60 and lines == printed(script, tmp_path, "--cpython")
