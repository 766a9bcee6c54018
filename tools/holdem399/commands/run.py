"""Run a script on a fresh simulated board, and pass on its output and its exit status."""

import argparse
import importlib.util
import os
import re
from typing import NoReturn

from holdem399 import boards, commands
from holdem399.errors import UserError
from holdem399.simulator import runtime

_LONGEST = 1 << 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("script", help="a Python file, which may import holdem.console")
    commands.add_board(parser)
    commands.add_flash(parser, default="a new one, thrown away afterwards")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--cpython", action="store_true", help="use CPython, not MicroPython")
    either.add_argument(
        "--heap",
        type=_size,
        metavar="SIZE",
        help="the heap beside the code, such as 480K (default: 2M)",
    )


def run(args: argparse.Namespace) -> int:
    runtime.need_unix()
    board, source = boards.load(args.board), _read(args.script)
    if args.cpython:
        from holdem399.simulator import on_cpython

        return on_cpython.run(args.script, source, board, args.flash)

    return _become_micropython(args, board, source)


def _become_micropython(args: argparse.Namespace, board: boards.Board, source: str) -> NoReturn:
    """That passes on every signal and status, and can leave no orphan."""
    from holdem399.simulator import launch

    with launch.launcher(board, args.flash, args.heap) as launcher:
        arguments, environment, _script = launcher.script(args.script, source)
        os.execve(arguments[0], arguments, environment)


def _read(script: str) -> str:
    content = commands.start_of(commands.user_path(script), _LONGEST + 1)
    if len(content) > _LONGEST:
        raise UserError(f"{script} is larger than a script may be, which is {_LONGEST >> 20} MB")
    try:
        if b"\0" not in content:
            return importlib.util.decode_source(content)
    except (SyntaxError, UnicodeDecodeError):
        pass
    raise UserError(f"{script} is not UTF-8 text: save it as UTF-8")


def _size(text: str) -> int:
    if match := re.fullmatch(r"\s*([0-9]{1,10})\s*(?:([km])i?)?b?\s*", text.lower()):
        size = int(match[1]) << {None: 0, "k": 10, "m": 20}[match[2]]
        if 128 << 10 <= size <= 1024 << 20:
            return size
    raise argparse.ArgumentTypeError(f"'{text}' is not a size from 128K to 1024M")
