"""Write the evaluator's tables: a byte for each set of ranks, and a key for each card."""

import struct

from holdem399.paths import FIRMWARE

TARGET = FIRMWARE / "holdem" / "poker" / "rank_table.py"
ACE, FIVE = 12, 3
BYTES_A_LINE = 16

HEADER = '''"""Made by `python -m generate rank_tables`; do not edit.

TABLE's index is a set of ranks, bit 0 for the two to bit 12 for the ace. In each byte:
bits 0-2 count the ranks (7 at most), bit 3 says that there are exactly three,
and bits 4-7 are the top rank of the best straight, or 0.

KEYS has a little-endian word for each card: its rank's bit, and bit 14 + 4 * suit.
A last word of 0 stands for a missing card.
"""
'''


def straight_top(ranks: int) -> int:
    with_low_ace = ranks << 1 | ranks >> ACE
    tops = (top for top in range(ACE, FIVE - 1, -1) if with_low_ace >> top - FIVE & 31 == 31)
    return next(tops, 0)


def entry(ranks: int) -> int:
    count = ranks.bit_count()
    return straight_top(ranks) << 4 | (count == 3) << 3 | min(count, 7)


def key(card: int) -> int:
    return 1 << (card >> 2) | 1 << 14 + 4 * (card & 3)


def literal(name: str, data: bytes) -> str:
    lines = (data[at : at + BYTES_A_LINE] for at in range(0, len(data), BYTES_A_LINE))
    escaped = ("".join(f"\\x{byte:02x}" for byte in line) for line in lines)
    return f"\n{name} = (\n" + "".join(f'    b"{line}"\n' for line in escaped) + ")\n"


def source() -> str:
    keys = struct.pack("<53I", *map(key, range(52)), 0)
    return HEADER + literal("KEYS", keys) + literal("TABLE", bytes(map(entry, range(1 << 13))))


def main() -> None:
    TARGET.write_text(source())
