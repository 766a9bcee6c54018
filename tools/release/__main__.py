"""Write every board's UF2, the page and the wheel to one folder, with hashes and licences."""

import argparse
import hashlib
import io
import json
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from holdem399 import boards, cli, commands, paths
from holdem399.boards import modules
from holdem399.building import sources
from holdem399.building.image import Image
from holdem399.building.wiring import Wiring
from holdem399.errors import UserError
from holdem399.web import site
from release import licences

_HASHES = "SHA256SUMS"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m release", description=__doc__)
    parser.add_argument("--output", type=commands.user_path, metavar="FOLDER")
    folder = parser.parse_args().output or Path("dist", f"holdem399-{paths.version()}")
    if folder.exists() and any(folder.iterdir()):
        raise UserError(f"{folder} is not empty: move it away, or choose another OUTPUT=")
    files = {name: Image.build(wiring).uf2() for name, wiring in _uf2_files()}
    files |= {"holdem399-page.zip": _page(), "LICENSES.txt": licences.text().encode()} | _wheel()
    lines = [
        f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in sorted(files.items())
    ]
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in (files | {_HASHES: "".join(lines).encode()}).items():
        (folder / name).write_bytes(data)
    print(f"Wrote {len(files)} files and their {_HASHES} to {folder}.")
    return 0


def _uf2_files() -> Iterator[tuple[str, Wiring]]:
    """A module that no board has gets one with no wiring, which `flash --board` can add."""
    wirings = {name: Wiring.of_board(boards.load(name)) for name in boards.names()}
    bare = json.loads(sources.hardware(boards.load("pico-bare")))
    for module in modules.MODULES.keys() - {each.module_name for each in wirings.values()}:
        board_file = json.dumps(bare | {"module": module}).encode()
        wirings[f"{module}-bare"] = Wiring({"board.json": board_file})
    for name, wiring in sorted(wirings.items()):
        yield f"holdem399-{name}{'' if wiring.module.booted else '-never-booted'}.uf2", wiring


def _page() -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in site.files(boards.load(boards.DEFAULT)).items():
            archive.writestr(name, data)
    return content.getvalue()


def _wheel() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder]
        if subprocess.run([*pip, paths.ROOT]).returncode:
            raise UserError("pip could not build the wheel: its reason is above")
        return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


sys.exit(cli.reporting_errors(main))
