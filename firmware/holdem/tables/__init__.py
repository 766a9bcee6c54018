"""The computers' solved tables, which are too large for the heap and are read a row at a time.

They are part of the program, and never change. Frozen code has no folder for them to lie in, so
they are looked for along sys.path, as a module would be.
"""

import sys

_FOLDER = "/" + __name__.replace(".", "/") + "/"
_paths: dict[str, str] = {}


def read(name: str, start: int, count: int) -> bytes:
    with open(_paths.get(name) or _find(name), "rb") as file:
        file.seek(start)
        row: bytes = file.read(count)
    return row


def _find(name: str) -> str:
    for root in sys.path:
        try:
            with open(root + _FOLDER + name, "rb"):
                _paths[name] = root + _FOLDER + name
                return _paths[name]
        except OSError:
            pass
    raise OSError(f"the table {name} is missing: flash the game again")
