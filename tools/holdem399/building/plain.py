"""The game as plain compiled modules, for a stock MicroPython that has heap enough for them."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from holdem399 import paths
from holdem399.boards import Board
from holdem399.building import sources
from holdem399.errors import UserError


def build(board: Board, out_dir: Path) -> dict[str, Path]:
    """Write the files under `out_dir`, and map each flash path ("holdem/app.mpy") to its file.

    A package.json for `mpremote mip install` goes beside them, and is not in the map.
    """
    files = {}
    for name, data in contents(board).items():
        files[name] = out_dir / name
        files[name].parent.mkdir(parents=True, exist_ok=True)
        files[name].write_bytes(data)
    _write_package(out_dir / "package.json", list(files), board)
    return files


def contents(board: Board) -> dict[str, bytes]:
    """main.py is last, so that a copy that is cut short starts no half a game."""
    files = sources.of_board(board)
    del files[sources.SSD1306]  # mip takes micropython-lib's
    start_files = {name: files.pop(name) for name in sources.START_FILES}
    modules = [name for name in files if name.endswith(".py")]
    for name in modules:
        files[name.removesuffix(".py") + ".mpy"] = compiled(name, files.pop(name))
    return files | start_files


def compiled(name: str, source: bytes) -> bytes:
    """Its .mpy file. Both chips run ARMv6-M code."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "module.py")
        file.write_bytes(source)
        process = mpy_cross.run("-march=armv6m", "-s", name, file, stderr=subprocess.PIPE)
        complaint = process.communicate()[1].decode()
        if process.returncode:
            where = re.search(r", line \d+", complaint)
            reason = complaint.strip().rpartition("\n")[2]
            raise UserError(f"{name} does not compile: {reason}{where[0] if where else ''}")
        return file.with_suffix(".mpy").read_bytes()


def _write_package(file: Path, names: list[str], board: Board) -> None:
    has_ssd1306 = (board.data["display"] or {}).get("controller") == "ssd1306"
    # mip installs into /lib, and boot.py and main.py have to be one step above that.
    package = {
        "urls": [[f"../{name}", name] for name in names],
        "deps": [["ssd1306", "latest"]] if has_ssd1306 else [],
        "version": paths.version(),
    }
    file.write_text(json.dumps(package, indent=2) + "\n")
