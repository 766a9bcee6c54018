"""The main reason for a choice, in a few plain words."""

from micropython import const

# To fold
WEAK_HAND = "Too weak to play here"
BAD_PRICE = "Wins too seldom to pay"
MORE_TO_PAY = "It may cost more later"
CLOSE = "Too close to be worth it"
PRIZES = "Not worth the prize at risk"
# To check or call
FREE_CARD = "See more for nothing"
NO_VALUE = "A bet would gain little"
TRAP = "Let the others bet"
PLAYABLE = "Good enough to play here"
GOOD_PRICE = "Wins often enough to pay"
DRAW = "The draw is worth the price"
DEFEND = "Too good to fold to a bluff"
IMPLIED_ODDS = "It can win more later"
# To wager
STRONG_START = "A hand to raise from here"
STEAL = "The blinds often fold"
SHORT_STACK = "Too short to wait or call"
LEAN = "They have more to lose"
VALUE = "Worse hands will pay"
SEMI_BLUFF = "They fold, or the draw hits"
BLUFF = "Better hands may fold"

GOOD_DRAW = const(8)  # outs


def to_fold(equity: int, pot_odds: int, needed: int, more_to_come: bool) -> str:
    """`needed` is the pot odds with the risk premium."""
    if equity < pot_odds:
        return BAD_PRICE
    if equity < needed:
        return PRIZES
    return MORE_TO_PAY if more_to_come else CLOSE


def to_call(equity: int, needed: int, outs: int, more_to_come: bool) -> str:
    if outs >= GOOD_DRAW and equity < 500:
        return DRAW
    if equity >= needed:
        return GOOD_PRICE
    return IMPLIED_ODDS if more_to_come else DEFEND


def to_check(ahead: bool, more_to_come: bool) -> str:
    """`ahead` is of the hands that would call a bet. `more_to_come` is cards."""
    if not more_to_come:
        return NO_VALUE
    return TRAP if ahead else FREE_CARD


def to_wager(ahead: bool, outs: int) -> str:
    return VALUE if ahead else SEMI_BLUFF if outs else BLUFF
