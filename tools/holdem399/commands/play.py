"""Play in this terminal, on real MicroPython. The game is still there next time."""

import argparse

from holdem399 import commands
from holdem399.simulator import runtime


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands.add_board(parser)
    commands.add_flash(parser)


def run(args: argparse.Namespace) -> int:
    runtime.need_unix()
    from holdem399.simulator import flash, handheld, launch

    board = commands.handheld_board(args.board)
    commands.need_terminal("play")
    commands.tidy_up_when_killed()
    with launch.launcher(board, args.flash or flash.own()) as launcher:
        handheld.play(launcher, board)
    return 0
