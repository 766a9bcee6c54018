"""The one model of the hardware, in the place of `machine`, under the real drivers and app.

It is plain Python for CPython, the unix port and the WebAssembly build. On MicroPython put the
folder that holds `holdem399/` on sys.path, with firmware/ and ssd1306.py.

    from holdem399 import fake

    pico = fake.install(board)                       # board: the text of a board.json
    pico = fake.install(board, image="pico.img")     # unix port: real littlefs, mounted over /
    pico = fake.install(board, clock=fake.RealClock(), usb=True)    # for a person to play

After that `holdem.hardware.open_unit()` works, and so does running boot.py and main.py.
Under CPython call `holdem399.cpython.install()` first. With an `image` (made if it is missing)
the host's files are out of reach, so the firmware must be on the image, or in a folder that the
caller mounts. Without one the flash is the dict `pico.files.data`, {path: bytes}, which only the
firmware sees; pass `files=` to start from an earlier one. `board=None` keeps the flash's own.

    pico.down("DEAL"); pico.up("DEAL")    a key's contact, now; `bounces=3` makes it chatter
    pico.tap("1", after=500, hold=80)     the same, later on the clock
    pico.turn(-2)                         the knob, two clicks anticlockwise
    pico.clock.after(ms, action)          anything else, later
    pico.panel.pixels()                   1,024 bytes, MONO_VLSB, as on the glass; zeros when dark
    pico.panel.changes                    a count that moves whenever those may have changed
    pico.lights                           {key: (red, green, blue)} for those that are lit
    pico.tone                             (hertz, duty of 65535), or None; pico.on_tone is called
    pico.millivolts, pico.usb             the cells, and whether USB power is there
    pico.urandom = function               where the host has no os.urandom
    pico.reset()                          RESET: pins and peripherals forget, the flash does not

The default clock is virtual: it moves only when the firmware sleeps or uses a bus, or by
`pico.clock.sleep(ms)`. `RealClock(wait)` follows the host's; while the firmware sleeps it calls
`wait(ms)`, which may return early and is the place to read a keyboard and draw the panel.

On cells (`usb=False`), dropping the latch raises `fake.PowerLost` out of the firmware; a watchdog
that expires and `machine.reset()` raise `fake.Reset`. Answer both with `pico.reset()` and a new
start. On USB the firmware stays dark and waits for the wake key by itself.

Where nothing may block, as in a browser, install with `usb=True` and turn the loop by hand:

    runner = holdem.runner.Runner()
    ms = pico.clock.run_beside(runner.turn)    # again after that long, and after each key's move

A key that goes down within 15 ms of its release is bounce, so leave that long between taps.
"""

import sys

from holdem399.fake import machine, uos, utime
from holdem399.fake.clock import RealClock, VirtualClock
from holdem399.fake.errors import MisuseError, PowerLost, Reset
from holdem399.fake.files import Files
from holdem399.fake.flash import Flash
from holdem399.fake.pico import Pico

__all__ = ["MisuseError", "Pico", "PowerLost", "RealClock", "Reset", "VirtualClock", "install"]


def install(
    board: "str | None",
    image: "str | None" = None,
    files: "dict[str, bytes] | None" = None,
    clock: "VirtualClock | None" = None,
    usb: bool = False,
) -> Pico:
    """Put a new Pico under the firmware, in place of any earlier one."""
    sys.modules["machine"] = machine
    sys.modules["utime"] = utime
    pico = Pico.current = Pico(clock or VirtualClock(), Files(files or {}), usb)
    if image:
        pico.flash = Flash(image, pico.stall)
        pico.flash.mount()
    else:
        sys.modules["uos"] = sys.modules["uio"] = uos
    pico.wire(board)
    return pico
