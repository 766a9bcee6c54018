"""The base of the questions that come before something that cannot be undone."""

from micropython import const

from holdem.game.game import Game
from holdem.ui import widgets
from holdem.ui.canvas import Canvas
from holdem.ui.screens.answers import Back, Change
from holdem.ui.screens.screen import Answer, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable


class Confirming(Screen):
    """It names what is lost, and asks for 7, which is far from the keys that lead here."""

    def __init__(
        self,
        game: Game,
        heading: str,
        lines: tuple[str, ...],
        no: str,
        yes: str,
        change: "Callable[[], Answer]",
    ) -> None:
        super().__init__(game)
        self._heading, self._lines, self._change = heading, lines, change
        self._no, self._yes = no, yes

    def live_keys(self) -> tuple[str, ...]:
        return ("7", "FOLD")

    def key(self, key: str) -> Answer:
        return Back() if key == "FOLD" else Change(self._change)

    def describe(self) -> list[str]:
        choices = f"FOLD: {self._no.lower()}. 7: {self._yes.lower()}."
        return [self._heading + "?", " ".join(self._lines), choices]

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, self._heading, 2)
        for row, string in enumerate(self._lines):
            widgets.line(canvas, string, 20 + 9 * row)
        widgets.hints(canvas, ("FOLD", self._no), ("7", self._yes))
