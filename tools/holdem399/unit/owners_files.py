"""Telling an owner's files from a copy of the game that lies among them.

Version 1.0 kept its code on the filesystem, and so does an installation by mip.
"""

import hashlib
from collections.abc import Mapping

from holdem399.building import sources

_FOLDERS = ("holdem/", "lib/holdem/", "own_drivers/")
_ENDINGS = (".mpy", ".py", "/charts.txt", "/heads_up.txt", "/joined.txt")
_FILES = ("board.json", "lib/ssd1306.mpy")
# The SHA-256 of boot.py and main.py as each earlier release flashed them.
_RELEASED_START_FILES = (
    "20ef32612e6466f56d7588abf0aa2dd9f9a15f54b348c4ba437f772d9f7efe7f",
    "0b10fe4d7db9590fe9b8a2087769ab3f39078855b4b2ab172e16ffde331ee217",
    "3a9c820df52367ee13087fcdb78d9d28f99e79d25147e2bb7160c88142d0979d",
    "a79ab1403cce2630afb873a1cc28b7c1a248f4a52bcd5b8f1ce9f9f9606710a1",
)
_LINKED = b"joined_"  # version 1.0 made its start files import modules that only it had


def is_the_games(path: str) -> bool:
    """As far as its path can tell: boot.py and main.py may be either's."""
    is_a_table = path.startswith("holdem/tables/")
    return path in _FILES or is_a_table or (path.startswith(_FOLDERS) and path.endswith(_ENDINGS))


def chosen(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The owner's, among the files of a filesystem that holds the game too."""
    code = sources.code()
    unedited = {*_RELEASED_START_FILES, *(_digest(code[name]) for name in sources.START_FILES)}
    owners = {
        path: data
        for path, data in files.items()
        if not (is_the_games(path) or (path in sources.START_FILES and _digest(data) in unedited))
    }
    return _set_aside(owners, [n for n in sources.START_FILES if _LINKED in owners.get(n, b"")])


def of_another_program(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return _set_aside(files, [name for name in sources.START_FILES if name in files])


def _set_aside(files: Mapping[str, bytes], names: list[str]) -> dict[str, bytes]:
    """main.py becomes main.py.old, or it would run in place of the game."""
    kept = dict(files)
    for name in names:
        aside = name
        while aside in kept:
            aside += ".old"
        kept[aside] = kept.pop(name)
    return kept


def _digest(text: bytes) -> str:
    return hashlib.sha256(text.replace(b"\r\n", b"\n")).hexdigest()
