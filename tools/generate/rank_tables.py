"""Write the evaluator's table: one byte for each of the 8,192 sets of ranks."""

from holdem399.paths import FIRMWARE

TARGET = FIRMWARE / "holdem" / "poker" / "rank_table.py"
ACE, FIVE = 12, 3
BYTES_A_LINE = 16

HEADER = '''"""Made by `python -m generate rank_tables`; do not edit.

The index is a set of ranks, bit 0 for the two to bit 12 for the ace. In each byte:
bits 0-2 count the ranks (7 at most), bit 3 says that there are three or more,
and bits 4-7 are the top rank of the best straight, or 0.
"""
'''


def straight_top(ranks: int) -> int:
    with_low_ace = ranks << 1 | ranks >> ACE
    tops = (top for top in range(ACE, FIVE - 1, -1) if with_low_ace >> top - FIVE & 31 == 31)
    return next(tops, 0)


def entry(ranks: int) -> int:
    count = ranks.bit_count()
    return straight_top(ranks) << 4 | (count >= 3) << 3 | min(count, 7)


def source() -> str:
    escapes = [f"\\x{entry(ranks):02x}" for ranks in range(1 << 13)]
    lines = "".join(
        f'    b"{"".join(escapes[at : at + BYTES_A_LINE])}"\n'
        for at in range(0, len(escapes), BYTES_A_LINE)
    )
    return f"{HEADER}\nTABLE = (\n{lines})\n"


def main() -> None:
    TARGET.write_text(source())
