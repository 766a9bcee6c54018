"""Find MicroPython's unix port, fetching it once if this machine has none that is fit."""

import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path

from holdem399 import paths
from holdem399.errors import UserError

VERSION = "1.29.0"

# Before 1.27 the unix port had no raw REPL, which mpremote needs.
_CHECK = """
import sys
assert sys.implementation.name == "micropython", "it is not MicroPython"
assert sys.implementation.version >= (1, 27), "it is older than 1.27"
import framebuf, select, termios
from binascii import crc32
from hashlib import sha256
from os import urandom
from vfs import VfsLfs2, VfsRom
print("fit")
"""


def need_unix() -> None:
    if sys.platform == "win32":
        raise UserError(
            "the simulator needs MicroPython's unix port, which Windows cannot run: "
            "play with `holdem399 web`, or use this command under WSL"
        )


def micropython() -> Path:
    """$MICROPYTHON, or else a fit one on the PATH, or else our own copy."""
    need_unix()
    if chosen := os.environ.get("MICROPYTHON", "").strip():
        program = paths.typed(shutil.which(chosen) or chosen).absolute()
        if fault := _fault(program):
            raise UserError(f"MICROPYTHON={chosen} cannot be used: {fault}")
        return program
    if (found := shutil.which("micropython")) and not _fault(Path(found)):
        return Path(found).absolute()
    prefix = paths.cache() / f"micropython-{VERSION}"
    if _fault(_program(prefix)):
        _fetch(prefix)
    return _program(prefix)


@functools.cache
def has_viper(program: Path) -> bool:
    """MicroPython makes no machine code for some CPUs, 64-bit ARM among them."""
    return _ask(program, "@micropython.viper\ndef f(): pass").returncode == 0


def _program(prefix: Path) -> Path:
    return prefix / "bin" / "micropython"


def _ask(program: Path, code: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [program, "-c", code],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        timeout=20,
    )


def _fault(program: Path) -> str | None:
    try:
        said = _ask(program, _CHECK).stdout.strip().rpartition("\n")[2]
    except OSError as error:
        return error.strerror or str(error)
    except subprocess.TimeoutExpired:
        return "it does not answer"
    if said == "fit":
        return None
    return said.removeprefix("AssertionError: ") or "it is not MicroPython"


def _fetch(prefix: Path) -> None:
    """Install beside `prefix` and rename, one process at a time: it is whole or it is absent."""
    import filelock

    prefix.parent.mkdir(parents=True, exist_ok=True)
    print(f"Fetching MicroPython {VERSION} into {prefix.parent} (once)...", file=sys.stderr)
    with filelock.FileLock(f"{prefix}.lock"):
        if not _fault(_program(prefix)):
            return
        work = Path(f"{prefix}.partial")
        shutil.rmtree(work, ignore_errors=True)
        try:
            fault = _download(work / "prefix", work / "downloads")
            if fault := fault or _fault(_program(work / "prefix")):
                raise UserError(
                    f"could not fetch MicroPython ({fault}): check the network, "
                    "set MICROPYTHON to a unix port of your own, or use `holdem399 web`"
                )
            shutil.rmtree(prefix, ignore_errors=True)
            (work / "prefix").rename(prefix)
        finally:
            shutil.rmtree(work, ignore_errors=True)


def _download(prefix: Path, downloads: Path) -> str | None:
    import asyncio

    import rattler

    async def install() -> None:
        packages = await rattler.solve(
            ["conda-forge"],
            [f"micropython=={VERSION}"],
            gateway=rattler.Gateway(cache_dir=downloads, show_progress=True),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(packages, prefix, cache_dir=downloads, show_progress=True)

    try:
        asyncio.run(install())
    except Exception as error:  # rattler's errors have no base class of their own
        return str(error).strip().partition("\n")[0] or type(error).__name__
    return None


if __name__ == "__main__":
    from holdem399.cli import reporting_errors

    sys.exit(reporting_errors(lambda: 0 if micropython() else 1))
