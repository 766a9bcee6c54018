"""What the player is told when the page cannot start, or cannot go on."""

import pytest
from playwright.sync_api import expect

from support.browser import UnhurriedPlayer

pytestmark = pytest.mark.browser
NOT_ARRIVED = "Part of the game did not arrive. Check the connection."
STOPPED = "The game has stopped, through a fault of its own. What was saved is kept."
FAULTS = {
    "lost": lambda route: route.abort(),
    "cut short": lambda route: route.fulfill(content_type="text/javascript", body="export {"),
}


@pytest.fixture
def context(browser):
    return browser.new_context(service_workers="block")


def told(player, words):
    expect(player.page.get_by_role("status")).to_have_text(words)
    player.faults.clear()  # the console has the runtime's own words


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("name", ["main.js", "keys.js", "micropython.wasm", "firmware.json"])
def test_a_file_that_does_not_arrive_is_told_of_and_can_be_tried_again(visit, context, name, fault):
    context.route(f"**/{name}?*", FAULTS[fault])
    player = visit(context)
    told(player, NOT_ARRIVED)
    context.unroute_all()
    player.click("Try again")
    player.sees("TEXAS")
    player.faults.clear()


def test_a_start_that_hangs_offers_another_try_and_may_still_finish(visit, context):
    held = []
    context.route("**/*.wasm*", lambda route: held.append(route))
    player = visit(context, player=UnhurriedPlayer)
    player.wait(31_000)
    told(player, "Still starting. The connection may be slow.")
    expect(player.key("Try again")).to_be_visible()
    while not held:
        player.page.wait_for_timeout(50)
    held[0].continue_()
    player.sees("TEXAS")
    expect(player.key("Try again")).to_be_hidden()


def test_a_browser_without_webassembly_is_told_what_it_lacks(visit, context):
    context.add_init_script("delete window.WebAssembly")
    told(
        visit(context), "The game needs WebAssembly, which this browser lacks or has switched off."
    )


def with_a_fault(context, file, code):
    def spoil(route):
        bundle = route.fetch().json()
        bundle["files"][file] += code
        route.fulfill(json=bundle)

    context.route("**/firmware.json?*", spoil)
    return context


def test_a_fault_at_the_start_is_told_in_plain_words(visit, context):
    told(visit(with_a_fault(context, "holdem399/web/inside.py", "1 // 0")), STOPPED)


def test_a_fault_in_play_is_told_in_plain_words(visit, context):
    player = visit(with_a_fault(context, "holdem399/web/inside.py", "del Handheld.move"))
    player.sees("TEXAS")
    player.click("1")
    told(player, STOPPED)


def test_a_fault_in_the_menu_is_told_in_plain_words(visit, context):
    player = visit(with_a_fault(context, "holdem399/web/files.py", "1 // 0"))
    player.sees("TEXAS")
    player.choose("Back up")
    expect(player.page.locator("#answer")).to_contain_text("That did not work")
    player.faults.clear()
