"""The saved game: one JSON file with a version and a CRC. See docs/saves.md."""

import json
from binascii import crc32

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from holdem.device.unit import Folder

VERSION = const(1)
_NAME = const("game.json")
_BESIDE_NEWER = const("game-1.json")
_LARGEST = const(16384)
_ENOSPC = const(28)
_BODY = const(b'"snapshot":')


class DamagedError(Exception):
    """The save could not be read, and has been set aside."""


class NewerError(Exception):
    """The save belongs to a newer release, and will not be touched."""


class Saves:
    """On a full flash `make_room` is called for as long as it says that it has freed something."""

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
        head = f'{{"version":{VERSION},"crc":"{_checksum(body)}",'.encode()
        while True:
            try:
                self._folder.replace(self._own_name(), head + _BODY + body + b"}")
                return True
            except OSError as error:
                if error.args[0] != _ENOSPC or not self._make_room():
                    return False

    def set_aside(self) -> None:
        try:
            self._folder.rename(self._own_name(), "damaged.json")
        except OSError:
            pass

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
        self._name = _NAME
        try:
            return self._read()
        except NewerError:
            self._name = _BESIDE_NEWER
            snapshot = self._read()
            if snapshot is None:
                raise NewerError
            return snapshot

    def _read(self) -> "dict[str, Any] | None":
        size = self._folder.size(self._name)
        if size is None:
            return None
        if size > _LARGEST:
            raise DamagedError
        try:
            with self._folder.open(self._name) as file:
                data = file.read()
            saved = json.loads(data)
            if saved["version"] > VERSION:
                raise NewerError
            body = data[data.index(_BODY) + len(_BODY) : data.rindex(b"}")]
            snapshot = saved["snapshot"]
            sound = saved["version"] == VERSION and saved["crc"] == _checksum(body)
        except (OSError, ValueError, KeyError, TypeError, RuntimeError, MemoryError):
            raise DamagedError
        if not sound or not isinstance(snapshot, dict):
            raise DamagedError
        return snapshot


def _checksum(body: bytes) -> str:
    return f"{crc32(body):08x}"
