"""The console's state(): what the people at the table can know."""

from micropython import const

from holdem.poker.cards import card_name

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from holdem.console.driver import Driver


def report(driver: "Driver") -> "dict[str, Any]":
    screen, game = driver.screen_name(), driver.app.game
    table = game.table
    hand, turn, stacks = table.hand, game.awaited(), table.stacks()
    hole = hand.holes[turn] if hand and screen in ("acting", "sizing", "choosing") else []
    return {
        "screen": screen,
        "seats": {seat: table.kinds[seat] for seat in table.players()},
        "stacks": {seat: stacks[seat] for seat in table.players()},
        "dealer": hand.dealer if hand else None,
        "turn": turn or None,
        "pot": table.pot(),
        "aside": table.aside,
        "board": [card_name(card) for card in hand.board()] if hand else [],
        "cards": [card_name(card) for card in hole],
        "options": hand.betting.options() if hand and screen == "acting" else {},
        "place": game.place() or None,
        "bankroll": game.career.bankroll,
    }
