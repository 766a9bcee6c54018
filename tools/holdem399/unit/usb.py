"""How a unit shows on this computer: as a serial port while it runs, or else as its boot drive."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import psutil

from holdem399.errors import UserError
from holdem399.unit import connection, remote
from holdem399.unit.connection import Connection

PATIENCE_S = 30
Found = TypeVar("Found")


@dataclass
class Usb:
    port: str | None = None  # either is looked for, unless the user has named it
    drive: Path | None = None

    def is_running(self) -> bool:
        if self.port:  # one that is not there is left for `connected` to name
            return os.path.exists(self.port) or not self.boot_drives()
        return bool(remote.plugged_in())

    def connected(self) -> AbstractContextManager[Connection]:
        if port := self.port or remote.plugged_in():
            return connection.connected(port)
        raise UserError("no board found")

    @contextmanager
    def reconnected(self) -> Iterator[Connection]:
        """Once it has started again. A new port may be refused for a moment."""

        def attempt() -> Connection | None:
            with suppress(UserError):
                return stack.enter_context(self.connected())
            return None

        with ExitStack() as stack:
            if not (unit := _wait_for(attempt)):
                raise UserError(
                    "the unit has not come back on USB: press RESET, and run this again"
                )
            yield unit

    def boot_drives(self) -> list[Path]:
        mounted = [Path(each.mountpoint) for each in psutil.disk_partitions()]
        return [drive for drive in ([self.drive] if self.drive else mounted) if _is_one(drive)]

    def wait_for_drive(self, others: list[Path]) -> Path | None:
        """`others` were there before, and so are not this unit's."""
        return _wait_for(lambda: next((d for d in self.boot_drives() if d not in others), None))

    def copy(self, content: bytes, drive: Path) -> None:
        file = (drive / "holdem399.uf2").open("wb")
        # The drive vanishes with the last block, which may be an error here. The unit's flash is
        # checked afterwards in any case.
        with suppress(OSError), file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())


def _is_one(drive: Path) -> bool:
    try:
        about = (drive / "INFO_UF2.TXT").read_text()
    except (OSError, ValueError):
        return False
    return "RPI-RP2" in about or "RP2350" in about


def _wait_for(look: Callable[[], Found | None]) -> Found | None:
    deadline = time.monotonic() + PATIENCE_S
    while not (found := look()) and time.monotonic() < deadline:
        time.sleep(0.25)
    return found
