"""Start the unix port as a board."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from holdem399 import paths
from holdem399.boards import Board
from holdem399.building import romfs, sources
from holdem399.simulator import flash, runtime
from holdem399.simulator.inside import marks

HEAP = 2 << 20
_FOR_THE_CODE = 3 << 20  # a chip runs it from the flash, and the unix port from its heap


@dataclass(frozen=True)
class Launcher:
    program: Path
    image: IO[bytes]
    rom: IO[bytes]
    heap: int | None  # what is to be free beside the code, if that is to be exact

    def command(
        self, main: str, *options: str, **settings: Any
    ) -> tuple[list[str], dict[str, str]]:
        """The arguments and the environment that run a module of inside/."""
        code = f"__import__('holdem399.simulator.inside.{main}', None, None, ['main']).main()"
        # Without HOME the REPL keeps no history file.
        environment = {k: v for k, v in os.environ.items() if k not in ("HOME", "MICROPYINSPECT")}
        environment |= {
            "MICROPYPATH": str(paths.PACKAGE.parent),
            "HOLDEM399_SETTINGS": json.dumps(
                settings | {"image": _inherited(self.image), "rom": _inherited(self.rom)},
                ensure_ascii=False,
            ),
        }
        heap = (self.heap or HEAP) + _FOR_THE_CODE
        arguments = [str(self.program), "-X", f"heapsize={heap}", *options, "-c", code]
        return arguments, environment

    def script(self, name: str, source: str) -> tuple[list[str], dict[str, str], IO[bytes]]:
        """The same for a script, and a file that must stay open until the port has started."""
        file = tempfile.TemporaryFile()  # noqa: SIM115
        file.write(source.encode())
        file.seek(0)
        return *self.command("script", name=name, script=_inherited(file), heap=self.heap), file

    def start(self, main: str, stdin: int, *options: str, **settings: Any) -> "Process":
        arguments, environment = self.command(main, *options, **settings)
        return Process(
            arguments,
            env=environment,
            bufsize=0,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            pass_fds=[self.image.fileno(), self.rom.fileno()],
            start_new_session=True,  # the user's Ctrl-C is for us
        )


class Process(subprocess.Popen[bytes]):
    _unfinished = b""

    def fileno(self) -> int:
        assert self.stdout
        return self.stdout.fileno()

    def receive(self) -> list[tuple[bytes, bytes | None]]:
        """What has come, as pairs of output and the mark that follows it. Nothing: it has ended."""
        data = os.read(self.fileno(), 1 << 20)
        if not data:
            return []
        data, self._unfinished = self._unfinished + data, b""
        pairs: list[tuple[bytes, bytes | None]] = []
        while True:
            output, prefix, rest = data.partition(marks.PREFIX)
            mark, end, data = rest.partition(marks.END)
            if not end:
                self._unfinished = prefix + mark
                return [*pairs, (output, None)]
            pairs.append((output, mark))

    def stop(self) -> None:
        """As a power cut does."""
        self.kill()
        self.communicate()


@contextmanager
def launcher(board: Board, image: Path | None, heap: int | None = None) -> Iterator[Launcher]:
    """Holds the flash for as long as the block runs."""
    program = runtime.micropython()
    files = sources.of_board(board)
    if not runtime.has_viper(program):
        files = sources.without_viper(files)
    with flash.opened(image) as opened, tempfile.TemporaryFile() as rom:
        rom.write(romfs.pack(files))
        rom.flush()
        yield Launcher(program, opened, rom, heap)


def _inherited(file: IO[bytes]) -> str:
    """A path by which the unix port finds an open file, one with no name included."""
    os.set_inheritable(file.fileno(), True)
    return f"/dev/fd/{file.fileno()}"
