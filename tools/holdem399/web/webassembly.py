"""MicroPython's WebAssembly build, which npm fetches once. npm/ pins its version and its hash."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from holdem399 import paths
from holdem399.errors import UserError

PINS = Path(__file__).with_name("npm")
_PACKAGE = "node_modules/@micropython/micropython-webassembly-pyscript"
# By its name on the page. Many hosts do not know .mjs for JavaScript.
FILES = {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"}
_HOW_TO_GET_NPM = {"darwin": "brew install node", "win32": "winget install OpenJS.NodeJS.LTS"}


def files() -> dict[str, bytes]:
    pinned = hashlib.sha256((PINS / "package-lock.json").read_bytes()).hexdigest()[:16]
    folder = paths.cache() / f"micropython-webassembly-{pinned}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not all((folder / packed).exists() for packed in FILES.values()):
            _fetch(folder)
    return {name: (folder / packed).read_bytes() for name, packed in FILES.items()}


def _fetch(folder: Path) -> None:
    """Install beside `folder` and rename, so that it is whole or absent."""
    npm = shutil.which("npm")
    if not npm:
        command = _HOW_TO_GET_NPM.get(sys.platform, "sudo apt install npm")
        raise UserError(f"the page's MicroPython is fetched by npm, which is missing: {command}")
    print(f"Fetching MicroPython for the page into {folder.parent} (once)...", file=sys.stderr)
    with tempfile.TemporaryDirectory(dir=folder.parent) as work:
        shutil.copytree(PINS, work, dirs_exist_ok=True)
        done = subprocess.run(
            [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"],
            cwd=work,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
        )
        if done.returncode:
            raise UserError(
                f"npm could not fetch the page's MicroPython ({_cause(done.stderr)}): "
                "check the network, and `npm config get registry`"
            )
        shutil.rmtree(folder, ignore_errors=True)
        Path(work, _PACKAGE).rename(folder)


def _cause(complaint: str) -> str:
    """npm's first line of error gives its code, such as EINTEGRITY or ENOTFOUND."""
    lines = [line for line in complaint.splitlines() if not line.lower().startswith("npm warn")]
    return lines[0].strip() if lines else "it gave no reason"
