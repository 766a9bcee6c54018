"""The three levels, and what a style does at each. Figures are thousandths."""


class Level:
    def __init__(
        self,
        *,
        trials: int,  # for each line of play, against one opponent
        doubt: int,  # how many choices it takes to outweigh what is expected of a stranger
        least_noise: int,  # the part of any opponent's choices that is put down to chance
        reads_calls: bool,  # checks and calls narrow a range, as well as wagers
        caution: int,  # what a bluff must promise, as a part of the chips risked
        quirk: int,  # how far the style bends a choice
        hope: int,  # added to what a hand is thought to be worth
        nerve: int,  # past that many wagers in a round, he raises only with a big hand
        tricky: bool,  # bluffs and slow plays
    ) -> None:
        self.trials, self.doubt, self.least_noise = trials, doubt, least_noise
        self.reads_calls, self.caution = reads_calls, caution
        self.quirk, self.hope, self.nerve, self.tricky = quirk, hope, nerve, tricky


BY_NAME = {
    "easy": Level(
        trials=100,
        doubt=2_000,
        least_noise=1000,
        reads_calls=False,
        caution=1000,
        quirk=120,
        hope=300,
        nerve=1,
        tricky=False,
    ),
    "normal": Level(
        trials=300,
        doubt=30,
        least_noise=540,
        reads_calls=False,
        caution=100,
        quirk=130,
        hope=0,
        nerve=2,
        tricky=True,
    ),
    "hard": Level(
        trials=600,
        doubt=6,
        least_noise=300,
        reads_calls=True,
        caution=500,
        quirk=40,
        hope=0,
        nerve=6,
        tricky=True,
    ),
}


class Character:
    """A style at a level: how he misjudges a call and a wager, and how he likes to wager."""

    def __init__(self, style: int, level: Level) -> None:
        loose, aggressive = style >> 1, style & 1  # in the order of computers.STYLES
        self.hope = level.hope + (level.quirk if loose else -level.quirk)
        self.wagering_hope = self.hope if aggressive or not loose else self.hope // 2
        self.zeal = level.quirk if aggressive else -3 * level.quirk
        self.tricky, self.caution, self.nerve = level.tricky, level.caution, level.nerve
