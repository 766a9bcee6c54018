"""Board folders for tests: the default board, with changes."""

import json

from holdem399 import boards

REMOVED = object()


def changed_board(parent, changes, base=boards.DEFAULT):
    """Write a folder whose board.json has each dotted field set, or removed."""
    data = boards.load(base).data
    for field, value in changes.items():
        *above, name = field.split(".")
        holder = data
        for step in above:
            holder = holder[step]
        if value is REMOVED:
            del holder[name]
        else:
            holder[name] = value
    folder = parent / "my-board"
    folder.mkdir()
    (folder / "board.json").write_text(json.dumps(data))
    return folder
