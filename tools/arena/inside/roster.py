"""The players by name."""

from arena.inside import players
from arena.inside.best_response import BestResponse
from arena.inside.follower import Follower
from arena.inside.revision import Revision

_SIMPLE = {
    "caller": players.Player,
    "folder": players.Folder,
    "raiser": players.Raiser,
    "random": players.Random,
    "equity": players.PlainEquity,
    "rlcard": players.Remote,
    "all-in": players.AllIn,
    "pot-bettor": players.PotBettor,
    "flop-raiser": players.FlopRaiser,
    "check-raiser": players.TurnCheckRaiser,
    "only-strong": players.OnlyStrong,
    "follower": Follower,
    "miser": players.Miser,
}


def computer(name: str) -> players.Player:
    """A level, such as "hard", or the same from another revision's package: "hard@PACKAGE"."""
    level, _, package = name.partition("@")
    return Revision(level, package) if package else players.Shipped(level)


def player(name: str) -> players.Player:
    return _SIMPLE[name]() if name in _SIMPLE else computer(name)


def rival(name: str, hero: players.Player) -> players.Player:
    if name == "best-response":
        assert isinstance(hero, players.Shipped)
        return BestResponse(hero)
    return player(name)
