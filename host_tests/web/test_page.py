"""The page, played in headless Chromium."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from support.browser import Player, chromium, served
from support.simulated import PARITY_GAMES, holdem399, printed

pytestmark = pytest.mark.browser
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
TYPED = {"CALL": "c", "DEAL": "Enter"}


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="module")
def address():
    with served() as where:
        yield where


@pytest.fixture
def visit(browser, address):
    players = []

    def visit(context=None, where=address, **options):
        players.append(Player(context or browser.new_context(**options), where))
        return players[-1]

    yield visit
    for player in players:
        assert player.faults == []
        player.page.context.close()


def at_a_turn(player):
    """Two people. Returns the seat to act."""
    player.sees("TEXAS")
    player.click("1", "2", "START")
    return re.search(r"press (\d) to look", player.sees("to look"))[1]


@pytest.mark.parametrize("by", ["mouse", "keyboard", "touch"])
def test_a_hand_against_a_computer_is_played_to_its_result(visit, by):
    player = visit(**PHONE) if by == "touch" else visit()

    def press(key, then):
        if by == "keyboard":
            player.page.keyboard.press(TYPED.get(key, key))
        else:
            (player.key(key).tap if by == "touch" else player.key(key).click)()
        return player.sees(then)

    player.sees("TEXAS")
    for key, then in (("1", "P1"), ("2", "P2"), ("2", "C2")):
        press(key, then)
    words = press("DEAL", "to look")
    while "to look" in words:
        press("1", "FOLD, C")
        words = press("CALL", "to look|to show|WINS")
    if "to show" in words:
        press("1", "BEST FIVE")
        press("CALL", "CONFIRM")
        press("DEAL", "WINS|SPLIT")
    assert player.lit_pixels() > 500


def test_a_reload_and_reset_in_mid_hand_find_the_same_cards_face_down(visit):
    player = visit()
    seat = at_a_turn(player)
    player.click(seat)
    cards = player.sees("FOLD, C")
    for interrupt in (player.page.reload, lambda: player.click("RESET")):
        interrupt()
        player.sees("to look")
        player.click(seat)
        assert player.sees("FOLD, C") == cards


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_holding_new_game_ends_the_game(visit, by):
    player = visit()
    at_a_turn(player)
    player.key("NEW GAME").hover()
    player.page.mouse.down() if by == "mouse" else player.page.keyboard.down("v")
    player.sees("KEEP HOLDING")
    assert "P1" not in player.sees("^NEW GAME, LIMIT")


def test_two_fingers_make_a_chord_at_phone_width(visit):
    player = visit(**PHONE)
    at_a_turn(player)
    screen = player.page.context.new_cdp_session(player.page)
    points = []
    for legend, then in (("NEW GAME", "KEEP HOLDING"), ("POT", "SOUND MEDIUM")):
        box = player.key(legend).bounding_box()
        points.append({"x": box["x"] + 20, "y": box["y"] + 20, "id": len(points)})
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
        player.sees(then)


def test_a_shift_click_keeps_a_key_down_for_a_chord_with_the_mouse(visit):
    player = visit()
    at_a_turn(player)
    player.key("NEW GAME").click(modifiers=["Shift"])
    player.sees("KEEP HOLDING")
    player.click("DEAL")
    player.sees("Switched off")
    player.click("NEW GAME", "DEAL")
    player.sees("to look")


def test_five_idle_minutes_switch_it_off_and_deal_resumes(browser, visit):
    context = browser.new_context()
    context.clock.install()
    player = visit(context)
    at_a_turn(player)
    context.clock.fast_forward(270_000)
    player.settle()
    player.sees("to look")
    context.clock.fast_forward(31_000)
    player.sees("Switched off")
    assert player.lit_pixels() == 0
    player.click("DEAL")
    player.sees("to look")


def test_a_key_sounds_through_web_audio(browser, visit):
    context = browser.new_context()
    context.add_init_script(
        """window.heard = [];
        const value = Object.getOwnPropertyDescriptor(AudioParam.prototype, 'value');
        Object.defineProperty(AudioParam.prototype, 'value', {
            set(to) { heard.push(to); value.set.call(this, to); } });"""
    )
    player = visit(context)
    player.sees("TEXAS")
    player.click("1")
    player.sees("P1")
    player.settle()
    heard = player.page.evaluate("heard")
    assert 0 < heard[heard.index(2637) + 1] < 1 and heard[-1] == 0


@pytest.mark.parametrize("size", [{}, PHONE, PHONE | {"viewport": {"width": 320, "height": 568}}])
def test_the_unit_fits_with_whole_pixels_and_every_key_has_its_name(visit, size):
    player = visit(**size)
    player.sees("TEXAS")
    page = player.page
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    width = page.evaluate("document.querySelector('canvas').getBoundingClientRect().width")
    assert width * page.evaluate("devicePixelRatio") / 128 == pytest.approx(
        round(width * page.evaluate("devicePixelRatio") / 128), abs=0.01
    )
    names = [button.get_attribute("aria-label") for button in page.get_by_role("button").all()]
    assert names[:8] == [*"1234567", "LIMIT, FOLD"] and len(set(names)) == 13
    assert all(player.key(name).bounding_box()["width"] >= 30 for name in "1234567")


def test_a_focused_key_is_pressed_by_enter_and_by_a_screen_reader(visit):
    player = visit()
    player.sees("TEXAS")
    player.key("3").focus()
    player.page.keyboard.press("Enter")
    player.sees("P3")
    player.key("3").evaluate("button => button.click()")
    player.sees("C3")


def test_a_second_tab_waits_for_the_first_to_close(visit):
    first = visit()
    at_a_turn(first)
    second = visit(first.page.context)
    expect(second.page.get_by_role("status")).to_contain_text("another tab")
    first.page.close()
    second.sees("to look")


@pytest.mark.parametrize("board", ["pico-sh1106-14key", "pico-st7567"])
def test_another_boards_static_folder_plays_from_a_plain_server_and_a_subfolder(
    visit, board, tmp_path
):
    assert holdem399("web", "--board", board, "--output", tmp_path / "poker").returncode == 0
    command = [sys.executable, "-um", "http.server", "0", "-b", "127.0.0.1", "-d", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            player = visit(where=re.search(r"http://\S+/", server.stdout.readline())[0] + "poker/")
            at_a_turn(player)
            assert player.key("MUTE").count() == ("14key" in board)
        finally:
            server.terminate()


def test_the_parity_games_are_the_same_on_webassembly_with_its_31_bit_ints(
    browser, visit, tmp_path
):
    # A page can hold one MicroPython only, so the game must not start its own.
    context = browser.new_context()
    context.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    player, script = visit(context), PARITY_GAMES.read_text()
    start = """
import micropython
from holdem399 import fake
fake.install(open("/board.json").read())
big = 1 << 29
micropython.heap_lock()
try:
    big += big
except MemoryError:
    pass
micropython.heap_unlock()
assert big == 1 << 29, "this build's small ints have more than 31 bits"
"""
    lines = player.page.evaluate(
        """async (script) => {
            const lines = [];
            const { loadFirmware } = await import('./python.js');
            const { python } = await loadFirmware({ stdout: (line) => lines.push(line) });
            python.runPython(script);
            return lines;
        }""",
        start + script,
    )
    assert lines == printed(script, tmp_path)
