"""Reading the history files off a board."""

from holdem.device import history
from holdem.game.story import Story
from holdem399.remote import Remote

_FOLDER = "/history"


def stories(remote: Remote) -> tuple[list[Story], int]:
    """The hands, oldest first, and the number of records that could not be read."""
    names = [entry.name for entry in remote.fs_listdir(_FOLDER)] if remote.fs_isdir(_FOLDER) else []
    found, unreadable = [], 0
    for name in sorted(filter(history.number_of, names), key=history.number_of):
        content = bytes(remote.fs_readfile(f"{_FOLDER}/{name}", chunk_size=2048))
        for record in history.read(content.split(b"\n")):
            if record and Story.can_read(record):
                found.append(Story(record))
            else:
                unreadable += 1
    return found, unreadable
