"""What is on the screen, and where."""

import io
from itertools import combinations

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.browser import SlowHost, phone
from support.simulated import holdem399

pytestmark = pytest.mark.browser
PHONES = [(568, 320, 2), (667, 331, 2), (750, 342, 3), (844, 390, 3), (915, 412, 2.625)]
PHONES += [(932, 430, 3)]  # installed, with no bars
UNDER_BARS = [(568, 232, 2), (640, 280, 3), (667, 291, 2), (320, 454, 2)]
DESKS = [(568, 320), (600, 561), (768, 1024), (1024, 600), (1280, 720), (1920, 1080)]
MEASURE = """() => {
    const parts = [...document.querySelectorAll('canvas, #unit > * > button')];
    const words = [...document.querySelectorAll('#unit > * > button, #actions button *')];
    const root = document.documentElement;
    return {
        boxes: parts.map((part) => part.getBoundingClientRect().toJSON()),
        smallest: Math.min(...words.map((each) => parseFloat(getComputedStyle(each).fontSize))),
        spilt: parts.filter((p) => p.scrollWidth > p.clientWidth || p.scrollHeight > p.clientHeight)
            .map((part) => part.outerHTML),
        page: [root.scrollWidth, root.scrollHeight],
    };
}"""
SHIFTS = """() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""


def assert_it_fits(player, width, height, density):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.wait_for_function(f"() => visualViewport.height === {height}")
    seen = player.page.evaluate(MEASURE)
    display, *keys = boxes = seen["boxes"]
    assert len(keys) == 17 and seen["page"] == [width, height]
    for box in boxes:
        assert (
            0 <= box["left"] < box["right"] <= width and 0 <= box["top"] < box["bottom"] <= height
        )
    for a, b in combinations(boxes, 2):
        apart = (a["right"] <= b["left"], b["right"] <= a["left"])
        assert any(apart) or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
    assert min(min(key["width"], key["height"]) for key in keys) >= 34
    assert seen["smallest"] >= 13 and seen["spilt"] == []
    scale = display["width"] * density / 128
    assert display["width"] >= 256 and scale == pytest.approx(round(scale), abs=0.01)


@pytest.mark.parametrize(("long", "short", "density"), PHONES)
def test_the_display_and_every_key_fit_a_phone_both_ways_up(visit, long, short, density):
    player = visit(**phone(long, short, density))
    player.sees("TEXAS")
    assert_it_fits(player, long, short, density)
    assert_it_fits(player, short, long, density)


@pytest.mark.parametrize(("width", "height", "density"), UNDER_BARS)
def test_they_fit_a_small_phone_whose_bars_are_showing(visit, width, height, density):
    player = visit(**phone(width, height, density))
    player.sees("TEXAS")
    assert_it_fits(player, width, height, density)
    for name in ("Learn", "Quick game", "Career", "Help", "Menu"):
        expect(player.key(name)).to_be_in_viewport(ratio=1)
    player.key("Menu").tap()
    expect(player.page.get_by_role("button", name="As plain text")).to_be_in_viewport(ratio=1)


def test_they_fit_any_window(visit):
    player = visit()
    player.sees("TEXAS")
    for width, height in DESKS:
        assert_it_fits(player, width, height, 1)


@pytest.mark.parametrize("options", [phone(), phone(750, 342), {}])
def test_nothing_moves_while_it_loads(browser, visit, options):
    context, held = browser.new_context(**options), []
    context.route("**/*.wasm*", lambda route: held.append(route))
    player = visit(context)
    expect(player.page.get_by_role("status")).to_contain_text("Starting")
    before = player.page.evaluate(MEASURE)
    while not held:
        player.page.wait_for_timeout(50)
    held[0].continue_()
    player.sees("TEXAS")
    assert player.page.evaluate(MEASURE) == before
    assert player.page.evaluate(SHIFTS) == 0


@pytest.mark.parametrize(
    ("options", "halt"), [({}, b"</main>"), ({}, b"<aside><h2>"), (phone(), b">FOLD</b>")]
)
def test_nothing_moves_when_the_page_comes_in_pieces(visit, tmp_path, options, halt):
    assert holdem399("web", "--output", tmp_path).returncode == 0
    host = SlowHost(tmp_path, halt)
    try:
        player = visit(where=host.address, **options)
        player.sees("TEXAS")
        assert player.page.evaluate(SHIFTS) == 0
        player.page.close()  # before its host stops, or a late request would fail
    finally:
        host.stop()


def test_a_message_stands_on_the_display(visit):
    player = visit(**phone(568, 320))
    player.sees("TEXAS")
    player.click("ON/OFF")
    status = player.page.get_by_role("status")
    expect(status).to_contain_text("Switched off")
    words, glass = status.bounding_box(), player.page.locator("canvas").bounding_box()
    for start, size in (("x", "width"), ("y", "height")):
        assert 0 <= words[start] - glass[start] <= glass[size] - words[size]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_display_and_the_keys_edges_show_in_forced_colours(visit, scheme):
    def contrast(image):
        darkest, lightest = image.getextrema()
        return lightest - darkest

    def picture(part):
        return Image.open(io.BytesIO(part.screenshot())).convert("L")

    player = visit(forced_colors="active", color_scheme=scheme)
    player.sees("TEXAS")
    assert contrast(picture(player.key("Learn"))) > 150
    player.click("1")
    assert contrast(picture(player.page.locator("canvas"))) > 150
    for legend in ("1", "FOLD", "DEAL", "MUTE"):
        key = picture(player.key(legend))
        middle = key.height // 2
        assert contrast(key.crop((0, middle, 5, middle + 1))) > 100, legend
        assert contrast(key.crop((12, 8, key.width - 12, key.height - 8))) > 150, legend


def test_the_help_opens_on_a_small_phone_and_its_links_lead_within_it(visit):
    player = visit(**phone(320, 568))
    player.click("Help")
    page = player.page
    link = page.locator("#manual-options").get_by_role("link", name="Rules").first
    for part in (page.locator("summary", has_text="Options"), link):
        player.settle()  # or two taps at one spot would be a double tap
        part.tap()
    expect(page.locator("details[id^=rules-][open] table").first).to_be_in_viewport()
    page.evaluate("document.querySelectorAll('details').forEach((topic) => (topic.open = true))")
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    player.settle()
    page.get_by_role("button", name="Close").tap()
    player.key("1").tap()
    player.sees("P1")


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (568, 232), (601, 800)])
def test_nothing_in_the_help_is_cut_off_at_the_side(visit, size):
    cut = """(help) => [help, ...help.querySelectorAll('*')].filter((part) => {
        const outside = part.getBoundingClientRect().right > help.getBoundingClientRect().right;
        return outside || (part.clientWidth && part.scrollWidth > part.clientWidth + 1);
    }).map((part) => part.outerHTML.slice(0, 100))"""
    player = visit(**phone(*size))
    player.click("Help")
    player.page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
    assert player.page.locator("#help").evaluate(cut) == []


def test_the_arrow_keys_scroll_the_help_as_soon_as_it_opens(visit):
    player = visit(viewport={"width": 600, "height": 400})
    player.key("Help").press("Enter")
    first = player.page.locator("#help h3").first
    expect(first).to_be_in_viewport()
    for key, is_in_view in (("ArrowDown", False), ("ArrowUp", True)):
        for _ in range(8):
            player.page.keyboard.press(key)
        expect(first).to_be_in_viewport() if is_in_view else expect(first).not_to_be_in_viewport()
    expect(player.page.get_by_role("button", name="Close")).to_be_in_viewport()
