"""Print the last hands of a board or the simulator, or export them for study tools."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from holdem399 import boards, commands, remote, runtime
from holdem399.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    commands.add_port(either, "the Pico that is plugged in, or else the simulator")
    commands.add_flash(either)
    parser.add_argument(
        "--phh", type=commands.user_path, metavar="FILE.phhs", help="write the PHH format here"
    )


def run(args: argparse.Namespace) -> int:
    from holdem399.histories import fetch, phh, text

    if args.phh:
        _check_target(args.phh)
    commands.tidy_up_when_killed()
    with _port(args) as (port, source), remote.connected(port) as connection:
        stories, unreadable = fetch.stories(connection)
    if unreadable:
        print(f"Records left out as damaged, or too new: {unreadable}", file=sys.stderr)
    if not stories:
        print(f"No hands have been played on {source} yet.", file=sys.stderr)
    elif args.phh:
        args.phh.write_text(phh.dumps(stories), encoding="utf-8")
        print(f"Wrote {args.phh}. Hands from {source}: {len(stories)}")
        if marked := sum(phh.MARK in phh.fields(story) for story in stories):
            print(f"Cut short where they leave PHH's rules, and marked {phh.MARK}: {marked}")
    else:
        print(*map(text.describe, stories), sep="\n\n")
    return 0


def _check_target(file: Path) -> None:
    if not file.parent.is_dir():
        raise UserError(f"--phh: there is no folder {file.parent}")
    if file.exists() and file.suffix.lower() not in (".phh", ".phhs"):
        raise UserError(f"--phh: {file} is there already, and is no .phhs file")


@contextmanager
def _port(args: argparse.Namespace) -> Iterator[tuple[str, str]]:
    """A port, and what to call it."""
    if not args.flash and (port := args.port or remote.plugged_in()):
        yield port, port
        return
    runtime.need_unix()
    from holdem399.simulator import flash, launch
    from holdem399.simulator import port as simulated

    if args.flash and not args.flash.exists():
        raise UserError(f"--flash: there is no file {args.flash}")
    with (
        launch.launcher(boards.load(boards.DEFAULT), args.flash or flash.own()) as launcher,
        simulated.served(launcher, ()) as (path, _),
    ):
        yield path, "the simulator"
