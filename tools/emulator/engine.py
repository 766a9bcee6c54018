"""The Node.js process that holds the emulated chip, and its installation."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from filelock import FileLock

from holdem399.errors import UserError

NODE = Path(__file__).with_name("node")


class EmulatorError(Exception):
    pass


class Engine:
    def __init__(self) -> None:
        _install()
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            ["node", NODE / "main.js"], stdin=pipe, stdout=pipe, text=True
        )

    def call(self, name: str, *values: object) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        print(json.dumps([name, *values]), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        if not line:
            raise EmulatorError("the emulator stopped: its reason is on standard error")
        return dict(json.loads(line))

    def close(self) -> None:
        with self._process:
            self._process.kill()


def _install() -> None:
    if not (shutil.which("node") and (npm := shutil.which("npm"))):
        raise UserError("the emulator needs Node.js 18 or later: sudo apt install nodejs npm")
    installed = NODE / "node_modules" / ".package-lock.json"
    wanted = NODE / "package-lock.json"
    with FileLock(NODE / "install.lock"):  # tests start emulators side by side
        if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=NODE, check=True)
