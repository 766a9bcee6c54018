"""Keep a panel in step with the frame, sending only what changed and outliving bus faults."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from holdem.drivers.lcd import St7567
    from holdem.drivers.oled import Sh1106, Ssd1306

    Panel = Ssd1306 | Sh1106 | St7567

_WIDTH = const(128)
_PAGES = const(8)


class Display:
    """The panel is not touched before the first frame. `Display(None)` shows nothing."""

    def __init__(self, panel: "Panel | None", contrasts: "Sequence[int]" = ()) -> None:
        self._panel, self._contrasts = panel, contrasts
        self._frame = bytearray(_WIDTH * _PAGES)
        self._on = True
        self._step = 2
        self._running = False  # the panel is set up, and holds the frame
        self.faulty = False

    def show(self, buffer: "bytes | bytearray") -> None:
        if self._panel and self._running:
            try:
                self._send_changes(self._panel, memoryview(buffer))
                return
            except OSError:
                pass
        self._frame[:] = buffer
        self.restart()

    def power(self, on: bool) -> None:
        self._on = on
        self._apply_settings()

    def contrast(self, step: int) -> None:
        self._step = step
        self._apply_settings()

    def restart(self) -> None:
        """Set the panel up from nothing: after a fault there is no knowing what it holds."""
        panel = self._panel
        if not panel:
            return
        self._running = False
        try:
            panel.start()
            frame = memoryview(self._frame)
            for page in range(_PAGES):
                panel.write(page, 0, frame[page * _WIDTH : (page + 1) * _WIDTH])
            self._send_settings(panel)
            self._running = True
        except OSError:
            pass
        self.faulty = not self._running

    def _apply_settings(self) -> None:
        if self._panel and self._running:
            try:
                self._send_settings(self._panel)
            except OSError:
                self.restart()

    def _send_settings(self, panel: "Panel") -> None:
        panel.contrast(self._contrasts[self._step])
        panel.power(self._on)

    def _send_changes(self, panel: "Panel", new: memoryview) -> None:
        old = memoryview(self._frame)
        if new == old:
            return
        for page in range(_PAGES):
            start = page * _WIDTH
            end = start + _WIDTH
            if new[start:end] == old[start:end]:
                continue
            # Comparing a byte is several times quicker than sending it over I2C.
            while new[start] == old[start]:
                start += 1
            while new[end - 1] == old[end - 1]:
                end -= 1
            old[start:end] = new[start:end]
            panel.write(page, start % _WIDTH, old[start:end])
