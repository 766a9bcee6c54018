"""The three levels and the four styles, as data. Figures are thousandths."""

STYLES = ("tight, passive", "tight, aggressive", "loose, passive", "loose, aggressive")


class Level:
    def __init__(
        self,
        *,
        trials: int,  # a line of play, against one opponent
        doubt: int,  # how many choices it takes to outweigh what is expected of a stranger
        least_noise: int,  # the part of any opponent's choices that is put down to chance
        quirk: int,  # how far the style bends a choice
        hope: int,  # added to what a hand is thought to be worth
        tricky: bool,  # bluffs and slow plays
    ) -> None:
        self.trials, self.doubt, self.least_noise = trials, doubt, least_noise
        self.quirk, self.hope, self.tricky = quirk, hope, tricky


BY_NAME = {
    "easy": Level(trials=100, doubt=2_000, least_noise=1000, quirk=120, hope=250, tricky=False),
    "normal": Level(trials=150, doubt=25, least_noise=450, quirk=180, hope=60, tricky=True),
    "hard": Level(trials=600, doubt=6, least_noise=60, quirk=25, hope=0, tricky=True),
}


def leanings(style: int, level: Level) -> tuple[int, int]:
    """How much he overrates his hand, and how much he likes to wager. Either may be negative."""
    loose, aggressive = style >> 1, style & 1
    return level.hope + (2 * loose - 1) * level.quirk, (2 * aggressive - 1) * level.quirk
