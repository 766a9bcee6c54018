"""Short tunes, played a note at a time so that nothing waits for them."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.drivers.piezo import Piezo

# Hertz (0 is a rest) and milliseconds. They are brief because the CPU cannot sleep under a note.
CUES = {
    "key": (2637, 8),
    "tick": (1047, 5),
    "card": (3136, 4, 1568, 7),
    "chips": (3520, 6, 0, 25, 4186, 8),
    "refuse": (440, 60, 0, 30, 330, 110),
    "win": (2093, 30, 0, 25, 2637, 30, 0, 25, 3136, 30, 0, 25, 4186, 70),
    "champion": (1568, 110, 2093, 110, 2637, 110, 3136, 220, 0, 40, 2637, 110, 3136, 440),
}
_DUTIES = const((0, 1966, 6554, 32768))  # off, 3%, 10%, 50%: about 10 dB a step


class Sound:
    def __init__(self, piezo: "Piezo | None") -> None:
        self._piezo = piezo
        self.volume = 3
        self.sounding = False
        self._notes: tuple[int, ...] = ()
        self._left_ms: int | None = None
        self._fresh = False

    def play(self, cue: str) -> None:
        """The tune starts at the next step."""
        self.stop()
        self._notes = CUES[cue]

    def stop(self) -> None:
        self._notes = ()
        self._left_ms = None
        self._sound(0)

    def step(self, elapsed_ms: int) -> "int | None":
        """Milliseconds until the next step is needed, or None when the tune is over."""
        if self._left_ms is not None and self.volume:
            # The time before the first note, spent saving and drawing, is not part of it.
            self._left_ms -= 0 if self._fresh else elapsed_ms
            self._fresh = False
            if self._left_ms > 0:
                return self._left_ms
        if not (self._notes and self.volume and self._piezo):
            self.stop()
            return None
        self._fresh = self._left_ms is None
        self._sound(self._notes[0])
        self._left_ms = self._notes[1]
        self._notes = self._notes[2:]
        return 0 if self._fresh else self._left_ms

    def _sound(self, hertz: int) -> None:
        if not self._piezo:
            return
        if hertz:
            self._piezo.tone(hertz, _DUTIES[self.volume])
        elif self.sounding:
            self._piezo.silence()
        self.sounding = hertz > 0
