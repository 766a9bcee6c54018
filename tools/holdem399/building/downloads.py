"""Pinned files from the internet, fetched once into the user's cache."""

import hashlib
import http.client
import os
import urllib.request
from pathlib import Path

from tqdm import tqdm

from holdem399 import paths
from holdem399.errors import UserError

_LARGEST = 8 << 20


def fetch(url: str, sha256: str, advice: str) -> Path:
    """`advice` says what to do if it cannot be had."""
    file = paths.cache() / url.rpartition("/")[2]
    if file.exists() and hashlib.sha256(file.read_bytes()).hexdigest() == sha256:
        return file
    content = b""
    try:
        with (
            urllib.request.urlopen(url, timeout=30) as reply,
            tqdm(desc=file.name, total=reply.length, unit="B", unit_scale=True) as progress,
        ):
            while len(content) <= _LARGEST and (piece := reply.read(16384)):
                content += piece
                progress.update(len(piece))
    except (OSError, http.client.HTTPException) as error:
        raise UserError(f"cannot download {url} ({error}): {advice}") from None
    if hashlib.sha256(content).hexdigest() != sha256:
        raise UserError(f"the download from {url} has the wrong SHA-256, and was not kept")
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(f"{file}.{os.getpid()}")  # another process may be reading the same download
    draft.write_bytes(content)
    return draft.replace(file)
