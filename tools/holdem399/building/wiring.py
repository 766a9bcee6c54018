"""All that differs from one board's UF2 to another's: board.json, and a builder's own drivers."""

import json
from dataclasses import dataclass
from typing import Self

from holdem399 import boards
from holdem399.boards import Board, board_file, display_file, modules
from holdem399.building import plain, sources
from holdem399.errors import UserError


@dataclass(frozen=True)
class Wiring:
    files: dict[str, bytes]  # by their paths in /rom

    @classmethod
    def of_board(cls, board: Board) -> Self:
        for file in board.own_drivers.values():
            plain.compiled(file.name, file.read_bytes())  # it goes on as source, so check it now
        return cls(sources.wiring(board))

    @classmethod
    def of_unit(cls, files: dict[str, bytes]) -> Self:
        """From those of a unit of any version, as this version reads them."""
        try:
            data = json.loads(files["board.json"]) | {"title": "", "description": "", "parts": []}
            if (data.get("display") or {}).pop("flip", False):
                data["display"] |= display_file.in_place_of_flip(data["display"])
            board_file.check(data)
        except (ValueError, TypeError, KeyError, AttributeError, UserError) as error:
            raise UserError(f"the unit's board.json is wrong ({error}): name its --board") from None
        drivers = [name for _, name in board_file.own_drivers(data)]
        if lacking := [name for name in drivers if f"own_drivers/{name}" not in files]:
            raise UserError(
                f"the unit has a driver of its own, {lacking[0]}: name the folder that holds it "
                "with --board (BOARD= for make)"
            )
        return cls(files | {"board.json": board_file.flashed(data)})

    @property
    def module_name(self) -> str:
        return str(json.loads(self.files["board.json"]).get("module", modules.DEFAULT))

    @property
    def module(self) -> modules.Module:
        return modules.MODULES[self.module_name]

    @property
    def name(self) -> str:
        """Of the project's board that is wired so, if there is one."""
        wired = json.loads(self.files["board.json"])
        for name in boards.names():
            if json.loads(sources.hardware(boards.load(name))) == wired:
                return name
        return "your own board"
