"""Fractions in small ints. Chances, equities and factors are thousandths."""


def thousandths(part: int, whole: int) -> int:
    while whole > 1_000_000 or abs(part) > 1_000_000:  # keeps the product a small int
        part, whole = part >> 1, whole >> 1
    return part * 1000 // (whole or 1)


def scaled(amount: int, factor: int) -> int:
    return amount * factor // 1000


def clamp(least: int, value: int, most: int) -> int:
    return max(least, min(most, value))


def odds(chance: int) -> int:
    """In favour: 1000 for an even chance."""
    return 1000 * chance // max(1, 1000 - chance)


def odds_ratio(chance: int, other: int) -> int:
    """1000 if the two are as likely. It stops at twenty to one, either way."""
    return clamp(50, thousandths(odds(chance), odds(other)), 20_000)


def rarer(chance: int, factor: int) -> int:
    """The chance whose odds are divided by that factor. Never and always stay as they are."""
    return chance * 1000 // (chance + (1000 - chance) * factor // 1000 or 1)


def likelier(chance: int, factor: int) -> int:
    """The same, with odds that are multiplied by it."""
    return 1000 - rarer(1000 - chance, factor)


def interpolate(x: int, xs: tuple[int, ...], ys: tuple[int, ...]) -> int:
    """On the straight lines between those points, and level beyond the ends. `xs` must rise."""
    if x <= xs[0]:
        return ys[0]
    for at in range(1, len(xs)):
        if x < xs[at]:
            return ys[at - 1] + (ys[at] - ys[at - 1]) * (x - xs[at - 1]) // (xs[at] - xs[at - 1])
    return ys[-1]
