"""Build one file to drag onto a Pico: stock MicroPython and the game. It replaces the save."""

import argparse
from pathlib import Path

from holdem399 import boards, commands
from holdem399.boards import modules
from holdem399.boards.modules import Module
from holdem399.building import plain, stock, uf2
from holdem399.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands.add_board(parser)
    parser.add_argument(
        "--firmware",
        metavar="FILE",
        help=f"a stock MicroPython UF2, or a release to download: {' or '.join(stock.RELEASES)} "
        f"(default: {stock.BOOTED}, the only one that the game has been booted on)",
    )
    parser.add_argument(
        "--output",
        type=commands.user_path,
        metavar="FILE",
        help="(default: build/holdem399-BOARD.uf2)",
    )


def run(args: argparse.Namespace) -> int:
    board = boards.load(args.board)
    module = board.module
    firmware = _stock_file(args.firmware or stock.BOOTED, module)
    micropython = stock.read(firmware, module)
    output = args.output or Path("build", f"holdem399-{board.name}.uf2")
    _check_target(output, firmware)
    merged = stock.with_files(micropython, plain.contents(board))
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(merged)
    print(f"Wrote {output}, with MicroPython {micropython.version}.")
    print(f"Hold {module.boot_button}, plug it in, and copy the file to the drive {module.drive}.")
    print("It replaces any saved game: `holdem399 flash` updates a unit and keeps the save.")
    if micropython.flash_mb > module.flash_mb:
        print(
            f"That MicroPython needs {micropython.flash_mb:g} MB of flash, "
            f"and the usual {module.title} has only {module.flash_mb}."
        )
    if micropython.board == "pico_w":
        print(modules.SMALL_HEAP)
    if micropython.board == "pico" and module is modules.MODULES["macropad"]:
        print(modules.SLOW_CRYSTAL)
    return 0


def _stock_file(given: str, module: Module) -> Path:
    release = given.strip().lower().removeprefix("v")
    if release not in stock.RELEASES:
        return commands.user_path(given)
    if module.chip != "RP2040":
        raise UserError(
            f"no MicroPython is pinned for the {module.title}: download its ARM build from "
            "micropython.org/download, and name the file with --firmware (FIRMWARE= for make)"
        )
    return stock.download(release)


def _check_target(output: Path, firmware: Path) -> None:
    if not (output.is_file() and output.stat().st_size):
        return
    if output.samefile(firmware):
        raise UserError(f"{output} is the stock firmware: choose another --output")
    with output.open("rb") as file:
        if not uf2.is_one(file.read(8)):
            raise UserError(f"{output} is there already, and is no UF2: choose another --output")
