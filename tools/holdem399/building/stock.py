"""Stock MicroPython: fetch a pinned release, and check any UF2 before it is used."""

import re
import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from littlefs import LittleFSError

from holdem399.boards import modules
from holdem399.boards.modules import Module
from holdem399.building import downloads, flash_image, uf2
from holdem399.errors import UserError

SITE = "https://micropython.org/resources/firmware/"
# The plain Pico's builds, with their SHA-256. They leave every pin alone, so suit any RP2040.
RELEASES = {
    "1.25.0": (
        "RPI_PICO-20250415-v1.25.0.uf2",
        "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864",
    ),
    "1.29.0": (
        "RPI_PICO-20260824-v1.29.0.uf2",
        "e1160e602e277d85920adb5fe741435edccba9ba6ecadc85fdab75252eeff4e9",
    ),
}
BOOTED = "1.25.0"  # the one that the emulator's tests run
OLDEST = (1, 25)

_LARGEST = 2 * uf2.FLASH_SIZE  # a UF2 carries 256 bytes in each 512
# The Pico SDK's "binary info": a table of entries, each with a type, near the program's start.
_INFO_MARKER = struct.pack("<I", 0x7188EBF2)
_STRING, _BLOCK_DEVICE = 6, 7
_STRING_IDS = {0x02031C86: "program", 0x11A9BC3A: "version", 0xB63CFFBB: "board"}


@dataclass(frozen=True)
class Stock:
    contents: uf2.Contents
    version: str
    board: str  # the Pico SDK's name for what it was built for
    filesystem_start: int
    filesystem_size: int

    @property
    def flash_mb(self) -> float:
        """How much flash it takes the module to have."""
        return (self.filesystem_start + self.filesystem_size - uf2.FLASH_START) / 2**20


def read(file: Path, module: Module = modules.MODULES[modules.DEFAULT]) -> Stock:
    """A stock UF2, once it is known to suit the firmware and that module."""
    try:
        with file.open("rb") as stream:
            contents = uf2.decode(stream.read(_LARGEST + 1))
        stock = describe(contents)
        _check(stock, module)
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None
    except UserError as error:
        raise UserError(f"{file}: {error}") from None
    return stock


def describe(contents: uf2.Contents) -> Stock:
    try:
        info = dict(_binary_info(contents.flash))
    except (ValueError, struct.error):
        info = {}
    if info.get("program") != "MicroPython" or not re.match(r"v\d+\.\d+", info.get("version", "")):
        raise UserError("it is not a MicroPython release")
    if "MicroPython" not in info:
        raise UserError("it does not say where its filesystem is")
    return Stock(contents, info["version"], info.get("board", ""), *info["MicroPython"])


def with_files(stock: Stock, files: Mapping[str, bytes]) -> bytes:
    """A UF2 of the program and a whole filesystem, so that no old block outlives it."""
    try:
        filesystem = flash_image.pack(files, stock.filesystem_size)
    except LittleFSError:
        size = stock.filesystem_size // 1024
        raise UserError(f"the game does not fit that MicroPython's {size} KB for files") from None
    program, family, lead = stock.contents
    return lead + uf2.encode({uf2.FLASH_START: program, stock.filesystem_start: filesystem}, family)


def download(release: str = BOOTED) -> Path:
    name, sha256 = RELEASES[release]
    return downloads.fetch(SITE + name, sha256, "name a copy with --firmware")


def _check(stock: Stock, module: Module) -> None:
    chip = uf2.CHIPS[stock.contents.family]
    if chip != module.chip:
        raise UserError(
            f"it is for an {chip}{', as in a Pico 2' * (chip == 'RP2350')}, and the board's "
            f"module is a {module.title}, which needs a build for an {module.chip}"
        )
    # A build that drives a radio does so on pins that mean something else on other modules.
    if stock.board.endswith("_w") and module is not modules.MODULES["pico-w"]:
        name = "Pico W" if chip == "RP2040" else "Pico 2 W"
        raise UserError(f"it is for a {name}, and the board's module is a {module.title}")
    if tuple(map(int, re.findall(r"\d+", stock.version)[:2])) < OLDEST:
        oldest = ".".join(map(str, OLDEST))
        raise UserError(f"it is MicroPython {stock.version}, and {oldest} is the oldest that works")
    if uf2.FLASH_START + len(stock.contents.flash) > stock.filesystem_start:
        raise UserError("it holds a filesystem already, so it is not stock MicroPython")
    if stock.flash_mb * 2**20 > uf2.FLASH_SIZE:
        raise UserError("its filesystem lies outside the flash")


def _binary_info(program: bytes) -> Iterator[tuple[str, Any]]:
    """The strings that matter here, and each block device's start and size by its name."""

    def words(address: int, count: int) -> tuple[int, ...]:
        return struct.unpack_from(f"<{count}I", program, address - uf2.FLASH_START)

    def text(address: int) -> str:
        start = address - uf2.FLASH_START
        return program[start : program.index(0, start)].decode()

    first, end = words(uf2.FLASH_START + program.index(_INFO_MARKER, 0, 1024) + 4, 2)
    for entry in words(first, (end - first) // 4):
        if not 0 <= entry - uf2.FLASH_START < len(program):
            continue  # it lives in RAM, as none of those wanted here does
        kind, key, value = words(entry, 3)
        if kind & 0xFFFF == _STRING and key in _STRING_IDS:
            yield _STRING_IDS[key], text(value)
        elif kind & 0xFFFF == _BLOCK_DEVICE:
            yield text(key), (value, words(entry, 4)[3])
