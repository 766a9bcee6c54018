"""Serve a simulated board on a serial port, for mpremote, until it is stopped."""

import argparse
import os
import time
from pathlib import Path

from holdem399 import boards, commands
from holdem399.errors import UserError
from holdem399.simulator import runtime


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--link",
        type=commands.user_path,
        metavar="PATH",
        help="a link to the port, which appears when the board is ready",
    )
    commands.add_board(parser)
    commands.add_flash(parser)


def run(args: argparse.Namespace) -> int:
    runtime.need_unix()
    from holdem399.simulator import flash, launch, port

    board, link = boards.load(args.board), args.link
    commands.tidy_up_when_killed()
    with launch.launcher(board, args.flash or flash.own()) as launcher:
        if link:
            _clear(link)
        with port.served(launcher, port.GAME) as (path, running):
            try:
                if link:
                    link.symlink_to(path)
                name = link.absolute() if link else path
                print(f"Ready: mpremote connect {name}    (Ctrl-C stops it)", flush=True)
                # Not one long wait, which a signal that reaches another thread would never end.
                while not running.done():
                    time.sleep(0.1)
            finally:
                if link and link.is_symlink() and os.readlink(link) == path:
                    link.unlink()
    return 0


def _clear(link: Path) -> None:
    """A link that a killed simulator left behind is ours to replace, and nothing else is."""
    if link.is_symlink() and os.readlink(link).startswith(("/dev/pts/", "/dev/ttys")):
        link.unlink()
    elif link.is_symlink() or link.exists():
        raise UserError(f"{link} is there already, and was left as it is: choose another --link")
    elif not link.parent.is_dir():
        raise UserError(f"--link: there is no folder {link.parent}")
