"""One sitting that uses every feature, with no restart, so that whatever stays loaded adds up."""

import importlib
import pkgutil
from typing import Any

from bench import _saves
from bench._player import Player, playing
from holdem.ui import screens
from holdem.ui.screens.screen import Screen

_TURNS = ("handover", "acting", "coaching", "showdown")
_ENDS = ("result", "champion")
_NEWS_MS = 2_000  # for a page of the result to count as seen
_ALL_IN = "RAISE 5 DEAL"
_MENUS = "REVIEW RAISE DEAL RAISE 6 7 5 FOLD 7 2 FOLD RAISE RAISE RAISE FOLD"
_CAREER_MENUS = "6 7 FOLD 7 RAISE RAISE RAISE RAISE 1 FOLD FOLD 5 FOLD"


def toured(**options: Any) -> Player:
    """The options are those of `playing`."""
    with playing(_saves.career_just_won(), **options) as player:
        take_the_tour(player)
    return player


def heavy_hands(player: Player) -> None:
    """Two hands of seven seats at no-limit, against hard and with the coach on, from setup."""
    player.press(_saves.HEAVIEST)
    for move in ("CALL", "RAISE 4 7 6 DEAL"):
        _play_hand(player, move)


def take_the_tour(player: Player) -> None:
    player.wait(1_000)
    player.press("DEAL DEAL DEAL " + _CAREER_MENUS)  # the ending, the standings and the lobby

    _new_game(player, "")
    _visit_the_menu(player)

    _new_game(player, "1 2 2")  # the 399's own game, where the person picks his five cards
    _play_hand(player, "CALL")

    _new_game(player, "")
    heavy_hands(player)
    player.press(_MENUS)

    _new_game(player, "1 2 2")  # to the river against hard alone, which it then solves
    _play_hand(player, "CALL")

    _new_game(player, "1 2")
    while player.screen != "champion":  # a split pot makes it take another hand
        _play_hand(player, _ALL_IN, people="1 2")

    _new_game(player, "RAISE 5 5")  # the last room
    _play_hand(player, "CALL")
    _play_hand(player, _ALL_IN)
    player.press(f"{_MENUS} RAISE 5 {_CAREER_MENUS}")


def screens_missed(player: Player) -> list[str]:
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        importlib.import_module(module.name)
    return sorted(_names(Screen) - {"", *(report.rest for report in player.said("screen"))})


def _names(kind: type[Screen]) -> set[str]:
    return {kind.name}.union(*map(_names, kind.__subclasses__()))


def _visit_the_menu(player: Player) -> None:
    player.press("1 REVIEW 1 DEAL " + "DEAL 1 CALL 2 " * 4 + "REVIEW FOLD 4")  # the lessons
    for drill in "123456":
        player.press(f"{drill} DEAL")
        player.linger(1_000)
        player.press("1 CALL REVIEW")
    player.press("FOLD 6 FOLD 7 1 1 1 1 DEAL FOLD FOLD 2 DEAL")  # the rating, a name, a quick game
    player.wait_for(*_TURNS, *_ENDS)
    player.press("REVIEW REVIEW REVIEW DEAL")  # help


def _new_game(player: Player, keys: str) -> None:
    player.press("REVIEW", hold_ms=3_300)
    player.wait_for("setup")
    player.press(keys)


def _play_hand(player: Player, first_move: str, people: str = "1") -> None:
    """After the first move, the people only call."""
    player.wait(_NEWS_MS)
    player.press("DEAL")
    if player.screen == "result":
        player.wait(_NEWS_MS)
        player.press("DEAL")
    if player.screen == "result":  # he is out of chips
        player.press("1 DEAL")
    moves = [first_move]
    while (screen := player.wait_for(*_TURNS, *_ENDS)) not in _ENDS:
        if screen == "handover":
            player.press(people)
        elif screen == "showdown":
            player.press("1 CALL DEAL")
        else:
            player.linger(1_500)  # for the coach
            for key in (moves.pop() if moves else "CALL").split():
                if player.screen in (screen, "sizing"):
                    player.press(key)
    player.linger(1_000)
