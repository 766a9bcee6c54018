"""What the crash screen and the self-test share. Each stands in for the app, with its calls."""

from micropython import const

from holdem.ui.canvas import Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.device.unit import Unit

_AUTO_OFF_MS = const(300_000)


class ServiceScreen:
    def __init__(self, unit: "Unit") -> None:
        self.unit = unit
        self.canvas = Canvas()
        self.screen = self
        self.on = True
        self.low_battery = False
        self.finished = False  # the game is to start
        self.skip_game = False  # and to start at setup
        self._idle_ms = 0
        unit.display.power(True)

    def press(self, key: str) -> None:
        self._idle_ms = 0
        if self.on:
            self.take(key)
        elif key == self.unit.wake_key:
            self.switch_on()

    def release(self, key: str) -> None:
        pass

    def turn_knob(self, clicks: int) -> None:
        pass

    def live_keys(self) -> list[str]:
        return list(self.unit.keys) if self.on else []

    def needs_held_wake(self) -> bool:
        return False

    def step(self, elapsed_ms: int) -> int:
        if self.on:
            self._idle_ms += elapsed_ms
            if self._idle_ms >= _AUTO_OFF_MS:
                self.switch_off()
        if self.finished or not self.on:
            return _AUTO_OFF_MS
        self.canvas.clear()
        wait = min(self.draw(elapsed_ms), _AUTO_OFF_MS - self._idle_ms)
        self.unit.display.show(self.canvas.buffer)
        note = self.unit.sound.step(elapsed_ms)
        return wait if note is None else min(wait, note)

    def switch_on(self) -> None:
        self.unit.display.power(True)
        self.on = self.finished = True

    def switch_off(self) -> None:
        self.on = False
        self.unit.sound.stop()
        self.unit.display.power(False)

    def is_kept(self) -> bool:
        return True

    def announce(self, heading: str, *lines: str) -> None:
        """These screens have no room for notices."""

    def describe(self) -> list[str]:
        """These screens are all words, so they are read out as they are drawn."""
        return [string.rstrip(".") + "." for string in self.canvas.strings]

    def take(self, key: str) -> None:
        raise NotImplementedError

    def draw(self, elapsed_ms: int) -> int:
        """Returns how long the picture will stay as it is."""
        raise NotImplementedError
