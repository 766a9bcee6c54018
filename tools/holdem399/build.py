"""Compile the firmware into the files that go on one board's flash."""

import importlib.metadata
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from holdem399 import board_file, paths
from holdem399.boards import Board
from holdem399.errors import UserError

SSD1306 = "lib/ssd1306.mpy"


def build(board: Board, out_dir: Path, arch: str = "armv6m") -> dict[str, Path]:
    """Write the files under `out_dir`, and map each flash path ("holdem/app.mpy") to its file.

    A package.json for `mpremote mip install` goes beside them, and is not in the map.
    """
    # holdem/ is in the root, not in lib/: every import walks its whole path several times.
    sources = {
        source.relative_to(paths.FIRMWARE).with_suffix(".mpy").as_posix(): source
        for source in sorted((paths.FIRMWARE / "holdem").rglob("*.py"))
    }
    if (board.data["display"] or {}).get("controller") == "ssd1306":
        driver = importlib.metadata.distribution("micropython-ssd1306-driver")
        sources[SSD1306] = Path(str(driver.locate_file("ssd1306.py")))
    # main.py comes last, so that a first copy that is cut short does not start half a game.
    files = {name: out_dir / name for name in [*sources, "board.json", "boot.py", "main.py"]}

    for name, source in sources.items():
        _compile(source, name, files[name], arch)
    hardware = {field: board.data[field] for field in board_file.HARDWARE}
    files["board.json"].write_text(json.dumps(hardware))
    for name in ("boot.py", "main.py"):  # MicroPython runs these two from source only
        shutil.copyfile(paths.FIRMWARE / name, files[name])
    _write_package(out_dir / "package.json", list(files))
    return files


def contents(board: Board) -> dict[str, bytes]:
    """The same files, in memory."""
    with tempfile.TemporaryDirectory() as folder:
        return {name: file.read_bytes() for name, file in build(board, Path(folder)).items()}


def _compile(source: Path, name: str, target: Path, arch: str) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    in_tracebacks = name.removesuffix(".mpy") + ".py"
    arguments = [f"-march={arch}", "-s", in_tracebacks, "-o", str(target), str(source)]
    process = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
    _, complaint = process.communicate()
    if process.returncode:
        raise UserError(f"{in_tracebacks} does not compile: {' '.join(complaint.split())}")


def _write_package(file: Path, names: list[str]) -> None:
    # mip installs into /lib, and boot.py and main.py have to be one step above that.
    package = {
        "urls": [[f"../{name}", name] for name in names if name != SSD1306],
        "deps": [["ssd1306", "latest"]] if SSD1306 in names else [],
        "version": importlib.metadata.version("holdem399"),
    }
    file.write_text(json.dumps(package, indent=2) + "\n")
