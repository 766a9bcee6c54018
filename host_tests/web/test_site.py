"""The page's files, with no browser."""

import re
import shutil

import pytest

from holdem399 import paths
from holdem399.boards import board_file
from holdem399.errors import UserError
from holdem399.web import help, webassembly


def test_the_help_has_the_marks_the_coach_and_the_options_from_the_docs():
    topics = {topic.anchor: topic.body for topic in help.topics()}
    assert "<th>Mark</th>" in topics["manual-your-turn"]
    assert "<th>Option</th>" in topics["manual-options"]
    assert "NEED" in topics["study-the-coach"]
    assert "Kitchen Table" in topics["career-the-career"]


def test_no_topic_is_empty_or_for_developers():
    whole = help.whole(help.topics())
    assert not re.search(r"</summary>\s*</details>|<code>make ", whole)


def test_each_section_that_is_left_out_is_still_in_its_doc():
    for doc, headings in help.LEFT_OUT.items():
        text = (paths.ROOT / "docs" / doc).read_text(encoding="utf-8")
        assert [heading for heading in headings if f"## {heading}\n" not in text] == []


def test_a_section_that_has_gone_from_the_docs_is_named(monkeypatch, tmp_path):
    shutil.copytree(paths.ROOT / "docs", tmp_path / "docs")
    manual = tmp_path / "docs/manual.md"
    manual.write_bytes(manual.read_bytes().replace(b"## Options", b"## Settings"))
    monkeypatch.setattr(paths, "ROOT", tmp_path)
    with pytest.raises(UserError, match="docs/manual.md has no section 'Options'"):
        help.topics()


def test_every_link_of_the_help_leads_to_one_topic():
    whole = help.whole(help.topics())
    anchors, links = re.findall(r' id="(.*?)"', whole), re.findall(r' href="(.*?)"', whole)
    assert len(anchors) == len(set(anchors))
    assert links and set(links) <= {f"#{anchor}" for anchor in anchors}


def test_the_keys_have_the_legends_of_a_real_unit():
    page = (paths.PACKAGE / "web/page/index.html").read_text(encoding="utf-8")
    labels = dict(re.findall(r'data-key="(\w+)" aria-label="(.*?)"', page))
    assert len(labels) == 14
    for key, label in labels.items():
        assert label.replace(", ", "/") == board_file.LEGENDS.get(key, key)


def test_the_keyboards_table_has_every_name_that_is_on_a_key():
    [table] = [topic.body for topic in help.topics() if topic.heading == "The keyboard"]
    names = {name for legend in board_file.LEGENDS.values() for name in legend.split("/")}
    assert [name for name in names if name not in table] == []


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_missing_npm_is_named_with_how_to_get_it(empty_cache, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UserError, match="npm, which is missing: .* install"):
        webassembly.files()


@pytest.mark.slow
def test_npm_is_needed_only_once(empty_cache, monkeypatch):
    fetched = webassembly.files()
    monkeypatch.setenv("PATH", "")
    assert webassembly.files() == fetched and fetched["micropython.wasm"].startswith(b"\0asm")


@pytest.mark.slow
def test_npms_own_settings_are_followed(empty_cache, monkeypatch, tmp_path):
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    with pytest.raises(UserError, match="npm could not fetch .*ENOTCACHED"):
        webassembly.files()


@pytest.mark.slow
def test_a_package_with_another_hash_is_not_kept(empty_cache, monkeypatch, tmp_path):
    lock = shutil.copytree(webassembly.PINS, tmp_path / "pins") / "package-lock.json"
    lock.write_text(re.sub("sha512-....", "sha512-AAAA", lock.read_text()))
    monkeypatch.setattr(webassembly, "PINS", lock.parent)
    with pytest.raises(UserError, match="EINTEGRITY"):
        webassembly.files()
    assert [each for each in empty_cache.iterdir() if each.is_dir()] == []
