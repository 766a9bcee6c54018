"""A flash that is a dict. As in littlefs, what is written counts once the file is closed."""

from io import BytesIO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_ENOENT, _EEXIST, _ENOSPC = 2, 17, 28


class Files:
    def __init__(self, data: dict[str, bytes]) -> None:
        self.data = dict(data)
        self.changes = 0
        self.full = False
        self._folders = {_folder(path) for path in data} | {""}

    def read(self, path: str) -> bytes:
        if path not in self.data:
            raise OSError(_ENOENT)
        return self.data[path]

    def names(self, folder: str) -> list[str]:
        return sorted(path[len(folder) + 1 :] for path in self.data if _folder(path) == folder)

    def store(self, path: str, contents: bytes) -> None:
        self.data[path] = contents
        self.changes += 1

    def open(self, path: str, mode: str) -> "File":
        if mode != "rb" and path not in self.data and _folder(path) in self._folders:
            self.store(path, b"")
        contents = self.read(path)
        return File(self, path, b"" if mode == "wb" else contents, mode != "rb")

    def mkdir(self, path: str) -> None:
        if path in self._folders:
            raise OSError(_EEXIST)
        self._folders.add(path)

    def remove(self, path: str) -> None:
        self.read(path)
        del self.data[path]
        self.changes += 1

    def rename(self, old: str, new: str) -> None:
        self.store(new, self.read(old))
        del self.data[old]


class File:
    def __init__(self, files: Files, path: str, contents: bytes, writing: bool) -> None:
        self._files, self._path, self._contents, self._writing = files, path, contents, writing
        stream = BytesIO(contents)
        self.read, self.readline, self.seek = stream.read, stream.readline, stream.seek

    def write(self, data: bytes) -> int:
        if self._files.full:
            self._writing = False
            raise OSError(_ENOSPC)
        self._contents += data
        return len(data)

    def close(self) -> None:
        if self._writing:
            self._writing = False
            self._files.store(self._path, self._contents)

    def __iter__(self) -> "Iterator[bytes]":
        while line := self.readline():
            yield line

    def __enter__(self) -> "File":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def _folder(path: str) -> str:
    return path.rsplit("/", 1)[0]
