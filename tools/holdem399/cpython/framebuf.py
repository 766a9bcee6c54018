"""The calls of MicroPython's `framebuf` that the firmware and its display drivers make."""

from functools import cache
from typing import NoReturn

MONO_VLSB = 0


class FrameBuffer:
    """Each byte is eight pixels of a column, the lowest bit on top."""

    def __init__(self, buffer: bytearray, width: int, height: int, layout: int) -> None:
        if layout != MONO_VLSB or len(buffer) < width * ((height + 7) // 8):
            raise ValueError("not a MONO_VLSB buffer of that size")
        self._bytes, self._width, self._height = buffer, width, height

    def fill(self, colour: int) -> None:
        self.fill_rect(0, 0, self._width, self._height, colour)

    def pixel(self, x: int, y: int, colour: int) -> None:
        self.fill_rect(x, y, 1, 1, colour)

    def hline(self, x: int, y: int, width: int, colour: int) -> None:
        self.fill_rect(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int) -> None:
        self.fill_rect(x, y, 1, height, colour)

    def line(self, x: int, y: int, to_x: int, to_y: int, colour: int) -> None:
        steps = max(abs(to_x - x), abs(to_y - y), 1)

        def part(distance: int, step: int) -> int:
            rounded = (2 * abs(distance) * step + steps) // (2 * steps)
            return rounded if distance > 0 else -rounded

        for step in range(steps + 1):
            self.pixel(x + part(to_x - x, step), y + part(to_y - y, step), colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(x, 0), min(x + width, self._width)
        top, bottom = max(y, 0), min(y + height, self._height)
        if left >= right or top >= bottom:
            return
        rows = (1 << bottom) - (1 << top)
        for page in range(top // 8, (bottom + 7) // 8):
            mask = rows >> page * 8 & 0xFF
            span = slice(page * self._width + left, page * self._width + right)
            self._bytes[span] = self._bytes[span].translate(_painted(mask, bool(colour)))

    def blit(self, source: "FrameBuffer", x: int, y: int, key: int) -> None:
        """Only with key 0, which makes the source's dark pixels transparent."""
        if key != 0:
            raise NotImplementedError("blit is modelled with key 0 only")
        left, right = max(0, -x), min(source._width, self._width - x)
        if left >= right:
            return
        for page in range((source._height + 7) // 8):
            strip = source._bytes[page * source._width + left : page * source._width + right]
            rows = min(8, source._height - page * 8)
            top = y + page * 8
            for target in range(max(top // 8, 0), (min(top + rows, self._height) + 7) // 8):
                room = min(8, self._height - target * 8)
                moved = strip.translate(_moved(rows, top - target * 8, room))
                start = target * self._width + x + left
                span = slice(start, start + len(strip))
                merged = int.from_bytes(self._bytes[span]) | int.from_bytes(moved)
                self._bytes[span] = merged.to_bytes(len(strip))

    def _unmodelled(self, *args: object) -> NoReturn:
        raise NotImplementedError("this framebuf call is not modelled under CPython")

    # The ssd1306 package looks these up when it starts, and never calls them.
    rect = text = scroll = _unmodelled


@cache
def _painted(mask: int, lit: bool) -> bytes:
    return bytes(byte | mask if lit else byte & ~mask for byte in range(256))


@cache
def _moved(rows: int, down: int, room: int) -> bytes:
    """Each byte's first `rows` pixels, moved down (or up), in a page of `room` rows."""
    return bytes((byte % (1 << rows) << 8 + down >> 8) % (1 << room) for byte in range(256))
