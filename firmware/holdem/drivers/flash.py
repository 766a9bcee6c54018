"""One folder on the flash. Every write raises OSError if the flash is full or the cells flat."""

import uio
import uos
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO

_ENOENT = const(2)
_PAST_INLINE = const(513)  # littlefs gives a longer file a sector of its own, and erases it


class FlashFolder:
    """The folder is made by its first write."""

    def __init__(self, path: str, can_write: "Callable[[], bool]") -> None:
        self._path, self._can_write = path, can_write
        self._prepared: dict[str, IO[bytes]] = {}

    def names(self) -> list[str]:
        try:
            return list(uos.listdir(self._path))
        except OSError:
            return []

    def size(self, name: str) -> "int | None":
        """None if there is no such file."""
        try:
            return int(uos.stat(self._at(name))[6])
        except OSError:
            return None

    def free(self) -> int:
        """Bytes left on the flash. Slow: littlefs walks every file to count them."""
        figures = uos.statvfs("/")
        return int(figures[0] * figures[3])

    def open(self, name: str, mode: str = "rb") -> "IO[bytes]":
        file: IO[bytes] = uio.open(self._at(name), mode)
        return file

    def append(self, name: str, data: bytes) -> None:
        with self._create(name, "ab") as file:
            file.write(data)

    def replace(self, name: str, data: bytes) -> None:
        """Write, then rename: a power cut leaves the old contents or the new."""
        self._check_supply()
        draft = name + ".new"
        with self._prepared.pop(name, None) or self._draft(draft) as file:
            file.write(data)
        if (self.size(draft) or 0) < len(data):
            raise OSError("the prepared file was taken away")
        uos.rename(self._at(draft), self._at(name))

    def prepare(self, name: str) -> None:
        """Erase now the sector that `replace` will need. That file will begin with spaces."""
        if name not in self._prepared:
            file = self._draft(name + ".new")
            file.write(b" " * _PAST_INLINE)
            self._prepared[name] = file

    def rename(self, old: str, new: str) -> None:
        self._check_supply()
        uos.rename(self._at(old), self._at(new))

    def remove(self, name: str) -> None:
        self._check_supply()
        uos.remove(self._at(name))

    def _draft(self, name: str) -> "IO[bytes]":
        if self.size(name) is not None:
            # An earlier unit may have left it open, and would overwrite ours on being collected.
            self.remove(name)
        return self._create(name, "wb")

    def _create(self, name: str, mode: str) -> "IO[bytes]":
        self._check_supply()
        try:
            return self.open(name, mode)
        except OSError as error:
            if error.args[0] != _ENOENT:
                raise
        uos.mkdir(self._path)
        return self.open(name, mode)

    def _check_supply(self) -> None:
        if not self._can_write():
            raise OSError("the cells are too flat to write")

    def _at(self, name: str) -> str:
        return self._path + "/" + name
