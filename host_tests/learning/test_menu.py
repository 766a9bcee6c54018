"""The main menu, the games that it starts, and menus as data."""

import pytest

from holdem import console as c
from holdem.fields import dump
from holdem.game.game import Game
from holdem.settings import OFF_ON, Settings, collect, pages_of, setting
from holdem.ui.screens.menu import main
from holdem.ui.screens.menu.items import Item, shown
from support.careers import finish
from support.keys import app, game, keys, now, play_out, switch_on, words
from support.layout import checked_layout

HIS_OWN = "LIMIT AMOUNT POT 1 3 POT POT POT 1 FOLD"  # Booklet, 20-40, 6,000, doubling, antes


def remembered():
    """Every page of the options, and the setup."""
    assert now("screen") == "setup"
    keys("POT")
    pages = [words()]
    while keys("POT") or words() != pages[0]:
        pages.append(words())
    keys("FOLD")
    settings = {name: getattr(app().game.table, name) for name in app().game.table.SETTINGS}
    return [page.split("MAIN MENU")[0] for page in pages], settings, dump(app().game.options)


def test_setup_says_that_review_opens_the_menu_and_fold_comes_back_unchanged():
    switch_on()
    keys("1 2 2")
    before = c.state(), c.text()
    assert "REVIEW MENU" in words()
    keys("REVIEW")
    assert now("screen") == "options"
    for line in ("1 Learn", "2 Quick game", "3 Career", "4 Train", "5 With friends"):
        assert line in words()
    keys("FOLD")
    assert (c.state(), c.text()) == before


@pytest.mark.parametrize("item", shown(main.ITEMS, Game()), ids=lambda item: item.label)
def test_every_item_opens_something_that_fits_and_describes_itself(item):
    with checked_layout():
        switch_on()
        keys("1 REVIEW")
        assert item.describe() in app().screen.describe()
        keys(item.key)
        assert app().screen.name != "menu" and app().screen.describe()


@pytest.mark.parametrize("opened", ["", "REVIEW"])
def test_holding_new_game_and_its_chords_work_at_setup_and_in_the_menu(opened):
    def chord(key):
        keys(opened)
        c.down("REVIEW")
        c.wait(800)
        c.press(key)
        c.up("REVIEW")

    switch_on()
    keys("1 2")
    chord("POT")
    assert (now("screen"), app().game.options.volume) == ("setup", 2)
    chord("DEAL")
    assert now("screen") == "off"
    keys(f"POWER {opened}")
    assert now("seats") == {1: "P", 2: "P"}
    c.hold("REVIEW", 3_000)
    assert (now("screen"), now("seats")) == ("setup", {}) and "NEW GAME" in c.text()


def test_a_quick_game_is_two_keys_from_a_new_unit_and_his_cards_stay_up():
    switch_on()
    keys("REVIEW 2")
    assert now("seats") == {1: "P", 2: "C", 3: "C", 4: "C"}
    assert app().game.table.hand.betting.form == "no-limit"
    screens = set()
    for _ in range(25):
        screens.add(now("screen"))
        keys(
            "DEAL" if now("screen") == "result" else "CALL" if "CHECK" in now("options") else "FOLD"
        )
    assert screens == {"acting", "result"}


@pytest.mark.parametrize("way_out", ["hold", "start", "career"])
def test_a_quick_game_changes_nothing_that_is_remembered(way_out):
    switch_on()
    keys(HIS_OWN)
    before = remembered()
    keys("REVIEW 2")
    c.restart()
    if way_out == "start":
        c.down("REVIEW")
        c.restart()
        c.up("REVIEW")
    else:
        c.hold("REVIEW", 3_000)
    if way_out == "career":
        keys("REVIEW 3 1 DEAL")
        finish(2)
        c.hold("REVIEW", 3_000)
    assert remembered() == before


def test_a_quick_game_that_is_brought_back_is_still_one():
    switch_on()
    keys("REVIEW 2")
    c.hold("REVIEW", 3_000)
    keys("POT 7")
    while now("screen") != "result":
        keys("FOLD" if now("screen") == "acting" else "1")
    keys("POT POT 2")
    assert "Cards stay up on" in words() and "Always, in a quick game" in words()
    assert not app().game.options.cards_stay_up


def test_friends_are_seated_by_their_number_under_his_own_rules():
    switch_on()
    keys(f"{HIS_OWN} 6 6")
    before = remembered()
    keys("REVIEW 5 1")
    assert "Try the Quick game" in words()
    keys("3")
    assert now("stacks") == {1: 6_000, 2: 6_000, 3: 6_000}
    assert remembered() == before
    keys("START")
    assert (now("screen"), set(now("seats").values())) == ("handover", {"P"})


@pytest.mark.parametrize("entry", ["2", "5 4"])
def test_a_game_in_progress_is_ended_only_once_he_agrees(entry):
    game("1 2")
    play_out()
    before = dict(c.state(), screen="options")
    keys(f"POT CALL {entry}")
    assert "The new one will end it" in words()
    keys("DEAL 2 FOLD")
    assert c.state() == before
    keys(f"{entry[-1]} 7")
    assert len(now("seats")) == 4


def test_a_quick_game_sets_a_tournament_of_the_career_aside():
    c.start(seed=1, room=1)
    while now("screen") != "result":
        keys("1 FOLD")
    before = c.state()
    keys("POT CALL 2")
    assert "will wait" in words()
    keys("7")
    assert len(now("seats")) == 4
    c.hold("REVIEW", 3_000)
    keys("REVIEW 3 DEAL")
    assert c.state() == before


def test_seven_long_names_are_seated_again_and_fit():
    names = [letter + "WWWWW" for letter in "WMABCDE"]
    with checked_layout():
        switch_on()
        keys("REVIEW 5 7")
        for seat, name in enumerate(names, 1):
            app().game.name_seat(seat, name)
        c.hold("REVIEW", 3_000)
        keys("REVIEW 5 7")
        assert all(name in " ".join(app().screen.describe()) for name in names)
        keys("REVIEW 2")
    assert f"You are {names[0]}." in c.seen()


def test_an_item_shows_only_when_it_says_and_two_on_one_key_are_an_error():
    first, second = Item("1", "First", Game), Item("1", "Second", Game, lambda game: game.ended)
    owners = Game()
    assert shown((first, second), owners) == [first]
    owners.ended = {"a": "game"}
    with pytest.raises(ValueError, match="'First' and 'Second' are both on key 1"):
        shown((first, second), owners)


def declaring(**places):
    settings = {name: setting(False, OFF_ON, name, "", place) for name, place in places.items()}
    return collect(type("Declared", (Settings,), settings))


def test_the_options_have_no_empty_page():
    pages = pages_of(declaring(far=(9, 1), second=(1, 2)), declaring(first=(1, 1)))
    assert pages == [{1: "first", 2: "second"}, {1: "far"}]


def test_two_settings_in_one_place_are_an_error_that_names_both():
    with pytest.raises(ValueError, match="old and new are both number 3 on page 2"):
        pages_of(declaring(old=(2, 3)), declaring(new=(2, 3)))


@pytest.mark.parametrize("place", [(0, 0), (1, 0), (1, 5), (0, 1)])
def test_a_setting_that_could_never_show_is_an_error(place):
    with pytest.raises(ValueError, match="lost needs a page, and a number from 1 to 4"):
        pages_of(declaring(lost=place))
