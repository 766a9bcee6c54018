"""Hands and backups, out of the page and into it."""

import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from holdem.career.cast import CAST
from holdem.device.history import History
from holdem.game.story import story
from holdem399.unit import backup
from support.backups import CAREER, GAME, RELEASED, first_release, packed, refused
from support.browser import FILL_STORAGE, UnhurriedPlayer, phone
from support.simulated import holdem399
from support.stories import random_hands, too_long_to_keep

pytestmark = pytest.mark.browser


def a_full_history():
    """Of every game, with a cut hand and named players, and more hands than a unit keeps."""

    class Folder(dict):
        names, free = dict.keys, lambda _: 1 << 20

        def append(self, name, data):
            self[name] = self.get(name, b"") + data

    history = History(folder := Folder(), each=999)
    for rules, form in (("399", "limit"), ("booklet", "pot-limit"), ("casino", "no-limit")):
        for short in (False, True):
            for table in random_hands(rules, form, 40, short=short, antes=short and rules != "399"):
                assert history.append(story(table))
    assert history.append(story(too_long_to_keep()))
    for table in random_hands("casino", "no-limit", 9, antes=True):
        table.names = [""] + [member.name for member in CAST[:7]]
        assert history.append(story(table))
    return {f"/history/{name}": data for name, data in folder.items()}


def test_the_page_and_the_command_make_the_same_files_of_one_unit(visit, tmp_path):
    content, flash = packed(first_release() | a_full_history()), ("--flash", tmp_path / "pico.img")
    player = visit(**phone())
    player.sees("TEXAS")
    expect(player.restore(content)).to_contain_text("Restored")
    (tmp_path / "unit.json").write_bytes(player.downloaded("Back up"))
    done = holdem399("restore", tmp_path / "unit.json", *flash)
    assert "a game and 250 past hands" in done.stdout
    holdem399("backup", tmp_path / "again.json", *flash)
    assert (tmp_path / "again.json").read_bytes() == content
    assert player.downloaded("As plain text").decode() == holdem399("history", *flash).stdout
    for words, option in (("For a hand tracker", "--stars"), ("As PHH", "--phh")):
        notes = holdem399("history", *flash, option, tmp_path / option).stdout.splitlines()[1:]
        assert player.downloaded(words) == (tmp_path / option).read_bytes()
        assert player.page.locator("#answer p").text_content().splitlines()[1:] == notes != []


def test_a_restore_asks_first_then_replaces_everything_and_lasts(visit):
    player = visit()
    player.sees("TEXAS")
    player.click("5", "6", "START")
    player.look()
    before = player.stored()
    expect(player.offer(packed(first_release()))).to_contain_text("replaces all that is here")
    assert player.stored() == before
    player.choose("Replace it all")
    player.page.reload()
    shown = json.loads((RELEASED / "1.json").read_text())["shown"]
    assert set(shown) <= set(player.look().split(", "))
    assert backup.loads(player.downloaded("Back up")) == first_release()


def test_a_career_goes_from_the_page_to_a_board_and_back_to_another_page(visit, tmp_path):
    first, flash = visit(), ("--flash", tmp_path / "pico.img")
    first.sees("TEXAS")
    for key, then in (
        ("POT", "Rules"),
        ("5", "CAREER"),
        ("1", "KITCHEN"),
        ("DEAL", "to look|WINS"),
    ):
        first.settle()
        first.click(key)
        shown = first.sees(then)
    first.settle()
    (tmp_path / "unit.json").write_bytes(first.downloaded("Back up"))
    assert "a game, a career with" in holdem399("restore", tmp_path / "unit.json", *flash).stdout
    holdem399("backup", tmp_path / "again.json", *flash)
    second = visit()
    second.sees("TEXAS")
    expect(second.restore((tmp_path / "again.json").read_bytes())).to_contain_text("Restored")
    second.sees(f"^{re.escape(shown)}$")
    for name in (f"holdem399:{GAME}", f"holdem399:{CAREER}"):
        assert second.stored()[name] == first.stored()[name]


def test_a_wrong_damaged_or_oversized_file_is_refused_and_changes_nothing(visit):
    player = visit()
    seat = player.start_a_game()
    player.settle()
    before = player.stored()
    for kind, (content, reason) in refused().items():
        answer = player.offer(content, f"<b>{kind}.json")
        expect(answer).to_contain_text(reason)
        expect(answer.get_by_role("button")).to_have_count(0)
    assert player.stored() == before and player.seat_to_act() == seat


