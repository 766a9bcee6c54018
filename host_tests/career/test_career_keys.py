"""The career, by its keys."""

import pytest

from holdem import console as c
from holdem.career.cast import CAST
from holdem.career.rooms import ROOMS, room
from holdem.players.reading.counts import BLANK
from holdem399.paths import ROOT
from support.careers import LOBBY, all_in_on_the_ante, finish, fold_the_hand, play_again
from support.keys import app, keys, now, passed, run, switch_on, tap_now, unchanged_by, words
from support.layout import checked_layout

KITCHEN, BAR = ROOMS[:2]


@pytest.fixture(autouse=True)
def every_screen_is_laid_out_soundly():
    with checked_layout():
        yield


def career():
    return app().game.career


def into_the_kitchen(options=""):
    switch_on(trials=8)
    keys(options)
    c.press(*LOBBY, "DEAL", "DEAL")


def into_the_bar():
    into_the_kitchen()
    finish(1)
    play_again(2)
    assert now("bankroll") == KITCHEN.prizes[0] - BAR.buy_in


def test_a_new_unit_reaches_the_second_room():
    into_the_kitchen()
    assert (now("place"), now("bankroll"), now("seats")[1]) == (None, 0, "P")
    finish(1)
    assert (now("screen"), now("place"), now("bankroll")) == ("result", 1, KITCHEN.prizes[0])
    assert "The Corner Bar is open" in words()
    keys("DEAL")
    assert now("screen") == "won" and now("place") == 1
    keys("DEAL DEAL DEAL")
    assert (now("place"), now("bankroll")) == (None, KITCHEN.prizes[0] - BAR.buy_in)
    assert app().game.table.form == BAR.form and app().game.level() == BAR.level


@pytest.mark.parametrize("number", range(1, 6))
def test_a_room_has_its_cast_and_pays_its_prizes(number):
    terms = room(number)
    for place in range(1, len(terms.prizes) + 2):
        switch_on(seed=place, room=number, trials=8)
        assert now("bankroll") == 0 and len(now("seats")) == len(terms.rivals) + 1
        table, computers = app().game.table, app().game.computers
        seated = {table.label(seat): computers.styles[seat] for seat in table.players()[1:]}
        assert seated == {CAST[each].name: CAST[each].style for each in terms.rivals}
        finish(place)
        assert (now("place"), now("bankroll")) == (place, (*terms.prizes, 0)[place - 1])


def test_the_manual_lists_the_rooms_as_they_are():
    manual = (ROOT / "docs" / "career.md").read_text(encoding="utf-8")
    for number, terms in enumerate(ROOMS, 1):
        buy_in = f"${terms.buy_in}" if terms.buy_in else "free"
        prizes = ", ".join(f"${prize:,}" for prize in terms.prizes)
        rivals = f"{len(terms.rivals)} {terms.level}"
        assert (
            f"| {number} {terms.name} | {terms.form} | {rivals} | {buy_in} | {prizes} |" in manual
        )


def test_a_shared_place_shares_its_prizes():
    switch_on(room=2, trials=8)
    fold_the_hand()
    rivals = sorted(now("seats"))[1:]
    all_in_on_the_ante([rivals[0], 1, *rivals[1:]], [90, 50, 50, 9, 8, 7][: len(rivals) + 1])
    assert (now("place"), now("bankroll")) == (2, sum(BAR.prizes[1:3]) // 2)


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"room": 1}, "seed"),
        ({"seed": 1, "room": 0}, "room"),
        ({"seed": 1, "room": 6}, "room"),
        ({"seed": 1, "room": "1"}, "room"),
        ({"seed": 1, "room": 1, "level": "hard"}, "level"),
    ],
)
def test_a_wrong_room_is_refused_and_changes_nothing(settings, named):
    switch_on()
    keys("1")
    with pytest.raises(ValueError, match=named):
        c.start(**settings)
    assert now("seats") == {1: "P"}


def test_a_rig_that_does_not_fit_the_room_buys_into_nothing():
    switch_on()
    c.rig(holes={7: "As Kd"})
    with pytest.raises(ValueError, match="7"):
        c.press(*LOBBY, "DEAL", "DEAL")
    assert not career().playing and now("seats") == {}


def test_a_room_opens_by_a_win_and_must_be_afforded():
    into_the_kitchen()
    finish(2)
    keys("DEAL DEAL 2")
    assert "Win the Kitchen Table first" in words()
    keys("DEAL FOLD 1 DEAL")
    finish(1)
    career().bankroll = BAR.buy_in - 1
    play_again(2)
    assert "You need $1 more" in words() and now("bankroll") == BAR.buy_in - 1


