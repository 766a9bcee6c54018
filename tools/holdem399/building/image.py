"""All that a UF2 puts on a board: the program, and in /rom the tables and the board's wiring."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from holdem399.boards import Board, board_file
from holdem399.boards.modules import Module
from holdem399.building import layout, micropython, plain, romfs, sources, uf2
from holdem399.errors import UserError

_LARGEST = 2 * layout.FILESYSTEM  # a UF2 carries 256 bytes in each 512


@dataclass(frozen=True)
class Image:
    program: bytes
    rom: dict[str, bytes]

    @classmethod
    def build(cls, board: Board) -> Self:
        wiring = _checked_wiring(board)
        return cls(micropython.program(board.module_name), sources.tables() | wiring)

    @classmethod
    def read(cls, file: Path) -> Self:
        try:
            with file.open("rb") as opened:
                return cls._decode(opened.read(_LARGEST + 1))
        except UserError as error:
            raise UserError(f"{file} cannot be flashed: {error}") from None

    @classmethod
    def _decode(cls, content: bytes) -> Self:
        foreign = UserError("it is not a UF2 of Hold'em 399, version 2.0 or later")
        if len(content) > _LARGEST:
            raise foreign
        flash = uf2.decode(content)
        if len(flash) > layout.FILESYSTEM or not romfs.is_one(flash[layout.ROM :]):
            raise foreign
        rom = romfs.unpack(flash[layout.ROM :])
        if "board.json" not in rom:
            raise foreign
        return cls(flash[: layout.ROM].rstrip(b"\xff"), rom)

    @property
    def module(self) -> Module:
        return board_file.module(json.loads(self.rom["board.json"]))

    def wired_as(self, board: Board) -> "Image":
        """The same program for another board of its module. That takes no compiler."""
        if board.module is not self.module:
            raise UserError(
                f"that UF2 is for a {self.module.title}, and {board.name} has a {board.module.title}"
            )
        tables = {name: data for name, data in self.rom.items() if name.startswith("holdem/")}
        return Image(self.program, tables | _checked_wiring(board))

    def uf2(self) -> bytes:
        """It writes nothing in the filesystem."""
        rom = romfs.pack(self.rom)
        for what, size, room in (
            ("the program", len(self.program), layout.ROM),
            ("the tables and the drivers", len(rom), layout.FILESYSTEM - layout.ROM),
        ):
            if size > room:
                raise UserError(f"{what} would take {size >> 10} KB, and {room >> 10} are free")
        return uf2.encode({layout.PROGRAM: self.program, layout.ROM: rom}, self.module.chip)


def _checked_wiring(board: Board) -> dict[str, bytes]:
    """A builder's drivers go on as source, so a slip in one is looked for now."""
    for file in board.own_drivers.values():
        plain.compiled(file.name, file.read_bytes())
    return sources.wiring(board)
