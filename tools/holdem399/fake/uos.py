"""The firmware's `uos` and `uio` where there is no littlefs."""

from holdem399.fake.files import File
from holdem399.fake.pico import Pico


def open(path: str, mode: str) -> File:
    return Pico.current.files.open(path, mode)


def stat(path: str) -> tuple[int, ...]:
    return (0x8000, 0, 0, 0, 0, 0, len(Pico.current.files.read(path)), 0, 0, 0)


def statvfs(path: str) -> tuple[int, ...]:
    free = 0 if Pico.current.files.full else 128
    return (4096, 4096, 192, free, free, 0, 0, 0, 0, 255)


def listdir(path: str) -> list[str]:
    return Pico.current.files.names(path)


def mkdir(path: str) -> None:
    Pico.current.files.mkdir(path)


def remove(path: str) -> None:
    Pico.current.files.remove(path)


def rename(old: str, new: str) -> None:
    Pico.current.files.rename(old, new)


def urandom(count: int) -> bytes:
    return Pico.current.urandom(count)
