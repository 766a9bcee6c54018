"""The ten hands in their order, on one page."""

from micropython import const

from holdem.poker.evaluator import rank_name, score
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, TINY

HANDS = const(  # from the best, as the evaluator names them
    (
        ("Royal Flush", "10 to ace, one suit"),
        ("Straight Flush", "A run, one suit"),
        ("Four of a Kind", "Like 8 8 8 8"),
        ("Full House", "Like Q Q Q 5 5"),
        ("Flush", "Five of one suit"),
        ("Straight", "Five in a row"),
        ("Three of a Kind", "Like 7 7 7"),
        ("Two Pair", "Like J J 4 4"),
        ("One Pair", "Like 9 9"),
        ("High Card", "Nothing matches"),
    )
)


def place_of(cards: list[int]) -> int:
    """Of the hand that two to seven cards make: 1 is the best, and 10 the worst."""
    return [name for name, _ in HANDS].index(rank_name(score(cards))) + 1


def draw(canvas: Canvas, marked: int = 0) -> None:
    """Above the last two lines. The hand in that place is lit."""
    canvas.centre("THE HANDS, BEST FIRST", 0, MEDIUM)
    for place, (name, _) in enumerate(HANDS, 1):
        x, y = (0, 2 + 8 * place) if place <= 5 else (64, 8 * place - 38)
        end = x + 4 + canvas.text(str(place), x + 1, y, TINY)
        end += canvas.text(name.upper(), end, y, TINY)
        if place == marked:
            canvas.invert(x, y - 1, end - x + 1, 7)


def describe() -> list[str]:
    return ["The hands, best first: " + ", ".join([name.lower() for name, _ in HANDS]) + "."]
