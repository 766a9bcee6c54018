"""The firmware on the fake hardware: boot.py and main.py under CPython, scripts on MicroPython."""

import json
import random
import runpy
import subprocess
import threading
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from unittest import mock

from holdem399 import fake
from holdem399.paths import BOARDS, FIRMWARE, PACKAGE
from holdem399.simulator import runtime

DEFAULT = "pico-ssd1306"
WITH_PANELS = (DEFAULT, "pico-st7567", "pico-sh1106-14key")
HANDHELDS = (*WITH_PANELS, "pico-keypad", "macropad")
SSD1306 = Path(find_spec("ssd1306").origin).parent
SAVE = "/save/game.json"


def board_file(name=DEFAULT, **changes):
    return json.dumps(json.loads((BOARDS / name / "board.json").read_text()) | changes)


def opened(board=DEFAULT, files=None, **changes):
    """A new fake Pico, and the unit on it."""
    pico = fake.install(board_file(board, **changes), files=files)
    return pico, reopened()


def reopened():
    from holdem.hardware import open_unit

    return open_unit()


def on_micropython(script, *args, folder, board=DEFAULT, image=True, heap="8M"):
    """Run a script that finds `pico` installed, and return the JSON on its last line of output."""
    start = f"""
import sys, vfs
vfs.mount(vfs.VfsPosix("/"), "/host")
sys.path[:] = {[f"/host{path}" for path in (FIRMWARE, PACKAGE.parent, SSD1306)]!r}
FIRMWARE = sys.path[0]
from holdem399 import fake
pico = fake.install({board_file(board)!r}, image={str(folder / "pico.img") if image else None!r})
"""
    (folder / "script.py").write_text(start + script)
    command = [runtime.micropython(), "-X", f"heapsize={heap}", folder / "script.py"]
    done = subprocess.run([*command, *map(str, args)], capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return json.loads(done.stdout.splitlines()[-1])


class Handheld:
    """boot.py and main.py, which block, in a thread that runs only while the test waits."""

    def __init__(self, board=DEFAULT, files=None, usb=False, held=(), **changes):
        self.pico = fake.install(board_file(board, **changes), files=files, usb=usb)
        self.pico.urandom = random.Random(399).randbytes  # so that a failure can be repeated
        self.runner = self._thread = None
        self._to_firmware, self._to_test = threading.Semaphore(0), threading.Semaphore(0)
        self.start(held)

    def start(self, held=(), ms=1000):
        """Power on, or RESET, with those keys held for that long; with 0 they stay down."""
        self.stop()
        self.pico.reset()
        self.ended_by = self._interruption = None
        for key in held:
            self.pico.down(key)
        self._thread = threading.Thread(target=self._boot, daemon=True)
        self._thread.start()
        if not ms:
            return
        self.wait(ms)
        for key in held:
            self.pico.up(key)
        self.wait(100)

    @property
    def running(self):
        return self._thread is not None

    @property
    def lit(self):
        return any(self.pico.panel.pixels())

    def text(self):
        """The words on the canvas, once it is known that the glass shows that canvas."""
        canvas = self.runner.app.canvas
        while self.pico.panel.pixels() != canvas.buffer and self._sending():
            self.wait(1)
        assert self.pico.panel.pixels() == canvas.buffer
        return " ".join(canvas.strings)

    def saved(self):
        return json.loads(self.pico.files.data[SAVE])["snapshot"]

    def press(self, *keys, then=500, bounces=2):
        for key in keys:
            self.pico.tap(key, bounces=bounces)
            self.wait(80 + then)

    def wait(self, ms):
        if not self.running:
            with suppress(fake.PowerLost):  # it has gone already
                self.pico.clock.sleep(ms)
            return
        thread = self._thread
        self.pico.clock.after(ms, lambda: self._thread is thread and self._hand_back())
        self._resume()

    def interrupt(self, error):
        """Raise it wherever the firmware is now."""
        self._interruption = error
        self.wait(1000)

    def stop(self):
        if self.running:
            self.interrupt(fake.Reset())

    def _sending(self):
        received = self.pico.panel.bytes_received
        self.wait(5)
        return self.pico.panel.bytes_received != received

    def _resume(self):
        self._to_firmware.release()
        self._to_test.acquire()
        expected = (type(None), fake.PowerLost, KeyboardInterrupt)
        if not isinstance(self.ended_by, expected) and self.ended_by is not self._interruption:
            raise self.ended_by

    def _hand_back(self):
        self._to_test.release()
        self._to_firmware.acquire()
        if self._interruption:
            raise self._interruption

    def _boot(self):
        from holdem.runner import Runner

        def run(runner, real=Runner.run):
            self.runner = runner
            real(runner)

        self._to_firmware.acquire()
        try:
            with mock.patch.object(Runner, "run", run):
                runpy.run_path(str(FIRMWARE / "boot.py"))
                runpy.run_path(str(FIRMWARE / "main.py"))
        except BaseException as error:
            self.ended_by = error
        self._thread = None
        self._to_test.release()
