"""Open mpremote's REPL on the simulator, or on a board."""

import argparse
import subprocess
import sys

from holdem399 import boards, commands
from holdem399.simulator import runtime

_HINT = "The console is loaded as c: try c.play(), or c.start(seed=1) and c.screen()."
_TO_THE_PROMPT = ("exec", "from holdem import console as c", "repl")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands.add_board(parser)
    either = parser.add_mutually_exclusive_group()
    commands.add_flash(either)
    commands.add_port(either, "the simulator")


def run(args: argparse.Namespace) -> int:
    if not args.port:
        runtime.need_unix()
    board = boards.load(args.board)
    commands.need_terminal("repl")
    commands.tidy_up_when_killed()
    if args.port:
        print("Press RESET when you have finished, to spare the cells.")
        return _mpremote(args.port)

    from holdem399.simulator import flash, launch, port

    with (
        launch.launcher(board, args.flash or flash.own()) as launcher,
        port.served(launcher, port.PROMPT) as (path, _),
    ):
        return _mpremote(path)


def _mpremote(port: str) -> int:
    print(_HINT, flush=True)
    return subprocess.call([sys.executable, "-m", "mpremote", "connect", port, *_TO_THE_PROMPT])
