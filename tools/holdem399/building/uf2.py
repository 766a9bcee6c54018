"""The UF2 format, as the boot ROMs of the RP2040 and the RP2350 take it."""

import struct
from collections.abc import Mapping

from holdem399.errors import UserError

FLASH_START = 0x10000000
FLASH_SIZE = 16 * 1024 * 1024  # the most that either chip can address
FAMILIES = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF59}  # the second with its ARM cores

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_PAGE = 256
_SECTOR = 4096


def is_one(start_of_file: bytes) -> bool:
    return start_of_file.startswith(struct.pack("<2I", *_MAGIC[:2]))


def encode(regions: Mapping[int, bytes], chip: str) -> bytes:
    """One run of blocks that writes each region at its place, which starts a sector."""
    pages, family = [], FAMILIES[chip]
    for place, content in sorted(regions.items()):
        start = FLASH_START + place
        # The ROM can misplace the pages that follow a part-filled sector (erratum RP2040-E14).
        content += b"\xff" * (-len(content) % _SECTOR)
        pages += [(start + at, content[at : at + _PAGE]) for at in range(0, len(content), _PAGE)]
    return b"".join(
        _BLOCK.pack(
            *_MAGIC[:2], _HAS_FAMILY, address, _PAGE, n, len(pages), family, page, _MAGIC[2]
        )
        for n, (address, page) in enumerate(pages)
    )


def decode(file: bytes) -> bytes:
    """The flash, up to the last page that the file writes."""
    if not file or len(file) % _BLOCK.size:
        raise UserError("it is not a whole UF2 file")
    blocks, flash = list(_BLOCK.iter_unpack(file)), bytearray()
    for first, second, _, address, size, _, count, family, payload, last in blocks:
        if (first, second, last) != _MAGIC:
            raise UserError("it is not a UF2 file")
        if family not in FAMILIES.values() or family != blocks[0][7]:
            raise UserError("it is not for an RP2040 or an RP2350")
        if count != len(blocks):
            raise UserError("it is not a whole UF2 file")
        offset = address - FLASH_START
        if size != _PAGE or not 0 <= offset <= FLASH_SIZE - _PAGE:
            raise UserError("it writes outside the flash")
        flash += b"\xff" * (offset - len(flash))
        flash[offset : offset + _PAGE] = payload[:_PAGE]
    return bytes(flash)
