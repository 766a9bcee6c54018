"""What the game asks of its keys. A driver only reports each contact's moves, to `moved`.

A press counts on its first edge, and a release once it has settled.
"""

from micropython import const
from utime import ticks_add, ticks_diff, ticks_ms

from holdem.drivers import board

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.drivers.board import Wiring

SETTLE_MS = const(15)
_QUEUE = const(32)


class Keypad:
    """A driver knows a key by its place in `names`."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.closed = [False] * len(names)
        self.held: list[str] = []  # as far as `next_event` has got
        self.stirred = False  # set by every move, to end a sleep
        self._moved_at = [ticks_add(ticks_ms(), -SETTLE_MS)] * len(names)
        self._queue = bytearray(_QUEUE)
        self._head = self._tail = 0

    def found_closed(self, index: int) -> None:
        """For a key that is down from the start: it is held, and makes no press."""
        self.closed[index] = True
        self.held.append(self.names[index])

    def moved(self, index: int, closed: bool) -> None:
        """Safe in a hard interrupt. A whole tap during a flash erase is one move, and counts."""
        if self._released(index):
            self._queue[self._head] = index
            self._head = (self._head + 1) % _QUEUE
        self._moved_at[index] = ticks_ms()
        self.closed[index] = closed
        self.stirred = True

    def close(self) -> None:
        """Stop listening to the keys."""
        raise NotImplementedError

    def longest_nap(self, wanted_ms: int) -> int:
        """How much of that light sleep can be had without missing a press; 0 to stay awake."""
        return wanted_ms

    def next_event(self) -> "tuple[str, bool] | None":
        """A key and whether it went down. Every press is followed by its release."""
        self.stirred = False
        for key in self.held:
            if self._released(self.names.index(key)):
                self.held.remove(key)
                return key, False
        if self._tail == self._head:
            return None
        key = self.names[self._queue[self._tail]]
        if key in self.held:  # it is down again before its release was noticed
            self.held.remove(key)
            return key, False
        self._tail = (self._tail + 1) % _QUEUE
        self.held.append(key)
        return key, True

    def has_press(self) -> bool:
        return self._tail != self._head

    def drop_presses(self) -> None:
        self._tail = self._head

    def settling(self) -> bool:
        """Whether a release will be due within SETTLE_MS, with no move to announce it."""
        return bool(self.held) and not all(self.closed[self.names.index(key)] for key in self.held)

    def _released(self, index: int) -> bool:
        since = ticks_diff(ticks_ms(), self._moved_at[index])  # negative after six idle days
        return not (self.closed[index] or 0 <= since < SETTLE_MS)


def open_keypad(wiring: "Wiring") -> Keypad:
    keypad: Keypad = board.driver(wiring.get("keypad", "buttons"))(wiring["keys"])
    return keypad
