"""The files that make up the game on one board, by the paths that they have there."""

import importlib.metadata
from pathlib import Path

from holdem399 import paths
from holdem399.boards import Board, board_file

START_FILES = ("boot.py", "main.py")
SSD1306 = "ssd1306.py"
_VIPER = b"@micropython.viper"


def of_board(board: Board) -> dict[str, bytes]:
    return code() | tables() | wiring(board)


def code() -> dict[str, bytes]:
    """What a UF2 has frozen in. It is the same for every board."""
    driver = importlib.metadata.distribution("micropython-ssd1306-driver").locate_file(SSD1306)
    return {SSD1306: Path(str(driver)).read_bytes()} | _read("*.py", "holdem/**/*.py")


def tables() -> dict[str, bytes]:
    return _read("holdem/tables/*.txt")


def wiring(board: Board) -> dict[str, bytes]:
    """All that differs from one board to another."""
    drivers = {name: file.read_bytes() for name, file in board.own_drivers.items()}
    return {"board.json": hardware(board)} | drivers


def hardware(board: Board) -> bytes:
    return board_file.flashed(board.data)


def without_viper(files: dict[str, bytes]) -> dict[str, bytes]:
    """For a MicroPython with no viper, to which the decorator is a SyntaxError."""
    return {name: source.replace(_VIPER, b"") for name, source in files.items()}


def _read(*patterns: str) -> dict[str, bytes]:
    found = sorted(file for pattern in patterns for file in paths.FIRMWARE.glob(pattern))
    return {file.relative_to(paths.FIRMWARE).as_posix(): file.read_bytes() for file in found}
