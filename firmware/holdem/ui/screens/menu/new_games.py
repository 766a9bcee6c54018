"""The menu's two ways into a new game. Each asks before it ends one that is in progress."""

from micropython import const

from holdem.game.game import Game
from holdem.poker.rules import NO_LIMIT
from holdem.poker.table import Table
from holdem.ui import widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.screens.answers import Back, Change, Deal, Open, Resume
from holdem.ui.screens.confirming import Confirming
from holdem.ui.screens.passing import Passing
from holdem.ui.screens.screen import NUMBERS, Answer, Screen, number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_QUICK_BIG_BLIND = const(20)  # a hundredth of the first starting amount, as is usual
_QUICK_COMPUTERS = const((2, 3, 4))  # their seats


def quick_game(game: Game) -> Answer:
    return _once_he_agrees(game, lambda: _start_quick_game(game))


def _start_quick_game(game: Game) -> Answer:
    game.new_game()
    table = Table()
    table.usual, game.table = game.house_rules(), table
    table.rules_name, table.form, table.limit = "casino", NO_LIMIT, _QUICK_BIG_BLIND
    for seat in (1,) + 2 * _QUICK_COMPUTERS:  # as at setup, a second press makes it a computer
        game.cycle_seat(seat)
    return Deal([QuickGame(game)])


def _seat_friends(game: Game, people: int) -> Answer:
    game.new_game()
    for seat in range(1, people + 1):
        game.cycle_seat(seat)
    return Resume()


def _once_he_agrees(game: Game, start: "Callable[[], Answer]") -> Answer:
    if not game.table.hand or game.table.crowned or game.place():
        return Change(start)
    lines = ("A game is in progress.", "The new one will end it.")
    if game.is_in_career_tournament():
        lines = ("Your tournament will wait", "for you in the career.")
    return Open(Confirming(game, "LEAVE THIS GAME", lines, "STAY", "LEAVE IT", start))


def _draw_page(canvas: Canvas, heading: str, lines: "Sequence[str]") -> None:
    widgets.title(canvas, heading)
    for row, string in enumerate(lines):
        widgets.line(canvas, string, 34 - 9 * len(lines) // 2 + 9 * row)


class QuickGame(Passing):
    """Before the first deal, for one who has read no manual."""

    name = "quick game"

    def __init__(self, game: Game) -> None:
        super().__init__(game, 4)
        self._lines = (
            f"You are {self.table.label(1)}.",
            f"No-limit, blinds {words.stakes(self.table)}.",
            "For help at any time,",
            "press REVIEW twice.",
        )

    def draw(self, canvas: Canvas) -> None:
        _draw_page(canvas, "QUICK GAME", self._lines)

    def describe(self) -> list[str]:
        return ["Quick game.", " ".join(self._lines)]


class HowManyFriends(Screen):
    """Seats them and goes to setup, where computers can be added."""

    name = "friends"
    _LINES = (
        "Pass the unit round. Each",
        "looks at his own cards by",
        "pressing his seat's number.",
    )

    def live_keys(self) -> tuple[str, ...]:
        return NUMBERS[1:] + ("FOLD",)

    def why_not(self, key: str) -> str:
        return "Alone? Try the Quick game" if key == "1" else ""

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        return _once_he_agrees(self.game, lambda: _seat_friends(self.game, number(key)))

    def draw(self, canvas: Canvas) -> None:
        _draw_page(canvas, "HOW MANY PEOPLE?", self._LINES)
        widgets.hints(canvas, ("FOLD", "BACK"), ("2-7", "PEOPLE"))

    def describe(self) -> list[str]:
        return ["How many people? Press 2 to 7.", " ".join(self._LINES), "FOLD goes back."]
