"""A menu is a tuple of items. Its live keys, its lines and its words all follow from that."""

from micropython import const

from holdem.game.game import Game
from holdem.ui import widgets, words
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.fonts import TINY
from holdem.ui.screens.answers import Open
from holdem.ui.screens.screen import Answer, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


class Item:
    def __init__(
        self,
        key: str,
        label: str,
        opens: "Callable[[Game], Screen | Answer]",  # a screen's class, or any such function
        shows: "Callable[[Game], object]" = bool,  # always, unless this says when
        note: str = "",  # a few words beside the label, where the menu has room
    ) -> None:
        self.key, self.label, self.opens, self.shows, self.note = key, label, opens, shows, note

    def choose(self, game: Game) -> Answer:
        opened = self.opens(game)
        return Open(opened) if isinstance(opened, Screen) else opened

    def hint(self) -> tuple[str, str]:
        return self.key, self.label.upper()

    def describe(self) -> str:
        return f"{self.key}: {self.label}." + (
            f" {words.sentence(self.note)}." if self.note else ""
        )


def shown(menu: "Sequence[Item]", game: Game) -> list[Item]:
    """The items that show now. Two may have the same key only if they never show together."""
    items = [item for item in menu if item.shows(game)]
    labels: dict[str, str] = {}
    for item in items:
        if item.key in labels:
            raise ValueError(f"'{labels[item.key]}' and '{item.label}' are both on key {item.key}")
        labels[item.key] = item.label
    return items


def choose(menu: "Sequence[Item]", key: str, game: Game) -> Answer:
    return next(item for item in shown(menu, game) if item.key == key).choose(game)


def draw_hints(canvas: Canvas, hints: list[tuple[str, str]], y: int) -> None:
    """Spread from one edge to the other."""
    widths = [width(key + meaning, TINY) + 5 for key, meaning in hints]
    spare, x = WIDTH - sum(widths), 0
    for place, (key, meaning) in enumerate(hints):
        widgets.hint(canvas, key, meaning, x + spare * place // max(1, len(hints) - 1), y)
        x += widths[place]
