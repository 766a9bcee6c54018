"""The one rule for the files that a command writes: none destroys the only copy of anything.

A file of another kind, or a read-only one, is refused. An earlier file of the same kind is kept
under another name, and the command says where.
"""

import itertools
import shutil
import stat
import time
from collections.abc import Callable
from pathlib import Path

from holdem399 import paths
from holdem399.errors import UserError


def check(file: Path, kind: str, is_that_kind: Callable[[Path], bool]) -> None:
    """Refuse a place that `write` should not take. Call it before any long work."""
    if not file.parent.is_dir():
        raise UserError(f"there is no folder {file.parent}")
    if file.is_dir() or (_has_content(file) and not is_that_kind(file)):
        raise UserError(f"{file} is there already, and is not {kind}")
    if file.is_file() and not file.stat().st_mode & stat.S_IWUSR:
        raise UserError(f"{file} is read-only: choose another name")


def write(file: Path, content: bytes) -> None:
    """An earlier unit.json that differs becomes unit.earlier-1.json, or the next free number."""
    if file.exists() and not file.is_file():  # such as /dev/stdout
        file.write_bytes(content)
        return
    target = file.resolve() if file.is_symlink() else file
    if _holds(target, content):
        return
    # The new file is whole before the earlier one moves, so a full disk changes nothing.
    draft = _new_file(target, ".partial-", content)
    try:
        if _has_content(target):
            shutil.copymode(target, draft)
            kept = target.replace(_new_file(target, ".earlier-", b""))
            print(f"The earlier {file} is kept as {kept}.")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def keep(name: str, content: bytes) -> Path:
    """Store what a unit is about to lose as a new, dated file in the user's data folder."""
    plain = paths.own_flash().with_name(name)
    plain.parent.mkdir(parents=True, exist_ok=True)
    return _new_file(plain, time.strftime("-%Y-%m-%d-"), content)


def _new_file(beside: Path, mark: str, content: bytes) -> Path:
    """Named as `beside` is, with that mark and the first number that is free."""
    numbers = itertools.count(1)
    while True:
        file = beside.with_name(f"{beside.stem}{mark}{next(numbers)}{beside.suffix}")
        try:
            with file.open("xb") as opened:
                opened.write(content)
        except FileExistsError:
            continue
        except OSError as error:
            file.unlink(missing_ok=True)
            raise UserError(f"{beside} was not written: {error.strerror}") from None
        return file


def _has_content(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content
