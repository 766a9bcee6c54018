"""Draws to a straight or a flush, and their outs."""

from holdem.poker.evaluator import FLUSH, category, score


def find_outs(hole: list[int], board: list[int]) -> tuple[str, int]:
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
        return ("Combo draw" if fills else "Flush draw"), 9 + 3 * len(fills)
    if not fills:
        return "", 0
    if len(fills) == 1:
        return "Inside draw", 4
    # The two ends of four in a row are five ranks apart, an ace counting high or low.
    return ("Open-ended" if fills[-1] - fills[0] in (5, 8) else "Double inside"), 4 * len(fills)


def _ranks(cards: list[int]) -> int:
    ranks = 0
    for card in cards:
        ranks |= 1 << (card >> 2)
    return ranks


def _straights(ranks: int) -> int:
    """A bit for each run of five in a set of ranks, higher for a higher run."""
    run = ranks << 1 | ranks >> 12
    return run & run >> 1 & run >> 2 & run >> 3 & run >> 4
