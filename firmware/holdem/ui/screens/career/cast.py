"""The cast, a member a page, with how the owner has fared against him."""

from holdem.career.cast import CAST
from holdem.career.rooms import ROOMS
from holdem.players.characters import STYLES
from holdem.ui import portraits, widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import REDRAW, Back
from holdem.ui.screens.screen import Answer, Screen


class CastScreen(Screen):
    name = "cast"
    _at = 0

    def live_keys(self) -> tuple[str, ...]:
        return ("6", "7", "RAISE", "FOLD")

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        self._at = (self._at + (-1 if key == "6" else 1)) % len(CAST)
        return REDRAW

    def describe(self) -> list[str]:
        heading = f"The {CAST[self._at].name}, {self._at + 1} of {len(CAST)}"
        said = [each + "." for each in (heading,) + self._facts()]
        return said + ["POT shows the next, and FOLD goes back."]

    def draw(self, canvas: Canvas) -> None:
        name = CAST[self._at].name
        style, rooms, about, score = self._facts()
        portraits.large_face(canvas, name, 0, 0)
        canvas.text("THE " + name, 38, 1, MEDIUM)
        canvas.right(f"{self._at + 1}/{len(CAST)}", 2, TINY)
        canvas.text(style, 38, 13)
        canvas.text(rooms, 38, 23)
        widgets.line(canvas, about, 36)
        widgets.line(canvas, score, 46)
        widgets.hints(canvas, ("FOLD", "BACK"), ("POT", "NEXT"))

    def _facts(self) -> tuple[str, ...]:
        at, career = self._at, self.game.career
        rooms = [str(place + 1) for place, room in enumerate(ROOMS) if at in room.rivals]
        met = career.above[at] + career.below[at]
        score = f"You outlasted him {career.above[at]:,} of {met:,}"
        return (
            words.sentence(STYLES[CAST[at].style % len(STYLES)]),
            f"Room{'s' * (len(rooms) > 1)} {', '.join(rooms)}",
            CAST[at].about,
            score if met else "No result against him yet",
        )
