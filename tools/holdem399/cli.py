"""The `holdem399` command. Each module of commands/ is a subcommand."""

import argparse
import importlib
import os
import pkgutil
import signal
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from holdem399 import commands, paths
from holdem399.errors import UserError

NAME = "holdem399"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _complain(f"{message} (see `{self.prog} --help`)")
        sys.exit(2)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    args = _parser(arguments).parse_args(arguments)
    return reporting_errors(lambda: args.run(args))


def reporting_errors(action: Callable[[], int]) -> int:
    """The action's exit status; what the user can put right becomes one line."""
    try:
        status = action()
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # the reader has had enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit
        return 0
    except UserError as error:
        _complain(str(error))
    except OSError as error:
        _complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 1


def _parser(arguments: Sequence[str]) -> _Parser:
    parser = _Parser(
        prog=NAME,
        description="Hold'em 399, a pocket Texas Hold'em: play it here, or put it on a Pico.",
        epilog=f"Begin with `{NAME} play`. `{NAME} COMMAND --help` lists a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"{NAME} {paths.version()}")
    subcommands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    if arguments and arguments[0] in names:
        names = [arguments[0]]  # importing the others would slow every start
    for name in names:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        about = module.__doc__ or ""
        subcommand = subcommands.add_parser(name, help=about.split("\n\n")[0], description=about)
        subcommand.set_defaults(run=module.run)
        module.add_arguments(subcommand)
    return parser


def _complain(message: str) -> None:
    print(f"{NAME}:", *message.splitlines(), file=sys.stderr)
