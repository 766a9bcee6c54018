"""ON/OFF, auto-off, RESET, MUTE and the chords that stand in for two keys."""

import pytest

from holdem import console as c
from support.keys import (
    app,
    call_down,
    game,
    keys,
    look,
    now,
    passed,
    run,
    switch_on,
    tap_now,
    words,
)

FOURTEEN = "pico-sh1106-14key"
WAYS = {
    "setup": lambda: switch_on(),
    "options": lambda: (switch_on(), keys("POT")),
    "handover": lambda: game("1 2"),
    "acting": lambda: (game("1 2"), look()),
    "sizing": lambda: (game("1 2", rules="casino", betting="no-limit"), look(), keys("RAISE")),
    "review": lambda: (game("1 2"), keys("REVIEW")),
    "showdown": lambda: (game("1 2"), call_down()),
    "choosing": lambda: (game("1 2"), call_down(), look(), keys("1 2")),
    "result": lambda: (game("1 2"), look(), keys("FOLD")),
    "won": lambda: (game("1 2", 1, stacks={2: 10}), look(), keys("FOLD DEAL")),
}
CLOSED = {
    "options": "setup",
    "acting": "handover",
    "sizing": "handover",
    "review": "handover",
    "choosing": "showdown",
}
INTERRUPTIONS = {
    "off and on": lambda: keys("POWER POWER"),
    "auto-off": lambda: (c.wait(300_000), keys("POWER")),
    "reset": c.restart,
}


@pytest.mark.parametrize("screen", WAYS)
def test_auto_off_comes_300_s_after_the_last_key_on_every_screen(screen):
    WAYS[screen]()
    c.wait(290_000)
    assert now("screen") == screen
    c.wait(10_000)
    assert (now("screen"), c.text(), any(c.pixels())) == ("off", [], False)


@pytest.mark.parametrize("interrupt", INTERRUPTIONS)
@pytest.mark.parametrize("screen", WAYS)
def test_every_power_on_resumes_the_same_point_with_the_cards_face_down(screen, interrupt):
    WAYS[screen]()
    before = c.state()
    INTERRUPTIONS[interrupt]()
    closed = {"screen": CLOSED.get(screen, screen), "cards": [], "options": {}}
    assert c.state() == before | closed


def test_picks_that_were_not_confirmed_are_dropped():
    WAYS["choosing"]()
    keys("POWER POWER")
    look()
    assert "HOLD" not in c.text()


def test_a_restart_at_every_step_changes_no_card_and_no_computers_choice():
    def evening(interrupt):
        game("1 2 2 3 3 4", seed=7, level="hard")
        states = []
        while len(states) < 40:
            interrupt()
            if now("turn"):
                look()
            states.append(c.state())
            keys("CALL" if now("turn") else "DEAL")
            if now("screen") == "choosing":
                keys("DEAL")
        return states

    assert evening(c.restart) == evening(bool)


def test_even_a_dead_key_restarts_the_five_minutes_and_a_computers_move_does_not():
    game("1 2 2 3 3 4 4", dealer=2)
    c.wait(200_000)
    keys("7")
    c.wait(200_000)
    look()
    tap_now("FOLD")
    run(299_999)
    assert now("screen") == "result"
    run(1)
    assert now("screen") == "off"


def test_without_an_on_off_switch_deal_wakes_it_and_does_nothing_else():
    WAYS["result"]()
    keys("POWER 1 REVIEW FOLD CALL RAISE")
    assert now("screen") == "off"
    keys("DEAL")
    assert now("screen") == "result"


def test_with_an_on_off_switch_only_that_wakes_it():
    game("1 2", board=FOURTEEN)
    keys("POWER DEAL MUTE 1")
    assert now("screen") == "off"
    keys("POWER")
    assert now("screen") == "handover"


def test_mute_cycles_loud_medium_quiet_and_off_and_is_remembered():
    switch_on()
    for volume in ("MEDIUM", "QUIET", "OFF", "LOUD"):
        keys("MUTE")
        assert f"SOUND {volume}" in passed()
        c.restart()


def test_deal_during_the_bar_switches_off_and_ends_no_game():
    game("1 2")
    c.down("REVIEW")
    c.wait(700)
    keys("DEAL")
    c.wait(5_000)
    c.up("REVIEW")
    assert now("screen") == "off"
    keys("DEAL")
    assert (now("screen"), now("pot")) == ("handover", 15)


def test_pot_during_the_bar_steps_the_volume_and_stops_the_bar_for_good():
    game("1 2")
    c.down("REVIEW")
    c.wait(700)
    keys("POT POT")
    assert "SOUND QUIET" in words()
    c.wait(20_000)
    c.up("REVIEW")
    assert (now("pot"), app().game.options.volume) == (15, 1)


def test_holding_new_game_through_a_start_goes_to_setup():
    game("1 2")
    c.down("REVIEW")
    c.restart()
    c.wait(4_000)
    c.up("REVIEW")
    assert (now("screen"), now("seats")) == ("setup", {})


def test_an_action_is_saved_before_its_consequence_is_shown():
    game("1 2", dealer=1)
    look()
    saved_at_each_frame = []
    app().unit.display.show = lambda _: saved_at_each_frame.append(app().unit.saves.load())
    keys("RAISE")
    assert saved_at_each_frame[0]["play"]["table"]["betting"]["bets"][2] == 20


@pytest.mark.parametrize(
    ("script", "cue"),
    [("7", "tick"), ("REVIEW", "key"), ("2", "card"), ("2 BET", "chips"), ("2 FOLD", "win")],
)
def test_keys_cards_chips_and_a_win_have_their_sounds_and_a_dead_key_ticks(script, cue):
    game("1 2", dealer=1)
    heard = []
    app().unit.sound.play = heard.append
    keys(script)
    assert heard[-1] == cue


def test_a_refusal_has_its_sound():
    switch_on()
    heard = []
    app().unit.sound.play = heard.append
    keys("START")
    assert heard == ["refuse"]


@pytest.mark.parametrize("ms", [0, 700, 1_300, 1_900, 2_500])
def test_a_cut_among_the_computers_moves_ends_in_the_very_same_place(ms):
    def next_stop(interrupt):
        game("1 2 2 3 3 4 4 5 5", dealer=5, seed=2, level="hard", ranks="JAKQ")
        look()
        tap_now("CALL")
        run(ms)
        interrupt()
        c.wait(0)
        return c.state(), app().game.dump()

    assert next_stop(c.restart) == next_stop(bool)
