"""Taking the firmware of any git revision out as a package, so that its computers can play.

A player is named LEVEL@REVISION, such as hard@HEAD~3.
"""

import functools
import io
import re
import subprocess
import tarfile
import tempfile
import threading
from pathlib import Path

from holdem399 import paths
from holdem399.errors import UserError

RELEASE = "032985a"
_ITS_OWN_NAME = re.compile(rb"(?<=from )holdem\b|(?<=import )holdem\b|\bholdem(?=\.__file__)")
_one_at_a_time = threading.Lock()


def unpack(revision: str) -> Path:
    """The package's folder, which lasts until the arena ends."""
    with _one_at_a_time:
        return next(Path(_unpacked(commit_of(revision)).name).iterdir())


@functools.cache
def commit_of(revision: str) -> str:
    found = _git("rev-parse", "--verify", "--short", "--end-of-options", f"{revision}^{{commit}}")
    if found.returncode:
        raise UserError(f"this clone has no revision '{revision}'")
    commit = found.stdout.decode().strip()
    if _git("cat-file", "-e", f"{commit}:firmware/holdem/players/computers.py").returncode:
        raise UserError(f"revision '{revision}' has no computer players")
    return commit


@functools.cache
def _unpacked(commit: str) -> tempfile.TemporaryDirectory[str]:
    folder, package = tempfile.TemporaryDirectory(), f"holdem_{commit}"
    archive = _git("archive", f"{commit}:firmware/holdem").stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in files:
            if source := files.extractfile(member):
                target, data = Path(folder.name, package, member.name), source.read()
                if target.suffix == ".py":
                    data = _ITS_OWN_NAME.sub(package.encode(), data)
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(data)
    return folder


def _git(*words: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["git", "-C", str(paths.ROOT), *words], capture_output=True)
