"""A whole unit's storage as one file. See docs/backup.md. The page runs this on MicroPython."""

import binascii
import hashlib
import json

from holdem.career.career import restore_career
from holdem.device import history, saves
from holdem.fields import DamagedError
from holdem.game.game import Game
from holdem.game.restoring import restore_game
from holdem399.errors import UserError

VERSION = 1
FOLDERS = ("/save", "/history")
LARGEST = 2 << 20  # a full history of the longest hands needs less than half of this
MOST_FILES = 100

_MARK = "holdem399_backup"
_DRAFT = ".new"  # a write that was prepared, and never made
_BOM = b"\xef\xbb\xbf"


def chosen(flash: dict[str, bytes]) -> dict[str, bytes]:
    """The files of a flash that belong in a backup."""
    return {path: data for path, data in flash.items() if _belongs(path)}


def dumps(files: dict[str, bytes]) -> str:
    # Hex, because the page's MicroPython has base64 only as slow Python.
    entries = ",\n".join(f'{json.dumps(path)}: "{files[path].hex()}"' for path in sorted(files))
    return f'{{"{_MARK}": {VERSION}, "sha256": "{_digest(files)}", "files": {{\n{entries}\n}}}}\n'


def loads(content: bytes) -> dict[str, bytes]:
    """The files, if this release can play from them. Otherwise a UserError says why not."""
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
    _check_saves(files)
    return files


def warnings(files: dict[str, bytes]) -> list[str]:
    """A unit in trouble is backed up as it is, but its owner should know."""
    try:
        loads(dumps(files).encode())
    except UserError as error:
        return [f"This release will not restore it: {error}."]
    return []


def summary(files: dict[str, bytes]) -> str:
    lines = [
        line
        for path, data in files.items()
        if path.startswith("/history/")
        for line in data.split(b"\n")
    ]
    hands = sum(bool(stored) for stored in history.read(lines))
    game = "a game" if f"/save/{saves.Saves.NAME}" in files else "no game"
    career = ", a career" if f"/save/{saves.CareerSaves.NAME}" in files else ""
    return f"{game}{career} and {hands} past hand{'' if hands == 1 else 's'}"


def _unpacked(content: bytes) -> dict[str, bytes]:
    packed = json.loads(content.decode())
    if packed[_MARK] > VERSION:
        raise UserError("a newer release made it")
    files = {path: binascii.unhexlify(data) for path, data in packed["files"].items()}
    if packed[_MARK] != VERSION or packed["sha256"] != _digest(files):
        raise ValueError
    return files


def _check_saves(files: dict[str, bytes]) -> None:
    """With the firmware's own checks, so that what is accepted here also opens there."""
    checks = (
        ("game", saves.Saves, lambda snapshot: restore_game(Game(), snapshot)),
        ("career", saves.CareerSaves, restore_career),
    )
    for what, kind, check in checks:
        try:
            if (data := files.get(f"/save/{kind.NAME}")) is not None:
                check(saves.unwrapped(data, kind.FORMAT))
        except saves.NewerError:
            raise UserError(f"a newer release saved the {what} in it") from None
        except DamagedError:
            raise UserError(f"the {what} in it is damaged") from None


def _belongs(path: str) -> bool:
    folder, _, name = path.rpartition("/")
    is_a_name = name.strip(".") and len(name.encode()) < 256 and min(name) >= " "
    return folder in FOLDERS and bool(is_a_name) and not name.endswith(_DRAFT)


def _digest(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(f"{path}\n{len(files[path])}\n".encode() + files[path])
    return digest.digest().hex()
