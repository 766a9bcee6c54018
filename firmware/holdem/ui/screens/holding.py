"""NEW GAME held down: the bar that ends the game, and the chords for ON/OFF and MUTE."""

from micropython import const

from holdem.ui import widgets, words
from holdem.ui.fonts import MEDIUM
from holdem.ui.screens.screen import NEVER, Screen
from holdem.ui.ui import BAR_AFTER_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.ui.canvas import Canvas
    from holdem.ui.ui import Ui

_NEW_GAME_MS = const(3_000)
_FRAME_MS = const(100)


class Holding(Screen):
    def __init__(self, ui: "Ui") -> None:
        super().__init__(ui)
        self._back = ui.screen
        self.name = ui.screen.name or "review"
        self._held_ms = 0
        self._stopped = False

    def key(self, key: str) -> bool:
        if key == "DEAL":
            self.ui.wants_off = True
        elif key in ("RAISE", "MUTE"):
            self.ui.step_volume()
        else:
            return False
        self._stopped = True
        return True

    def step(self, elapsed: int) -> None:
        ui = self.ui
        if "REVIEW" not in ui.down:
            ui.show(self._back)
        elif elapsed and not self._stopped:
            self._held_ms += elapsed
            ui.stale = True
            if self._held_ms >= _NEW_GAME_MS:
                ui.game.new_game()
                ui.flow.resume()
                ui.screen.news = "NEW GAME"
                ui.unsaved, ui.cue = True, "card"

    def due(self) -> int:
        return NEVER if self._stopped else _FRAME_MS - self._held_ms % _FRAME_MS

    def draw(self, canvas: "Canvas") -> None:
        if self._stopped:
            widgets.title(canvas, f"SOUND {words.VOLUMES[self.ui.game.options.volume].upper()}", 2)
            canvas.centre("let go when done", 15)
            filled = 36 * self.ui.game.options.volume
        else:
            widgets.title(canvas, "KEEP HOLDING", 2)
            canvas.centre("to end this game" if self.table.hand else "to clear the seats", 15)
            filled = 108 * (self._held_ms - BAR_AFTER_MS) // (_NEW_GAME_MS - BAR_AFTER_MS)
        canvas.box(8, 26, 112, 9)
        canvas.fill(10, 28, filled, 5)
        for y, key, meaning in ((42, "DEAL", "switch off"), (54, "POT", "sound")):
            canvas.pill(key, 8, y, MEDIUM)
            canvas.text(meaning, 42, y + 2)
