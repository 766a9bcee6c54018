"""The page plays the game."""

import pytest
from playwright.sync_api import expect

from support.browser import UnhurriedPlayer, phone
from support.firefox import firefox
from support.simulated import PARITY_GAMES, printed, wait_for

pytestmark = pytest.mark.browser
TYPED = {"CALL": "c", "DEAL": "Enter"}
# Keeps each pitch and loudness that the page sets, and its volume control.
NOTE_VALUES = """window.values = [];
const value = Object.getOwnPropertyDescriptor(AudioParam.prototype, 'value');
Object.defineProperty(AudioParam.prototype, 'value', {
    get: value.get, set(to) { values.push(to); value.set.call(this, to); } });
window.GainNode = class extends GainNode {
    constructor(...all) { super(...all); window.volume = this; }
};"""


def play_a_hand(player, by):
    def press(key, then):
        if by == "keyboard":
            player.page.keyboard.press(TYPED.get(key, key))
        elif by == "touch":
            player.key(key).tap()
        else:
            player.click(key)
        words = player.sees(then)
        player.settle()
        return words

    player.sees("TEXAS")
    for key, then in (("1", "P1"), ("2", "P2"), ("2", "C2")):
        press(key, then)
    words = press("DEAL", "to look|WINS")
    while "to look" in words:
        press("1", "FOLD, C")
        words = press("CALL", "to look|to show|WINS")
    if "to show" in words:
        press("1", "BEST FIVE")
        press("CALL", "CONFIRM")
        press("DEAL", "WINS|SPLIT")
    assert player.lit_pixels() > 500


@pytest.mark.parametrize("by", ["mouse", "keyboard", "touch"])
def test_a_hand_against_a_computer_is_played_to_its_result(visit, by):
    play_a_hand(visit(**phone()) if by == "touch" else visit(), by)


def test_firefox_plays_a_hand_and_keeps_it(address, tmp_path):
    with firefox(address, tmp_path) as player:
        play_a_hand(player, "mouse")
        player.browser.refresh()
        player.sees("WINS|SPLIT")


def test_a_reload_and_reset_in_mid_hand_find_the_same_cards_face_down(visit):
    player = visit()
    player.start_a_game()
    cards = player.look()
    for interrupt in (player.page.reload, lambda: player.click("RESET")):
        interrupt()
        assert player.look() == cards


def test_five_idle_minutes_switch_it_off_and_deal_resumes(visit):
    player = visit(player=UnhurriedPlayer)
    player.start_a_game()
    for ms, then in ((290_000, "to look"), (10_000, "Switched off")):
        player.page.clock.fast_forward(ms)
        player.settle()
        assert then in player.sees(".")
    assert player.lit_pixels() == 0
    player.click("DEAL")
    player.sees("to look")


def test_a_key_sounds_through_web_audio(browser, visit):
    context = browser.new_context()
    context.add_init_script(NOTE_VALUES)
    player = visit(context)
    player.sees("TEXAS")
    player.click("1")
    player.sees("P1")
    player.settle()
    heard = player.page.evaluate("values")
    assert 0 < heard[heard.index(2637) + 1] < 1 and heard[-1] == 0


@pytest.mark.parametrize("hidden", [False, True])
def test_a_note_ends_though_the_timers_stop(browser, visit, hidden):
    context = browser.new_context()
    context.add_init_script(NOTE_VALUES)
    player = visit(context, player=UnhurriedPlayer)
    player.sees("TEXAS")
    player.click("START")  # refused, with a low note, and the page's clock stands still
    loudness, pitch = player.page.evaluate("values")[-2:]
    assert loudness > 0 and pitch == 440
    if hidden:
        loudness = player.page.evaluate(
            """() => {
                Object.defineProperty(document, 'hidden', { value: true });
                document.dispatchEvent(new Event('visibilitychange'));
                return volume.gain.value;
            }"""
        )
        assert loudness == 0
    wait_for(lambda: player.page.evaluate("volume.context.currentTime") > 1)
    assert player.page.evaluate("volume.gain.value") == 0


@pytest.mark.parametrize(
    ("choice", "then"),
    [("Learn", "LESSON 1"), ("Quick game", "FOLD, C|WINS"), ("Career", "CAREER")],
)
def test_a_first_visit_offers_three_ways_in_at_one_tap(visit, choice, then):
    player = visit(**phone(320, 568))
    player.key(choice).tap()
    player.sees(then)
    expect(player.page.locator("#welcome")).to_be_hidden()


def test_a_key_puts_the_offer_away_and_a_game_that_is_waiting_gets_none(visit):
    player = visit()
    offer = player.page.locator("#welcome")
    expect(offer).to_be_visible()
    player.start_a_game()
    expect(offer).to_be_hidden()
    player.page.reload()
    player.seat_to_act()
    expect(offer).to_be_hidden()


def test_the_parity_games_are_the_same_on_webassembly_with_its_31_bit_ints(
    browser, visit, tmp_path
):
    # A page can hold one MicroPython only, so the game must not start its own.
    context = browser.new_context()
    context.route("**/main.js?*", lambda route: route.fulfill(content_type="text/javascript"))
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
