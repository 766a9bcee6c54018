"""Put the game on a Pico that has MicroPython, or update it. The save is kept."""

import argparse

from holdem399 import boards, commands
from holdem399.building import plain
from holdem399.errors import UserError
from holdem399.unit import remote, update


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands.add_board(parser)
    commands.add_port(parser, "the Pico that is plugged in")


def run(args: argparse.Namespace) -> int:
    board = boards.load(args.board)
    port = args.port or remote.plugged_in()
    if not port:
        raise UserError(
            "no board found: plug a Pico in with a data cable, or name its --port. "
            "One with no MicroPython yet takes the file that `holdem399 uf2` makes"
        )
    files = plain.contents(board)
    commands.tidy_up_when_killed()
    with remote.connected(port) as connection:
        warnings = update.check_micropython(connection, board.module)
        done = update.update(connection, files)
    print(*done, f"{port} is starting as {board.name}.", *warnings, sep="\n")
    return 0
