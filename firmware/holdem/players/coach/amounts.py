"""The coach counts in thousandths of a big blind (mbb), which keeps a part of a chip."""

from micropython import const

from holdem.players.odds.chances import thousandths

_MOST_BIG_BLINDS = const(100_000)  # so that seven such stacks add up to a small int


def mbb(chips: int, big_blind: int) -> int:
    whole, rest = divmod(chips, big_blind)
    return 1000 * min(whole, _MOST_BIG_BLINDS) + thousandths(rest, big_blind)


def in_chips(amount: int, big_blind: int) -> int:
    """To the nearest chip."""
    return amount // 1000 * big_blind + (part_of(2 * big_blind, amount % 1000) + 1) // 2


def part_of(amount: int, share: int) -> int:
    """That many thousandths of it, with no large product on the way."""
    return amount // 1000 * share + amount % 1000 * share // 1000
