"""Cutting what was paid into pots, and a pot into shares."""


def layers(paid: list[int], players: list[int]) -> list[tuple[int, list[int]]]:
    """The main pot and the side pots, each with those of `players` who can win it."""
    tops = sorted({paid[seat] for seat in players})
    pots = []
    floor = 0
    for top in tops:
        # What folded players paid above the last layer has nobody left in it, and joins that layer.
        ceiling = max(paid) if top == tops[-1] else top
        chips = sum(min(each, ceiling) - floor for each in paid if each > floor)
        pots.append((chips, [seat for seat in players if paid[seat] >= top]))
        floor = top
    return pots


def shares(chips: int, ways: int) -> list[int]:
    """Equal shares, the first ones getting an odd chip each."""
    return [chips // ways + (place < chips % ways) for place in range(ways)]
