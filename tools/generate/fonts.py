"""Turn the sheets in glyphs/ into the firmware's fonts.

A sheet is blocks of lines: a row of characters, and under each its pixels in `#` and `.`.
`␣` stands for the space. In the large and medium fonts, `t` is the 10 of a playing card.
"""

from pathlib import Path

from holdem399.paths import FIRMWARE

SHEETS = Path(__file__).parent / "glyphs"
TARGET = FIRMWARE / "holdem" / "ui" / "fonts.py"
HEADER = '''"""Made by `make generate` from the sheets in tools/generate/glyphs/. Do not edit.

A font is (height, page, ...). A page holds eight rows of each glyph, a byte a column and a blank
column last, indexed by the character's code less 32. A font lacks the characters that are None.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Font = tuple[Any, ...]

# ruff: noqa: E501
# fmt: off
'''


def read_sheet(sheet: Path) -> dict[str, tuple[str, ...]]:
    glyphs = {}
    for block in sheet.read_text(encoding="utf-8").split("\n\n"):
        for character, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            if len({len(row) for row in rows}) != 1:
                raise ValueError(f"{sheet.name}: the rows of '{character}' differ in width")
            glyphs[character.replace("␣", " ")] = tuple(rows)
    return glyphs


def columns(rows: tuple[str, ...]) -> bytes:
    pixels = zip(*rows, strict=True)
    return bytes(sum(1 << y for y, dot in enumerate(each) if dot == "#") for each in pixels) + b"\0"


def font_source(sheet: Path) -> str:
    glyphs = read_sheet(sheet)
    (height,) = {len(rows) for rows in glyphs.values()}
    characters = [chr(code) for code in range(32, ord(max(glyphs)) + 1)]
    pages = [
        tuple(columns(glyphs[c][top : top + 8]) if c in glyphs else None for c in characters)
        for top in range(0, height, 8)
    ]
    return f'{sheet.stem.upper()}: "Font" = {(height, *pages)}\n'


def source() -> str:
    return HEADER + "".join(font_source(sheet) for sheet in sorted(SHEETS.glob("*.txt")))


def main() -> None:
    TARGET.write_text(source(), encoding="utf-8")
