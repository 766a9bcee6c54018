"""What this computer holds for a unit from the start of its update until the end.

It is filed under the unit's own serial number, so a second run finds that unit's and no other's.
"""

import io
import os
import zipfile
from pathlib import Path

from holdem399 import paths


class Unfinished:
    def __init__(self, unit_id: str) -> None:
        self.uf2 = _folder() / f"{unit_id}.uf2"
        self._zip = _folder() / f"{unit_id}.zip"

    def hold_uf2(self, content: bytes) -> None:
        _write(self.uf2, content)

    def hold_files(self, files: dict[str, bytes]) -> None:
        _write(self._zip, zipped(files))

    def files(self) -> dict[str, bytes]:
        """The owner's, which wait to go back."""
        if not self._zip.exists():
            return {}
        with zipfile.ZipFile(self._zip) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def close(self) -> None:
        self._zip.unlink(missing_ok=True)
        self.uf2.unlink(missing_ok=True)


def uf2_files() -> list[Path]:
    """Of every unit whose update was cut short."""
    return sorted(_folder().glob("*.uf2"))


def zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in sorted(files.items()):
            archive.writestr(path, data)
    return content.getvalue()


def _folder() -> Path:
    return paths.own_flash().with_name("unfinished-updates")


def _write(file: Path, content: bytes) -> None:
    """Whole and on the disk, before the unit's copy may go."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(".partial")
    with draft.open("wb") as opened:
        opened.write(content)
        opened.flush()
        os.fsync(opened.fileno())
    draft.replace(file)
