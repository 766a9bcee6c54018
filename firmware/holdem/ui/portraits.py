"""The faces of the career's cast, and those that people may choose."""

from micropython import const

from holdem.career.cast import CAST
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.faces import FACES
from holdem.ui.fonts import TINY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.game.game import Game

SIZE = const(16)
TROPHY = "trophy"
GLYPHS = dict(zip([member.name for member in CAST] + [TROPHY], "ABCDEFGHIJKLM"))
_PEOPLE = const(("N", "O", "P", "Q", "R", "S", "T", "U", "V", "W"))
GLYPHS.update({"face " + glyph: glyph for glyph in _PEOPLE})


def of(game: "Game", name: str) -> str:
    """What `face` takes to draw the player of that name; nothing if he has no face."""
    chosen = game.family.face(name)
    return (name if name in GLYPHS else "") if chosen is None else "face " + _PEOPLE[chosen]


def face(canvas: Canvas, name: str, x: int, y: int) -> None:
    canvas.stamp(GLYPHS[name], x, y, FACES)


def large_face(canvas: Canvas, name: str, x: int, y: int) -> None:
    """Twice the size."""
    entry = 3 * ord(GLYPHS[name]) - 95
    at = FACES[entry] << 8 | FACES[entry + 1]
    for across in range(SIZE):
        column = FACES[at + 2 * across] | FACES[at + 2 * across + 1] << 8
        for down in range(SIZE):
            if column >> down & 1:
                canvas.fill(x + 2 * across, y + 2 * down, 2, 2)


def room_for(name: str) -> int:
    """For a name or a face."""
    return max(SIZE, width(name, TINY))


def middles(widths: list[int]) -> list[int]:
    """The x of each, when things of those widths are spread across the screen."""
    spare, x, found = WIDTH - sum(widths), 0, []
    for place, wide in enumerate(widths):
        found.append(x + wide // 2 + spare * (2 * place + 1) // (2 * len(widths)))
        x += wide
    return found
