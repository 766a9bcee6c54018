"""What the coach tells the player to act: his chance, his draw, and the chance that a call needs.

It is given his cards, the face-up board and the betting, and no more. It draws on no random
stream of the game's, so it cannot change a card or a computer's choice.
"""

from holdem.players import exact
from holdem.players.equity import Equity
from holdem.poker.actions import CALL
from holdem.poker.evaluator import FLUSH, category, score
from holdem.poker.seats import leftwards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.poker.betting import Betting

TRIALS = 20_000  # a standard error of at most 0.35 points
_HANDS_A_SLICE = 2_000


def chance(hole: list[int], board: list[int], opponents: int) -> "Iterator[int | None]":
    """His share of the pot against that many unknown hands, in thousandths.

    Yields after each slice of the work: None, and at last the share.
    """
    if len(board) >= 4 and opponents <= exact.MOST_OPPONENTS:
        for share in exact.exact_share(hole, board, opponents):
            yield _thousandths(*share) if share else None
        return
    seed = opponents
    for card in hole + board:  # the same spot always gets the same figure
        seed = (seed * 53 + card) % 1_000_003
    equity = Equity(hole, board, opponents, seed)
    while equity.trials < TRIALS:
        yield None
        equity.run(min(_HANDS_A_SLICE // (opponents + 2), TRIALS - equity.trials))
    yield equity.share()


def chance_needed(betting: "Betting") -> int:
    """The share at which calling breaks even, in thousandths; 0 when it costs nothing.

    It is the price over the pot that he can win once he has paid it. What others may add later
    is left out.
    """
    seat, price = betting.turn, betting.options().get(CALL, 0)
    if not price:
        return 0
    players = leftwards(0, betting.live)
    paid = betting.paid[:]
    paid[seat] += price
    if betting.rules.side_pots:
        pot = sum(min(chips, paid[seat]) for chips in paid)
    else:
        level = betting.bets[seat] + price
        pot = sum(paid) - sum(max(0, betting.bets[other] - level) for other in players)
    return _thousandths(price, pot)


def draw(hole: list[int], board: list[int]) -> tuple[str, int]:
    """His draw to a straight or a flush, and the unseen cards that make it; ("", 0) with none.

    A card that gives everybody the same straight or flush is no out.
    """
    cards = hole + board
    if len(board) not in (3, 4) or category(score(cards)) >= FLUSH:
        return "", 0
    suits = [card & 3 for card in cards]
    flush = any(suits.count(card & 3) == 4 for card in hole)
    mine, shared = _ranks(cards), _ranks(board)
    fills = []
    if not _straights(mine):
        for rank in range(13):
            everybody = _straights(shared | 1 << rank)
            if _straights(mine | 1 << rank) ^ everybody > everybody:
                fills.append(rank)
    if flush:
        return ("Flush+straight" if fills else "Flush draw"), 9 + 3 * len(fills)
    if not fills:
        return "", 0
    if len(fills) == 1:
        return "Inside draw", 4
    # The two ends of four in a row are five ranks apart, an ace counting high or low.
    return ("Open-ended" if fills[-1] - fills[0] in (5, 8) else "Double inside"), 4 * len(fills)


def percent(thousandths: int) -> str:
    """A near thing is not rounded to a certainty."""
    whole = (thousandths + 5) // 10
    return f"{min(99, max(1, whole)) if 0 < thousandths < 1000 else whole}%"


def _thousandths(part: int, whole: int) -> int:
    while whole > 1_000_000:  # keeps the product a small int
        part, whole = part >> 1, whole >> 1
    return part * 1000 // whole


def _ranks(cards: list[int]) -> int:
    ranks = 0
    for card in cards:
        ranks |= 1 << (card >> 2)
    return ranks


def _straights(ranks: int) -> int:
    """A bit for each run of five in a set of ranks, higher for a higher run."""
    run = ranks << 1 | ranks >> 12
    return run & run >> 1 & run >> 2 & run >> 3 & run >> 4
