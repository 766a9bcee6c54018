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

    def draw(self, canvas: Canvas) -> None:
        at, career = self._at, self.game.career
        member = CAST[at]
        portraits.large_face(canvas, member.name, 0, 0)
        canvas.text("THE " + member.name, 38, 1, MEDIUM)
        canvas.right(f"{at + 1}/{len(CAST)}", 2, TINY)
        canvas.text(words.sentence(STYLES[member.style % len(STYLES)]), 38, 13)
        rooms = [str(place + 1) for place, room in enumerate(ROOMS) if at in room.rivals]
        canvas.text(f"Room{'s' * (len(rooms) > 1)} {', '.join(rooms)}", 38, 23)
        widgets.line(canvas, member.about, 36)
        met = career.above[at] + career.below[at]
        score = f"You outlasted him {career.above[at]:,} of {met:,}"
        widgets.line(canvas, score if met else "No result against him yet", 46)
        widgets.hints(canvas, ("FOLD", "BACK"), ("POT", "NEXT"))
