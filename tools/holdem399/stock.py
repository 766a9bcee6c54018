"""Stock MicroPython for the Pico: fetch the pinned release, and check any UF2 before it is used."""

import re
import struct
from collections.abc import Iterator, Mapping
from pathlib import Path

from holdem399 import downloads, flash_image, uf2
from holdem399.errors import UserError

URL = "https://micropython.org/resources/firmware/RPI_PICO-20260824-v1.29.0.uf2"
SHA256 = "e1160e602e277d85920adb5fe741435edccba9ba6ecadc85fdab75252eeff4e9"
OLDEST = (1, 25)

_LARGEST = 2 * uf2.FLASH_SIZE  # a UF2 carries 256 bytes in each 512
# The Pico SDK's "binary info": a table of entries, each with a type, near the program's start.
_INFO_MARKER = struct.pack("<I", 0x7188EBF2)
_STRING, _BLOCK_DEVICE = 6, 7
_STRING_IDS = {0x02031C86: "program", 0x11A9BC3A: "version", 0xB63CFFBB: "board"}


def read(file: Path) -> bytes:
    """The program in a stock UF2, once it is known to suit the firmware and its filesystem."""
    try:
        with file.open("rb") as stream:
            content = stream.read(_LARGEST + 1)
        program = uf2.decode(content)
        _check(program)
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None
    except UserError as error:
        raise UserError(f"{file}: {error}") from None
    return program


def with_files(program: bytes, files: Mapping[str, bytes]) -> bytes:
    """A UF2 of the program and a whole filesystem, so that no old block outlives it."""
    return uf2.encode({uf2.FLASH_START: program, flash_image.START: flash_image.pack(files)})


def download() -> Path:
    """The pinned release."""
    return downloads.fetch(URL, SHA256, "name a copy with --firmware")


def _check(program: bytes) -> None:
    try:
        info = dict(_binary_info(program))
    except (ValueError, struct.error):
        info = {}
    release = re.match(r"v(\d+)\.(\d+)", info.get("version", ""))
    if info.get("program") != "MicroPython" or not release:
        raise UserError("it is not a MicroPython release")
    if info.get("board") == "pico_w":
        raise UserError("it is for a Pico W, not a plain Pico")
    if (int(release[1]), int(release[2])) < OLDEST:
        oldest = ".".join(map(str, OLDEST))
        raise UserError(
            f"it is MicroPython {info['version']}, and {oldest} is the oldest that works"
        )
    theirs, ours = info.get("MicroPython", "missing"), _extent(flash_image.START, flash_image.SIZE)
    if theirs != ours:
        raise UserError(f"its filesystem is {theirs}; a plain Pico's is {ours}")
    if uf2.FLASH_START + len(program) > flash_image.START:
        raise UserError("it holds a filesystem already, so it is not stock MicroPython")


def _binary_info(program: bytes) -> Iterator[tuple[str, str]]:
    """The strings that matter here, and each block device by its name."""

    def words(address: int, count: int) -> tuple[int, ...]:
        return struct.unpack_from(f"<{count}I", program, address - uf2.FLASH_START)

    def text(address: int) -> str:
        start = address - uf2.FLASH_START
        return program[start : program.index(0, start)].decode()

    first, end = words(uf2.FLASH_START + program.index(_INFO_MARKER, 0, 512) + 4, 2)
    for entry in words(first, (end - first) // 4):
        if not 0 <= entry - uf2.FLASH_START < len(program):
            continue  # it lives in RAM, as none of those wanted here does
        kind, key, value = words(entry, 3)
        if kind & 0xFFFF == _STRING and key in _STRING_IDS:
            yield _STRING_IDS[key], text(value)
        elif kind & 0xFFFF == _BLOCK_DEVICE:
            yield text(key), _extent(value, words(entry, 4)[3])


def _extent(start: int, size: int) -> str:
    return f"{size // 1024} KB at {start:#x}"
