"""The page as a screen reader has it: the log, the questions and the focus."""

import json
import random

import pytest
from playwright.sync_api import expect

from holdem.device import saves
from holdem.game.game import Game
from holdem.game.restoring import restore_game
from support.browser import UnhurriedPlayer, phone
from support.by_ear import WAITS, assert_he_knew_the_hand, play_by_ear
from support.listener import cards_in, names

pytestmark = pytest.mark.browser
TYPED = {"DEAL": "d", "CALL": "c", "RAISE": "r"}


def stored_table(player):
    stored, game = bytes.fromhex(player.stored()["holdem399:/save/game.json"]), Game()
    restore_game(game, saves.unwrapped(stored, saves.Saves.FORMAT))
    return game.table


def until_it_waits(player):
    said = ""
    for _ in range(100):
        player.wait(1_000)
        said += " " + player.heard()
        if WAITS.search(said):
            player.wait(3_000)  # a result goes on by itself
            return f"{said} {player.heard()}".strip()
    pytest.fail(f"it never waited for him: {said}")


def test_a_whole_hand_is_played_by_keyboard_from_the_announcements_alone(visit):
    def press(key):
        player.page.keyboard.press(TYPED.get(key, key))
        return until_it_waits(player)

    player = visit(player=UnhurriedPlayer)
    player.sees("TEXAS")
    assert "Choose Learn, Quick game or Career" in player.heard()
    player.page.keyboard.press("Tab")
    expect(player.page.get_by_role("application")).to_be_focused()
    for key in "12233":
        player.page.keyboard.press(key)
        player.wait(200)
    assert "Seat 3: a computer" in player.heard()
    heard, turns = play_by_ear(press, random.Random(1))
    assert turns
    assert_he_knew_the_hand(heard, stored_table(player))
    expect(player.page.get_by_role("application")).to_be_focused()


@pytest.mark.parametrize("by", ["keyboard", "button"])
def test_he_can_ask_for_his_cards_the_board_the_pot_and_the_stacks(visit, by):
    def ask(typed, words):
        player.heard()
        if by == "keyboard":
            player.page.keyboard.press(typed)
        else:
            player.page.get_by_role("button", name=words).evaluate("button => button.click()")
        return player.heard()

    player = visit(player=UnhurriedPlayer, **phone())
    seat = int(player.start_a_game())
    assert ask("8", "My cards") == "Your cards are face down."
    shown, before = player.look(), json.dumps(player.stored())
    hole = names(stored_table(player).hand.holes[seat])
    for _ in range(2):
        assert cards_in(ask("8", "My cards")) == hole
    assert ask("9", "The board") == "The board has no cards yet."
    assert ask("0", "The pot") == "The pot is 15."
    assert f"P{seat} has 1,995." in ask("-", "The stacks")
    assert f"P{seat} may fold" in ask("=", "The whole screen")
    assert (player.sees("."), json.dumps(player.stored())) == (shown, before)


@pytest.mark.parametrize("then", ["CALL", "ON/OFF", "RESET", "five minutes"])
def test_the_next_player_cannot_read_his_cards_back(visit, then):
    player = visit(player=UnhurriedPlayer)
    player.start_a_game()
    player.look()
    everything = player.page.locator("body")
    assert len(cards_in(everything.aria_snapshot())) == 2
    player.page.clock.fast_forward(300_000) if then == "five minutes" else player.click(then)
    player.settle()
    assert cards_in(everything.aria_snapshot()) == []


def test_what_happens_behind_the_help_is_announced_when_it_closes(visit):
    player = visit(player=UnhurriedPlayer)
    player.sees("TEXAS")
    player.click("Quick game", "Help")
    player.heard()
    player.sees("FOLD, C|WINS")
    assert player.heard() == ""
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_role("log")).to_contain_text("Hand 1.")
