"""The five rooms. `make careers` shows what a change here does to a career."""

from collections import namedtuple

from holdem.career import cast
from holdem.poker.rules import LIMIT, NO_LIMIT, POT_LIMIT

Room = namedtuple("Room", ("name", "form", "level", "buy_in", "prizes", "rivals"))

AMOUNT, FIRST_BLIND, RISE_EVERY = 2_000, 20, 8  # in every room, under Casino rules

# The prizes are more than the buy-ins, so a player who merely holds his own still moves up.
# Third place pays little or nothing, since one who folds every hand often lasts that long.
ROOMS = (
    Room(
        name="Kitchen Table",
        form=LIMIT,
        level="easy",
        buy_in=0,
        prizes=(100, 40),
        rivals=(cast.FISH, cast.MOUSE, cast.DONKEY, cast.ROCK),
    ),
    Room(
        name="Corner Bar",
        form=POT_LIMIT,
        level="easy",
        buy_in=50,
        prizes=(300, 100),
        rivals=(cast.FISH, cast.DONKEY, cast.ROCK, cast.BULL, cast.WHALE),
    ),
    Room(
        name="Riverboat",
        form=LIMIT,
        level="normal",
        buy_in=100,
        prizes=(600, 200),
        rivals=(cast.ROCK, cast.BULL, cast.WHALE, cast.MANIAC, cast.OWL),
    ),
    Room(
        name="Grand Casino",
        form=NO_LIMIT,
        level="normal",
        buy_in=200,
        prizes=(1_200, 400),
        rivals=(cast.WHALE, cast.MANIAC, cast.OWL, cast.FOX, cast.LION),
    ),
    Room(
        name="Final Table",
        form=NO_LIMIT,
        level="hard",
        buy_in=500,
        prizes=(2_400, 1_400, 200),
        rivals=(cast.OWL, cast.FOX, cast.LION, cast.EAGLE, cast.SHARK),
    ),
)
LAST = len(ROOMS)
# What each room promised before a tournament's save held its prizes.
EARLIER_PRIZES = (
    (100, 40),
    (250, 100, 50),
    (500, 200, 100),
    (1_000, 400, 200),
    (2_500, 1_000, 500),
)


def room(number: int) -> Room:
    """They are numbered from 1, as their keys are."""
    return ROOMS[number - 1]
