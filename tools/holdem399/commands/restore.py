"""Put a backup on a board or the simulator, in place of its game, career and hands."""

import argparse

from holdem399 import commands, cpython, paths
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
    undo = paths.own_flash().with_name("before-restore.json")
    with storage.opened(args, may_be_new=True) as (board, target):
        before = backup.chosen(storage.read(board, backup.FOLDERS))
        if before and before != files:
            undo.parent.mkdir(parents=True, exist_ok=True)
            commands.write_whole(undo, backup.dumps(before))
        storage.replace(board, backup.FOLDERS, files)
    print(f"Restored {backup.summary(files)} to {target}.")
    if before and before != files:
        print(f"What it had before is in {undo}.")
    return 0
