"""An uncaught error: keep its traceback, say so, and go on at a key."""

import sys
from io import StringIO

from micropython import const

from holdem.ui.fonts import MEDIUM
from holdem.ui.service import ServiceScreen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.device.unit import Unit

LOG = "crash.txt"
_LOG_BYTES = const(2048)
_LINE = const(22)


class CrashScreen(ServiceScreen):
    def __init__(self, unit: "Unit", error: Exception, kept: bool, stuck: bool) -> None:
        """`stuck` says that starting again has not helped, so a way out is offered."""
        _report(unit, error)
        super().__init__(unit)
        self._cause = type(error).__name__[:_LINE]
        self._kept, self._stuck = kept, stuck

    def take(self, key: str) -> None:
        if key == "POWER":
            self.switch_off()
        else:
            self.finished = True
            self.skip_game = self._stuck and key == "REVIEW"

    def draw(self, elapsed_ms: int) -> int:
        canvas = self.canvas
        canvas.centre("SOMETHING BROKE", 3, MEDIUM)
        canvas.invert(0, 0, 128, 13)
        canvas.centre(self._cause, 18)
        canvas.centre("Your game is kept." if self._kept else "The last move is lost.", 33)
        if self._stuck:
            canvas.centre("NEW GAME ends it.", 44)
        canvas.centre("Other keys try again." if self._stuck else "Any key goes on.", 55)
        return 60_000


def _report(unit: "Unit", error: Exception) -> None:
    """Print the traceback, and add it to a log that keeps only its end."""
    trace = StringIO()
    sys.print_exception(error, trace)
    text = trace.getvalue()
    print(text, end="")
    try:
        earlier = b""
        if unit.folder.size(LOG):
            with unit.folder.open(LOG) as file:
                earlier = file.read(_LOG_BYTES)
        unit.folder.replace(LOG, (earlier + text.encode())[-_LOG_BYTES:])
    except OSError:
        pass
