"""Train, by its keys."""

from collections import Counter

import pytest

from holdem import console as c
from holdem.fields import DamagedError, dump, restore
from holdem.study.drill_scores import DRILLS, SHOWDOWN, TITLES, DrillScores
from holdem.study.drills import showdown
from holdem.study.drills.round import Round
from support.keys import app, game, keys, now, play_out, refused, run, switch_on, tap_now, words
from support.layout import checked_layout


def screen():
    return app().ui.screen


def start(drill):
    keys(f"REVIEW 4 {DRILLS.index(drill) + 1} DEAL")


def answer(right=True):
    question = screen().round.question
    wrong = next(key for key, _ in question.choices if key != question.answer)
    c.press(question.answer if right else wrong)
    return question


def read_on():
    """All the words of the explanation's pages."""
    pages = [words()]
    while "MORE" in c.text():
        keys("DEAL")
        pages.append(words())
    keys("DEAL")
    return " ".join(pages)


@pytest.mark.parametrize("rounds", [1, pytest.param(8, marks=pytest.mark.slow)])
@pytest.mark.parametrize("drill", DRILLS)
def test_ten_questions_are_asked_explained_and_scored_and_all_fits_the_screen(drill, rounds):
    with checked_layout():
        switch_on()
        start(drill)
        for _ in range(rounds):
            for number in range(10):
                assert f"{number + 1}/10" in words() and screen().describe()
                question = answer(right=number < 7)
                assert ("RIGHT" if number < 7 else "WRONG") in c.text()
                assert set(question.reasons) <= set(screen().describe())
                keys("7")
                assert question.label(question.answer) in c.text()
                keys("7")
                explanation = read_on()
                assert all(reason in explanation for reason in question.reasons)
            assert "7 RIGHT OF 10" in c.text() and "Work on" in words()
            keys("DEAL")
        keys("REVIEW")
    assert f"{TITLES[drill]} 7 7" in words()
    assert f"{TITLES[drill]}. Last 7, best 7." in " ".join(screen().describe())


def test_a_question_is_described_with_its_cards_and_keys_but_not_its_answer():
    switch_on()
    start(SHOWDOWN)
    said = " ".join(screen().describe())
    assert said.count(" of ") == 1 + 9 and "1: HAND 1, or 2: HAND 2, or 3: SPLIT" in said
    assert not any(reason in said for reason in screen().round.question.reasons)


def test_progress_is_saved_after_each_answer_and_no_round_is_dealt_twice():
    switch_on()
    start(SHOWDOWN)
    first = answer(right=False)
    c.restart()
    assert sorted(app().game.progress.drills.weights(SHOWDOWN)) == [1, 1, 1, 1, 1, 3]
    start(SHOWDOWN)
    assert screen().round.question.board != first.board


def test_the_best_score_stays_when_the_last_is_worse():
    scores = DrillScores()
    for right in (6, 9, 4):
        scores.note_round(SHOWDOWN, right)
    assert restore(DrillScores(), dump(scores)).scores(SHOWDOWN) == (4, 9)
    with pytest.raises(DamagedError):
        restore(DrillScores(), {"topics": [[0] * 6] * 6})


def test_what_he_gets_wrong_comes_back_more_often_until_he_gets_it_right():
    scores = DrillScores()

    def splits_asked(knows_them):
        asked = Counter()
        for _ in range(15):
            round_ = Round(SHOWDOWN, scores)
            while not round_.is_over():
                while round_.is_dealing():
                    round_.work()
                right = round_.question.answer
                asked[right] += 1
                round_.answer("1" if right == "3" and not knows_them else right)
            assert round_.right == 10 or round_.most_missed() == showdown.TOPICS[-1]
        return asked["3"] / 150

    assert splits_asked(False) > 0.4
    assert splits_asked(True) < 0.25


def test_a_drill_between_two_hands_changes_no_chip_card_or_record():
    def evening(trains):
        game("1 2 2", seed=3, trials=20)
        play_out()
        if trains:
            keys("POT CALL 4 1 DEAL")
            answer()
            keys("REVIEW FOLD FOLD")
            while now("screen") != "result":
                keys("FOLD")
        keys("DEAL")
        return app().game.dump()

    assert evening(True) == evening(False)


def test_a_key_that_is_no_answer_says_which_are():
    switch_on()
    start(DRILLS[-1])
    assert refused("3") == "Press FOLD or CALL"


def test_tapping_on_answers_no_question_unseen_and_skips_no_score():
    switch_on()
    start(DRILLS[-1])
    for key in ("CALL", "DEAL", "CALL"):
        tap_now(key)
        run(150)
    assert app().game.progress.drills.begun == 1 and screen().round.answered == 1
    run(1_000)
    for _ in range(8):
        answer()
        read_on()
    answer()
    for _ in range(4):
        tap_now("DEAL")
        run(150)
    assert screen().round.is_over()
