"""One module a subcommand: its docstring is its help, and it has `add_arguments` and `run`.

Every one of them must import on Windows, so the simulator is imported inside `run`.
"""

import argparse
import signal
import sys
from pathlib import Path

from holdem399 import boards, paths
from holdem399.errors import UserError


def add_board(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", default=boards.DEFAULT, help="a board's name or folder (default: %(default)s)"
    )


def add_flash(parser: argparse._ActionsContainer, default: str = "your own game's") -> None:
    parser.add_argument(
        "--flash",
        type=user_path,
        metavar="IMG",
        help=f"the file that holds the simulated flash (default: {default})",
    )


def add_port(parser: argparse._ActionsContainer, default: str) -> None:
    parser.add_argument(
        "--port", type=str.strip, help=f"a board's serial port (default: {default})"
    )


def user_path(text: str) -> Path:
    return paths.typed(text)


def handheld_board(name: str) -> boards.Board:
    board = boards.load(name)
    if not (board.data["keys"] and board.data["display"]):
        raise UserError(f"{board.name} is played from `holdem399 repl`, with console.play()")
    return board


def need_own_folder(folder: Path, ours: str) -> None:
    """Refuse an output folder that has files in it, unless `ours` shows that we wrote them."""
    if folder.is_dir() and any(folder.iterdir()) and not (folder / ours).exists():
        raise UserError(f"{folder} holds other files: choose another --output")


def start_of(file: Path, count: int = 256) -> bytes:
    with file.open("rb") as opened:
        return opened.read(count)


def need_terminal(command: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UserError(f"`{command}` needs a terminal: `holdem399 run` plays a script")


def tidy_up_when_killed() -> None:
    """Let `kill` and a closed terminal run every `finally`, as Ctrl-C does."""
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
            signal.signal(number, lambda received, _: sys.exit(128 + received))
