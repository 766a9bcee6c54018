"""MicroPython's read-only filesystem, which is mounted at /rom and read where it lies."""

from collections.abc import Iterator, Mapping

from mpremote.romfs import VfsRomWriter


def pack(files: Mapping[str, bytes]) -> bytes:
    writer = VfsRomWriter()
    _pack_folder(writer, files)
    return bytes(writer.finalise())


def is_one(image: bytes) -> bool:
    return image.startswith(VfsRomWriter.ROMFS_HEADER)


def unpack(image: bytes) -> dict[str, bytes]:
    """The files of an image that `pack` made. Whatever follows it is ignored."""
    return dict(_files(next(_records(image))[1], ""))


def _pack_folder(writer: VfsRomWriter, files: Mapping[str, bytes]) -> None:
    folders: dict[str, dict[str, bytes]] = {}
    for path, data in sorted(files.items()):
        name, _, inside = path.partition("/")
        if inside:
            folders.setdefault(name, {})[inside] = data
        else:
            writer.mkfile(name, data)
    for name, contents in folders.items():
        writer.opendir(name)
        _pack_folder(writer, contents)
        writer.closedir()


def _files(records: bytes, folder: str) -> Iterator[tuple[str, bytes]]:
    for kind, record in _records(records):
        length, at = _number(record, 0)
        path, contents = folder + record[at : at + length].decode(), record[at + length :]
        if kind == VfsRomWriter.ROMFS_RECORD_KIND_DIRECTORY:
            yield from _files(contents, path + "/")
        else:
            yield path, next(_records(contents))[1]


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each is its kind, its length, and that many bytes."""
    at = 0
    while at < len(data):
        kind, at = _number(data, at)
        length, at = _number(data, at)
        yield kind, data[at : at + length]
        at += length


def _number(data: bytes, at: int) -> tuple[int, int]:
    """Seven bits to a byte, with the top bit set in all but the last. Also where it ends."""
    value = 0
    while data[at] & 0x80:
        value, at = (value | data[at] & 0x7F) << 7, at + 1
    return value | data[at], at + 1
