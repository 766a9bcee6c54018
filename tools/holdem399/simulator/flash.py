"""The simulated flash: a file that holds the Pico's littlefs, used by one simulator at a time."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from littlefs import LittleFSError

from holdem399 import paths
from holdem399.building import flash_image
from holdem399.errors import UserError
from holdem399.unit import owners_files


@contextmanager
def opened(path: Path | None) -> Iterator[IO[bytes]]:
    """That flash, locked. With no path, one that leaves no trace."""
    if path is None:
        with tempfile.TemporaryFile() as image:
            image.write(flash_image.pack({}))
            image.flush()
            yield image
        return
    if path.exists() and not path.is_file():
        raise _not_ours(path)
    with ExitStack() as stack:
        image = stack.enter_context(open(os.open(path, os.O_RDWR | os.O_CREAT, 0o666), "r+b"))
        _lock(image, path)
        before = _files(image, path)
        after = owners_files.chosen(before) if "board.json" in before else before
        is_ready = after == before and image.tell() == flash_image.SIZE  # 1.0's held the game too
        yield image if is_ready else stack.enter_context(replace(path, after))


def own() -> Path:
    path = paths.own_flash()
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def replace(path: Path, files: dict[str, bytes]) -> IO[bytes]:
    """Write beside the flash and rename, so that being stopped part-way loses no save."""
    try:
        content = flash_image.pack(files)
    except LittleFSError:
        raise UserError(
            f"{path} holds more than a unit's {flash_image.SIZE >> 10} KB, and was left as it is"
        ) from None
    target = path.resolve()
    image = open(f"{target}.partial", "w+b")  # noqa: SIM115 (the caller holds the lock by it)
    _lock(image, path)
    image.write(content)
    image.flush()
    shutil.copymode(target, image.name)
    os.replace(image.name, target)
    return image


def _lock(image: IO[bytes], path: Path) -> None:
    try:
        fcntl.flock(image, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise UserError(
            f"{path} is in use by another simulator, such as `play`: quit it, or use --flash"
        ) from None


def _files(image: IO[bytes], path: Path) -> dict[str, bytes]:
    content = image.read(flash_image.SIZE_1_0 + 1)
    if not content:
        return {}
    if len(content) not in (flash_image.SIZE, flash_image.SIZE_1_0):
        raise _not_ours(path)
    try:
        return flash_image.unpack(content)
    except (LittleFSError, OSError, ValueError):
        raise _not_ours(path) from None


def _not_ours(path: Path) -> UserError:
    return UserError(f"{path} is not a Hold'em 399 flash image, and was left as it is")
