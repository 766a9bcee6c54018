"""A board at the end of a serial port, through mpremote."""

import errno
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import TypeAlias

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from holdem399.errors import UserError

Remote: TypeAlias = SerialTransport

_RASPBERRY_PI = 0x2E8A
_FEATHER_RP2040 = (0x239A, 0x80F2)  # its MicroPython suits the MacroPad
_PATIENCE_S = 5


def plugged_in() -> str | None:
    """The port of the one Pico on USB, if there is one."""
    ports = sorted(
        port.device
        for port in list_ports.comports()
        if port.vid == _RASPBERRY_PI or (port.vid, port.pid) == _FEATHER_RP2040
    )
    if len(ports) > 1:
        raise UserError(f"there are several boards: choose one with --port {' or '.join(ports)}")
    return ports[0] if ports else None


@contextmanager
def connected(port: str) -> Iterator[Remote]:
    """At the raw REPL. Whatever happens, the board is reset afterwards: a prompt would stay on."""
    remote = _open(port)
    try:
        try:
            with redirect_stdout(io.StringIO()):  # mpremote prints whatever it did hear
                remote.enter_raw_repl(timeout_overall=_PATIENCE_S)
        except TransportError:
            raise UserError(f"{port} does not answer as MicroPython: press RESET") from None
        try:
            yield remote
        finally:
            with suppress(TransportError, serial.SerialException):
                remote.serial.write(b"\x03")
                remote.enter_raw_repl(soft_reset=False)
                remote.exec_raw_no_follow(
                    "import machine, time; time.sleep_ms(100); machine.reset()"
                )
    except (TransportError, serial.SerialException) as error:
        cause = str(error).strip().rpartition("\n")[2]
        raise UserError(f"{port} stopped part-way ({cause}): run this again") from None
    finally:
        with suppress(OSError):
            remote.close()


def _open(port: str) -> Remote:
    # mpremote gives one message for every failure, so pyserial is asked first.
    try:
        serial.Serial(port, exclusive=True).close()
    except serial.SerialException as error:
        if error.errno in (errno.EAGAIN, errno.EBUSY) or "Access is denied" in str(error):
            raise UserError(f"{port} is busy: close the program that has it open") from None
        if error.errno == errno.EACCES:
            raise UserError(f"{port}: permission denied; join the group that owns it") from None
        cause = os.strerror(error.errno) if error.errno else "it is not a serial port"
        raise UserError(f"no board at {port}: {cause}") from None
    return SerialTransport(port, timeout=_PATIENCE_S)
