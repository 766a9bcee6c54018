"""The UF2 format, as the RP2040's boot ROM takes it."""

import struct
from collections.abc import Mapping

from holdem399.errors import UserError

FLASH_START = 0x10000000
FLASH_SIZE = 2 * 1024 * 1024
RP2040 = 0xE48BFF56
RP2350 = range(0xE48BFF57, 0xE48BFF5C)

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_PAGE = 256
_SECTOR = 4096


def encode(regions: Mapping[int, bytes], family: int = RP2040) -> bytes:
    """One run of blocks that writes each region at its address, which starts a sector."""
    pages = []
    for start, content in sorted(regions.items()):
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
    """The flash of a plain Pico after this file, up to the last page that it writes."""
    if not file or len(file) % _BLOCK.size:
        raise UserError("it is not a whole UF2 file")
    flash = bytearray()
    for block in _BLOCK.iter_unpack(file):
        first, second, _, address, size, _, count, family, payload, last = block
        if (first, second, last) != _MAGIC:
            raise UserError("it is not a UF2 file")
        if family in RP2350:
            raise UserError("it is for a Pico 2 (RP2350), not a plain Pico")
        if family != RP2040:
            raise UserError("it is not for an RP2040")
        if count != len(file) // _BLOCK.size:
            raise UserError("it is not a whole UF2 file")
        offset = address - FLASH_START
        if size != _PAGE or not 0 <= offset <= FLASH_SIZE - _PAGE:
            raise UserError("it writes outside the Pico's flash")
        flash += b"\xff" * (offset - len(flash))
        flash[offset : offset + _PAGE] = payload[:_PAGE]
    return bytes(flash)
