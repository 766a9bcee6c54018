"""The calls of MicroPython's `framebuf` that the firmware and its display drivers make."""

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

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(x, 0), min(x + width, self._width)
        top, bottom = max(y, 0), min(y + height, self._height)
        if left >= right or top >= bottom:
            return
        rows = (1 << bottom) - (1 << top)
        for page in range(top // 8, (bottom + 7) // 8):
            mask = rows >> page * 8 & 0xFF
            span = slice(page * self._width + left, page * self._width + right)
            old = self._bytes[span]
            self._bytes[span] = [b | mask for b in old] if colour else [b & ~mask for b in old]

    def blit(self, source: "FrameBuffer", x: int, y: int, key: int) -> None:
        """Only with key 0, which makes the source's dark pixels transparent."""
        if key != 0:
            raise NotImplementedError("blit is modelled with key 0 only")
        columns = range(max(0, -x), min(source._width, self._width - x))
        shift = y % 8
        for page in range((source._height + 7) // 8):
            rows = (1 << min(8, source._height - page * 8)) - 1
            strip = source._bytes[page * source._width : (page + 1) * source._width]
            for half in (0, 1) if shift else (0,):
                target = y // 8 + page + half
                if 0 <= target * 8 < self._height:
                    start = target * self._width + x
                    for column in columns:
                        bits = (strip[column] & rows) << shift >> half * 8
                        self._bytes[start + column] |= bits & 0xFF

    def _unmodelled(self, *args: object) -> NoReturn:
        raise NotImplementedError("this framebuf call is not modelled under CPython")

    # The ssd1306 package looks these up when it starts, and never calls them.
    line = rect = text = scroll = _unmodelled
