"""The three levels, and what a style does at each. Figures are thousandths."""

from micropython import const

from holdem.players.odds.chances import scaled

MOST_WAGERS = const(6)  # a computer's limit for one round, where the rules set no cap

# A style is one of these four, with SLIGHTLY or VERY added if he is less so or more so.
STYLES = ("tight, passive", "tight, aggressive", "loose, passive", "loose, aggressive")
TIGHT_PASSIVE, TIGHT_AGGRESSIVE, LOOSE_PASSIVE, LOOSE_AGGRESSIVE = range(4)
SLIGHTLY, VERY = 4, 8
LAST_STYLE = MANIAC = VERY + LOOSE_AGGRESSIVE
_DEGREES = const((1000, 500, 1400))
_MANIAC_RAISES = const(6000)  # the factor for his odds of raising a starting hand at limit


class Level:
    """A pair is for a tight and a loose player, or else for a passive and an aggressive one.

    Odds are factors, in which 1000 stands for what the charts do.
    """

    def __init__(
        self,
        *,
        trials: int,  # for each line of play, against one opponent
        prior_weight: int,  # how many choices it takes to outweigh what is expected of a stranger
        reads_calls: bool,  # checks and calls narrow a range, as well as wagers
        prize_regard: int,  # how far he weighs chips as prize money
        plays_solved: bool,  # heads-up limit and rivers for two, until his rival shows a weakness
        # At limit:
        limit_playing: tuple[int, int],  # the odds that he plays a starting hand
        limit_raising: tuple[int, int],  # and that he raises one
        always_opens: int,  # the best hands, which even the most passive raise
        least_noise: int,  # the part of any opponent's choices that is put down to chance
        bluff_caution: int,  # what a bluff must promise, as a part of the chips risked
        style_bias: int,  # how far the style sways a choice after the flop
        optimism: int,  # added to what a hand is thought to be worth
        misjudgment: int,  # the most that chance adds to the factor by which he mistakes his odds
        widest_opening: int,  # few home players know how many hands to raise heads-up
        shyness: tuple[int, int],  # the edge that he wants before he wagers for value
        tricky: bool,  # bluffs and slow plays
        # At pot-limit and no-limit:
        playing: tuple[int, int],  # the odds that he plays a starting hand
        aggression: tuple[int, int],  # the odds that he raises one that he plays
        calling: tuple[int, int],  # added to his equity when he thinks of calling
        betting: tuple[int, int],  # and when he thinks of wagering after the flop
        bluffing: tuple[int, int],  # points for a bluff, as big_bet/wagering.py counts them
        opening: int,  # his first raise, in halves of the big blind
        bet_size: int,  # twelfths of the pot that he adds to the usual bet
        short_stack: int,  # below this many big blinds he opens all in or not at all
        presses: bool,  # when stacks are short, he makes others choose between all and nothing
        deep_caution: int,  # the equity that he wants to spare before he stakes a deep stack
    ) -> None:
        self.trials, self.prior_weight, self.reads_calls = trials, prior_weight, reads_calls
        self.prize_regard = prize_regard
        self.limit_playing, self.limit_raising = limit_playing, limit_raising
        self.always_opens, self.least_noise = always_opens, least_noise
        self.bluff_caution, self.style_bias, self.optimism = bluff_caution, style_bias, optimism
        self.misjudgment, self.widest_opening = misjudgment, widest_opening
        self.shyness, self.tricky, self.plays_solved = shyness, tricky, plays_solved
        self.playing, self.aggression, self.calling = playing, aggression, calling
        self.betting, self.bluffing = betting, bluffing
        self.opening, self.bet_size = opening, bet_size
        self.short_stack, self.presses, self.deep_caution = short_stack, presses, deep_caution


LEVELS = {
    "easy": Level(
        trials=100,
        prior_weight=2_000,
        reads_calls=False,
        prize_regard=100,
        limit_playing=(2500, 5000),
        limit_raising=(120, 250),
        always_opens=20,
        least_noise=750,
        bluff_caution=1000,
        style_bias=200,
        optimism=550,
        misjudgment=1000,
        widest_opening=420,
        shyness=(300, 150),
        tricky=False,
        plays_solved=False,
        playing=(3000, 6500),
        aggression=(50, 110),
        calling=(170, 250),
        betting=(-170, -100),
        bluffing=(-900, -900),
        opening=4,
        bet_size=-3,
        short_stack=4,
        presses=False,
        deep_caution=80,
    ),
    "normal": Level(
        trials=300,
        prior_weight=30,
        reads_calls=False,
        prize_regard=700,
        limit_playing=(1000, 2600),
        limit_raising=(350, 750),
        always_opens=35,
        least_noise=540,
        bluff_caution=100,
        style_bias=150,
        optimism=200,
        misjudgment=2500,
        widest_opening=420,
        shyness=(250, 100),
        tricky=True,
        plays_solved=False,
        playing=(1000, 3000),
        aggression=(250, 550),
        calling=(10, 140),
        betting=(-110, -10),
        bluffing=(-250, 20),
        opening=6,
        bet_size=-1,
        short_stack=8,
        presses=False,
        deep_caution=60,
    ),
    "hard": Level(
        trials=600,
        prior_weight=6,
        reads_calls=True,
        prize_regard=1000,
        limit_playing=(900, 1150),
        limit_raising=(900, 1100),
        always_opens=80,
        least_noise=300,
        bluff_caution=500,
        style_bias=40,
        optimism=0,
        misjudgment=0,
        widest_opening=780,
        shyness=(0, 0),
        tricky=True,
        plays_solved=True,
        playing=(950, 1050),
        aggression=(970, 1030),
        calling=(-5, 5),
        betting=(-5, 5),
        bluffing=(-10, 10),
        opening=5,
        bet_size=0,
        short_stack=15,
        presses=True,
        deep_caution=20,
    ),
}


def _leaning(pair: tuple[int, int], side: int, degree: int) -> int:
    """The pair's figure for that side, nearer to their middle or further from it."""
    middle = (pair[0] + pair[1]) // 2
    return middle + scaled(pair[side] - middle, degree)


class Character:
    """A style at a level."""

    def __init__(self, style: int, level: Level) -> None:
        loose, aggressive, degree = style >> 1 & 1, style & 1, _DEGREES[style // len(STYLES)]
        self.level, self.maniac = level, style == MANIAC
        self.limit_playing = _leaning(level.limit_playing, loose, degree)
        self.limit_raising = _leaning(level.limit_raising, aggressive, degree)
        if self.maniac:
            self.limit_raising = scaled(self.limit_raising, _MANIAC_RAISES)
        bias = scaled(level.style_bias, degree)
        self.optimism = level.optimism + (bias if loose else -bias)
        self.wagering_optimism = self.optimism if aggressive or not loose else self.optimism // 2
        self.liking_for_wagers = bias if aggressive else -3 * bias
        self.shyness = _leaning(level.shyness, aggressive, degree)
        self.playing = _leaning(level.playing, loose, degree)
        self.aggression = _leaning(level.aggression, aggressive, degree)
        self.calling = _leaning(level.calling, loose, degree)
        self.betting = _leaning(level.betting, aggressive, degree)
        self.bluffing = _leaning(level.bluffing, aggressive, degree)
