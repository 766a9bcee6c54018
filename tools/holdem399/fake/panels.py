"""SSD1306, SH1106 and ST7567 controllers: commands and data in, the pixels on the glass out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The commands that take arguments, and how many. Any other byte is a command by itself.
_OLED = {0x81: 1, 0xA8: 1, 0xAD: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_ARGUMENTS = {
    "ssd1306": _OLED | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1},
    "sh1106": _OLED,
    "st7567": {0x81: 1, 0xF8: 1},
}
_MIRRORED = bytes(sum((byte >> bit & 1) << 7 - bit for bit in range(8)) for byte in range(256))


class Panel:
    """Made from the `display` of a board file, which says where the glass is on the RAM."""

    def __init__(self, part: "dict[str, Any]") -> None:
        self.part = part
        self.controller: str = part["controller"]
        self.address = 0x3C
        self.faults = 0  # so many of the next I2C transfers fail
        self.bytes_received = self.changes = 0
        self._width = 128 if self.controller == "ssd1306" else 132
        self._ram = bytearray(i * 149 >> 2 & 255 for i in range(self._width * 8))  # noise
        self.reset()

    def reset(self) -> None:
        self.on = False
        self.contrast = 0
        self._powered = self.controller == "sh1106"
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
        flip = bool(self.part.get("flip"))
        rows = []
        for page in range(8):
            start = page * self._width + self.part["offset"]
            rows.append(bytes(self._ram[start : start + 128]))
        # An OLED's glass is upright with its columns remapped, the LCD's without.
        if self._remapped ^ flip == (self.controller == "st7567"):
            rows = [bytes(reversed(row)) for row in rows]
        if self._scans_up == flip:
            rows = [bytes(_MIRRORED[byte] for byte in row) for row in reversed(rows)]
        glass = b"".join(rows)
        return bytes(byte ^ 255 for byte in glass) if self._inverted else glass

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
        elif self.controller == "ssd1306":
            self._obey_ssd1306(code, first, second)
        elif self.controller == "sh1106" and code == 0xAD:
            self._powered = bool(first & 1)
        elif self.controller == "st7567" and code & 0xF8 == 0x28:
            self._powered = code == 0x2F

    def _obey_ssd1306(self, code: int, first: int, second: int) -> None:
        if code == 0x20:
            self._wraps = first == 0
        elif code == 0x21:
            self._columns, self._column = (first, second), first
        elif code == 0x22:
            self._pages, self._page = (first, second), first
        elif code == 0x8D:
            self._powered = bool(first & 4)
