"""Put a backup on a board or the simulator, in place of its game, career and hands."""

import argparse
import sys

from holdem399 import commands, cpython, output
from holdem399.errors import UserError
from holdem399.unit import storage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=commands.user_path, metavar="FILE", help="from `backup`, or from the page"
    )
    storage.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    cpython.install()
    from holdem399.unit import backup

    try:
        files = backup.loads(commands.start_of(args.file, backup.LARGEST + 1))
    except UserError as error:
        raise UserError(f"{args.file} was not restored: {error}") from None
    with storage.opened(args, may_be_new=True) as (board, target):
        if inner := storage.inner_folders(board, backup.FOLDERS):
            raise UserError(f"a restore would delete the folder {inner[0]} on {target}: move it")
        before = backup.chosen(storage.read(board, backup.FOLDERS))
        if before and before != files:
            # Said at once, since the restore may yet be cut short.
            kept = output.keep("before-restore.json", backup.dumps(before).encode())
            print(f"What {target} had before, {backup.summary(before)}, is in {kept}.", flush=True)
        storage.replace(board, backup.FOLDERS, files)
    print(f"Restored {backup.summary(files)} to {target}.")
    for warning in backup.warnings(files):
        print(warning, file=sys.stderr)
    return 0
