"""The last hands played, a line each, in numbered files. See docs/histories.md.

On a full flash it keeps the hands that it has, and stops recording. Only a save that cannot be
written otherwise takes the oldest file's room. The player is told of both, and nothing here raises.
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
_LEFT_FREE = const(32 * 1024)  # for a file of stories, and the drafts of the saves
_ENOSPC = const(28)


class History:
    """Keeps `files` full files of `each` stories, and the one being filled."""

    def __init__(self, folder: "Folder", files: int = 8, each: int = 25) -> None:
        self._folder, self._files, self._each = folder, files, each
        self._count = -1  # stories in the newest file, once they have been counted
        self._newest = ""
        self._stopped = False  # for lack of room
        self._dropped = 0  # stories that gave way to a save, and have not been told of
        self._told_of_stop = False

    def news(self) -> tuple[str, ...]:
        """A heading and its lines if there is something to tell the player, and only once."""
        if self._dropped:
            dropped, self._dropped = self._dropped, 0
            hands = "The oldest hand was" if dropped == 1 else f"The oldest {dropped} hands were"
            return "FLASH FULL", hands, "deleted to save the game."
        if self._stopped == self._told_of_stop:
            return ()
        self._told_of_stop = self._stopped
        if self._stopped:
            return "FLASH FULL", "New hands are not recorded.", "The past hands are kept."
        return "ROOM AGAIN", "Hands are being recorded."

    def prepare(self) -> bool:
        """Do now the slow part of the next `append`. False if none was due, or it failed."""
        if 0 <= self._count < self._each:
            return False
        try:
            self._count = self._make_room()
        except OSError as error:
            return self._failed(error)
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
        except OSError as error:
            return self._failed(error)
        self._count, self._stopped = count + 1, False
        return True

    def give_way(self) -> bool:
        """Delete the oldest file, for the save's sake. False if that cannot help it."""
        numbers, self._count = self._numbers(), -1
        try:
            if not numbers or self._folder.free() >= _LEFT_FREE:
                return False
            count = self._lines(numbers[0])
            self._folder.remove(_name(numbers[0]))
        except OSError:
            return False
        self._dropped += count
        return True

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
            # A whole history needs no more room: its oldest file makes way for the new one.
            if len(numbers) <= self._files + 1 and self._folder.free() < _LEFT_FREE:
                raise OSError(_ENOSPC)
        self._newest = _name(numbers[-1])
        while len(numbers) > self._files + 1:
            self._folder.remove(_name(numbers.pop(0)))
        return count

    def _failed(self, error: OSError) -> bool:
        self._stopped = self._stopped or error.args[0] == _ENOSPC
        return False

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
