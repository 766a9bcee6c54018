"""Print the last hands of a board or the simulator, or export them for study tools."""

import argparse
import codecs
import re
import sys
from pathlib import Path

from holdem399 import commands, cpython, output
from holdem399.errors import UserError
from holdem399.unit import storage

_PHH_START = rb'\[1\]\s+variant = "[FN]T"'
_STARS_START = rb"PokerStars Hand #399\d{12}:"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    storage.add_arguments(parser)
    parser.add_argument(
        "--phh", type=commands.user_path, metavar="FILE.phhs", help="write the PHH format here"
    )
    parser.add_argument(
        "--stars",
        type=commands.user_path,
        metavar="FILE.txt",
        help="write the PokerStars format, which hand trackers import, here",
    )
    parser.add_argument(
        "--why", action="store_true", help="name each hand that a format cannot hold, and why"
    )


def run(args: argparse.Namespace) -> int:
    cpython.install()
    from holdem399.histories import export

    targets = {form: file for form, file in (("phh", args.phh), ("stars", args.stars)) if file}
    _check_targets(args.phh, args.stars)
    with storage.opened(args) as (board, source):
        stories, notes = export.stories(storage.read(board, [export.FOLDER]))
    for note in notes:
        print(note, file=sys.stderr)
    if not stories:
        print(f"No hands have been played on {source} yet.", file=sys.stderr)
        return 0
    if not targets:
        print(export.written(stories, "text")[0], end="")
    for form, file in targets.items():
        text, count, notes = export.written(stories, form, args.why)
        if count:
            output.write(file, text.encode())
        done = "Wrote" if count else "Did not write"
        print(f"{done} {file}. Hands from {source}: {count}", *notes, sep="\n")
    return 0


def _check_targets(phh: Path | None, stars: Path | None) -> None:
    if phh:
        output.check(phh, "an export of ours", lambda file: _begins(file, _PHH_START))
    if stars:
        output.check(stars, "an export of ours", lambda file: _begins(file, _STARS_START))
    if phh and stars and phh.resolve() == stars.resolve():
        raise UserError("--phh and --stars need a file each")


def _begins(file: Path, pattern: bytes) -> bool:
    return bool(re.match(pattern, commands.start_of(file).removeprefix(codecs.BOM_UTF8)))
