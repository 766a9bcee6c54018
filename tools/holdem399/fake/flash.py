"""The Pico's flash in a file, under MicroPython's own littlefs."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BLOCK_SIZE, BLOCK_COUNT, PAGE_SIZE = 4096, 192, 256
ERASE_US, PROGRAM_US = 45_000, 400  # a sector, and a page: typical for the Pico's W25Q16JV
_BLANK = b"\xff" * BLOCK_SIZE
_EIO = 5


class Flash:
    def __init__(self, image: str, stall: "Callable[[int], None]") -> None:
        self._stall = stall
        self._port: _Port | None = None
        # When a list, it gets (address, data) for each program and (address, None) for each erase.
        self.log: list[tuple[int, bytes | None]] | None = None
        with open(image, "ab") as file:
            for _ in range(file.seek(0, 2) // BLOCK_SIZE, BLOCK_COUNT):
                file.write(_BLANK)
        self._file = open(image, "r+b")  # noqa: SIM115 (it is open for good)

    def mount(self) -> None:
        """As the stock _boot.py does, which formats whatever it cannot mount."""
        import os

        import vfs

        if self._port:
            self._port.flash = None
        self._port = _Port(self)
        try:
            littlefs = vfs.VfsLfs2(self._port, progsize=PAGE_SIZE)
        except OSError:
            vfs.VfsLfs2.mkfs(self._port, progsize=PAGE_SIZE)
            littlefs = vfs.VfsLfs2(self._port, progsize=PAGE_SIZE)
        vfs.umount("/")
        vfs.mount(_Filesystem(littlefs), "/")
        os.chdir("/")

    def read(self, address: int, buffer: bytearray) -> None:
        self._file.seek(address)
        self._file.readinto(buffer)

    def change(self, address: int, data: "bytes | None") -> None:
        if self.log is not None:
            self.log.append((address, data and bytes(data)))
        self._file.seek(address)
        self._file.write(data or _BLANK)
        try:
            self._stall(len(data) // PAGE_SIZE * PROGRAM_US if data else ERASE_US)
        except MemoryError:
            # The collector is closing a file that was left open, and nothing may be allocated.
            # An exception through littlefs would leave the freed file on its list.
            pass


class _Filesystem:
    """littlefs counts a block twice while an open file shares it, and so may count more than there
    are. What is left is then a little under zero on a board, but terabytes on a 64-bit host."""

    def __init__(self, littlefs: "Any") -> None:
        self._littlefs = littlefs

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._littlefs, name)

    def statvfs(self, path: str) -> tuple[int, ...]:
        figures: tuple[int, ...] = self._littlefs.statvfs(path)
        return figures if figures[3] <= BLOCK_COUNT else figures[:3] + (0, 0) + figures[5:]


class _Port:
    """A block device. A reset cuts it off, so that files left open can write nothing more."""

    def __init__(self, flash: Flash) -> None:
        self.flash: Flash | None = flash

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> int:
        if not self.flash:
            return -_EIO
        self.flash.read(block * BLOCK_SIZE + offset, buffer)
        return 0

    def writeblocks(self, block: int, data: "bytes | None", offset: int = 0) -> int:
        if not self.flash:
            return -_EIO
        self.flash.change(block * BLOCK_SIZE + offset, data)
        return 0

    def ioctl(self, request: int, block: int) -> int:
        if request == 6:
            return self.writeblocks(block, None)
        return BLOCK_COUNT if request == 4 else BLOCK_SIZE if request == 5 else 0
