"""A folder in RAM for the scratch unit, with the calls of drivers/flash.py."""

from io import BytesIO

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import IO


class RamFolder:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def names(self) -> list[str]:
        return list(self.files)

    def free(self) -> int:
        return 1 << 20

    def size(self, name: str) -> "int | None":
        return len(self.files[name]) if name in self.files else None

    def open(self, name: str) -> "IO[bytes]":
        file: IO[bytes] = BytesIO(self._contents(name))
        return file

    def append(self, name: str, data: bytes) -> None:
        self.files[name] = self.files.get(name, b"") + data

    def replace(self, name: str, data: bytes) -> None:
        self.files[name] = data

    def prepare(self, name: str) -> None:
        """RAM needs no erasing."""

    def rename(self, old: str, new: str) -> None:
        self.files[new] = self._contents(old)
        del self.files[old]

    def remove(self, name: str) -> None:
        self._contents(name)
        del self.files[name]

    def _contents(self, name: str) -> bytes:
        if name not in self.files:
            raise OSError(2)  # ENOENT
        return self.files[name]
