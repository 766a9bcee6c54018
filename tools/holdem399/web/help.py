"""The page's help, made from docs/. Each section of a doc is a topic that opens and closes."""

import html
import re
from dataclasses import dataclass
from itertools import cycle

from markdown_it import MarkdownIt

from holdem399 import paths
from holdem399.errors import UserError

# The docs that a player needs, in order, each with the sections that he does not.
LEFT_OUT = {
    "browser.md": ("Putting it on a host", "How it works"),
    "manual.md": (),
    "career.md": ("How hard it is",),
    "study.md": ("How the coach judges", "How well it does"),
    "drills.md": ("Adding a kind of question",),
    "rules.md": ("How the rules are checked",),
}
FIRST_STEPS = ("Your first hand", "The keyboard")  # of browser.md; they stand beside the unit too
# What a player looks for first: the marks, the options and the coach.
NEEDED = {
    "browser.md": FIRST_STEPS,
    "manual.md": ("Your turn", "Options"),
    "study.md": ("The coach",),
}

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_LINK = re.compile(r'<a href="([^"#]*)#?([^"]*)">(.*?)</a>', re.DOTALL)
_TABLE = re.compile(r"<table>(.*?)</table>", re.DOTALL)
_COLUMNS_ON_A_PHONE = 2


@dataclass
class Topic:
    doc: str
    heading: str
    body: str  # as HTML

    @property
    def anchor(self) -> str:
        return _anchor(self.doc, self.heading)


def topics() -> list[Topic]:
    found = []
    for doc, left_out in LEFT_OUT.items():
        page = _MARKDOWN.render((paths.ROOT / "docs" / doc).read_text(encoding="utf-8"))
        _, *parts = re.split(r"<h[12]>(.*?)</h[12]>", page)
        headings, bodies = parts[::2], parts[1::2]
        for heading in NEEDED.get(doc, ()):
            if heading not in headings:
                raise UserError(f"docs/{doc} has no section '{heading}', which web/help.py names")
        found += [Topic(doc, *each) for each in zip(headings, bodies) if each[0] not in left_out]
    return found


def whole(topics: list[Topic]) -> str:
    """A doc's title stands over its topics. What the doc says under that title comes first."""
    parts, doc = [], ""
    for topic in topics:
        heading, body = topic.heading, _TABLE.sub(_table, _linked(topic, topics))
        if topic.doc != doc:
            parts.append(f"<h3>{heading}</h3>")
            doc, heading = topic.doc, "In short"
        if body.strip():
            summary = f"<summary>{heading}</summary>"
            parts.append(f'<details id="{topic.anchor}">{summary}{body}</details>')
    return "\n".join(parts)


def first_steps(topics: list[Topic]) -> str:
    chosen = [topic for topic in topics if topic.heading in FIRST_STEPS]
    return "\n".join(f"<h2>{topic.heading}</h2>{_linked(topic, [])}" for topic in chosen)


def pictures(topics: list[Topic]) -> dict[str, bytes]:
    names = [name for topic in topics for name in re.findall(r'<img src="([^"]+)"', topic.body)]
    return {name: (paths.ROOT / "docs" / name).read_bytes() for name in names}


def _linked(topic: Topic, topics: list[Topic]) -> str:
    """A link leads to its topic, or is plain words if the help does not have it."""

    def link(found: re.Match[str]) -> str:
        doc, section, words = found[1] or topic.doc, found[2], found[3]
        for other in filter(lambda each: each.body.strip(), topics):
            if other.doc == doc and (not section or other.anchor == _anchor(doc, section)):
                return f'<a href="#{other.anchor}">{words}</a>'
        return words

    return _LINK.sub(link, topic.body)


def _table(found: re.Match[str]) -> str:
    """A wide table's cells carry their headings, so that a phone can stack them."""
    headings = [re.sub("<.*?>", "", cell) for cell in re.findall(r"<th\b.*?>(.*?)</th>", found[1])]
    if len(headings) <= _COLUMNS_ON_A_PHONE:
        return found[0]
    starts = cycle(f'<td data-heading="{heading}"' if heading else "<td" for heading in headings)
    return f'<table class="wide">{re.sub("<td", lambda _: next(starts), found[1])}</table>'


def _anchor(doc: str, heading: str) -> str:
    words = re.sub(r"[^\w -]", "", html.unescape(heading).lower())
    return f"{doc.removesuffix('.md')}-{words.replace(' ', '-')}"
