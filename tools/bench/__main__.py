"""Run every section of the benchmark, or those named."""

import argparse
import importlib
import pkgutil
import sys

import bench
from holdem399 import cpython
from holdem399.errors import UserError


def main() -> None:
    known = [found.name for found in pkgutil.iter_modules(bench.__path__) if found.name[0] != "_"]
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("sections", nargs="*", type=str.lower, help=", ".join(known))
    args = parser.parse_args()
    for name in args.sections:
        if name not in known:
            raise UserError(f"no section '{name}': choose from {', '.join(known)}")

    cpython.install()
    for name in args.sections or known:
        section = importlib.import_module(f"bench.{name}")
        print(f"{name}: {(section.__doc__ or '').partition(chr(10))[0]}", flush=True)
        section.main()


try:
    main()
except UserError as error:
    sys.exit(f"bench: {error}")
