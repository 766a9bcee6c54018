"""Build MicroPython for one module, with the game frozen in, from the board folder in port/.

The work is kept in the user's cache, so a later build compiles only what has changed.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import mpy_cross
from filelock import FileLock
from tqdm import tqdm

from holdem399 import paths
from holdem399.building import debian, sources, toolchain
from holdem399.errors import UserError

VERSION = "1.25.0"
_BOARD = "HOLDEM399"
_PARTS = {"": debian.MICROPYTHON, "lib/pico-sdk": debian.PICO_SDK, "lib/tinyusb": debian.TINYUSB}


def program(module: str) -> bytes:
    """What goes at the start of that module's flash."""
    toolchain.check()
    with _lock():
        _prepared_tree()
        _stage_the_game(build_folder(module))
        return make(module, _settings(module))


def make(name: str, settings: list[str]) -> bytes:
    """MicroPython's own build, with those settings for CMake, in a folder of that name."""
    folder = build_folder(name)
    if not (folder / "Makefile").exists():
        print(f"The first build for the {name} takes a few minutes.", file=sys.stderr)
        folder.mkdir(exist_ok=True)
        # The SDK would download picotool, whose work uf2.py does.
        source, usual = _tree() / "ports/rp2", ["-GUnix Makefiles", "-DPICO_NO_PICOTOOL=1"]
        _run(["cmake", "-S", source, "-B", folder, *usual, *settings], folder, name)
    _run(["make", "-C", folder, f"-j{os.cpu_count()}"], folder, name)
    return (folder / "firmware.bin").read_bytes()


def source_tree() -> Path:
    with _lock():
        return _prepared_tree()


def build_folder(module: str) -> Path:
    """It has firmware.elf, for a profiler or a debugger."""
    return _tree() / f"build-{module}"


def _settings(module: str) -> list[str]:
    return [
        f"-DMICROPY_BOARD={_BOARD}",
        f"-DMICROPY_BOARD_DIR={_tree() / 'ports/rp2/boards' / _BOARD}",
        f"-DMICROPY_BOARD_VARIANT={module.upper().replace('-', '_')}",
        f"-DMICROPY_MANIFEST_GAME_DIR={build_folder(module) / 'game'}",
    ]


def _lock() -> FileLock:
    paths.cache().mkdir(parents=True, exist_ok=True)
    return FileLock(paths.cache() / "build.lock")


def _tree() -> Path:
    """Named after port/, so that a change there starts from clean sources."""
    digest = hashlib.sha256()
    for name, content in _port_files().items():
        digest.update(name.encode() + content)
    return paths.cache() / f"rp2-{VERSION}-{digest.hexdigest()[:12]}"


def _port_files() -> dict[str, bytes]:
    files = [paths.PORT / "micropython.patch", *sorted((paths.PORT / _BOARD).glob("*.*"))]
    return {file.name: file.read_bytes().replace(b"\r\n", b"\n") for file in files}


def _prepared_tree() -> Path:
    """Made beside its place and renamed, so that it is whole or absent."""
    tree = _tree()
    if tree.exists():
        return tree
    draft = paths.cache() / "rp2-draft"
    shutil.rmtree(draft, ignore_errors=True)
    for place, archive in _PARTS.items():
        _unpack(debian.fetch(archive), draft / place)
    (draft / "lib/micropython-lib/README.md").touch()  # the build looks for it; we require nothing
    files = _port_files()
    patch = files.pop("micropython.patch")
    subprocess.run(["patch", "--quiet", "--strip=1"], input=patch, cwd=draft, check=True)
    (draft / "ports/rp2/boards" / _BOARD).mkdir()
    for name, content in files.items():
        (draft / "ports/rp2/boards" / _BOARD / name).write_bytes(content)
    return draft.rename(tree)


def _unpack(archive: Path, folder: Path) -> None:
    """Without the one folder that holds it all."""
    with tarfile.open(archive) as packed:
        for member in packed:
            member.name = member.name.partition("/")[2]
            if member.name:
                packed.extract(member, folder)


def _stage_the_game(folder: Path) -> None:
    """MicroPython's build goes by dates, so only a file that differs is written."""
    staged, code = folder / "game", sources.code()
    for file in staged.rglob("*.py"):
        if code.get(file.relative_to(staged).as_posix()) != file.read_bytes():
            file.unlink()
            (folder / "frozen_content.c").unlink(missing_ok=True)  # it would not notice a deletion
    for name, source in code.items():
        if not (staged / name).exists():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(source)


def _run(command: list[str | Path], folder: Path, name: str) -> None:
    environment = os.environ | {
        "MICROPY_MPYCROSS": mpy_cross.mpy_cross,
        "MICROPY_GIT_TAG": f"v{VERSION}",  # or it would ask whatever repository the cache is in
        "MICROPY_GIT_HASH": "holdem399",
        "MAKEFLAGS": "",  # those of `make uf2` are not meant for it
    }
    log, lines = folder / "build.log", []
    shape = "{desc} {percentage:3.0f}% {bar} {elapsed}"
    with (
        subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as build,
        tqdm(desc=name, total=100, bar_format=shape, delay=2, mininterval=1) as bar,
    ):
        for line in build.stdout or ():
            lines.append(line)
            if found := re.match(r"\[ *(\d+)%]", line):
                bar.update(max(0, int(found[1]) - bar.n))
    log.write_text("".join(lines))
    if build.returncode:
        raise UserError(f"the build failed ({_cause(lines)}): all that it said is in {log}")


def _cause(lines: list[str]) -> str:
    """A module of the game that does not compile, or else the first error."""
    said = "".join(lines)
    if found := re.search(r"error compiling (\S+):.*?(, line \d+).*?\n(\w*Error.*?)\n", said, re.S):
        return f"{found[1]}{found[2]}: {found[3]}"
    return next((line for line in lines if "error" in line.lower()), said[-200:]).strip()
