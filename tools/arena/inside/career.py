"""The career's tournaments, with a stand-in for the owner."""

from arena.inside import players
from holdem.career import rates
from holdem.career.entry import OWNER
from holdem.career.rooms import LAST
from holdem.game.game import Game
from holdem.players.characters import SLIGHTLY, TIGHT_AGGRESSIVE
from holdem.players.computers import Computers
from holdem.poker.hand import BETTING, DEALING, PAYOUT
from holdem.poker.rules import MOST_CHIPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from holdem.players.view import Move
    from holdem.poker.hand import Hand

_SIMPLE: "dict[str, Callable[[Hand], Move]]" = {
    "always-call": players.stay,
    "always-fold": players.give_up,
    "always-all-in": lambda hand: players.wager(hand, MOST_CHIPS),
}


def _thought(computers: Computers, hand: "Hand", level: str) -> "Move":
    move = list(computers.think(hand, level))[-1]
    assert move
    return move


def _play_hand(game: Game, player: str) -> "Hand":
    game.deal(b"")
    hand = game.table.hand
    assert hand
    # He has seen what the table has, but reads the hand at a level of his own.
    owner = Computers()
    owner.seed, owner.counts = game.computers.seed, game.computers.counts
    owner.styles[OWNER] = SLIGHTLY + TIGHT_AGGRESSIVE
    while (stage := hand.stage()) != PAYOUT:
        if stage == DEALING:
            hand.next_street()
        elif stage != BETTING:
            hand.show()
        elif hand.betting.turn != OWNER:
            hand.betting.act(*_thought(game.computers, hand, game.level()))
        elif player in _SIMPLE:
            hand.betting.act(*_SIMPLE[player](hand))
        else:
            hand.betting.act(*_thought(owner, hand, player))
    game.settle(hand)
    return hand


def play(terms: "dict[str, Any]") -> "dict[str, Any]":
    """So many tournaments in terms["room"], each to its end; or with no room a career, always in
    the best room that he can enter, until that is the last."""
    game, room, player = Game(), terms.get("room"), terms["player"]
    game.pool = terms["seed"].encode()
    career = game.career
    results: list[tuple[int, int, int]] = []  # his place, the hands that he lasted, and all hands
    deeds = [[0] * 4 for _ in range(8)]  # by the size of the table: hands, played, raised, shown
    while len(results) < terms["tournaments"] and (room or career.why_not(LAST)):
        game.enter(room or career.best_room(), waived=bool(room))
        while not game.place():
            hand = _play_hand(game, player)
            for at, did in enumerate((True,) + rates.deeds(hand, OWNER)):
                deeds[8 - hand.holes.count([])][at] += did
        lasted = game.table.hands
        while room and not game.table.champion():
            _play_hand(game, player)
        results.append((game.place(), lasted, game.table.hands))
    return {"results": results, "deeds": deeds, "arrived": not career.why_not(LAST)}
