"""From FOLD going down, and staying down, to his next decision on the emulated RP2040."""

import statistics

from bench import report
from bench._player import Player, playing

_FOLDS = 15
_HELD_MS = 700
_GIVE_UP_MS = 10_000
_GAMES = {
    "a quick game": "REVIEW 2",
    "six-handed no-limit": "RAISE 1 1 2 2 RAISE 2 FOLD 1 2 2 3 3 4 4 5 5 6 6 DEAL",
}


def _one_fold(player: Player) -> float | None:
    """None if the game stops for him on the way, as when a blind has put him all in."""
    began, known = player.pico.ms, len(player.reports)
    player.press("FOLD", _HELD_MS)
    while player.screen != "acting" and player.pico.ms < began + _GIVE_UP_MS:
        player.wait(200)
    player.wait(1_000)
    if player.screen != "acting":
        player.wait_for("result")
        player.press("DEAL")
        player.wait_for("acting")
        player.wait(1_500)
        return None
    since = player.reports[known:]
    # The probe names a screen just after its first frame.
    return next(each.ms for each in since if each[1:] == ("screen", "acting")) - began


def main() -> None:
    for name, keys in _GAMES.items():
        with playing() as player:
            player.press(keys)
            if player.wait_for("acting", "result") == "result":
                player.wait(1_500)
                player.press("DEAL")
                player.wait_for("acting")
            player.wait(1_500)
            times = list(filter(None, [_one_fold(player) for _ in range(_FOLDS)]))
        report(f"{name}: median of {len(times)} folds", statistics.median(times), "ms", most=2_000)
        report(f"{name}: slowest", max(times), "ms")
