"""The 128x64 picture, and the few ways of marking it."""

import framebuf

from holdem.ui.fonts import SMALL
from holdem.ui.ink import flip, measure, print_glyphs, wipe

WIDTH, HEIGHT = 128, 64


def width(string: str, font: bytes = SMALL) -> int:
    codes = string.encode()
    return (measure(0, len(codes), codes, font) >> (font[0] > 8)) - 1


def fitting(string: str, room: int, *fonts: bytes) -> bytes:
    """The first of the fonts in which the string fits, or else the last."""
    for font in fonts[:-1]:
        if width(string, font) <= room:
            return font
    return fonts[-1]


def clipped(string: str, room: int, font: bytes) -> str:
    """As much of its start as fits."""
    while width(string, font) > room:
        string = string[:-1]
    return string


class Canvas:
    def __init__(self) -> None:
        self.buffer = bytearray(WIDTH * HEIGHT // 8)
        self._frame = framebuf.FrameBuffer(self.buffer, WIDTH, HEIGHT, framebuf.MONO_VLSB)
        self.clear()

    def clear(self) -> None:
        wipe(0, self.buffer)
        self.strings: list[str] = []
        self.flashing: list[tuple[int, int, int, int]] = []

    def stamp(self, glyphs: str, x: int, y: int, font: bytes, align: int = 0) -> int:
        """Draw glyphs that start (align 0), are centred (1) or end (2) at x. Returns the width."""
        codes = glyphs.encode()
        return print_glyphs(x, y, align, len(codes), codes, font, self.buffer)

    def text(self, string: str, x: int, y: int, font: bytes = SMALL, align: int = 0) -> int:
        """The same, for words that a reader of the screen's text should get."""
        if string:
            self.strings.append(string)
        return self.stamp(string, x, y, font, align)

    def centre(self, string: str, y: int, font: bytes = SMALL, x: int = WIDTH // 2) -> int:
        return self.text(string, x, y, font, 1)

    def right(self, string: str, y: int, font: bytes = SMALL, x: int = WIDTH) -> int:
        return self.text(string, x, y, font, 2)

    def pill(self, string: str, x: int, y: int, font: bytes = SMALL, flash: bool = False) -> int:
        """Dark words on a lit button whose corner is at x, y. Returns its width."""
        wide = self.text(string, x + 2, y + 1, font) + 4
        (self.flash if flash else self.invert)(x, y, wide, font[0] + 1)
        return wide

    def fill(self, x: int, y: int, wide: int, high: int, colour: int = 1) -> None:
        self._frame.fill_rect(x, y, wide, high, colour)

    def cover(self, top: int, high: int) -> None:
        """Wipe a band across the picture, and stop what was flashing there."""
        self.fill(0, top, WIDTH, high, 0)
        self.flashing = [
            area for area in self.flashing if area[1] >= top + high or area[1] + area[3] <= top
        ]

    def line(self, x: int, y: int, to_x: int, to_y: int) -> None:
        self._frame.line(x, y, to_x, to_y, 1)

    def box(self, x: int, y: int, wide: int, high: int) -> None:
        """An outline with rounded corners."""
        frame = self._frame
        frame.hline(x + 1, y, wide - 2, 1)
        frame.hline(x + 1, y + high - 1, wide - 2, 1)
        frame.vline(x, y + 1, high - 2, 1)
        frame.vline(x + wide - 1, y + 1, high - 2, 1)

    def paste(self, picture: framebuf.FrameBuffer, x: int, y: int) -> None:
        self._frame.blit(picture, x, y, 0)

    def invert(self, x: int, y: int, wide: int, high: int) -> None:
        """Swap light and dark in a rectangle with rounded corners."""
        flip(x, y, wide, high, self.buffer)

    def flash(self, x: int, y: int, wide: int, high: int) -> None:
        """Invert a rectangle now, and again at every blink()."""
        self.flashing.append((x, y, wide, high))
        self.invert(x, y, wide, high)

    def blink(self) -> None:
        for area in self.flashing:
            self.invert(*area)
