"""The owner's choices that outlast a game. The rules of a game are in poker/house_rules.py."""

from holdem.settings import OFF_ON, Settings, collect, setting

LEVELS = ("easy", "normal", "hard")


@collect
class Options(Settings):
    level = setting(
        "normal",
        LEVELS,
        "Computers",
        ("Loose and easy to read", "A fair game", "They study how you play"),
        (1, 4),
    )
    coach = setting(False, OFF_ON, "Coach", "Shows your odds and outs", (2, 1))
    cards_stay_up = setting(False, OFF_ON, "Cards stay up", "When one person plays alone", (2, 2))
    auto_pick = setting(False, OFF_ON, "Pick five for me", "Best five at the showdown", (2, 3))
    pace = setting("normal", ("slow", "normal", "fast"), "Pace", "How long each move shows", (2, 4))
    volume = setting(
        3, (3, 2, 1, 0), "Sound", "Keys, cards, chips", (3, 1), ("loud", "medium", "quiet", "off")
    )
    contrast = setting(
        2, (0, 1, 2, 3, 4), "Contrast", "1 is faint, 5 is strong", (3, 2), ("1", "2", "3", "4", "5")
    )
    held_wake = setting(False, OFF_ON, "Hold to wake", "Stays off in a pocket", (4, 2))
    in_blinds = setting(
        False, OFF_ON, "Count in", "Stacks, pots and bets", (4, 4), ("chips", "big blinds")
    )
