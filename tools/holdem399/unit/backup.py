"""A whole unit's storage as one file. See docs/backup.md. The page runs this on MicroPython."""

import binascii
import hashlib
import json

from holdem.career.career import restore_career
from holdem.device import history, saves
from holdem.fields import DamagedError
from holdem.game.game import Game
from holdem.game.restoring import restore_game
from holdem.study.progress import restore_progress
from holdem399.errors import UserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

VERSION = 1
FOLDERS = ("/save", "/history")
LARGEST = 2 << 20  # a full history of the longest hands needs less than half of this
MOST_FILES = 100

_MARK = "holdem399_backup"
_DRAFT = ".new"  # a write that was prepared, and never made
_BOM = b"\xef\xbb\xbf"
# Each is read by the firmware's own code, so that what is said of it here is true there.
_SAVES: "tuple[tuple[str, type[saves.Saves], Callable[[Any], object]], ...]" = (
    ("game", saves.Saves, lambda snapshot: restore_game(Game(), snapshot)),
    ("career", saves.CareerSaves, restore_career),
    ("learner's record", saves.ProgressSaves, restore_progress),
)
_SOUND, _DAMAGED, _NEWER = "", "damaged ", "newer "


def chosen(flash: dict[str, bytes]) -> dict[str, bytes]:
    """The files of a flash that belong in a backup."""
    return {path: data for path, data in flash.items() if _belongs(path)}


def dumps(files: dict[str, bytes]) -> str:
    # Hex, because the page's MicroPython has base64 only as slow Python.
    entries = ",\n".join(f'{json.dumps(path)}: "{files[path].hex()}"' for path in sorted(files))
    return f'{{"{_MARK}": {VERSION}, "sha256": "{_digest(files)}", "files": {{\n{entries}\n}}}}\n'


def loads(content: bytes) -> dict[str, bytes]:
    """The files, if this release can take them. Otherwise a UserError says why not."""
    if len(content) > LARGEST:
        raise UserError(f"it is larger than a backup can be, which is {LARGEST >> 20} MB")
    if _MARK.encode() not in content:
        raise UserError("it is not a Hold'em 399 backup")
    try:
        files = _unpacked(content[len(_BOM) :] if content.startswith(_BOM) else content)
    except (ValueError, TypeError, KeyError, AttributeError, RuntimeError):
        raise UserError("it is damaged or cut short") from None
    if not 0 < len(files) <= MOST_FILES:
        raise UserError(f"it holds {len(files)} files, and a backup has 1 to {MOST_FILES}")
    if not all(map(_belongs, files)):
        raise UserError("it holds a file that is no part of a unit's storage")
    for what, state in _saves(files):
        if state == _NEWER:
            raise UserError(f"a newer release saved the {what} in it")
    return files


def warnings(files: dict[str, bytes]) -> list[str]:
    """A unit in trouble is backed up and restored as it is, but its owner should know."""
    try:
        loads(dumps(files).encode())
    except UserError as error:
        return [f"This release will not restore it: {error}."]
    return [
        f"The {what} in it is damaged: the unit will set that aside, and open the rest."
        for what, state in _saves(files)
        if state == _DAMAGED
    ]


def summary(files: dict[str, bytes]) -> str:
    """Enough to tell backups apart, as in "a game, a career with $40 and 9 past hands"."""
    lines = [
        line
        for path, data in files.items()
        if path.startswith("/history/")
        for line in data.split(b"\n")
    ]
    hands = sum(bool(stored) for stored in history.read(lines))
    parts = [] if _path(saves.Saves) in files else ["no game"]
    for what, state in _saves(files):
        parts.append(f"a {state}{what}")
        if (what, state) == ("career", _SOUND):
            career = restore_career(_snapshot(files, saves.CareerSaves))
            parts[-1] += f" with ${career.bankroll:,}"
    return f"{', '.join(parts)} and {hands} past hand{'' if hands == 1 else 's'}"


def _unpacked(content: bytes) -> dict[str, bytes]:
    packed = json.loads(content.decode())
    if packed[_MARK] > VERSION:
        raise UserError("a newer release made it")
    files = {path: binascii.unhexlify(data) for path, data in packed["files"].items()}
    if packed[_MARK] != VERSION or packed["sha256"] != _digest(files):
        raise ValueError
    return files


def _saves(files: dict[str, bytes]) -> list[tuple[str, str]]:
    """Each save that is there, and whether it is sound, damaged or newer."""
    found = []
    for what, kind, restore in _SAVES:
        if _path(kind) in files:
            try:
                restore(_snapshot(files, kind))
                found.append((what, _SOUND))
            except saves.NewerError:
                found.append((what, _NEWER))
            except DamagedError:
                found.append((what, _DAMAGED))
    return found


def _snapshot(files: dict[str, bytes], kind: "type[saves.Saves]") -> "dict[str, Any]":
    return saves.unwrapped(files[_path(kind)], kind.FORMAT)


def _path(kind: "type[saves.Saves]") -> str:
    return f"/save/{kind.NAME}"


def _belongs(path: str) -> bool:
    folder, _, name = path.rpartition("/")
    is_a_name = name.strip(".") and len(name.encode()) < 256 and min(name) >= " "
    return folder in FOLDERS and bool(is_a_name) and not name.endswith(_DRAFT)


def _digest(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(f"{path}\n{len(files[path])}\n".encode() + files[path])
    return digest.digest().hex()
