"""All that a UF2 puts on a board: the program, and in /rom the tables and the board's wiring."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from holdem399.building import layout, micropython, romfs, sources, uf2
from holdem399.building.wiring import Wiring
from holdem399.errors import UserError

_LARGEST = 2 * layout.FILESYSTEM  # a UF2 carries 256 bytes in each 512


@dataclass(frozen=True)
class Image:
    program: bytes
    tables: dict[str, bytes]
    wiring: Wiring

    @classmethod
    def build(cls, wiring: Wiring) -> Self:
        return cls(micropython.program(wiring.module_name), sources.tables(), wiring)

    @classmethod
    def read(cls, file: Path) -> Self:
        with file.open("rb") as opened:
            content = opened.read(_LARGEST + 1)
        try:
            return cls._decode(content)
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
        tables = {name: rom.pop(name) for name in list(rom) if name.startswith("holdem/")}
        if "board.json" not in rom:
            raise foreign
        return cls(flash[: layout.ROM].rstrip(b"\xff"), tables, Wiring(rom))

    def with_wiring(self, wiring: Wiring) -> "Image":
        """The same program for another board of its module. That takes no compiler."""
        made_for, wanted = self.wiring.module.title, wiring.module.title
        if made_for != wanted:
            raise UserError(f"that UF2 is for the {made_for}, and {wiring.name} has the {wanted}")
        return Image(self.program, self.tables, wiring)

    def regions(self) -> dict[int, bytes]:
        """By their places on the flash. None reaches the filesystem."""
        rom = romfs.pack(self.tables | self.wiring.files)
        for what, size, room in (
            ("the program", len(self.program), layout.ROM),
            ("the tables and the drivers", len(rom), layout.FILESYSTEM - layout.ROM),
        ):
            if size > room:
                raise UserError(f"{what} would take {size >> 10} KB, and {room >> 10} are free")
        return {layout.PROGRAM: self.program, layout.ROM: rom}

    def uf2(self) -> bytes:
        return uf2.encode(self.regions(), self.wiring.module.chip)
