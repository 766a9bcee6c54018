"""The computer players as the game sees them."""

import binascii

from holdem.players.equity import Equity
from holdem.poker.actions import BET, CALL, CHECK, FOLD, RAISE
from holdem.poker.shuffle import mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.poker.hand import Hand

TRIALS = 200


class Computers:
    SAVED = {"seed": lambda value: type(value) is str and len(value) <= 32}

    def __init__(self) -> None:
        self.seed = ""

    def begin_hand(self, seed: bytes, newcomers: list[int]) -> None:
        self.seed = binascii.hexlify(seed[:8]).decode()

    def think(
        self, hand: "Hand", level: str, trials: "int | None" = None
    ) -> "Iterator[tuple[str, int] | None]":
        betting = hand.betting
        seat, options, rivals = betting.turn, betting.options(), sum(betting.live) - 1
        dice = mix(f"{self.seed} {len(betting.log)} {betting.pot()}".encode())
        equity = Equity(hand.holes[seat], hand.board(), rivals, dice[0] << 8 | dice[1])
        equity.run(trials or TRIALS)
        yield None
        share, fair = equity.share(), 1000 // (rivals + 1)
        wager = BET if BET in options else RAISE
        price = options.get(CALL, 0)
        if wager in options and betting.wagers < 4 and share > fair + 80 * (betting.wagers + 1):
            least, most = betting.wager_range()
            yield wager, max(least, min(most, betting.pot_share(2, 3)))
        elif not price or price < (betting.pot() + price) * (share // 100) // 10:
            yield (CALL if CALL in options else CHECK), 0
        else:
            yield FOLD, 0

    def observe(self, hand: "Hand") -> None:
        pass

    def style(self, seat: int) -> str:
        return "tight, aggressive"
