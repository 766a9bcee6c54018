"""The page's files, with no browser."""

import re
import shutil

import pytest

from holdem399 import paths
from holdem399.boards import board_file
from holdem399.errors import UserError
from holdem399.web import help


def test_the_help_has_the_marks_the_coach_and_the_options_from_the_docs():
    topics = {topic.anchor: topic.body for topic in help.topics()}
    assert "<th>Mark</th>" in topics["manual-your-turn"]
    assert "<th>Option</th>" in topics["manual-options"]
    assert "NEED" in topics["study-the-coach"]
    assert "Kitchen Table" in topics["career-the-career"]


def test_no_topic_is_empty_or_for_developers():
    whole = help.whole(help.topics())
    assert not re.search(r"</summary>\s*</details>|<code>make ", whole)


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
