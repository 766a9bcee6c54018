"""Compile the game as plain modules, for mip and a stock MicroPython with 600 KB of heap."""

import argparse
import shlex
from pathlib import Path

from holdem399 import boards, commands
from holdem399.building import plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands.add_board(parser)
    parser.add_argument(
        "--output", type=commands.user_path, metavar="FOLDER", help="(default: build/BOARD)"
    )


def run(args: argparse.Namespace) -> int:
    board = boards.load(args.board)
    folder = args.output or Path("build", board.name)
    commands.need_own_folder(folder, "holdem/__init__.mpy")
    plain.build(board, folder)
    package = shlex.quote(str(folder / "package.json"))
    print(f"Wrote {folder}. To install it: mpremote mip install {package} + reset")
    print("It needs 600 KB of heap, which no Pico has: for those, use `holdem399 uf2`.")
    return 0
