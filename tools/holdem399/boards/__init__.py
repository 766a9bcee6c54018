"""Find a board by its name or its folder, and read its board.json."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from holdem399 import paths
from holdem399.boards import board_file
from holdem399.boards.modules import Module
from holdem399.errors import UserError

DEFAULT = "pico-ssd1306"
_LARGEST = 64 << 10  # of a board file or a driver


@dataclass(frozen=True)
class Board:
    name: str
    folder: Path
    data: dict[str, Any]

    @property
    def pins(self) -> dict[int, str]:
        """What each GPIO in use is for, by the field that names it: {20: "display.pins.sda"}."""
        return {pin: field for field, pin in board_file.pins(self.data)}

    @property
    def module(self) -> Module:
        return board_file.module(self.data)

    @property
    def own_drivers(self) -> dict[str, Path]:
        """The builder's files, by their paths on the board."""
        names = (name for _, name in board_file.own_drivers(self.data))
        return {f"own_drivers/{name}": self.folder / name for name in names}


def names() -> list[str]:
    return sorted(file.parent.name for file in paths.BOARDS.glob("*/board.json"))


def load(name_or_folder: str | Path) -> Board:
    file = _find(str(name_or_folder).strip())
    try:
        data = json.loads(_read(file), object_pairs_hook=_without_repeats)
        board_file.check(data)
        _find_own_drivers(data, file.parent)
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UserError(f"{file} is not JSON: {error}") from None
    except UserError as error:
        raise UserError(f"{file}: {error}") from None
    folder = file.parent.resolve()
    return Board(folder.name, folder, data)


def _find(wanted: str) -> Path:
    for name in names():
        if name.lower() == wanted.lower():
            return paths.BOARDS / name / "board.json"
    path = paths.typed(wanted)
    if wanted and path.is_dir():
        return path.absolute() / "board.json"
    if path.name == "board.json":
        return path
    raise UserError(f"no board '{wanted}': choose from {', '.join(names())}, or name a folder")


def _read(file: Path) -> bytes:
    with file.open("rb") as opened:
        content = opened.read(_LARGEST + 1)
    if len(content) > _LARGEST:
        raise UserError(f"{file.name} is larger than it may be, which is {_LARGEST >> 10} KB")
    return content


def _find_own_drivers(data: dict[str, Any], folder: Path) -> None:
    for field, name in board_file.own_drivers(data):
        if not (folder / name).is_file():
            raise UserError(f"{field}: there is no {name} beside it")
        _read(folder / name)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would let the last of two like-named fields win in silence."""
    fields: dict[str, Any] = {}
    for name, value in pairs:
        name = name.strip().lower()
        if name in fields:
            raise UserError(f"'{name}' is given twice")
        fields[name] = value
    return fields
