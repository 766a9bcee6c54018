"""The game in the browser's storage, when that is shared, spoiled, full or blocked."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import FILL_STORAGE, PLAIN_HOST, chromium_options, storing

pytestmark = pytest.mark.browser
GAME = "holdem399:/save/game.json"
RELEASED = json.loads((Path(__file__).with_name("released") / "1.json").read_text())
IN_A_CAREER = json.loads((Path(__file__).with_name("released") / "2.json").read_text())


def test_what_the_first_release_stored_opens_whole(visit, address):
    player = visit(storage_state=storing(address, RELEASED["storage"]))
    words = player.look().split(", ")
    assert [each for each in RELEASED["shown"] if each not in words] == []
    assert player.downloaded("As plain text").count(b"399 rules") == RELEASED["hands"]


def test_a_tournament_that_version_1_stored_opens_whole_and_plays_on(visit, address):
    def stacks(history):
        return re.findall(r"^  (\w+) +(\S\S \S\S) +([\d,]+) -> ([\d,]+)", history, re.MULTILINE)

    player = visit(storage_state=storing(address, IN_A_CAREER["storage"]))
    words = player.look().split(", ")
    assert [each for each in IN_A_CAREER["shown"] if each not in words] == []
    expect(player.page.locator("#welcome")).to_be_hidden()
    player.click("MUTE")
    player.sees("SOUND QUIET")  # it was stored at medium
    assert stacks(player.downloaded("As plain text").decode()) == stacks(IN_A_CAREER["text"]) != []
    player.downloaded("Back up")
    expect(player.page.locator("#answer")).to_contain_text(re.compile("a career.* 13 past hands"))
    player.page.keyboard.press("Escape")
    player.click("FOLD")
    player.sees("WINS|SPLIT")


@pytest.mark.parametrize("spoiled", ["not hex", "abc", "ключ"])
def test_a_value_that_is_not_hex_is_set_aside_as_a_damaged_save(visit, address, spoiled):
    entries = {GAME: spoiled, "holdem399:/history/1.hands": "?", "holdem399:stray": "?"}
    player = visit(storage_state=storing(address, entries))
    player.sees("SAVE DAMAGED")
    expect(player.page.locator("#welcome")).to_be_hidden()  # it would cover that news
    assert player.stored()["holdem399:/save/damaged.json"] == spoiled.encode().hex()


@pytest.mark.parametrize("host", ["127.0.0.1", PLAIN_HOST])
def test_one_tab_plays_at_a_time_and_play_here_moves_the_game(visit, address, host):
    where = address.replace("127.0.0.1", host)
    first = visit(where=where)
    assert first.page.evaluate("'locks' in navigator") == (host != PLAIN_HOST)
    seat = first.start_a_game()
    second = visit(first.page.context, where)
    # The second waits, unless the first is too slow to answer and so loses the game to it.
    offer = second.page.get_by_role("button", name="Play here")
    expect(offer.or_(second.page.locator("#words", has_text="to look"))).to_be_visible()
    if not offer.is_visible():
        first.page.get_by_role("button", name="Play here").click()
    offer.click()
    expect(first.page.get_by_role("status")).to_contain_text("another tab")
    second.look()
    second.click("CALL")
    assert second.seat_to_act() != seat
    kept = second.stored()
    first.click(seat, "FOLD", "RESET")
    first.settle()
    assert first.stored() == kept
    second.page.goto("about:blank")  # a tab that is closed may be killed before it can say so
    assert first.seat_to_act() != seat


def test_a_tab_that_missed_being_replaced_writes_nothing_over_the_newer_game(visit):
    player = visit()
    player.start_a_game()
    player.look()
    newer = RELEASED["storage"][GAME]
    player.page.evaluate("([name, hex]) => localStorage.setItem(name, hex)", [GAME, newer])
    player.click("FOLD")
    expect(player.page.get_by_role("status")).to_contain_text("another tab")
    assert player.stored()[GAME] == newer


def test_the_warning_of_a_full_storage_lasts_as_long_as_the_trouble(visit):
    player = visit()
    player.sees("TEXAS")
    player.page.evaluate(FILL_STORAGE)
    player.start_a_game()
    cards = player.look()
    warning = player.page.locator("#notice p")
    expect(warning).to_contain_text("storage is full")
    player.page.evaluate("localStorage.removeItem('filler')")
    expect(warning).to_be_empty()
    player.page.reload()
    assert player.look() == cards


def test_with_site_data_blocked_it_plays_and_says_that_it_cannot_save(playwright, visit, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    player = visit(playwright.chromium.launch_persistent_context(tmp_path, **chromium_options()))
    player.start_a_game()
    player.look()
    expect(player.page.locator("#notice")).to_contain_text("blocks site data")
    with player.page.expect_download():
        player.choose("Back up")
