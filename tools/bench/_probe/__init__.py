"""Runs the game on the emulated Pico as main.py does, and says what happens through the UART.

Each report is a line, and the emulator notes when it was sent. The files here run on MicroPython.
"""

import machine
from micropython import const

from holdem.runner import Runner

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_UART_DATA = const(0x40034000)


def say(line: bytes) -> None:
    for byte in line:
        machine.mem32[_UART_DATA] = byte
    machine.mem32[_UART_DATA] = 10


def run(look: "Callable[[Any, bool], object]") -> None:
    """After each turn of the loop `look` is given the app, and whether its screen is a new one."""
    runner: Any = Runner()
    turn, screen = runner.turn, None

    def watched() -> int:
        """It holds neither the app nor a screen, which would keep them in the heap."""
        nonlocal screen
        wait: int = turn()
        app = runner.app
        if not hasattr(app, "ui"):
            say(b"crashed")
            return wait
        last, screen = screen, (id(app.screen), app.screen.name)
        if screen != last:
            say(b"screen " + app.screen.name.encode())
        look(app, screen != last)
        return wait

    runner.turn = watched
    runner.run()
