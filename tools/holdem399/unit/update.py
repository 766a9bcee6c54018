"""Bring a board's files up to date. The save, the history and the owner's own files stay."""

import ast
import errno
import hashlib
from pathlib import PurePosixPath

from tqdm import tqdm

from holdem399.boards.modules import MODULES, SMALL_HEAP, Module
from holdem399.building.stock import OLDEST
from holdem399.errors import UserError
from holdem399.unit.remote import Remote

_CHUNK = 2048
_KEPT_AS = ".old"

# Prints each file's path and, for those asked about, its SHA-256.
_SURVEY = """
import hashlib, os
def survey(folder, wanted):
    for name, kind, *_ in os.ilistdir("/" + folder):
        path = folder + name
        if kind == 0x4000:
            survey(path + "/", wanted)
            continue
        digest = hashlib.sha256()
        if path in wanted:
            with open("/" + path, "rb") as file:
                while chunk := file.read(1024):
                    digest.update(chunk)
        print(repr((path, digest.digest().hex())))
"""


def check_micropython(remote: Remote, module: Module) -> list[str]:
    """Refuse a board that is not that module, or too old. Returns any warnings."""
    remote.exec("import sys")
    name, version, platform, machine = remote.eval(
        "(sys.implementation.name, tuple(sys.implementation.version)[:3], sys.platform,"
        " getattr(sys.implementation, '_machine', ''))"
    )
    if name != "micropython":
        raise UserError(f"the board has {name}: `holdem399 uf2` makes a file that replaces it")
    if version < OLDEST:
        raise UserError(
            f"the board has MicroPython {_dotted(version)}, and {_dotted(OLDEST)} is the oldest "
            "that will do: `holdem399 uf2` makes one file with a newer one and the game"
        )
    if platform in ("linux", "darwin"):  # the simulator, which is any module
        return []
    title, _, chip = machine.rpartition(" with ")
    has_radio = title.startswith("Raspberry Pi") and title.endswith(" W")
    if chip != module.chip or (has_radio and title != module.title):
        raise UserError(
            f"the board is a {machine or platform}, and the board file is for a {module.title}: "
            f'its "module" may be {" or ".join(MODULES)}, and a Pico 2 needs the ARM build'
        )
    return [SMALL_HEAP] * has_radio


def update(remote: Remote, files: dict[str, bytes]) -> list[str]:
    """Returns a line about each thing that was done."""
    present = _survey(remote, files)
    stale = [name for name in present if name.startswith("holdem/") and name not in files]
    differing = [name for name, data in files.items() if present.get(name) != _digest(data)]
    if not (stale or differing):
        return ["The board was up to date."]
    done = []
    for name in ("boot.py", "main.py"):
        if name in present and name in differing and "board.json" not in present:
            remote.exec(f"os.rename('/{name}', '/{name}{_KEPT_AS}')")
            del present[name]
            done.append(f"Another program's {name} is kept as {name}{_KEPT_AS}.")
    # Half an update would crash at every start, and the unit would blame the save for it.
    if "main.py" in present:
        remote.fs_rmfile("/main.py")
    _remove(remote, stale, [*present.keys() - stale])
    to_write = [name for name in differing if name != "main.py"] + ["main.py"]
    _write(remote, {name: files[name] for name in to_write})
    written = _survey(remote, files)
    if wrong := [name for name, data in files.items() if written.get(name) != _digest(data)]:
        raise UserError(f"{wrong[0]} reads back wrong from the board: run this again")
    return [*done, f"Wrote {len(to_write)} files and removed {len(stale)}. Any saved game is kept."]


def _survey(remote: Remote, files: dict[str, bytes]) -> dict[str, str]:
    lines = remote.exec(f"{_SURVEY}\nsurvey('', {list(files)!r})").decode().splitlines()
    return dict(map(ast.literal_eval, lines))


def _remove(remote: Remote, stale: list[str], kept: list[str]) -> None:
    for name in stale:
        remote.fs_rmfile(f"/{name}")
    # An empty folder would still be imported, in place of a module of the same name.
    for folder in sorted(_folders(stale) - _folders(kept), reverse=True):
        remote.exec(f"if not os.listdir({'/' + folder!r}): os.rmdir({'/' + folder!r})")


def _write(remote: Remote, files: dict[str, bytes]) -> None:
    size = sum(map(len, files.values()))
    try:
        for folder in sorted(_folders(list(files))):
            if not remote.fs_isdir(f"/{folder}"):
                remote.fs_mkdir(f"/{folder}")
        with tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=None) as progress:
            for name, data in files.items():
                remote.fs_writefile(f"/{name}", data, chunk_size=_CHUNK)
                progress.update(len(data))
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise UserError("the board's flash is full: delete some files, and retry") from None
        raise


def _folders(names: list[str]) -> set[str]:
    return {str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
