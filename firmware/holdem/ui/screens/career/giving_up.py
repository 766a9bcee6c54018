"""The question before the career's tournament is given up. It reads nothing of that tournament."""

from micropython import const

from holdem.career.rooms import room
from holdem.game.game import Game
from holdem.ui import words
from holdem.ui.screens.confirming import Confirming

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from holdem.ui.screens.screen import Answer


class GivingUp(Confirming):
    name = "giving up"

    def __init__(self, game: Game, give_up: "Callable[[], Answer]") -> None:
        terms = room(game.career.playing)
        lines = (
            f"You lose your {words.money(terms.buy_in)} buy-in," if terms.buy_in else "You lose",
            "your chips and any prize",
            f"at the {terms.name}.",
        )
        super().__init__(game, "GIVE IT UP", lines, "KEEP IT", "GIVE UP", give_up)
