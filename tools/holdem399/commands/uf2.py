"""Build one file to drag onto a Pico: stock MicroPython and the game. It replaces the save."""

import argparse
from pathlib import Path

from holdem399 import boards, build, commands, stock
from holdem399.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands.add_board(parser)
    parser.add_argument(
        "--firmware",
        type=Path,
        metavar="FILE",
        help="a stock MicroPython UF2 for the Pico (default: download the pinned release)",
    )
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="(default: build/holdem399-BOARD.uf2)"
    )


def run(args: argparse.Namespace) -> int:
    board = boards.load(args.board)
    firmware = (args.firmware or stock.download()).expanduser()
    program = stock.read(firmware)
    output = (args.output or Path("build", f"holdem399-{board.name}.uf2")).expanduser()
    if output.exists() and output.samefile(firmware):
        raise UserError(f"{output} is the stock firmware: choose another --output")
    merged = stock.with_files(program, build.contents(board))
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(merged)
    print(f"Wrote {output}. Hold BOOTSEL, plug the Pico in, and copy it to the drive RPI-RP2.")
    print("It replaces any saved game: `holdem399 flash` updates a unit and keeps the save.")
    return 0