def test_no_room_is_entered_over_a_game_that_is_going_on():
    switch_on()
    keys("1 2 START")
    keys(f"{now('turn')} FOLD POT 5 DEAL DEAL")
    assert "Hold NEW GAME" in words() and now("seats") == {1: "P", 2: "P"}
    into_the_kitchen()
    fold_the_hand()
    keys("POT 5 1 DEAL")
    assert "Finish this tournament first" in words() and career().finished() == 0


def test_no_restart_or_new_game_pays_twice_or_undoes_a_loss():
    for place in (1, 4):
        into_the_bar()
        finish(place)
        settled = now("bankroll")
        for step in (c.restart, lambda: keys("DEAL"), c.restart):
            step()
            assert (now("place"), now("bankroll")) == (place, settled)
        c.hold("NEW GAME", 3_000)
        assert "aside" not in passed()
        keys("POT 7 FOLD")
        assert (now("screen"), now("bankroll"), career().finished()) == ("setup", settled, 2)


def test_friends_get_their_rules_back_and_never_touch_the_career():
    into_the_kitchen("LIMIT AMOUNT POT 1 FOLD")
    finish(1)
    c.hold("NEW GAME", 3_000)
    assert {"20-40", "6,000"} <= set(c.text()) and app().game.table.rules_name == "booklet"
    stored = app().unit.folder.files["career.json"]
    keys("POT POT POT POT 3 FOLD 1 2 2 START")
    fold_the_hand()
    all_in_on_the_ante([1, 2])
    keys("DEAL")
    c.hold("NEW GAME", 3_000)
    assert app().unit.folder.files["career.json"] == stored
    assert now("bankroll") == KITCHEN.prizes[0]


def test_the_cast_remembers_the_owner_from_one_tournament_to_the_next():
    into_the_kitchen()
    finish(1)
    seen = app().game.computers.counts[1]
    c.restart()
    play_again(1)
    assert app().game.computers.counts[1] == seen != BLANK
    finish(1)
    play_again(2)  # pot-limit asks for other habits, which are counted apart
    assert app().game.computers.counts[1] == BLANK


def test_the_table_names_the_cast_after_a_restart_too():
    into_the_kitchen()
    c.restart()
    assert {"FISH", "MOUSE", "DONKEY", "ROCK", "P1"} <= set(c.text())


def test_winning_the_last_room_is_an_ending_and_play_goes_on():
    switch_on(room=5, trials=8)
    finish(1)
    keys("DEAL")
    c.wait(30_000)
    assert now("screen") == "won" and "THE SHARK" in c.seen() and "CHAMPION!" in c.text()
    assert app().due() > 60_000  # it has come to rest
    keys("DEAL DEAL 1 DEAL")
    assert now("turn") == 1 and now("bankroll") == ROOMS[-1].prizes[0]


def test_tapping_on_after_a_win_buys_into_nothing():
    into_the_kitchen()
    finish(1)
    for _ in range(20):
        tap_now("DEAL")
        run(300)
    assert (now("screen"), now("bankroll")) == ("won", KITCHEN.prizes[0])


def test_the_lifetime_record_shows_what_happened():
    into_the_bar()
    finish(4)
    keys("DEAL DEAL 7")
    assert "2 played, 4 hands" in c.text()
    keys("POT")
    assert {f"${now('bankroll')}", f"best ${KITCHEN.prizes[0]}"} <= set(c.text())
    keys("POT")
    assert "PAIR OF ACES" in c.text()
    keys("POT")
    assert "Play 50 hands" in words()
    keys("FOLD 6")
    assert "THE FISH" in c.text() and "of 2" in words()
    for member in CAST[1:]:
        keys("POT")
        assert f"THE {member.name}" in c.text()


def test_starting_again_asks_first_and_erases_everything():
    into_the_bar()
    fold_the_hand()
    keys("POT 5 7 POT POT POT POT 1")
    assert "Finish this tournament first" in passed()
    keys("FOLD FOLD FOLD")
    finish(1)
    keys("DEAL DEAL 7 POT POT POT POT 1")
    assert "gone for good" in words() and unchanged_by("1 DEAL")
    keys("FOLD")
    assert now("bankroll")
    keys("1 7")
    c.restart()
    assert (now("bankroll"), career().finished(), career().is_open(2)) == (0, 0, False)
    assert career().habits == [BLANK] * 2


def test_no_two_members_play_alike_and_each_has_a_room():
    assert len({member.style for member in CAST}) == len(CAST)
    assert {member for terms in ROOMS for member in terms.rivals} == set(range(len(CAST)))


@pytest.mark.parametrize("number", [2, 4])
def test_the_longest_names_fit_beside_a_wager_in_any_seats(number):
    for seed in range(6):
        switch_on(seed=seed, room=number, trials=8)
        fold_the_hand()
        c.rig(dealer=sorted(now("seats"))[-3], stacks=dict.fromkeys(now("seats"), 1_990))
        keys("DEAL 1 RAISE")
        assert now("screen") == "sizing" and "1.9k" in words()
