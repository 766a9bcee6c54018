"""Turn faces.txt, a sheet like those of the fonts, into the faces of the career's cast."""

from pathlib import Path

from generate.fonts import font_source
from holdem399.paths import FIRMWARE

TARGET = FIRMWARE / "holdem" / "ui" / "faces.py"
HEADER = '''"""Made by `make generate` from tools/generate/faces.txt. Do not edit.

A font whose letters from A on are the cast, in their order, the trophy, and the faces for people.
"""
'''


def source() -> str:
    return HEADER + font_source(Path(__file__).with_suffix(".txt"))


def main() -> None:
    TARGET.write_text(source(), encoding="utf-8")
