"""Keys that each join a row's pin to a column's, with no diodes, as in a membrane keypad.

At rest every row is low, so any key pulls its column down and wakes the CPU. A second key in that
column would make no edge, so from then on a timer scans, until every key is up again.
Light sleep stops that timer, so the CPU stays awake meanwhile.
"""

from machine import Pin, Timer
from micropython import const
from utime import sleep_us

from holdem.drivers.keypad import Keypad

_SCAN_MS = const(4)  # any slower, and unlucky samples of a bounce could make a second press
_QUIET_SCANS = const(5)  # they outlast a contact's bounce
_STUCK_SCANS = const(1250)  # five seconds with no change: something is lying on a key
_STUCK_NAP_MS = const(20)  # shorter than any tap, and a scan follows each nap
_RISE_US = const(20)  # for a pull-up to lift a column and its cable


class Driver(Keypad):
    def __init__(self, keys: dict[str, list[int]]) -> None:
        super().__init__(list(keys))
        rows = sorted({row for row, _ in keys.values()})
        columns = sorted({column for _, column in keys.values()})
        # Open drain, or two keys in one column would short a high row to a low one.
        self._rows = [Pin(row, Pin.OPEN_DRAIN, value=0) for row in rows]
        self._columns = [Pin(column, Pin.IN, Pin.PULL_UP) for column in columns]
        self._places = [
            (rows.index(keys[name][0]), 1 << columns.index(keys[name][1])) for name in self.names
        ]
        self._timer = Timer(-1)
        self._scans_left = 0
        self._still_scans = 0  # since a key last moved
        seen = self._read()
        for index, (row, column) in enumerate(self._places):
            if seen[row] & column and not _may_be_false(seen):
                self.found_closed(index)
        self._start_scanning()

    def close(self) -> None:
        self._scans_left = 0
        self._timer.deinit()
        for column in self._columns:
            column.irq(None)

    def longest_nap(self, wanted_ms: int) -> int:
        if not self._scans_left:
            return wanted_ms
        return min(wanted_ms, _STUCK_NAP_MS) if self._still_scans == _STUCK_SCANS else 0

    def _start_scanning(self, _: object = None) -> None:
        if not self._scans_left:  # bounce may have queued several of these calls
            self.close()  # a scan makes edges of its own
            self._scans_left, self._still_scans = _QUIET_SCANS, 0
            self._timer.init(period=_SCAN_MS, callback=self._scan)
            self._scan()

    def _scan(self, _: object = None) -> None:
        if not self._scans_left:
            return
        seen = self._read()
        self._still_scans = min(self._still_scans + 1, _STUCK_SCANS)
        if not _may_be_false(seen):
            for index, (row, column) in enumerate(self._places):
                closed = bool(seen[row] & column)
                if closed != self.closed[index]:
                    self.moved(index, closed)
                    self._still_scans = 0
        self._scans_left = _QUIET_SCANS if any(seen) else self._scans_left - 1
        if not self._scans_left:
            self._rest()

    def _rest(self) -> None:
        self._timer.deinit()
        for column in self._columns:
            column.irq(self._start_scanning, Pin.IRQ_FALLING)
        if self._low_columns():  # a key went down after the last scan, and before the handlers
            self._start_scanning()

    def _read(self) -> list[int]:
        """For each row, a bit for each column that it pulls down."""
        seen = []
        for row in self._rows:
            row.value(1)
        for row in self._rows:
            row.value(0)
            sleep_us(_RISE_US)
            seen.append(self._low_columns())
            row.value(1)
        for row in self._rows:
            row.value(0)
        return seen

    def _low_columns(self) -> int:
        low = 0
        for place, column in enumerate(self._columns):
            if not column.value():
                low |= 1 << place
        return low


def _may_be_false(seen: list[int]) -> bool:
    """Three keys on the corners of a rectangle join the fourth corner's row and column too."""
    taken = shared = 0
    for columns in seen:
        shared |= taken & columns
        taken |= columns
    # `columns & columns - 1` is not zero when a row has two keys or more.
    return any(columns & shared and columns & columns - 1 for columns in seen)
