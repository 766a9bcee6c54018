"""The inner loops of drawing. Only canvas.py calls them; fonts.py says how a font is laid out.

A byte of the picture is eight pixels of a column, and a page is a row of 128 such bytes.
"""

import micropython

from holdem.poker.kernel import ptr8


@micropython.viper
def measure(at: int, end: int, codes: ptr8, font: ptr8) -> int:
    """The bytes that those glyphs take in the font."""
    size = 0
    while end - at:
        size += font[(codes[at] & 127) * 3 - 93]
        at += 1
    return size


@micropython.viper
def print_glyphs(x: int, y: int, end: int, codes: ptr8, font: ptr8, picture: ptr8) -> int:
    """Light the glyphs' pixels, as far as they are on the picture. Returns the x after them."""
    tall = font[0] > 8
    top = y >> 3 << 7
    at = 0
    while end - at:
        entry = (codes[at] & 127) * 3 - 95
        source = font[entry] << 8 | font[entry + 1]
        stop = source + font[entry + 2]
        while stop - source:
            column = font[source]
            source += 1
            if tall:
                column |= font[source] << 8
                source += 1
            if not x >> 7:
                column <<= y & 7
                place = top + x
                while column:
                    if not place >> 10:
                        picture[place] = picture[place] | column & 255
                    column >>= 8
                    place += 128
            x += 1
        at += 1
    return x


@micropython.viper
def flip(at: int, end: int, rows: int, corners: int, picture: ptr8) -> object:
    """Swap light and dark in those rows of bytes `at` to `end` - 1, but not at the corners."""
    if at >= 0 and at < end and end <= 1024:
        picture[at] = picture[at] ^ corners
        picture[end - 1] = picture[end - 1] ^ corners
        while end - at:
            picture[at] = picture[at] ^ rows
            at += 1
    return None
