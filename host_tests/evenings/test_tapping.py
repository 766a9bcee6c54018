"""Tapping on costs nothing: every screen, against every key that can lead out of it."""

import importlib
import pkgutil

import pytest

from holdem import console as c
from holdem.ui import screens
from holdem.ui.screens.screen import Screen
from support.careers import all_in_on_the_ante, finish, fold_the_hand
from support.keys import act, app, call_down, game, keys, look, now, run, switch_on, tap_now
from support.moments import stakes

STAY_UP = "POT POT 2 FOLD"
NO_LIMIT = {"rules": "casino", "betting": "no-limit", "trials": 8}


@pytest.fixture(autouse=True)
def rough_chances(monkeypatch):
    monkeypatch.setattr("holdem.players.odds.all_in._TRIALS", 400)


def alone(then=""):
    """One person whose cards stay up, so that no number key stands between him and a bet."""
    game("1 2 2", dealer=1, options=STAY_UP, rigged={"holes": {2: "As Ah"}}, **NO_LIMIT)
    keys(then)


def friends(then="", **settings):
    game("1 2 3", dealer=3, ranks="AKQ", stacks={3: 40}, **settings)
    keys(then)


def at_setup(then=""):
    switch_on()
    keys("1 2 " + then)


def dealing(**settings):
    switch_on(**settings)
    keys(STAY_UP + " 1 2 2")
    tap_now("DEAL")


def after_the_cut():
    dealing(**NO_LIMIT)
    while app().screen.name == "cut":
        run(100)


def moving():
    alone()
    tap_now("CALL")


def showing(then=""):
    friends()
    call_down()
    keys(then)


def last_shown():
    showing("2 CALL DEAL 3 CALL DEAL 1 CALL")
    tap_now("DEAL")


def folded(then=""):
    friends("3 FOLD 1 FOLD " + then)


def all_in():
    friends(**NO_LIMIT)
    look()
    c.raise_to(40)
    act("1 FOLD")
    look()
    tap_now("CALL")
    while app().screen.name != "all in":
        run(100)


def crowned(then=""):
    game("1 2", dealer=1, ranks="AK", stacks={2: 10}, rules="casino")
    call_down()
    keys("DEAL " + then)


def holding():
    alone()
    c.down("REVIEW")
    c.wait(800)
    c.press("POT")


def placed(place, then=""):
    """In the career's first room."""
    switch_on(room=1, trials=8)
    finish(place)
    keys(then)


def beaten(then=""):
    """The only person is out of a tournament that the computers have yet to finish."""
    switch_on(room=1, trials=8)
    fold_the_hand()
    all_in_on_the_ante([2, 3, 4, 5, 1], stacks=[900, 900, 900, 900, 10], ante=10)
    fold_the_hand()
    keys(then)


