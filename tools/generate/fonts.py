"""Turn the sheets in glyphs/ into the firmware's fonts.

A sheet is blocks of lines: a row of characters, and under each its pixels in `#` and `.`.
`␣` stands for the space. In the large and medium fonts, `t` is the 10 of a playing card.
"""

import struct
from pathlib import Path

from generate.rank_tables import literal
from holdem399.paths import FIRMWARE

SHEETS = Path(__file__).parent / "glyphs"
TARGET = FIRMWARE / "holdem" / "ui" / "fonts.py"
HEADER = '''"""Made by `make generate` from the sheets in tools/generate/glyphs/. Do not edit.

A font is its height; then three bytes for each character from 32 to 127, the offset of its glyph
(high byte first) and its length; then the glyphs. A glyph is columns, the last one blank, of one
byte or, above eight rows, of two. A character that the font lacks has length 0.
"""
'''
_CODES = range(32, 128)


def read_sheet(sheet: Path) -> dict[str, tuple[str, ...]]:
    glyphs = {}
    for block in sheet.read_text(encoding="utf-8").split("\n\n"):
        for character, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            if len({len(row) for row in rows}) != 1:
                raise ValueError(f"{sheet.name}: the rows of '{character}' differ in width")
            glyphs[character.replace("␣", " ")] = tuple(rows)
    return glyphs


def columns(rows: tuple[str, ...]) -> bytes:
    pixels = [*zip(*rows, strict=True), ()]
    numbers = (sum(1 << y for y, dot in enumerate(each) if dot == "#") for each in pixels)
    return b"".join(number.to_bytes(1 + (len(rows) > 8), "little") for number in numbers)


def font_source(sheet: Path) -> str:
    glyphs = read_sheet(sheet)
    (height,) = {len(rows) for rows in glyphs.values()}
    index, shapes = bytes([height]), b""
    for character in map(chr, _CODES):
        shape = columns(glyphs[character]) if character in glyphs else b""
        index += struct.pack(">HB", 1 + 3 * len(_CODES) + len(shapes), len(shape))
        shapes += shape
    return literal(sheet.stem.upper(), index + shapes)


def source() -> str:
    return HEADER + "".join(font_source(sheet) for sheet in sorted(SHEETS.glob("*.txt")))


def main() -> None:
    TARGET.write_text(source(), encoding="utf-8")
