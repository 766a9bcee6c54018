"""A program in a terminal of its own."""

import os
import select
import subprocess
import termios
import time
from contextlib import contextmanager, suppress


class Terminal:
    def __init__(self, descriptor, process):
        self._descriptor, self.process, self._unread = descriptor, process, b""

    def type(self, text):
        os.write(self._descriptor, text.encode())

    def sees(self, text, seconds=60):
        """Waits for that text, and forgets all up to its end."""
        self.until(lambda: text.encode() in self._unread, seconds)
        self._unread = self._unread.partition(text.encode())[2]

    def is_raw(self):
        return not termios.tcgetattr(self._descriptor)[3] & termios.ICANON

    def until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, self._unread[-1000:]
            if select.select([self._descriptor], [], [], 0.05)[0]:
                with suppress(OSError):
                    self._unread += os.read(self._descriptor, 1 << 16)

    def status(self):
        self.until(lambda: self.process.poll() is not None)
        return self.process.returncode


@contextmanager
def in_terminal(*command, **more):
    ours, theirs = os.openpty()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, **more) as process:
        try:
            yield Terminal(ours, process)
        finally:
            process.terminate()
            os.close(ours)
            os.close(theirs)
