"""Installing, starting with no server, and moving to a new release."""

import shutil

import pytest
from playwright.sync_api import expect

from support.browser import StaticHost, chromium_options, phone
from support.simulated import holdem399, wait_for

pytestmark = pytest.mark.browser
FOLDER = "games/my poker/"


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    """Two boards' pages stand for two releases: an OLED, and then an LCD."""
    folders = [tmp_path_factory.mktemp("release") for _ in range(2)]
    for board, folder in zip(("pico-sh1106-14key", "pico-st7567"), folders):
        assert holdem399("web", "--board", board, "--output", folder).returncode == 0
    return folders


@pytest.fixture
def host(releases, tmp_path):
    shutil.copytree(releases[0], tmp_path / "host" / FOLDER)
    started = StaticHost(tmp_path / "host")
    started.folder, started.page = tmp_path / "host" / FOLDER, started.address + FOLDER
    yield started
    started.stop()


def installed(player):
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    return player


def caches(player):
    return player.page.evaluate("caches.keys()")


def offline(player, visit, host, start=""):
    """Stops the server, and opens the page in a new tab."""
    host.stop()
    context = player.page.context
    context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.close()
    return visit(context, host.page + start)


def keep_coming_back(player):
    """Each return to the page looks for a release. One look may join an older one, and miss it."""
    player.page.evaluate(
        "setInterval(() => document.dispatchEvent(new Event('visibilitychange')), 1000)"
    )


def test_the_browser_offers_to_install_it(playwright, visit, host, tmp_path):
    profile = playwright.chromium.launch_persistent_context(tmp_path / "me", **chromium_options())
    player = installed(visit(profile, host.page))
    errors = profile.new_cdp_session(player.page).send("Page.getInstallabilityErrors")
    assert errors == {"installabilityErrors": []}


@pytest.mark.parametrize("start", ["", "index.html", "?from=home"])
def test_it_starts_and_exports_with_the_server_stopped(visit, host, start):
    player = installed(visit(where=host.page))
    player.start_a_game()
    cards = player.look()
    player = offline(player, visit, host, start)
    assert player.look() == cards
    assert player.page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    with player.page.expect_download():
        player.choose("Back up")


def test_a_new_release_is_offered_replaces_the_old_whole_and_keeps_the_game(visit, host, releases):
    player = installed(visit(where=host.page))
    player.start_a_game()
    cards, [old] = player.look(), caches(player)
    shutil.copytree(releases[1], host.folder, dirs_exist_ok=True, copy_function=shutil.copy)
    keep_coming_back(player)
    offer = player.page.get_by_role("button", name="Start it")
    expect(offer).to_be_visible()
    assert player.sees(".") == cards
    host.stop()
    offer.click()
    expect(player.page.locator("#glass")).to_have_class("lcd")
    assert player.look() == cards
    assert len(caches(player)) == 1 and old not in caches(player)


def test_half_an_upload_leaves_the_old_release_and_the_rest_then_brings_the_new(
    visit, host, releases
):
    player = installed(visit(where=host.page))
    player.start_a_game()
    cards = player.look()
    for name in ("worker.js", "index.html"):
        shutil.copy(releases[1] / name, host.folder)
    outcome = """async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const worker = registration.installing;
        await new Promise((changed) => worker.addEventListener('statechange', changed));
        return worker.state;
    }"""
    assert player.page.evaluate(outcome) == "redundant"
    player.page.reload()
    assert player.look() == cards
    expect(player.page.locator("#glass")).to_have_class("oled")
    shutil.copytree(releases[1], host.folder, dirs_exist_ok=True, copy_function=shutil.copy)
    player.page.reload()
    expect(player.page.locator("#glass")).to_have_class("lcd")  # untouched, so it does not ask
    assert player.look() == cards
    expect(player.page.locator("#notice p")).to_be_empty()


def test_two_folders_of_one_host_each_keep_their_own_release(visit, host, releases):
    shutil.copytree(releases[1], host.folder.with_name("other"))
    player = installed(visit(where=host.page))
    player.page.goto(host.address + "games/other/")
    installed(player).sees("TEXAS")
    host.stop()
    for where, panel in ((host.page, "oled"), (host.address + "games/other/", "lcd")):
        player.page.goto(where)
        player.sees("TEXAS")
        expect(player.page.locator("#glass")).to_have_class(panel)


@pytest.mark.parametrize("then", ["reload", "come back"])
def test_a_cache_that_another_app_has_emptied_is_filled_again(visit, host, then):
    count = "async (name) => (await (await caches.open(name)).keys()).length"
    player = installed(visit(where=host.page))
    player.start_a_game()
    cards, [cache] = player.look(), caches(player)
    whole = player.page.evaluate(count, cache)
    player.page.evaluate("(name) => caches.delete(name)", cache)
    player.page.reload() if then == "reload" else keep_coming_back(player)
    wait_for(lambda: player.page.evaluate(count, cache) == whole)
    assert offline(player, visit, host).look() == cards


def test_uploaded_with_other_line_ends_it_installs_all_the_same(visit, host):
    for file in host.folder.iterdir():
        if file.suffix in (".html", ".js", ".css", ".json", ".svg"):
            file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    player = installed(visit(where=host.page))
    player.start_a_game()
    cards = player.look()
    assert offline(player, visit, host).look() == cards


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("style.css", "is altered"),
        ("icon-512.png", "did not arrive"),
        ("worker.js", "did not arrive"),
    ],
)
def test_a_page_that_cannot_be_installed_says_why_until_the_host_is_mended(
    visit, host, name, fault
):
    file = host.folder / name
    sound = file.read_bytes()
    file.write_bytes(sound + b"/**/") if fault == "is altered" else file.unlink()
    player = visit(where=host.page, **phone(568, 232))
    notice = player.page.locator("#notice p")
    expect(notice).to_have_text(f"It will not play offline: {name} {fault}.")
    expect(notice).to_be_in_viewport(ratio=1)
    player.start_a_game()
    file.write_bytes(sound)
    keep_coming_back(player)
    expect(notice).to_be_empty()
    player.faults[:] = [each for each in player.faults if "404" not in str(each)]
    offline(installed(player), visit, host).seat_to_act()
