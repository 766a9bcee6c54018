"""Update a unit that is plugged in, or put the game on a board that has MicroPython.

The save and the owner's files are kept. If it is cut short, run it again.
"""

import argparse

from holdem399 import boards, commands
from holdem399.building.image import Image
from holdem399.building.wiring import Wiring
from holdem399.unit.usb import Usb


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", help="a board's name or folder (default: the unit's own wiring)")
    commands.add_port(parser, "the Pico that is plugged in")
    parser.add_argument(
        "--uf2",
        type=commands.user_path,
        metavar="FILE",
        help="take the game from a release's file, which needs no compiler (default: build it)",
    )
    parser.add_argument(
        "--drive",
        type=commands.user_path,
        metavar="FOLDER",
        help="where the unit's boot drive will be mounted (default: wherever it appears)",
    )


def run(args: argparse.Namespace) -> int:
    from holdem399.unit.update import update

    named = None if args.board is None else Wiring.of_board(boards.load(args.board))
    ready = Image.read(args.uf2) if args.uf2 else None

    def make_image(wiring: Wiring | None) -> Image:
        if ready:
            return ready.with_wiring(wiring or ready.wiring)
        return Image.build(wiring or Wiring.of_board(boards.load(boards.DEFAULT)))

    commands.tidy_up_when_killed()
    update(Usb(args.port, args.drive), named, make_image)
    return 0
