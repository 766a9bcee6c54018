"""Compile the game for a board, with a package.json for `mpremote mip install`."""

import argparse
import shlex
from pathlib import Path

from holdem399 import boards, build, commands
from holdem399.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands.add_board(parser)
    parser.add_argument("--output", type=Path, metavar="FOLDER", help="(default: build/BOARD)")


def run(args: argparse.Namespace) -> int:
    board = boards.load(args.board)
    folder = (args.output or Path("build", board.name)).expanduser()
    # Either would be overwritten: a board's own file, or another project's package.json.
    if folder.is_dir() and any(folder.iterdir()) and not (folder / "holdem/__init__.mpy").exists():
        raise UserError(f"{folder} holds other files: choose another --output")
    build.build(board, folder)
    package = shlex.quote(str(folder / "package.json"))
    print(f"Wrote {folder}. To install it: mpremote mip install {package} + reset")
    return 0
