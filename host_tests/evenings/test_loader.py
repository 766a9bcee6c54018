"""Which screens are in the heap. The emulator's benchmark weighs them; this names them."""

import sys

from holdem import console as c
from support.keys import call_down, game, keys, show_down

TURN = {"screen", "review", "handover", "acting", "notices"}


def screens():
    return {name.split(".")[-1] for name in sys.modules if name.startswith("holdem.ui.screens.")}


def test_each_part_of_a_game_has_what_its_next_key_needs_and_no_more():
    game("1 2")
    assert screens() == TURN
    assert not {"holdem.game.restoring", "holdem.players.coach"} & set(sys.modules)
    call_down()
    assert screens() == TURN | {"showdown", "result"}
    show_down()
    assert screens() == TURN | {"result", "options"}
    keys("POT")
    assert screens() == {"screen", "review", "result", "options", "last_hand", "record"}
    keys("FOLD DEAL")
    assert screens() == TURN and "holdem.game.story" not in sys.modules


def test_the_coach_and_the_sizing_screen_are_loaded_for_the_betting_only():
    game("1 2", options="POT POT 1 FOLD", rules="casino", betting="no-limit")
    c.restart()
    assert screens() == TURN | {"coaching", "sizing"}
    call_down()
    assert screens() == TURN | {"result", "options"} and "holdem.players.coach" not in sys.modules
