"""Make the unix port a board: the fake hardware, the flash over /, and a Pico's search path."""

import io
import json
import os
import sys

import micropython
import vfs

from holdem399 import fake
from holdem399.simulator.inside import marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def settings() -> "Any":
    return json.loads(os.getenv("HOLDEM399_SETTINGS") or "")


def start(clock: fake.RealClock, usb: bool) -> fake.Pico:
    """The game is in /rom, and there takes the place of what a chip has frozen in."""
    with open(settings()["rom"], "rb") as file:
        rom = bytearray(file.seek(0, 2))
        file.seek(0)
        file.readinto(rom)
    vfs.mount(vfs.VfsRom(rom), "/rom")
    sys.path[:] = ["/rom", "", ".frozen", "/lib"]
    return fake.install(None, image=settings()["image"], clock=clock, usb=usb)


def send_mark(mark: bytes) -> None:
    sys.stdout.buffer.write(marks.PREFIX + mark + marks.END)


def replace_kbd_intr(replacement: "Callable[[int], None]") -> None:
    """On a board, kbd_intr(-1) makes Ctrl-C an ordinary byte. The unix port's makes it fatal."""
    names = {name: getattr(micropython, name) for name in dir(micropython) if name[0] != "_"}
    names["kbd_intr"] = replacement
    add_module("micropython", names)


def add_module(name: str, names: "dict[str, Any]") -> None:
    sys.modules[name] = type(name, (), names)  # type: ignore[assignment]


def read(path: str) -> "str | None":
    try:
        with open(path) as file:
            return file.read()
    except OSError:
        return None


def execute(name: str, source: "str | None" = None) -> int:
    """Run that source, or else that start file: the owner's if he has one.

    Returns an exit status.
    """
    try:
        code = compile(source or read("/" + name) or read("/rom/" + name) or "", name, "exec")
        exec(code, __import__("__main__").__dict__)
    except (SystemExit, fake.PowerLost, fake.Reset):
        raise
    except BaseException as error:
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        for line in text.getvalue().rstrip("\n").split("\n"):
            if __file__ not in line:
                print(line, file=sys.stderr)
        return 130 if isinstance(error, KeyboardInterrupt) else 1
    return 0
