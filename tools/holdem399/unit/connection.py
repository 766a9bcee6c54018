"""What an update asks of a unit at its raw REPL."""

import ast
import binascii
import posixpath
from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm

from holdem399.building import uf2
from holdem399.building.image import Image
from holdem399.errors import UserError
from holdem399.unit import owners_files, remote
from holdem399.unit.remote import Remote

_CHUNK = 2048
_RESTORED = "restored.tmp"  # there from the last file's arrival until the computer has noted that

_HELPERS = """
import binascii, machine, os, uctypes
def walk(folder, skip):
    for name, kind, *_ in os.ilistdir(folder):
        path = folder.rstrip("/") + "/" + name
        if kind != 0x4000:
            print(repr(path))
        elif path not in skip:
            walk(path, skip)
def crc_of_file(path):
    crc = 0
    with open(path, "rb") as file:
        while chunk := file.read(1024):
            crc = binascii.crc32(chunk, crc)
    return crc
"""
_FORMAT = """
import rp2, vfs
vfs.umount("/")
vfs.VfsLfs2.mkfs(rp2.Flash(), progsize=256)
vfs.mount(vfs.VfsLfs2(rp2.Flash(), progsize=256), "/")
os.chdir("/")
"""


class Connection:
    def __init__(self, board: Remote) -> None:
        self._board = board
        board.exec("import sys")
        name, platform, self.machine = board.eval(
            "(sys.implementation.name, sys.platform, getattr(sys.implementation, '_machine', ''))"
        )
        if name != "micropython":
            raise UserError(f"the board has {name}: `holdem399 uf2` makes a file that replaces it")
        if platform in ("linux", "darwin"):
            raise UserError("that is the simulator, which always runs the source as it is now")
        if platform != "rp2":
            raise UserError(f"the board is a {self.machine or platform}, and no RP2040 or RP2350")
        board.exec(_HELPERS)
        self.id: str = board.eval("binascii.hexlify(machine.unique_id()).decode()")

    @property
    def is_frozen(self) -> bool:
        """Whether it has our MicroPython, whose filesystem no UF2 touches."""
        return bool(self.machine.startswith("Hold'em 399"))

    def wiring_files(self) -> dict[str, bytes]:
        """Nothing, if it does not have the game."""
        if self.is_frozen and self._board.fs_exists("/rom/board.json"):
            paths = self._paths("/rom", skip="/rom/holdem")
            return {path.removeprefix("rom/"): self._read(path) for path in paths}
        return {"board.json": self._read("board.json")} if self._has_loose_game() else {}

    def has(self, image: Image) -> bool:
        return self.is_frozen and all(
            binascii.crc32(data)
            == self._board.eval(
                f"binascii.crc32(uctypes.bytearray_at({uf2.FLASH_START + place}, {len(data)}))"
            )
            for place, data in image.regions().items()
        )

    def owners_files(self) -> dict[str, bytes]:
        paths, has_game = self._paths("/", skip="/rom" * self.is_frozen), self._has_loose_game()
        if has_game:  # its code takes long to read
            paths = [path for path in paths if not owners_files.is_the_games(path)]
        files = {path: self._read(path) for path in _counted(paths, "Reading")}
        if self.is_frozen:
            return files
        return owners_files.chosen(files) if has_game else owners_files.of_another_program(files)

    def restore(self, files: dict[str, bytes]) -> None:
        """In place of all that the filesystem holds."""
        self._board.exec(_FORMAT)
        folders = set()
        for path in files:
            while path := posixpath.dirname(path):
                folders.add(path)
        for folder in sorted(folders):
            self._board.fs_mkdir(f"/{folder}")
        for path in _counted(list(files), "Restoring"):
            self._board.fs_writefile(f"/{path}", files[path], chunk_size=_CHUNK)
            self._check(path, files[path])
        self._board.fs_writefile(f"/{_RESTORED}", b"")

    def is_restored(self) -> bool:
        return bool(self._board.fs_exists(f"/{_RESTORED}"))

    def forget_restore(self) -> None:
        self._board.fs_rmfile(f"/{_RESTORED}")

    def enter_boot_drive(self) -> None:
        """That ends the connection."""
        self._board.exec_raw_no_follow("import time; time.sleep_ms(100); machine.bootloader()")
        self._board.serial.close()

    def _has_loose_game(self) -> bool:
        """As version 1.0 and mip leave it, among the owner's files."""
        return bool(self._board.fs_exists("/board.json") and self._board.fs_isdir("/holdem"))

    def _paths(self, folder: str, skip: str) -> list[str]:
        lines = self._board.exec(f"walk({folder!r}, [{skip!r}])").decode().splitlines()
        return [ast.literal_eval(line)[1:] for line in lines]

    def _read(self, path: str) -> bytes:
        data = bytes(self._board.fs_readfile(f"/{path}", chunk_size=_CHUNK))
        self._check(path, data)
        return data

    def _check(self, path: str, data: bytes) -> None:
        if self._board.eval(f"crc_of_file({'/' + path!r})") != binascii.crc32(data):
            raise UserError(f"{path} was changed on its way through the cable: run this again")


@contextmanager
def connected(port: str) -> Iterator[Connection]:
    with remote.connected(port) as board:
        yield Connection(board)


def _counted(paths: list[str], doing: str) -> "tqdm[str]":
    return tqdm(paths, desc=doing, unit=" files", leave=False, disable=None)
