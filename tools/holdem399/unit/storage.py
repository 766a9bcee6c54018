"""What a board or the simulator has stored, read and replaced through mpremote."""

import argparse
import errno
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from holdem399 import boards, commands
from holdem399.errors import UserError
from holdem399.simulator import runtime
from holdem399.unit import remote
from holdem399.unit.remote import Remote

_CHUNK = 2048
_INCOMING, _OUTGOING = ".incoming", ".outgoing"  # the ends of folders' names during a restore

_HELPERS = """
import os
def there(path):
    return path[1:] in os.listdir("/")
def drop(path):
    for name, kind, *_ in list(os.ilistdir(path)):
        (drop if kind == 0x4000 else os.remove)(path + "/" + name)
    os.rmdir(path)
def clear(paths):
    for path in filter(there, paths):
        drop(path)
def rename(pairs):
    for old, new in pairs:
        if there(old):
            os.rename(old, new)
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    commands.add_port(either, "the Pico that is plugged in, or else the simulator")
    commands.add_flash(either)


@contextmanager
def opened(args: argparse.Namespace, may_be_new: bool = False) -> Iterator[tuple[Remote, str]]:
    """The board or the flash that those arguments name, and what to call it."""
    commands.tidy_up_when_killed()
    if not args.flash and (port := args.port or remote.plugged_in()):
        with remote.connected(port) as connection:
            yield connection, port
        return
    runtime.need_unix()
    from holdem399.simulator import flash, launch
    from holdem399.simulator import port as simulated

    if args.flash and not args.flash.exists() and not may_be_new:
        raise UserError(f"--flash: there is no file {args.flash}")
    if not args.flash:
        print("No board was found on USB, so this is the simulator's game.", file=sys.stderr)
    with (
        launch.launcher(boards.load(boards.DEFAULT), args.flash or flash.own()) as launcher,
        simulated.served(launcher, ()) as (path, _),
        remote.connected(path) as connection,
    ):
        yield connection, "the simulator"


def read(board: Remote, folders: Iterable[str]) -> dict[str, bytes]:
    paths = [path for path, is_folder in _entries(board, folders) if not is_folder]
    return {path: bytes(board.fs_readfile(path, chunk_size=_CHUNK)) for path in paths}


def inner_folders(board: Remote, folders: Iterable[str]) -> list[str]:
    """Those that `read` passes over. The game makes none, so they are the owner's."""
    return [path for path, is_folder in _entries(board, folders) if is_folder]


def replace(board: Remote, folders: Iterable[str], files: dict[str, bytes]) -> None:
    """The new folders are written beside the old and read back, and only then renamed."""
    incoming = {folder: folder + _INCOMING for folder in folders}
    outgoing = {folder: folder + _OUTGOING for folder in incoming}
    tidy = f"clear({[*incoming.values(), *outgoing.values()]!r})"
    staged = {}
    for path, data in files.items():
        folder, _, name = path.rpartition("/")
        staged[f"{incoming[folder]}/{name}"] = data
    board.exec(_HELPERS + tidy)
    try:
        for folder in incoming.values():
            board.fs_mkdir(folder)
        for path, data in staged.items():
            board.fs_writefile(path, data, chunk_size=_CHUNK)
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        board.exec(tidy)
        raise UserError("the flash is too full to take the backup, and nothing changed") from None
    if read(board, incoming.values()) != staged:
        raise UserError("the backup reads back wrong, and nothing changed: run this again")
    swaps = [pair for at in incoming for pair in ((at, outgoing[at]), (incoming[at], at))]
    board.exec(f"rename({swaps!r}); {tidy}")


def _entries(board: Remote, folders: Iterable[str]) -> list[tuple[str, bool]]:
    return [
        (f"{folder}/{entry.name}", bool(entry.st_mode & 0x4000))
        for folder in folders
        if board.fs_isdir(folder)
        for entry in board.fs_listdir(folder)
    ]
