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
def print_glyphs(
    x: int, y: int, align: int, end: int, codes: ptr8, font: ptr8, picture: ptr8
) -> int:
    """Light the glyphs' pixels, as far as they are on the picture. Returns their width.

    They begin that many halves of their width to the left of x.
    """
    tall = 1 if font[0] > 8 else 0
    wide = 0
    for at in range(end):
        wide += font[(codes[at] & 127) * 3 - 93]
    wide = (wide >> tall) - 1
    x -= wide * align >> 1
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
    return wide


@micropython.viper
def flip(x: int, y: int, wide: int, high: int, picture: ptr8) -> object:
    """Swap light and dark in a rectangle, but not at its corners."""
    bottom = y + high - 1
    for page in range(y >> 3, (bottom >> 3) + 1):
        rows = 255
        corners = 0
        if page == y >> 3:
            corners = 1 << (y & 7)
            rows = 256 - corners
        if page == bottom >> 3:
            corners |= 1 << (bottom & 7)
            rows &= (2 << (bottom & 7)) - 1
        at = (page << 7) + x
        end = at + wide
        if at >= 0 and at < end and end <= 1024:
            picture[at] = picture[at] ^ corners
            picture[end - 1] = picture[end - 1] ^ corners
            while end - at:
                picture[at] = picture[at] ^ rows
                at += 1
    return None


@micropython.viper
def wipe(at: int, picture: ptr8) -> object:
    """From byte `at` on. framebuf takes ten times as long, as it goes pixel by pixel."""
    while 1024 - at:
        picture[at] = 0
        at += 1
    return None