SCREENS = {
    "setup": at_setup,
    "options": lambda: at_setup("POT"),
    "options at a result": lambda: folded("POT"),
    "cut": lambda: dealing(**NO_LIMIT),
    "dealer": after_the_cut,
    "handover": friends,
    "acting": alone,
    "acting at limit": lambda: friends("3"),
    "coaching": lambda: friends("3", options="POT POT 1 FOLD"),
    "sizing": lambda: alone("RAISE"),
    "move": moving,
    "review": lambda: alone("REVIEW"),
    "review with an answer": lambda: alone("REVIEW POT"),
    "review at a result": lambda: folded("REVIEW 1"),
    "all in": all_in,
    "showdown": showing,
    "choosing": lambda: showing("2 CALL DEAL 3 CALL DEAL 1 CALL"),
    "shown": last_shown,
    "result": folded,
    "menu": lambda: at_setup("REVIEW"),
    "friends": lambda: at_setup("REVIEW 5"),
    "quick game": lambda: (switch_on(trials=8), keys("REVIEW"), tap_now("2")),
    "leave game": lambda: folded("POT CALL 2"),
    "lessons": lambda: at_setup("REVIEW 1"),
    "lesson": lambda: at_setup("REVIEW 1 1"),
    "train": lambda: at_setup("REVIEW 4"),
    "drill": lambda: at_setup("REVIEW 4 1"),
    "rating": lambda: at_setup("REVIEW 6"),
    "costliest": lambda: crowned("6"),
    "players": lambda: folded("POT CALL 7"),
    "seat": lambda: folded("POT CALL 7 2"),
    "naming": lambda: folded("POT CALL 7 2 1 1 1"),
    "leaving": lambda: folded("POT CALL 7 2 6"),
    "last hand": lambda: folded("POT 6"),
    "record": lambda: folded("POT 7"),
    "champion": crowned,
    "holding": holding,
    "result of a tournament": lambda: placed(2),
    "result with no person left": beaten,
    "standings": lambda: beaten("FOLD"),
    "champion of a room": lambda: placed(1, "DEAL"),
    "lobby": lambda: at_setup("POT 5"),
    "lobby with money to lose": lambda: placed(1, "DEAL DEAL"),
    "terms": lambda: at_setup("POT 5 1"),
    "cast": lambda: placed(1, "DEAL DEAL 6"),
    "lifetime": lambda: placed(1, "DEAL DEAL 7"),
    "giving up": lambda: (switch_on(room=1, trials=8), fold_the_hand(), keys("POT 5 CALL")),
    "erasing": lambda: placed(1, "DEAL DEAL 7 POT POT POT POT 1"),
}
TAPPED = ("DEAL", "FOLD", "CALL", "RAISE", "2", "3", "6", "7")
RATES = [r if r in (2, 8) else pytest.param(r, marks=pytest.mark.slow) for r in range(2, 9)]


@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("name", SCREENS)
def test_taps_cost_nothing_once_their_screen_has_gone(name, rate):
    left = 0
    for key in TAPPED:
        SCREENS[name]()
        first = app().screen
        assert name.startswith(first.name)
        for _ in range(6 * rate if first.passing else 1):
            if app().screen is first:
                tap_now(key)
                if name == "holding" and app().on:
                    c._started().up("REVIEW")
                run(1000 // rate)
        if app().screen is not first and app().on:
            left, before = left + 1, stakes()
            for _ in range(4 * rate):
                tap_now(key)
                run(1000 // rate)
            assert stakes() == before, key
    assert left


def test_every_screen_of_the_game_is_tapped():
    for module in pkgutil.walk_packages(screens.__path__, screens.__name__ + "."):
        importlib.import_module(module.name)

    def below(kind):
        return [kind, *[each for sub in kind.__subclasses__() for each in below(sub)]]

    names = {kind.name for kind in below(Screen) if kind.__module__.startswith("holdem.ui.screens")}
    assert names - {""} <= set(SCREENS)


@pytest.mark.parametrize("key", ["DEAL", "FOLD", "CALL", "RAISE"])
def test_a_first_press_counts_however_soon_it_comes(key):
    friends()
    tap_now("3")
    tap_now(key)
    assert now("turn") == 1


def test_the_key_counts_again_once_it_has_been_left_alone():
    alone()
    tap_now("RAISE")
    tap_now("FOLD")
    run(690)
    tap_now("FOLD")
    assert (now("screen"), c.text()[-1]) == ("acting", "Pause, then press again")
    run(700)
    tap_now("FOLD")
    assert "P1 folds" in c.text()


def test_questions_asked_in_a_row_do_not_fold_the_hand():
    friends("3")
    for key in ("REVIEW", "2", "POT", "LIMIT"):
        tap_now(key)
        run(400)
    assert (now("screen"), now("turn")) == ("acting", 3)


def test_a_quick_pot_and_6_at_a_result_opens_the_last_hand_and_seats_nobody():
    friends("3 FOLD 1")
    tap_now("FOLD")
    tap_now("DEAL")
    assert now("screen") == "result"
    tap_now("POT")
    tap_now("6")
    assert app().screen.name == "last hand" and 6 not in now("seats")
