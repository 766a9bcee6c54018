"""What makes a game a tournament: blinds that rise by a schedule, and finishing places."""

from micropython import const

# The big blind at each step, in lower limits. The last six then repeat, ten times as large.
_OPENING = const((1, 2, 3, 4, 6, 8))
_DECADE = const((10, 15, 20, 30, 40, 60))
_LAST_STEP = const(25)  # enough for the smallest limit to pass the largest amount
FIRST_ANTE = const(3)  # in lower limits: the big blind that brings antes with it


def big_blind(limit: int, amount: int, step: int) -> int:
    """The big blind after that many rises. It stops at what each player began with."""
    decades, at = divmod(min(step, _LAST_STEP), len(_DECADE))
    times: int = _DECADE[at] * 10 ** (decades - 1) if decades else _OPENING[at]
    return min(limit * times, amount)


def award_places(places: list[int], opening: list[int], closing: list[int]) -> None:
    """Give a place to each seat that a hand has put out, and the first to a lone survivor.

    Of those who go out together, he who began the hand with more is higher. Equals share.
    """
    left = [seat for seat in range(8) if closing[seat]]
    out = [seat for seat in range(8) if opening[seat] and not closing[seat]]
    for seat in out:
        richer = [other for other in out if opening[other] > opening[seat]]
        places[seat] = len(left) + len(richer) + 1
    if len(left) == 1:
        places[left[0]] = 1


def usual_prizes(entrants: int) -> tuple[int, ...]:
    """The percents of the pool that each place takes, in a tournament among friends."""
    return (100,) if entrants < 4 else (65, 35) if entrants < 6 else (50, 30, 20)


def is_bubble(prizes: tuple[int, ...], players_left: int) -> bool:
    """Whether the next one out is the last to get nothing. Heads-up is not called that."""
    return players_left == len(prizes) + 1 > 2


def prize(prizes: tuple[int, ...], places: list[int], seat: int) -> int:
    """Those who share a place share the prizes of all the places that they fill, rounded down."""
    place = places[seat]
    sharing = places.count(place)
    return sum(prizes[place - 1 : place - 1 + sharing]) // sharing
