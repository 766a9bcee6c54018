"""Save the game, career and hands of a board or the simulator as one file."""

import argparse
import sys
from pathlib import Path

from holdem399 import commands, cpython, output
from holdem399.errors import UserError
from holdem399.unit import storage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=commands.user_path, metavar="FILE", help="write it here")
    storage.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    cpython.install()
    from holdem399.unit import backup

    output.check(args.file, "a backup", _is_a_backup)
    with storage.opened(args) as (board, source):
        files = backup.chosen(storage.read(board, backup.FOLDERS))
    if not files:
        raise UserError(f"nothing has been played on {source} yet")
    output.write(args.file, backup.dumps(files).encode())
    print(f"Wrote {args.file}, with {backup.summary(files)} from {source}.")
    for warning in backup.warnings(files):
        print(warning, file=sys.stderr)
    return 0


def _is_a_backup(file: Path) -> bool:
    return b'"holdem399_backup"' in commands.start_of(file)
