"""The littlefs filesystem, as MicroPython lays it out."""

import posixpath
from collections.abc import Mapping
from typing import Any

from littlefs import LittleFS, UserContext

from holdem399.building import layout

BLOCK_SIZE = 4096
SIZE = layout.END - layout.FILESYSTEM
SIZE_1_0 = 352 * BLOCK_SIZE  # as in stock MicroPython on a Pico


def pack(files: Mapping[str, bytes], size: int = SIZE) -> bytes:
    """A whole filesystem that holds these files, by their flash paths."""
    context = UserContext(size)
    filesystem = _filesystem(context, disk_version=0x20000)  # which every release can mount
    filesystem.format()
    filesystem.mount()
    for name, content in files.items():
        if folder := posixpath.dirname(name):
            filesystem.makedirs(folder, exist_ok=True)
        with filesystem.open(name, "wb") as file:
            file.write(content)
    return bytes(context.buffer)


def unpack(image: bytes) -> dict[str, bytes]:
    context = UserContext(len(image))
    context.buffer[:] = image
    filesystem = _filesystem(context)
    filesystem.mount()
    files = {}
    for folder, _, names in filesystem.walk("/"):
        for name in names:
            path = posixpath.join(folder, name).lstrip("/")
            with filesystem.open(path, "rb") as file:
                files[path] = file.read()
    return files


def _filesystem(context: UserContext, **options: Any) -> LittleFS:
    return LittleFS(
        context,
        mount=False,
        block_size=BLOCK_SIZE,
        block_count=len(context.buffer) // BLOCK_SIZE,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        **options,
    )
