"""Version 1.0 as it was flashed: that commit's own build, on a stock MicroPython."""

import functools
import io
import os
import pickle
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from filelock import FileLock

from holdem399 import paths
from holdem399.building import flash_image, micropython, uf2

COMMIT = "032985a"
FILESYSTEM = 640 << 10
BUILD = """
import pickle, sys
from holdem399 import boards, build
pickle.dump(build.contents(boards.load(sys.argv[1])), sys.stdout.buffer)
"""


@functools.cache
def stock_program():
    """The UF2 that STOCK_UF2 names. No registry has one, so else the Pico's own board is built."""
    if file := os.environ.get("STOCK_UF2"):
        return uf2.decode(Path(file).read_bytes())
    manifest = micropython.source_tree() / "stock-manifest.py"
    with FileLock(manifest.with_suffix(".lock")):
        if not manifest.exists():
            manifest.write_text('freeze("$(PORT_DIR)/modules")\n')
        # The patched linker script includes this file. These three are in RAM in a stock build.
        in_ram = micropython.build_folder("stock") / "in_ram.ld"
        in_ram.parent.mkdir(parents=True, exist_ok=True)
        in_ram.write_text("".join(f"*/py/{name}.c.o*(.text*)\n" for name in ("gc", "vm", "parse")))
        return micropython.make("stock", [f"-DMICROPY_FROZEN_MANIFEST={manifest}"])


@functools.cache
def files(board):
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=paths.ROOT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder)
        command = [sys.executable, "-c", BUILD, board]
        return pickle.loads(subprocess.check_output(command, cwd=Path(folder, "tools")))


def write_uf2(file, contents):
    filesystem = flash_image.pack(contents, flash_image.SIZE_1_0)
    file.write_bytes(uf2.encode({0: stock_program(), FILESYSTEM: filesystem}, "RP2040"))
    return file
