"""The owner has won the last room: confetti, the cast filing past, and a word from his rivals."""

from micropython import const

from holdem.career.cast import CAST
from holdem.game.game import Game
from holdem.ui import portraits, widgets
from holdem.ui.canvas import WIDTH, Canvas
from holdem.ui.fonts import MEDIUM
from holdem.ui.screens.answers import Open
from holdem.ui.screens.paged import Paged
from holdem.ui.screens.screen import Answer, Screen

_FRAMES = const(28)  # of each scene
_STRIDE = const(18)  # between two faces in the parade
_TRIBUTES = (
    ("OWL", "I watched, and", "found no flaw."),
    ("FOX", "Outfoxed. Me!", "Not a word."),
    ("LION", "The pride has", "a new king."),
    ("EAGLE", "I never saw", "you coming."),
    ("SHARK", "So there is a", "bigger fish."),
)


class Ending(Paged):
    """A page is a frame. It plays once, and rests on the last."""

    name = "champion"
    cue = "champion"
    page_ms = 125

    def __init__(self, game: Game, standings: Screen) -> None:
        super().__init__(game)
        self._standings = standings
        career = game.career
        played = f"in {career.title_at:,} game{'s' * (career.title_at != 1)}."
        self._scenes = [(portraits.TROPHY, "CHAMPION!", "The Final Table", "is yours.")]
        self._scenes += [(name, "THE " + name, first, second) for name, first, second in _TRIBUTES]
        self._scenes.append((portraits.TROPHY, "CHAMPION!", "Kitchen to crown", played))
        self.pages = range(_FRAMES * len(self._scenes))

    def live_keys(self) -> tuple[str, ...]:
        return ("DEAL",)

    def key(self, key: str) -> Answer:
        return Open(self._standings, costly=True)  # so that tapping on does not skip it

    def turn(self) -> Answer:
        self.turning = self.at < len(self.pages) - 2
        return super().turn()

    def describe(self) -> list[str]:
        _, heading, first, second = self._scenes[self.at // _FRAMES]
        return [
            f"{heading}: {first} {second}".replace("!:", "!"),
            "DEAL goes on. The rooms stay open.",
        ]

    def draw(self, canvas: Canvas) -> None:
        name, heading, first, second = self._scenes[self.at // _FRAMES]
        portraits.large_face(canvas, name, 6, 2)
        canvas.text(heading, 48, 3, MEDIUM)
        canvas.text(first, 48, 16)
        canvas.text(second, 48, 25)
        if name == portraits.TROPHY:
            for piece in range(16):
                fallen = (piece * 11 + self.at * (1 + piece % 3)) % 35
                canvas.fill(piece * 17 % 44, fallen, 1 + (piece + self.at) % 2, 1)
        for place in range(WIDTH // _STRIDE):
            member, hop = CAST[(self.at // 8 + place) % len(CAST)], (self.at // 2 + place) % 2
            portraits.face(canvas, member.name, 2 + _STRIDE * place, 38 + hop)
        widgets.hint(canvas, "DEAL", "THE ROOMS STAY OPEN", 14)
