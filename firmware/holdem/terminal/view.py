"""The display's own pixels as text: half blocks in a large terminal, and braille in a small one."""

ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"  # a screen of its own, no cursor, no wrapping
LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l"
ASK_SIZE = "\x1b[999;999H\x1b[6n"
DARK = bytes(1024)

_LEGEND = (
    "1-7 seats, cards    D DEAL/START/BET (or Enter)    F LIMIT/FOLD",
    "C AMOUNT/CHECK/CALL    R RAISE/POT    V REVIEW    N NEW GAME (3 s)",
    "H then a key: hold it down    M MUTE    P ON/OFF    ",
)
_HALVES = (" ", "▀", "▄", "█")
_LARGE_ROWS, _LARGE_COLUMNS = 38, 130
_LEAST_ROWS, _LEAST_COLUMNS = 22, 70


def half_blocks(page: "bytes | bytearray") -> list[str]:
    """Eight rows of pixels, as four lines."""
    return ["".join([_HALVES[column >> y & 3] for column in page]) for y in (0, 2, 4, 6)]


def braille(page: "bytes | bytearray") -> list[str]:
    """The same as two lines, half as wide."""
    lines = []
    for y in (0, 4):
        cells = []
        for x in range(0, len(page), 2):
            left, right = page[x] >> y, page[x + 1] >> y
            lowest = (left & 8) << 3 | (right & 8) << 4  # dots 7 and 8 came later to braille
            cells.append(chr(0x2800 | lowest | (right & 7) << 3 | left & 7))
        lines.append("".join(cells))
    return lines


class View:
    def __init__(self, last_words: str) -> None:
        """`last_words` end the key legend."""
        self._legend = _LEGEND[:-1] + (_LEGEND[-1] + last_words,)
        self._large: bool | None = None
        self._pixels = b""
        self._note = ""

    def update(self, pixels: "bytes | bytearray", size: "tuple[int, int] | None", note: str) -> str:
        """What to write so that the terminal shows those pixels, and the note under them."""
        large = bool(size and size[0] >= _LARGE_ROWS and size[1] >= _LARGE_COLUMNS)
        draw, each, wide = (half_blocks, 4, 128) if large else (braille, 2, 64)
        bottom, out = 8 * each + 2, []
        if large != self._large:
            self._large, self._pixels, self._note = large, b"", "?"
            out += ["\x1b[2J", _at(1), "╭", "─" * wide, "╮", _at(bottom), "╰", "─" * wide, "╯"]
            out += [_at(bottom + 1 + row) + line for row, line in enumerate(self._legend)]
        for page in range(8):
            strip = bytes(pixels[128 * page : 128 * page + 128])
            if strip != self._pixels[128 * page : 128 * page + 128]:
                for row, line in enumerate(draw(strip)):
                    out.append(f"{_at(2 + each * page + row)}│\x1b[97;40m{line}\x1b[0m│")
        self._pixels = bytes(pixels)
        if not note and size and (0 < size[0] < _LEAST_ROWS or 0 < size[1] < _LEAST_COLUMNS):
            note = "The window needs 80x24. Q quits."
        if note != self._note:
            self._note = note
            hint = "" if large else "A window of 130x38 shows it twice the size."
            out.append(f"{_at(bottom + 4)}\x1b[K\x1b[{1 if note else 2}m{note or hint}\x1b[0m")
        return "".join(out)


def _at(row: int) -> str:
    return f"\x1b[{row};1H"
