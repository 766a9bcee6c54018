"""From the history's files to the text of an export, for the command and for the page."""

from holdem.device import history
from holdem.game.story import Story
from holdem399.histories import phh, stars, text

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


def written(stories: list[Story], form: str) -> tuple[str, int, list[str]]:
    """The text in that format, how many hands it holds, and notes on what it could not say."""
    if form == "phh":
        marked = sum(phh.MARK in dict(phh.fields(story)) for story in stories)
        note = f"Cut short where they leave PHH's rules, and marked {phh.MARK}: {marked}"
        return phh.dumps(stories), len(stories), [note] if marked else []
    if form == "stars":
        return _for_trackers(stories)
    return "\n\n".join(map(text.describe, stories)) + "\n", len(stories), []


def _for_trackers(stories: list[Story]) -> tuple[str, int, list[str]]:
    kept, game, last = [], 1, 0
    left_out: dict[tuple[str, int], list[str]] = {}
    for story in stories:
        game, last = game + (story.number <= last), story.number  # each game counts from 1
        if reason := stars.objection(story):
            left_out.setdefault((reason, game), []).append(str(story.number))
        else:
            kept.append(story)
    notes = [
        f"  {reason}: hand{'s' if numbers[1:] else ''} {', '.join(numbers)}"
        + (f" of game {of}" if game > 1 else "")
        for (reason, of), numbers in sorted(left_out.items())
    ]
    if notes:
        notes.insert(0, f"Left out, as the format cannot say them: {len(stories) - len(kept)}")
    return stars.dumps(kept), len(kept), notes
