"""The owner's choices that outlast a game. The rules of a game belong to its table."""

from holdem import fields

LEVELS = ("easy", "normal", "hard")
PACES = ("slow", "normal", "fast")


class Options:
    SAVED = {
        "level": fields.one_of(*LEVELS),
        "pace": fields.one_of(*PACES),
        "volume": fields.whole(0, 3),
        "contrast": fields.whole(0, 4),
        "cards_stay_up": fields.FLAG,
        "auto_pick": fields.FLAG,
        "coach": fields.FLAG,
    }

    def __init__(self) -> None:
        self.level = "normal"
        self.pace = "normal"
        self.volume = 3
        self.contrast = 2
        self.cards_stay_up = False
        self.auto_pick = False
        self.coach = False
