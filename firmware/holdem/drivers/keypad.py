"""Buttons from a pin to ground. A press counts on its first edge; a release once it has settled."""

from machine import Pin
from micropython import const
from utime import ticks_add, ticks_diff, ticks_ms

SETTLE_MS = const(15)
_QUEUE = const(32)


class _Button:
    def __init__(self, keypad: "Keypad", index: int, pin: int) -> None:
        self._keypad, self._index = keypad, index
        self.pin = Pin(pin, Pin.IN, Pin.PULL_UP)
        self._moved_at = ticks_add(ticks_ms(), -SETTLE_MS)
        self.closed = not self.pin.value()
        # Hard, because bounce would overflow the queue of soft handlers while a frame is sent.
        self.pin.irq(self._edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _edge(self, pin: Pin) -> None:
        """Must not allocate. A whole tap during a flash erase arrives as one edge, and counts."""
        if self.released():
            self._keypad.queue_press(self._index)
        self._moved_at = ticks_ms()
        self.closed = not pin.value()
        self._keypad.stirred = True

    def released(self) -> bool:
        # After six idle days the difference is negative.
        return not (self.closed or 0 <= ticks_diff(ticks_ms(), self._moved_at) < SETTLE_MS)


class Keypad:
    """A key that is down from the start is in `held`, and makes no press."""

    def __init__(self, pins: dict[str, int]) -> None:
        self.stirred = False  # set by every edge, to end a sleep
        self._queue = bytearray(_QUEUE)
        self._head = self._tail = 0
        self._names = list(pins)
        self._buttons = {key: _Button(self, i, pins[key]) for i, key in enumerate(self._names)}
        self.held = [key for key in self._names if self._buttons[key].closed]

    def queue_press(self, index: int) -> None:
        self._queue[self._head] = index
        self._head = (self._head + 1) % _QUEUE

    def next_event(self) -> "tuple[str, bool] | None":
        """A key and whether it went down. Every press is followed by its release."""
        self.stirred = False
        for key in self.held:
            if self._buttons[key].released():
                self.held.remove(key)
                return key, False
        if self._tail == self._head:
            return None
        key = self._names[self._queue[self._tail]]
        if key in self.held:  # it is down again before its release was noticed
            self.held.remove(key)
            return key, False
        self._tail = (self._tail + 1) % _QUEUE
        self.held.append(key)
        return key, True

    def drop_presses(self) -> None:
        self._tail = self._head

    def settling(self) -> bool:
        """Whether a release will be due within SETTLE_MS, with no edge to announce it."""
        return bool(self.held) and any(not self._buttons[key].closed for key in self.held)

    def close(self) -> None:
        for button in self._buttons.values():
            button.pin.irq(None)
