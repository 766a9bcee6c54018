"""The pinned sources that MicroPython is built from, as Debian publishes them."""

import hashlib
import http.client
import shutil
import subprocess
import sys
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from holdem399 import paths
from holdem399.errors import UserError

SNAPSHOT = "https://snapshot.debian.org/file/"  # it keeps every file for good, by its SHA-1
_APT_HELPER = "/usr/lib/apt/apt-helper"
_LARGEST = 16 << 20


@dataclass(frozen=True)
class Archive:
    package: str
    name: str
    sha1: str
    sha256: str


MICROPYTHON = Archive(
    "micropython",
    "micropython_1.25.0+ds.orig.tar.xz",
    "bd37cbe7cf223e8ffce06183a119dcce2c537a95",
    "7b25be99a502f070b2de81dafc08da7051d992325d6e67daa9045a918fffdbea",
)
PICO_SDK = Archive(
    "pico-sdk",
    "pico-sdk_2.1.1.orig.tar.gz",
    "18c1306cf9b1cd3167eab6ddd63daf0695febf1d",
    "179c5531e75ac7f82d0679e70b6e8881f871738dc0ef17baf3b4ff4679291c41",
)
TINYUSB = Archive(
    "tinyusb",
    "tinyusb_0.18.0+dfsg.orig.tar.xz",
    "05ad92e53a8518e636241630c20338a4db539dae",
    "ab8cf93573e975958cfa2c5d1d93a13f49ab66b005efa0a44b3368f3e25dd36d",
)


def fetch(archive: Archive) -> Path:
    """Once, into the user's cache: from apt's mirror, or else from the snapshot archive."""
    file = paths.cache() / archive.name
    if _is_whole(file, archive):
        return file
    print(f"Fetching {archive.name}...", file=sys.stderr)
    file.parent.mkdir(parents=True, exist_ok=True)
    for mirror in mirrors():
        # apt does the fetching, as it knows the machine's proxy and its kinds of address.
        address = f"{mirror}pool/main/{archive.package[0]}/{archive.package}/{archive.name}"
        subprocess.run([_APT_HELPER, "download-file", address, file], capture_output=True)
        if _is_whole(file, archive):
            return file
    try:
        with urllib.request.urlopen(SNAPSHOT + archive.sha1, timeout=60) as reply:
            file.write_bytes(reply.read(_LARGEST))
    except (OSError, http.client.HTTPException) as error:
        advice = f"check the network, or put Debian's copy in {file.parent}"
        raise UserError(f"cannot fetch {archive.name} ({error}): {advice}") from None
    if not _is_whole(file, archive):
        file.unlink()
        raise UserError(f"the download of {archive.name} has the wrong SHA-256, and was not kept")
    return file


def mirrors() -> list[str]:
    """Those of Debian's main archive that this machine's apt uses. Elsewhere there are none."""
    if not shutil.which("apt-get"):
        return []
    command = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    return list(dict.fromkeys(subprocess.check_output(command, text=True).split()))


def _is_whole(file: Path, archive: Archive) -> bool:
    return file.exists() and hashlib.sha256(file.read_bytes()).hexdigest() == archive.sha256
