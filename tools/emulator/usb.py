"""The emulated USB serial port: as a pty for mpremote, and as a REPL in emulated time."""

import os
import select
import tty
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event

from emulator.engine import EmulatorError
from emulator.pico import Pico
from holdem399.building import uf2
from holdem399.errors import UserError

_STEP_MS = 5


@contextmanager
def serial_port(pico: Pico, drive: Path | None = None) -> Iterator[str]:
    """Yield a pty's path. Until the block ends the Pico runs by itself, and is not to be called.

    The folder `drive` stands in for its boot drive.
    """
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    os.set_blocking(ours, False)
    finished = Event()

    def carry() -> None:
        unread = b""
        while not finished.is_set():
            # The wait keeps an idle Pico from outrunning the host and switching itself off.
            if select.select([ours], [], [], _STEP_MS / 1000)[0]:
                pico.send(os.read(ours, 4096))
            pico.run(_STEP_MS)
            if drive and pico.is_at_boot_drive():
                _serve_drive(pico, drive)
            unread += pico.receive()
            if unread and select.select([], [ours], [], 0)[1]:
                unread = unread[os.write(ours, unread) :]

    with ThreadPoolExecutor(1) as pool:
        carrying = pool.submit(carry)
        try:
            yield os.ttyname(theirs)
        finally:
            finished.set()
            carrying.result()
            os.close(ours)
            os.close(theirs)


def _serve_drive(pico: Pico, drive: Path) -> None:
    (drive / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2\n")
    for file in drive.glob("*.uf2"):
        try:
            uf2.decode(file.read_bytes())
        except UserError:
            return  # the rest is still to come
        pico.take_uf2(file)
        file.unlink()
        (drive / "INFO_UF2.TXT").unlink()


def execute(pico: Pico, code: str, limit_ms: float = 10_000) -> str:
    """Interrupt the Pico, run `code` in its raw REPL with no soft reset, and return its output."""
    _exchange(pico, b"\x03\r", b">", 5000)
    _exchange(pico, b"\r\x01", b"raw REPL; CTRL-B to exit\r\n>", 5000)
    reply = _exchange(pico, code.encode() + b"\x04", b"\x04>", limit_ms)
    output, error, _ = reply.removeprefix(b"OK").decode().replace("\r\n", "\n").split("\x04")
    _exchange(pico, b"\x02", b">>> ", 5000)
    if error:
        raise EmulatorError(output + error)
    return output


def _exchange(pico: Pico, data: bytes, awaited: bytes, limit_ms: float) -> bytes:
    reply = bytearray()

    def answered() -> bool:
        reply.extend(pico.receive())
        return awaited in reply

    pico.receive()
    pico.send(data)
    pico.run_until(answered, limit_ms)
    return bytes(reply)
