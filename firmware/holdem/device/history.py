"""The last hands played, a line each, in numbered files. See docs/study.md.

History is worth less than the game: it gives up its oldest files rather than the room that the
save needs, and nothing here raises.
"""

import json
from binascii import crc32

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from holdem.device.folder import Folder

_SUFFIX = const(".hands")
_LONGEST_LINE = const(4096)
_LEFT_FREE = const(64 * 1024)  # a file of stories, the largest save and its draft


class History:
    """Keeps `files` full files of `each` stories, and the one being filled."""

    def __init__(self, folder: "Folder", files: int = 8, each: int = 25) -> None:
        self._folder, self._files, self._each = folder, files, each
        self._count = -1  # stories in the newest file, once they have been counted
        self._newest = ""

    def prepare(self) -> bool:
        """Do now the slow part of the next `append`. False if none was due, or it failed."""
        if 0 <= self._count < self._each:
            return False
        try:
            self._count = self._make_room()
        except OSError:
            return False
        return True

    def append(self, story: "list[Any]") -> bool:
        body = json.dumps(story, separators=(",", ":")).encode()
        self.prepare()
        count, self._count = self._count, -1
        if not 0 <= count < self._each:
            return False
        try:
            # The line end comes first, so that a torn story cannot run into the next one.
            self._folder.append(self._newest, b"\n" + _checksum(body) + b" " + body)
        except OSError:
            return False
        self._count = count + 1
        return True

    def give_way(self) -> bool:
        """Delete the oldest file, for the save's sake. False if there is none to delete."""
        numbers, self._count = self._numbers(), -1
        try:
            if numbers:
                self._folder.remove(_name(numbers[0]))
        except OSError:
            return False
        return bool(numbers)

    def stories(self) -> "Iterator[list[Any]]":
        """Oldest first. Damaged ones are left out."""
        for number in self._numbers():
            try:
                with self._folder.open(_name(number)) as file:
                    yield from filter(None, read(file))
            except OSError:
                pass

    def last(self) -> "list[Any] | None":
        """The newest story that is not damaged, if it is near the end."""
        numbers = self._numbers()
        if not numbers:
            return None
        name = _name(numbers[-1])
        try:
            with self._folder.open(name) as file:
                file.seek(max(0, (self._folder.size(name) or 0) - _LONGEST_LINE))
                tail = file.read()
        except OSError:
            return None
        for story in read(reversed(tail.split(b"\n"))):
            if story:
                return story
        return None

    def _make_room(self) -> int:
        """Choose the file to add to, and count its stories. Too slow to do for every hand."""
        numbers = self._numbers()
        count = self._lines(numbers[-1]) if numbers else 0
        if not numbers or count >= self._each:
            numbers.append(numbers[-1] + 1 if numbers else 1)
            count = 0
        self._newest = _name(numbers[-1])
        while len(numbers) > self._files + 1 or self._folder.free() < _LEFT_FREE:
            self._folder.remove(_name(numbers.pop(0)))
            if not numbers:
                raise OSError("the flash is too full for a history")
        return count

    def _numbers(self) -> list[int]:
        return sorted(filter(None, map(number_of, self._folder.names())))

    def _lines(self, number: int) -> int:
        count = 0
        with self._folder.open(_name(number)) as file:
            while chunk := file.read(1024):
                count += chunk.count(b"\n")
        return count


def number_of(name: str) -> int:
    """Of a history file; 0 for any other."""
    digits = name[: -len(_SUFFIX)]
    return int(digits) if digits.isdigit() and name == _name(int(digits)) else 0


def read(lines: "Iterable[bytes]") -> "Iterator[list[Any] | None]":
    """The story on each line of a file, or None for a damaged one."""
    for line in lines:
        line = line.strip()
        if line:
            body = line[9:]
            yield json.loads(body) if body and line[:8] == _checksum(body) else None


def _name(number: int) -> str:
    return str(number) + _SUFFIX


def _checksum(body: bytes) -> bytes:
    return f"{crc32(body):08x}".encode()
