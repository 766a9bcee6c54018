"""What a regular player wants: effective stacks, big blinds, sizes, and a quick way past a fold."""

import statistics

import pytest

from holdem import console as c
from holdem.ui.amounts import Amounts
from support.keys import app, game, keys, look, now, passed, run, tap_now, words
from support.layout import checked_layout

NO_LIMIT = {"rules": "casino", "betting": "no-limit", "trials": 8}
IN_BLINDS = "POT POT POT POT 4 FOLD"
STAY_UP = "POT POT 2 FOLD"


@pytest.fixture(autouse=True)
def every_screen_is_laid_out_soundly():
    with checked_layout():
        yield


def test_the_decision_shows_the_effective_stack_when_it_is_not_his_own():
    game("1 2 3", 3, stacks={1: 300, 2: 640}, **NO_LIMIT)
    look()
    assert "EFF 640" in c.text()
    keys("CALL 1")
    assert "EFF" not in words()
    keys("CALL 2 FOLD 1 CHECK 3")
    assert "EFF 290" in c.text()


def test_an_all_in_shows_its_amount_for_the_rest_of_the_round():
    game("1 2 3", 3, stacks={3: 640}, **NO_LIMIT)
    look()
    c.raise_to(640)
    keys("1")
    assert "P3 A640" in words()
    keys("RAISE")
    assert "P3 ALL IN 640" in c.text()


@pytest.mark.parametrize(
    ("chips", "full", "brief"),
    [(0, "0BB", "0"), (1, "0.1BB", "0.1"), (50, "2.5BB", "2.5"), (259, "12.9BB", "12")]
    + [(2_010, "100BB", "100"), (99_999_999, "4,999,999BB", "4M")],
)
def test_big_blinds_are_rounded_down_but_never_to_nothing(chips, full, brief):
    assert (Amounts(20).full(chips), Amounts(20).brief(chips)) == (full, brief)


def test_the_option_counts_the_table_in_big_blinds_and_review_still_answers_in_chips():
    game("1 2", 1, "AK", options=IN_BLINDS, **NO_LIMIT)
    look()
    assert {"P1 199BB", "POT 1.5BB", "CALL 0.5BB", "RAISE 1.5BB"} <= set(c.text())
    keys("RAISE RAISE")
    assert "RAISE TO 2.5BB" in c.text()
    keys("DEAL")
    assert {"P1 raises to 2.5BB", "R2.5", "1.5BB to call"} <= set(c.seen())
    keys("REVIEW POT")
    assert "35" in c.text()
    keys("DEAL 2 FOLD")
    assert {"P1 WINS 2BB", "201BB"} <= set(c.text())
    keys(IN_BLINDS)
    assert {"P1 WINS 20", "2,010"} <= set(c.text())


def sizes(presses):
    """What RAISE offers and then gives, at each press."""
    found = []
    keys(f"{now('turn')} RAISE")
    for _ in range(presses):
        legend = c.text()[c.text().index("RAISE") - 1]
        keys("RAISE")
        found.append((legend, app().screen._total))
    return found


def test_raise_steps_through_the_sizes_that_have_no_number():
    game("LIMIT 1 2 3", 3, **NO_LIMIT)
    assert sizes(3) == [("2.5BB", 50), ("3BB", 60), ("2.5BB", 50)]
    keys("RAISE DEAL")
    assert sizes(2) == [("2.5X", 150), ("3X", 180)]
    keys("FOLD CALL 2 CALL")
    assert sizes(3) == [("1/3", 60), ("2/3", 120), ("1/3", 60)]


def test_no_such_size_is_more_than_pot_limit_or_his_stack_allows():
    game("1 2 3", 3, stacks={3: 27}, rules="casino", betting="pot-limit")
    assert sizes(2) == [("2.5BB", 25), ("3BB", 27)]


def six_handed(options=STAY_UP, seed=1):
    game("1 2 2 3 3 4 4 5 5 6 6", 4, options=options, seed=seed, **NO_LIMIT)


def hold_fold():
    """Returns the milliseconds until the unit next waits for him."""
    driver, ms = c._started(), 0
    driver.down("FOLD")
    while ms < 700 or not app().ui.is_settled():
        ms += 50
        run(50)
        if ms == 700:
            driver.up("FOLD")
    c.wait(0)
    return ms


def test_fold_held_down_goes_to_his_next_decision_in_a_second_of_the_games_own_time():
    six_handed()
    times = []
    for _ in range(7):
        hands = app().game.table.hands
        times.append(hold_fold())
        assert now("screen") == "acting" and app().game.table.hands > hands
    assert statistics.median(times) <= 1_100
    assert app().unit.history.last()[1] == app().game.table.hands - 1


def test_it_plays_the_very_same_game_as_the_slow_way():
    games = []
    for way in (hold_fold, lambda: keys("FOLD DEAL")):
        six_handed()
        way()
        games.append(app().game.dump())
    assert games[0] == games[1]


@pytest.mark.parametrize("every", [60, 300, 800])
def test_no_tapping_of_fold_takes_it(every):
    six_handed()
    for _ in range(20_000 // every):
        c._started().down("FOLD")
        run(every // 2)
        c._started().up("FOLD")
        run(every // 2)
    assert app().game.table.hands == 1


def test_it_can_be_taken_later_in_the_hand_and_the_screen_says_how():
    six_handed()
    tap_now("FOLD")
    run(700)
    assert "HOLD FOLD: NEXT HAND" in words()
    hold_fold()
    assert (now("screen"), app().game.table.hands) == ("acting", 2)


@pytest.mark.parametrize("pace", ["", "POT POT 4 FOLD"])
def test_it_works_when_his_fold_ends_the_hand(pace):
    game("1 2 2", 1, options=f"{STAY_UP} {pace}", **NO_LIMIT)
    hold_fold()
    assert now("screen") == "acting" and app().game.table.hands >= 2


def test_it_shows_the_news_on_the_way():
    six_handed("POT 3 FOLD " + STAY_UP)
    while app().game.table.hands <= 5:
        c.hold("FOLD", 700)
    assert "BLINDS DOUBLE" in c.seen() and now("screen") == "acting"


def test_it_does_nothing_while_a_person_is_still_in_the_hand():
    game("1 2 3 3", 3, **NO_LIMIT)
    look()
    c.hold("FOLD", 5_000)
    assert "next turn" not in passed() and app().game.table.hands == 1


def test_a_hand_in_which_the_blind_puts_him_all_in_is_shown(monkeypatch):
    monkeypatch.setattr("holdem.players.odds.all_in._TRIALS", 400)
    game("1 2 2", 1, options=STAY_UP, **NO_LIMIT)
    c.rig(stacks={1: 4})
    c.hold("FOLD", 700)
    assert "ALL IN" in c.seen() and (now("screen"), app().game.table.hands) == ("result", 2)
