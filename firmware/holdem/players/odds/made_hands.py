"""What players call a hand, which depends on how much of it the board gives to everybody."""

from holdem.poker.evaluator import PAIR, QUADS, TRIPS, TWO_PAIR, best_five, category, score

_ON_THE_BOARD = {
    PAIR: "Board's pair",
    TWO_PAIR: "Board's 2 pair",
    TRIPS: "Board's trips",
    QUADS: "Board's quads",
}
_PAIRS = ("Top pair", "Second pair", "Third pair", "Fourth pair")


def nickname(hole: list[int], board: list[int]) -> str:
    """Such as "Top pair" or "Set"; empty where the hand's plain name says it all."""
    if not board:
        return ""
    value, shared = score(hole + board), score(board)
    kind = category(value)
    if len(board) == 5 and value == shared:
        return "Board plays"
    if value >> 13 == shared >> 13:  # his cards are kickers at most
        return _ON_THE_BOARD.get(kind, "")
    pocket = hole[0] >> 2 == hole[1] >> 2
    if kind == TRIPS:
        return "Set" if pocket else "Trips"
    if kind not in (PAIR, TWO_PAIR):
        return ""

    ranks = sorted({card >> 2 for card in board}, reverse=True)
    if pocket:
        rank = hole[0] >> 2
        return "Overpair" if rank > ranks[0] else "Underpair" if rank < ranks[-1] else "Pocket pair"
    paired = [card >> 2 for card in best_five(hole + board)[: 2 if kind == PAIR else 4]]
    places = [ranks.index(card >> 2) for card in hole if card >> 2 in paired]
    if len(places) == 2:
        return "Top two pair" if max(places) == 1 else "Two pair"
    place = places[0]
    return "Bottom pair" if place == len(ranks) - 1 > 1 else _PAIRS[place]