def test_the_largest_backup_goes_into_a_fresh_page_and_comes_out_again(visit):
    content = packed(first_release() | {"/save/filler.bin": bytes(backup.LARGEST // 2 - 10_000)})
    assert 0.99 * backup.LARGEST < len(content) <= backup.LARGEST
    player = visit()
    player.sees("TEXAS")
    expect(player.restore(content)).to_contain_text("Restored")
    player.page.reload()
    player.seat_to_act()
    assert player.downloaded("Back up") == content


def test_a_backup_that_the_storage_has_no_room_for_changes_nothing(visit):
    player = visit()
    seat = player.start_a_game()
    player.settle()
    player.page.evaluate(FILL_STORAGE)
    before = player.stored()
    expect(player.restore(packed(first_release()))).to_contain_text("storage is full")
    assert player.stored() == before and player.seat_to_act() == seat


def test_with_nothing_played_it_says_so(visit):
    player = visit()
    player.sees("TEXAS")
    for words, answer in (("As PHH", "No hands"), ("Back up", "Nothing has been played")):
        player.choose(words)
        expect(player.page.locator("#answer")).to_contain_text(answer)


def test_a_wrong_restore_and_then_another_lose_nothing(visit):
    player = visit(**phone())
    player.start_a_game()
    cards, mine = player.look(), player.downloaded("Back up")
    wrong = packed(first_release())
    for content in (wrong, packed(first_release() | {"/save/other.txt": b"other"})):
        expect(player.restore(content)).to_contain_text("is kept in this menu under Replaced units")
    player.page.reload()
    player.seat_to_act()
    player.click("Menu")
    units = player.page.get_by_label("Replaced units")
    expect(units.locator("option")).to_contain_text(["3 past hands", "0 past hands"])
    assert player.downloaded("Save it") == wrong
    units.select_option(index=1)
    player.choose("Put it back")
    expect(units.locator("option")).to_contain_text(["3 past hands", "3 past hands"])
    assert player.downloaded("Back up") == mine
    player.page.keyboard.press("Escape")
    assert player.look() == cards


def test_a_restore_is_refused_if_there_is_no_room_to_keep_what_it_would_replace(visit):
    player = visit()
    player.sees("TEXAS")
    player.restore(packed(first_release() | {"/save/long.txt": bytes(20_000)}))
    player.page.evaluate(FILL_STORAGE)
    before = player.stored()
    expect(player.restore(packed(first_release()))).to_contain_text("no room to keep both")
    assert player.stored() == before


def test_a_replaced_unit_is_deleted_only_after_a_warning(visit):
    player = visit()
    player.start_a_game()
    player.settle()
    player.restore(packed(first_release()))
    before = player.stored()
    player.choose("Delete…")
    expect(player.page.locator("#answer")).to_contain_text("only copy")
    assert player.stored() == before
    player.choose("Delete it for good")
    expect(player.page.get_by_label("Replaced units")).to_be_hidden()
    assert [name for name in player.stored() if "replaced" in name] == []
    assert player.focused() == "answer"


def test_a_restore_by_keyboard_shows_the_focus_and_keeps_it(visit):
    player = visit()
    player.sees("TEXAS")
    player.offer(packed(first_release()))
    player.page.keyboard.press("Tab")
    button = player.page.get_by_role("button", name="Replace it all")
    expect(button).to_be_focused()
    box = button.bounding_box()
    beside = {"x": box["x"] - 8, "y": box["y"] + box["height"] / 2, "width": 7, "height": 1}
    picture = Image.open(io.BytesIO(player.page.screenshot(clip=beside))).convert("L")
    darkest, lightest = picture.getextrema()
    assert lightest - darkest > 120
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#answer")).to_contain_text("Restored")
    assert player.focused() == "answer"


def test_it_says_in_a_sentence_what_a_tracker_does_not_get_and_what_to_play_instead(visit):
    player = visit()
    player.sees("TEXAS")
    player.restore(packed(a_full_history()))
    for words in ("For a hand tracker", "As PHH"):
        player.downloaded(words)
        said = player.page.locator("#answer p").text_content()
        assert "Casino" in said and "399" in said and "_not_expressible" not in said
        assert len(re.findall(r"\d+", said)) < 10
    player.page.keyboard.press("Escape")
    player.click("Help")
    player.page.locator("summary", has_text="Saving your hands").click()
    expect(player.page.get_by_text("choose Casino under Rules")).to_be_visible()


def test_a_tournament_of_the_career_is_saved_as_a_tournament(visit):
    player = visit(player=UnhurriedPlayer)
    player.sees("TEXAS")
    player.click("Career")
    for key, then in (("1", "KITCHEN"), ("DEAL", "to look|FOLD, C")):
        player.settle()
        player.click(key)
        shown = player.sees(then)
    player.look() if "to look" in shown else player.settle()
    player.click("FOLD")
    player.sees("WINS|SPLIT")
    player.settle()
    heading = player.downloaded("For a hand tracker").decode("utf-8-sig").splitlines()[0]
    assert re.match(r"PokerStars Hand #\d+: Tournament #\d+, .* Level I ", heading)
