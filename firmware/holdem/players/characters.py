"""The three levels, and what a style does at each. Figures are thousandths."""

from micropython import const

MOST_WAGERS = const(6)  # a computer's limit for one round, where the rules set no cap

# A style is one of these four, with SLIGHTLY or VERY added if he is less so or more so.
STYLES = ("tight, passive", "tight, aggressive", "loose, passive", "loose, aggressive")
TIGHT_PASSIVE, TIGHT_AGGRESSIVE, LOOSE_PASSIVE, LOOSE_AGGRESSIVE = range(4)
SLIGHTLY, VERY = 4, 8
LAST_STYLE = VERY + LOOSE_AGGRESSIVE
_DEGREES = const((1000, 500, 1400))


class Level:
    def __init__(
        self,
        *,
        trials: int,  # for each line of play, against one opponent
        doubt: int,  # how many choices it takes to outweigh what is expected of a stranger
        reads_calls: bool,  # checks and calls narrow a range, as well as wagers
        # At limit:
        least_noise: int,  # the part of any opponent's choices that is put down to chance
        caution: int,  # what a bluff must promise, as a part of the chips risked
        quirk: int,  # how far the style bends a choice
        hope: int,  # added to what a hand is thought to be worth
        light_wagers: int,  # past that many wagers in a round, he raises only with a big hand
        tricky: bool,  # bluffs and slow plays
        plays_solved: bool,  # heads-up, until his rival shows a weakness
        # At pot-limit and no-limit. A pair is for a tight and a loose player, or else for a passive
        # and an aggressive one, and 1000 stands for what a sound player does.
        playing: tuple[int, int],  # the odds that he plays a starting hand
        raising: tuple[int, int],  # the odds that he raises one that he plays
        calling: tuple[int, int],  # added to his share of the pot when he thinks of calling
        betting: tuple[int, int],  # and when he thinks of wagering after the flop
        bluffing: tuple[int, int],  # points for a bluff, as after_flop.py counts them
        opening: int,  # his first raise, in halves of the big blind
        bet_size: int,  # twelfths of the pot that he adds to a sound player's bet
        short_stack: int,  # below this many big blinds he opens all in or not at all
        deep_caution: int,  # the share that he wants to spare before he stakes a deep stack
    ) -> None:
        self.trials, self.doubt, self.least_noise = trials, doubt, least_noise
        self.reads_calls, self.caution, self.quirk = reads_calls, caution, quirk
        self.hope, self.light_wagers, self.tricky = hope, light_wagers, tricky
        self.plays_solved = plays_solved
        self.playing, self.raising, self.calling = playing, raising, calling
        self.betting, self.bluffing = betting, bluffing
        self.opening, self.bet_size = opening, bet_size
        self.short_stack, self.deep_caution = short_stack, deep_caution


LEVELS = {
    "easy": Level(
        trials=100,
        doubt=2_000,
        least_noise=1000,
        reads_calls=False,
        caution=1000,
        quirk=200,
        hope=300,
        light_wagers=1,
        tricky=False,
        plays_solved=False,
        playing=(3000, 6500),
        raising=(50, 110),
        calling=(170, 250),
        betting=(-170, -100),
        bluffing=(-900, -900),
        opening=4,
        bet_size=-3,
        short_stack=4,
        deep_caution=80,
    ),
    "normal": Level(
        trials=300,
        doubt=30,
        least_noise=540,
        reads_calls=False,
        caution=100,
        quirk=130,
        hope=0,
        light_wagers=2,
        tricky=True,
        plays_solved=False,
        playing=(1000, 3000),
        raising=(250, 550),
        calling=(10, 140),
        betting=(-110, -10),
        bluffing=(-250, 20),
        opening=6,
        bet_size=-1,
        short_stack=8,
        deep_caution=60,
    ),
    "hard": Level(
        trials=600,
        doubt=6,
        least_noise=300,
        reads_calls=True,
        caution=500,
        quirk=40,
        hope=0,
        light_wagers=6,
        tricky=True,
        plays_solved=True,
        playing=(950, 1050),
        raising=(970, 1030),
        calling=(-5, 5),
        betting=(-5, 5),
        bluffing=(-10, 10),
        opening=5,
        bet_size=0,
        short_stack=13,
        deep_caution=20,
    ),
}


def _leaning(pair: tuple[int, int], side: int, degree: int) -> int:
    """The pair's figure for that side, nearer to their middle or further from it."""
    middle = (pair[0] + pair[1]) // 2
    return middle + (pair[side] - middle) * degree // 1000


class Character:
    """A style at a level."""

    def __init__(self, style: int, level: Level) -> None:
        loose, aggressive, degree = style >> 1 & 1, style & 1, _DEGREES[style // len(STYLES)]
        self.level = level
        quirk = level.quirk * degree // 1000
        self.hope = level.hope + (quirk if loose else -quirk)
        self.wagering_hope = self.hope if aggressive or not loose else self.hope // 2
        self.liking_for_wagers = quirk if aggressive else -3 * quirk
        self.playing = _leaning(level.playing, loose, degree)
        self.calling = _leaning(level.calling, loose, degree)
        self.raising = self.playing * _leaning(level.raising, aggressive, degree) // 1000
        self.betting = _leaning(level.betting, aggressive, degree)
        self.bluffing = _leaning(level.bluffing, aggressive, degree)
