"""Build one file to drag onto a board: MicroPython with the game frozen in."""

import argparse
from pathlib import Path

from holdem399 import boards, commands, output
from holdem399.building import uf2
from holdem399.building.image import Image
from holdem399.building.wiring import Wiring


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands.add_board(parser)
    parser.add_argument(
        "--output",
        type=commands.user_path,
        metavar="FILE",
        help="(default: build/holdem399-BOARD.uf2)",
    )


def run(args: argparse.Namespace) -> int:
    board = boards.load(args.board)
    file, module = args.output or Path("build", f"holdem399-{board.name}.uf2"), board.module
    file.parent.mkdir(parents=True, exist_ok=True)
    output.check(file, "a UF2", lambda there: uf2.is_one(commands.start_of(there)))
    content = Image.build(Wiring.of_board(board)).uf2()
    if args.output:
        output.write(file, content)
    else:
        file.write_bytes(content)  # build/ holds only what can be built again
    print(f"Wrote {file}.")
    print(f"Hold {module.boot_button}, plug it in, and copy the file to the drive {module.drive}.")
    print("A unit of version 2.0 keeps its save. Update a 1.0 with `holdem399 flash` instead.")
    if not module.booted:
        print(f"The {module.title}'s build has never been booted, on a board or on an emulator.")
    return 0
