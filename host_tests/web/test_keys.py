"""Fingers, the mouse and the keyboard."""

from functools import partial

import pytest

from support.browser import UnhurriedPlayer, phone

pytestmark = pytest.mark.browser


@pytest.fixture
def visit(visit):
    """These tests race the three seconds of NEW GAME, and notices that show for less than one."""
    return partial(visit, player=UnhurriedPlayer)


@pytest.mark.parametrize("by", ["mouse", "keyboard", "finger", "menu"])
def test_holding_new_game_ends_the_game(visit, by):
    player = visit(**phone()) if by == "finger" else visit()
    player.start_a_game()
    if by == "mouse":
        player.key("NEW GAME").hover()
        player.page.mouse.down()
    elif by == "keyboard":
        player.page.keyboard.down("v")
    elif by == "finger":
        player.touch("touchStart", player.centre("NEW GAME"))
    else:
        player.choose("Hold NEW GAME for me")
    player.sees("KEEP HOLDING")
    assert "P1" not in player.sees("^NEW GAME, LIMIT")


def test_one_finger_steps_the_sound_and_switches_off_and_on(visit):
    player = visit(**phone())
    player.start_a_game()
    for legend, then in (
        ("MUTE", "SOUND MEDIUM"),
        ("MUTE", "SOUND QUIET"),
        ("ON/OFF", "Switched off"),
        ("ON/OFF", "to look"),
    ):
        player.key(legend).tap()
        player.sees(then)


def test_two_fingers_make_a_chord(visit):
    player = visit(**phone())
    player.start_a_game()
    player.touch("touchStart", player.centre("NEW GAME"))
    player.sees("KEEP HOLDING")
    player.touch("touchStart", player.centre("NEW GAME"), player.centre("POT"))
    player.sees("SOUND MEDIUM")


@pytest.mark.parametrize("by", ["shift-click", "menu"])
def test_new_game_is_never_left_down_for_a_reset_to_find(visit, by):
    player = visit()
    seat = player.start_a_game()
    if by == "menu":
        player.choose("Hold NEW GAME for me")
    else:
        player.key("NEW GAME").click(modifiers=["Shift"])
    player.wait(200)
    player.click("RESET")
    player.settle()
    assert player.seat_to_act() == seat


def test_a_key_stops_the_menu_from_ending_the_game(visit):
    player = visit(**phone())
    seat = player.start_a_game()
    player.choose("Hold NEW GAME for me")
    player.sees("KEEP HOLDING")
    player.key("7").tap()
    player.wait(5_000)
    player.click("RESET")
    assert player.seat_to_act() == seat


@pytest.mark.parametrize("by", ["Escape", "Space", "Enter", "x", "Help"])
def test_any_key_or_tap_stops_the_countdown_and_does_nothing_to_the_game(visit, by):
    player = visit()
    seat = player.start_a_game()
    player.choose("Hold NEW GAME for me")
    player.sees("KEEP HOLDING")
    player.click(by) if by == "Help" else player.page.keyboard.press(by)
    player.wait(5_000)
    assert player.page.locator("#menu").is_hidden()
    player.page.keyboard.press("Escape")
    player.click("RESET")
    assert player.seat_to_act() == seat


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (568, 232)])
def test_a_double_tap_in_the_menu_does_only_what_one_tap_does(visit, size):
    def places():  # within the sheet, which may have been scrolled
        return buttons.evaluate_all("all => all.map((it) => [it.offsetLeft, it.offsetTop])")

    def tap_twice(button):
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        for pause in (150, 4_000):
            player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            player.wait(pause)

    player = visit(**phone(*size))
    player.start_a_game()
    cards, buttons = player.look(), player.page.locator("#menu fieldset > button")
    tap_twice(player.key("Menu"))
    before = places()
    for words in ("As plain text", "Back up", "For a hand tracker", "As PHH"):
        tap_twice(buttons.filter(has_text=words))
        assert player.page.locator("#answer").is_visible() and places() == before
    tap_twice(player.page.get_by_role("button", name="Close"))
    assert player.page.locator("dialog[open]").count() == 0
    assert player.sees(".") == cards


def test_the_first_letter_of_each_name_on_the_display_is_that_key(visit):
    player = visit()
    player.sees("TEXAS")
    for typed, then in (
        ("l", "20-40"),
        ("a", "6,000"),
        ("p", "Rules"),
        ("f", "TEXAS"),
        ("o", "Switched off"),
        ("o", "TEXAS"),
        ("1", "P1"),
        ("2", "P2"),
        ("s", "to look"),
    ):
        player.settle()
        player.page.keyboard.press(typed)
        player.sees(then)
    cards = player.look()
    for typed in "plas":  # these names are no moves
        player.page.keyboard.press(typed)
        player.settle()
    assert player.sees(".") == cards
    player.page.keyboard.press("b")
    player.sees("bets")


@pytest.mark.parametrize("rest_ms", [0, 600])
def test_a_scroll_that_starts_on_fold_does_not_fold(visit, rest_ms):
    player = visit(**phone())
    player.start_a_game()
    before = player.look()
    x, y = player.centre("FOLD")
    player.touch("touchStart", (x, y))
    player.wait(rest_ms)
    for slid in (10, 30, 120):
        player.touch("touchMove", (x, y - slid))
    player.touch("touchEnd")
    player.settle()
    assert player.sees(".") == before
    player.key("FOLD").tap()
    player.sees("WINS")


@pytest.mark.parametrize("by", ["click", "type"])
def test_enter_is_deal_again_once_another_key_has_been_pressed(visit, by):
    player = visit()
    seat = player.start_a_game()
    player.key("7").focus()
    player.page.keyboard.press("Tab")
    assert player.page.evaluate("document.activeElement.dataset.key") == "FOLD"
    player.settle()
    player.click(seat) if by == "click" else player.page.keyboard.press(seat)
    player.sees("FOLD, C")
    player.settle()
    player.page.keyboard.press("Enter")
    assert player.seat_to_act() != seat


def test_a_focused_key_is_pressed_by_enter_and_by_a_screen_reader(visit):
    player = visit()
    player.sees("TEXAS")
    player.key("3").focus()
    player.page.keyboard.press("Enter")
    player.sees("P3")
    player.key("3").evaluate("button => button.click()")
    player.sees("C3")


def test_letters_work_in_a_russian_layout_and_follow_a_latin_one(visit):
    player = visit()
    player.sees("TEXAS")
    for letter, place, then in (
        ("а", "KeyF", "20-40"),
        ("f", "KeyY", "40-80"),  # Dvorak
        ("с", "KeyC", "6,000"),
        ("К", "KeyR", "Rules"),
    ):
        player.settle()
        for kind in ("keydown", "keyup"):
            player.page.dispatch_event("body", kind, {"key": letter, "code": place})
        player.sees(then)


def test_typing_in_the_help_presses_no_key(visit):
    player = visit()
    before = player.sees("TEXAS")
    player.click("Help")
    player.page.keyboard.press("3")
    player.page.keyboard.press("Escape")
    player.settle()
    assert player.sees(".") == before


def test_a_finger_that_rests_on_fold_skips_what_the_computers_play_out(visit):
    player = visit(**phone())
    player.sees("TEXAS")
    player.click("1", *"223344556677", "START")
    player.look()
    player.key("FOLD").tap()
    player.sees("HOLD FOLD")
    player.touch("touchStart", player.centre("FOLD"))
    player.wait(1_000)
    player.touch("touchEnd")
    assert player.seat_to_act() == "1"  # in the next hand, with no DEAL at the result
