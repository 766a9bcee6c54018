"""Reading logs of format 2, which had one kind of event for every blind."""

from holdem.poker.events import BIG_BLIND, NEWCOMER_BLIND, OLD_BLIND, SMALL_BLIND, code


def named_blinds(packed: list[int], small_seat: int, big_seat: int, big_blind: int) -> list[int]:
    """The same log, with each blind's own kind. A later format's log comes back as it was."""
    named = packed[:]
    for at in range(0, len(packed), 2):
        seat = packed[at] & 7
        if packed[at] != code(0, seat, OLD_BLIND):
            continue
        if seat == big_seat:
            kind = BIG_BLIND
        elif seat == small_seat and packed[at + 1] < big_blind:
            kind = SMALL_BLIND
        else:
            kind = NEWCOMER_BLIND
        named[at] = code(0, seat, kind)
    return named
