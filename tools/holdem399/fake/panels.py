"""Five controllers and their glass: commands and data in, the pixels that a player sees out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The commands that take arguments, and how many. Any other byte is a command by itself.
_OLED = {0x81: 1, 0xA8: 1, 0xAD: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_SSD = _OLED | {0x20: 1, 0x21: 2, 0x22: 2}
_LCD = {0x81: 1, 0xF8: 1}
_ARGUMENTS = {
    "ssd1306": _SSD | {0x8D: 1},
    "ssd1309": _SSD,
    "sh1106": _OLED,
    "st7565": _LCD,
    "st7567": _LCD,
}
_MIRRORED = bytes(sum((byte >> bit & 1) << 7 - bit for bit in range(8)) for byte in range(256))


class Panel:
    """Made from the `display` of a board file, which says how the glass lies on the memory."""

    def __init__(self, part: "dict[str, Any]") -> None:
        self.part = part
        self.controller: str = part["controller"]
        self.address = 0x3C
        self.faults = 0  # so many of the next I2C transfers fail
        self.bytes_received = self.changes = 0
        self._is_lcd = self.controller.startswith("st")
        self._width = 128 if self.controller.startswith("ssd") else 132
        orientation = part.get("orientation", "upright")
        self._first_column = part["offset"]
        self._right_to_left = orientation in ("turned", "mirrored")
        self._bottom_to_top = orientation in ("turned", "mirrored-turned")
        self._ram = bytearray(i * 149 >> 2 & 255 for i in range(self._width * 8))  # noise
        self.reset()

    def reset(self) -> None:
        self.on = False
        self.contrast = 0
        self.bias, self.ratio = "1/9", 5.0
        self._powered = self.controller in ("sh1106", "ssd1309")
        self._inverted = self._all_lit = self._remapped = self._scans_up = self._wraps = False
        self._page = self._column = 0
        self._columns, self._pages = (0, 127), (0, 7)
        self._command: list[int] = []
        self.changes += 1

    def receive_i2c(self, transfer: bytes) -> None:
        """A control byte says whether data follows (0x40), and whether just one byte (0x80)."""
        while transfer:
            end = 2 if transfer[0] & 0x80 else len(transfer)
            self.receive(transfer[1:end], bool(transfer[0] & 0x40))
            transfer = transfer[end:]

    def receive(self, data: bytes, is_data: bool) -> None:
        self.changes += 1
        for byte in data:
            if is_data:
                self._store(byte)
                continue
            self._command.append(byte)
            if len(self._command) > _ARGUMENTS[self.controller].get(self._command[0], 0):
                self._obey(*self._command)
                self._command = []

    def pixels(self) -> bytes:
        if not (self.on and self._powered):
            return bytes(1024)
        if self._all_lit:
            return b"\xff" * 1024
        rows = [self._row(page) for page in range(8)]
        if self._scans_up == self._bottom_to_top:
            rows = [bytes(_MIRRORED[byte] for byte in row) for row in reversed(rows)]
        glass = b"".join(rows)
        return bytes(byte ^ 255 for byte in glass) if self._inverted else glass

    def _row(self, page: int) -> bytes:
        row = bytes(self._ram[page * self._width : (page + 1) * self._width])
        # An OLED's glass is upright with its columns remapped, an LCD's without. Going the other
        # way mirrors every column of the memory, those beyond the glass too.
        if self._remapped == self._is_lcd:
            row = bytes(reversed(row))
        row = (row + bytes(4))[self._first_column : self._first_column + 128]
        return bytes(reversed(row)) if self._right_to_left else row

    def _store(self, byte: int) -> None:
        if self._column < self._width and self._page < 8:
            self._ram[self._page * self._width + self._column] = byte
        self._column += 1
        if self._wraps and self._column > self._columns[1]:
            self._column = self._columns[0]
            self._page = self._page + 1 if self._page < self._pages[1] else self._pages[0]

    def _obey(self, code: int, first: int = 0, second: int = 0) -> None:
        pair, odd = code & 0xFE, bool(code & 1)
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 15) << 4
        elif code & 0xF0 == 0xB0:
            self._page = code & 15
        elif code & 0xF0 == 0xC0:
            self._scans_up = bool(code & 8)
        elif code == 0x81:
            self.contrast = first
        elif pair == 0xA0:
            self._remapped = odd
        elif pair == 0xA4:
            self._all_lit = odd
        elif pair == 0xA6:
            self._inverted = odd
        elif pair == 0xAE:
            self.on = odd
        elif self._is_lcd:
            self._obey_lcd(code)
        elif self.controller.startswith("ssd"):
            self._obey_ssd(code, first, second)
        elif self.controller == "sh1106" and code == 0xAD:
            self._powered = bool(first & 1)

    def _obey_lcd(self, code: int) -> None:
        if code & 0xF8 == 0x20:
            self.ratio = 3 + (code & 7) / 2
        elif code & 0xF8 == 0x28:
            self._powered = code == 0x2F
        elif code & 0xFE == 0xA2:
            self.bias = "1/7" if code & 1 else "1/9"

    def _obey_ssd(self, code: int, first: int, second: int) -> None:
        if code == 0x20:
            self._wraps = first == 0
        elif code == 0x21:
            self._columns, self._column = (first, second), first
        elif code == 0x22:
            self._pages, self._page = (first, second), first
        elif code == 0x8D and self.controller == "ssd1306":
            self._powered = bool(first & 4)
