"""Hands and backups, out of the page and into it."""

import json
import re

import pytest
from playwright.sync_api import expect

from holdem.career.cast import CAST
from holdem.device.history import History
from holdem.game.story import story
from holdem399.unit import backup
from support.backups import CAREER, GAME, RELEASED, first_release, packed, refused
from support.browser import FILL_STORAGE, phone
from support.simulated import holdem399
from support.stories import random_hands, too_long_to_keep

pytestmark = pytest.mark.browser


def downloaded(player, words):
    with player.page.expect_download() as download:
        player.choose(words)
    return download.value.path().read_bytes()


def offer(player, content, name="unit.json"):
    with player.page.expect_file_chooser() as chooser:
        player.choose("Restore…")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})
    answer = player.page.locator("#answer")
    expect(answer).to_contain_text(name)
    return answer


def restore(player, content):
    answer = offer(player, content)
    player.choose("Replace it all")
    return answer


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
    expect(restore(player, content)).to_contain_text("Restored")
    (tmp_path / "unit.json").write_bytes(downloaded(player, "Back up"))
    done = holdem399("restore", tmp_path / "unit.json", *flash)
    assert "a game and 250 past hands" in done.stdout
    holdem399("backup", tmp_path / "again.json", *flash)
    assert (tmp_path / "again.json").read_bytes() == content
    assert downloaded(player, "As plain text").decode() == holdem399("history", *flash).stdout
    for words, option in (("For a hand tracker", "--stars"), ("As PHH", "--phh")):
        notes = holdem399("history", *flash, option, tmp_path / option).stdout.splitlines()[1:]
        assert downloaded(player, words) == (tmp_path / option).read_bytes()
        assert player.page.locator("#answer p").text_content().splitlines()[1:] == notes != []


def test_a_restore_asks_first_then_replaces_everything_and_lasts(visit):
    player = visit()
    player.sees("TEXAS")
    player.click("5", "6", "START")
    player.look()
    before = player.stored()
    expect(offer(player, packed(first_release()))).to_contain_text("replaces all that is here")
    assert player.stored() == before
    player.choose("Replace it all")
    player.page.reload()
    shown = json.loads((RELEASED / "1.json").read_text())["shown"]
    assert set(shown) <= set(player.look().split(", "))
    assert backup.loads(downloaded(player, "Back up")) == first_release()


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
    (tmp_path / "unit.json").write_bytes(downloaded(first, "Back up"))
    assert "a game, a career and" in holdem399("restore", tmp_path / "unit.json", *flash).stdout
    holdem399("backup", tmp_path / "again.json", *flash)
    second = visit()
    second.sees("TEXAS")
    expect(restore(second, (tmp_path / "again.json").read_bytes())).to_contain_text("Restored")
    second.sees(f"^{re.escape(shown)}$")
    for name in (f"holdem399:{GAME}", f"holdem399:{CAREER}"):
        assert second.stored()[name] == first.stored()[name]


def test_a_wrong_damaged_or_oversized_file_is_refused_and_changes_nothing(visit):
    player = visit()
    seat = player.start_a_game()
    player.settle()
    before = player.stored()
    for kind, (content, reason) in refused().items():
        answer = offer(player, content, f"<b>{kind}.json")
        expect(answer).to_contain_text(reason)
        expect(answer.get_by_role("button")).to_have_count(0)
    assert player.stored() == before and player.seat_to_act() == seat


def test_the_largest_backup_goes_into_a_fresh_page_and_comes_out_again(visit):
    content = packed(first_release() | {"/save/filler.bin": bytes(backup.LARGEST // 2 - 10_000)})
    assert 0.99 * backup.LARGEST < len(content) <= backup.LARGEST
    player = visit()
    player.sees("TEXAS")
    expect(restore(player, content)).to_contain_text("Restored")
    player.page.reload()
    player.seat_to_act()
    assert downloaded(player, "Back up") == content


def test_a_backup_that_the_storage_has_no_room_for_changes_nothing(visit):
    player = visit()
    seat = player.start_a_game()
    player.settle()
    player.page.evaluate(FILL_STORAGE)
    before = player.stored()
    expect(restore(player, packed(first_release()))).to_contain_text("storage is full")
    assert player.stored() == before and player.seat_to_act() == seat


def test_with_nothing_played_it_says_so(visit):
    player = visit()
    player.sees("TEXAS")
    for words, answer in (("As PHH", "No hands"), ("Back up", "Nothing has been played")):
        player.choose(words)
        expect(player.page.locator("#answer")).to_contain_text(answer)
