"""NEW GAME held down: the bar that ends the game, and the chords for ON/OFF and MUTE."""

from micropython import const

from holdem.game.game import Game
from holdem.ui import widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM
from holdem.ui.screens.answers import REDRAW, SWITCH_OFF, Back, Change, Resume
from holdem.ui.screens.screen import BAR_AFTER_MS, NEVER, Answer, Screen

_NEW_GAME_MS = const(3_000)
_FRAME_MS = const(100)


class Holding(Screen):
    name = "holding"

    def __init__(self, game: Game, held_ms: int, over_review: bool) -> None:
        super().__init__(game)
        self._held_ms, self._over_review = held_ms, over_review
        self._sound_stepped = False  # which stops the bar for good

    def live_keys(self) -> tuple[str, ...]:
        return ("DEAL", "RAISE", "MUTE")

    def key(self, key: str) -> Answer:
        if key == "DEAL":
            return SWITCH_OFF
        self._sound_stepped = True
        return Change(self.game.options.step, "volume", costly=False)

    def release(self, key: str) -> "Answer | None":
        if key != "REVIEW":
            return None
        # The key opened REVIEW on its way down, but one who set the sound had no question.
        return Back(2 if self._sound_stepped and self._over_review else 1)

    def step(self, elapsed: int) -> "Answer | None":
        if self._sound_stepped:
            return None
        self._held_ms += elapsed
        if self._held_ms >= _NEW_GAME_MS:
            return Change(self.game.new_game, then=Resume("NEW GAME"))
        return REDRAW if elapsed else None

    def due(self) -> int:
        if self._sound_stepped:
            return NEVER
        return 0 if self._held_ms >= _NEW_GAME_MS else _FRAME_MS - self._held_ms % _FRAME_MS

    def _purpose(self) -> str:
        if self.game.is_in_career_tournament():
            return "to set this game aside"
        return "to end this game" if self.table.hand else "to clear the seats"

    def describe(self) -> list[str]:
        said = f"Keep holding {self._purpose()}."
        if self._sound_stepped:
            said = words.sentence(words.volume(self.game.options)) + ". Let go when done."
        return [said, "DEAL switches off, and POT steps the sound."]

    def draw(self, canvas: Canvas) -> None:
        if self._sound_stepped:
            widgets.title(canvas, words.volume(self.game.options), 2)
            canvas.centre("let go when done", 15)
            filled = 36 * self.game.options.volume
        else:
            widgets.title(canvas, "KEEP HOLDING", 2)
            canvas.centre(self._purpose(), 15)
            held_ms = min(self._held_ms, _NEW_GAME_MS)
            filled = 108 * (held_ms - BAR_AFTER_MS) // (_NEW_GAME_MS - BAR_AFTER_MS)
        canvas.box(8, 26, 112, 9)
        canvas.fill(10, 28, filled, 5)
        for y, key, meaning in ((42, "DEAL", "switch off"), (54, "POT", "sound")):
            canvas.pill(key, 8, y, MEDIUM)
            canvas.text(meaning, 42, y + 2)
