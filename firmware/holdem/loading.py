"""Reading the game, the career and the learner's progress at a start. See docs/saves.md.

Any error but damage leaves a file alone.
"""

from micropython import const

from holdem.career.career import Career, restore_career
from holdem.device.saves import NewerError, Saves
from holdem.fields import COUNT, DamagedError
from holdem.game.game import Game
from holdem.game.restoring import restore_game
from holdem.study.progress import Progress, restore_progress

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from holdem.device.unit import Unit

    Notice = tuple[str, ...]  # a heading, and lines to explain it

_CAREER_BEHIND = const(("TOURNAMENT DROPPED", "Its career file is", "missing or older."))
_CAREER_AHEAD = const(("TOURNAMENT DROPPED", "The career has moved on", "since it was saved."))
_FORFEITED = const(("FORFEITED", "Your tournament is gone.", "Your career goes on."))


def load_game(unit: "Unit", skip_play: bool) -> "tuple[Game, list[Notice]]":
    """The game, and what the owner must be told of anything that could not be used."""
    game = Game()
    notices: list[Notice] = []
    saved = _read(unit.saves, "SAVE", dict, notices) or {}
    game.career = _load_career(unit.careers, saved.get("career"), notices)
    game.progress = _read(unit.progress, "PROGRESS", restore_progress, notices) or Progress()
    try:
        if saved:
            restore_game(game, saved, skip_play)
    except DamagedError:
        notices.insert(0, _set_aside(unit.saves, "SAVE"))
    if _tournament_number(saved) > game.career.changes:
        notices.append(_CAREER_BEHIND)
    elif game.entry and not (game.place() or game.entry.is_live(game.career)):
        notices.append(_CAREER_AHEAD)
    _match_the_career(game)
    career = game.career
    # A newer release's save may well hold that tournament.
    if career.playing and not (game.entry or career.paused or unit.saves.is_beside_newer()):
        game.give_up()
        career.trouble = _FORFEITED[0]
        notices.append(_FORFEITED)
    return game, notices


def _read(
    saves: Saves, what: str, restore: "Callable[[Any], Any]", notices: "list[Notice]"
) -> "Any":
    """What that file holds, or None."""
    try:
        saved = saves.load()
        return None if saved is None else restore(saved)
    except NewerError:
        notices.append((f"NEWER {what}", "A newer release made it.", "It is left untouched."))
    except DamagedError:
        notices.append(_set_aside(saves, what))
    return None


def _set_aside(saves: Saves, what: str) -> "Notice":
    saves.set_aside()
    return f"{what} DAMAGED", "It has been set aside.", "This is a fresh start."


def _load_career(saves: Saves, carried: "Any", notices: "list[Notice]") -> Career:
    """From its own file, unless the saved game carried a later copy."""
    known = len(notices)
    career: Career = _read(saves, "CAREER", restore_career, notices) or Career()
    career.filed = career.changes
    career.trouble = notices[known][0] if notices[known:] else ""
    try:
        copy = restore_career(carried or {})
    except DamagedError:
        return career
    return copy if copy.changes > career.changes else career


def _tournament_number(saved: "dict[str, Any]") -> int:
    """The change of the career that the save's tournament needs, in play or set aside; or 0."""
    play = saved.get("play")
    entry = play.get("entry") if type(play) is dict else None
    number: Any = entry.get("number") if type(entry) is dict else saved.get("paused_at")
    return int(number) if COUNT(number) else 0


def _match_the_career(game: Game) -> None:
    """A tournament stays only while its buy-in, or its finish, is the career's latest change."""
    entry, career = game.entry, game.career
    if not entry:
        return
    if not entry.is_live(career):
        if career.playing or not (game.place() and career.changes == entry.number + 1):
            game.clear_table()
    elif game.place():  # the career's file is from before the finish
        entry.settle(career, game.table, game.computers)
