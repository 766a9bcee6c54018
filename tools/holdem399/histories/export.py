"""From the history's files to the text of an export, for the command and for the page."""

from holdem.device import history
from holdem.game.story import Story
from holdem399.histories import labels, omissions, phh, stars, text

FOLDER = "/history"


def stories(flash: dict[str, bytes]) -> tuple[list[Story], list[str]]:
    """The hands, oldest first, and notes if some could not be read."""
    names = [path[len(FOLDER) + 1 :] for path in flash if path.startswith(FOLDER + "/")]
    found, damaged, too_new = [], 0, 0
    for name in sorted(filter(history.number_of, names), key=history.number_of):
        for stored in history.read(flash[f"{FOLDER}/{name}"].split(b"\n")):
            if not stored:
                damaged += 1
            elif Story.can_read(stored):
                found.append(Story(stored))
            else:
                too_new += 1
    unknown = "Hands left out for a format or an event that this release does not know"
    counts = (("Hands left out as damaged", damaged), (unknown, too_new))
    return found, [f"{why}: {count}" for why, count in counts if count]


def written(stories: list[Story], form: str, why: bool = False) -> tuple[str, int, list[str]]:
    """The text in that format, how many hands it holds, and a sentence on what it could not say.

    With `why`, lines follow that name each such hand and its reason.
    """
    for story in stories:
        story.labels = labels.plain_and_distinct(story)
    if form == "text":
        return "\n\n".join(map(text.describe, stories)) + "\n", len(stories), []
    objection = phh.objection if form == "phh" else stars.objection
    judged = [(story, objection(story)) for story in stories]
    omitted = [(story, reason) for story, reason in judged if reason]
    if form == "phh":
        kept, dumps, done = stories, phh.dumps, "written only in part"
    else:
        kept = [story for story, reason in judged if not reason]
        dumps, done = stars.dumps, "left out"
    notes = [omissions.sentence(omitted, len(stories), done)] if omitted else []
    return dumps(kept), len(kept), notes + (omissions.by_reason(stories, omitted) if why else [])
