"""The game, the career and the progress: JSON files with a version and a CRC. See docs/saves.md."""

import json
import re
from binascii import crc32

from micropython import const

from holdem.fields import DamagedError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from holdem.device.folder import Folder

VERSION = const(3)
_LARGEST = const(16384)
_ENOSPC = const(28)
_CORRUPT = const(84)  # littlefs found its own data damaged
_BODY = const(b'"snapshot":')


class NewerError(Exception):
    """The save belongs to a newer release, and will not be touched."""


class Saves:
    """On a full flash `make_room` is called for as long as it says that it has freed something."""

    NAME, BESIDE_NEWER, DAMAGED, FORMAT = "game.json", "game-3.json", "damaged.json", VERSION

    def __init__(self, folder: "Folder", make_room: "Callable[[], bool]" = bool) -> None:
        self._folder, self._make_room = folder, make_room
        self._name = ""  # not known until the usual file has been looked at

    def load(self) -> "dict[str, Any] | None":
        try:
            return self._read_own()
        except DamagedError:
            self.set_aside()
            raise

    def write(self, snapshot: "dict[str, Any]") -> bool:
        body = json.dumps(snapshot, separators=(",", ":")).encode()
        data = _head(self.FORMAT, body) + body + b"}"
        while True:
            try:
                self._folder.replace(self._own_name(), data)
                return True
            except OSError as error:
                if error.args[0] != _ENOSPC or not self._make_room():
                    return False

    def set_aside(self) -> None:
        try:
            self._folder.rename(self._own_name(), self.DAMAGED)
        except OSError:
            pass

    def is_beside_newer(self) -> bool:
        """Whether the usual file belongs to a newer release."""
        return self._own_name() == self.BESIDE_NEWER

    def tidy(self) -> None:
        """Do the next write's erase now, while nobody is waiting."""
        try:
            self._folder.prepare(self._own_name())
        except OSError:
            pass

    def _own_name(self) -> str:
        if not self._name:
            try:
                self.load()
            except (DamagedError, NewerError):
                pass
        return self._name

    def _read_own(self) -> "dict[str, Any] | None":
        self._name = self.NAME
        try:
            return self._read()
        except NewerError:
            self._name = self.BESIDE_NEWER
            snapshot = self._read()
            if snapshot is None:
                raise NewerError
            return snapshot

    def _read(self) -> "dict[str, Any] | None":
        size = self._folder.size(self._name)
        if size is None:
            return None
        try:
            with self._folder.open(self._name) as file:
                data = file.read(min(size, _LARGEST))
        except OSError as error:
            if abs(error.args[0]) != _CORRUPT:
                raise
            raise DamagedError
        return unwrapped(data, self.FORMAT)


class CareerSaves(Saves):
    """The career has a file of its own, so that a damaged game does not take it along."""

    NAME, BESIDE_NEWER, DAMAGED, FORMAT = "career.json", "career-1.json", "damaged-career.json", 1


class ProgressSaves(Saves):
    """What a learner has achieved outlives both the game and the career."""

    NAME, BESIDE_NEWER, DAMAGED = "progress.json", "progress-1.json", "damaged-progress.json"
    FORMAT = 1


def unwrapped(data: bytes, newest: int = VERSION) -> "dict[str, Any]":
    """The snapshot in a save's bytes. It is parsed only once the CRC has vouched for it, so that
    running out of memory there is never taken for damage."""
    found = re.search(rb'"version": *(\d\d?\d?)', data)
    version = int(found.group(1)) if found else 0
    if version > newest:
        raise NewerError
    start, end = data.find(_BODY) + len(_BODY), data.rfind(b"}")
    head, body, tail = data[:start].lstrip(), data[start:end], data[end:].rstrip()
    if not (version and head == _head(version, body) and body[:1] == b"{" and tail == b"}"):
        raise DamagedError
    try:
        snapshot: dict[str, Any] = json.loads(body)
    except ValueError:
        raise DamagedError
    return snapshot


def _head(version: int, body: bytes) -> bytes:
    return f'{{"version":{version},"crc":"{crc32(body):08x}",'.encode() + _BODY
