"""Telling an owner's files from a copy of the game that lies among them.

Version 1.0 kept its code on the filesystem, and so does an installation by mip.
"""

import hashlib
from collections.abc import Mapping

from holdem399.building import sources

_FOLDERS = ("holdem/", "lib/holdem/", "own_drivers/")
_ENDINGS = (".mpy", ".py", "/charts.txt", "/heads_up.txt", "/joined.txt")
_FILES = ("board.json", "lib/ssd1306.mpy")
# The SHA-256 of each boot.py and main.py of version 1.0.
_START_FILES_1_0 = (
    "3a9c820df52367ee13087fcdb78d9d28f99e79d25147e2bb7160c88142d0979d",
    "a79ab1403cce2630afb873a1cc28b7c1a248f4a52bcd5b8f1ce9f9f9606710a1",
    "cd813631b90d8cb1bb5273c964f68d38c50ed746335739313289601d4ecc7851",
    "d14f38152fe815ba67e93aa26936b37f23043b37aae72d633768ec5b93e9e5d4",
)


def is_the_games(path: str) -> bool:
    """As far as its path can tell: boot.py and main.py may be either's."""
    is_a_table = path.startswith("holdem/tables/")
    return path in _FILES or is_a_table or (path.startswith(_FOLDERS) and path.endswith(_ENDINGS))


def chosen(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The owner's, among the files of a filesystem that holds the game too."""
    code = sources.code()
    unedited = {*_START_FILES_1_0, *(_digest(code[name]) for name in sources.START_FILES)}
    return {
        path: data
        for path, data in files.items()
        if not (is_the_games(path) or (path in sources.START_FILES and _digest(data) in unedited))
    }


def of_another_program(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """All of them, but its main.py becomes main.py.old, or it would run in place of the game."""
    kept = dict(files)
    for name in sources.START_FILES:
        if name in kept:
            aside = name
            while aside in kept:
                aside += ".old"
            kept[aside] = kept.pop(name)
    return kept


def _digest(text: bytes) -> str:
    return hashlib.sha256(text.replace(b"\r\n", b"\n")).hexdigest()
