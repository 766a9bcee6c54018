"""Where everything stands, for the board and the case alike.

Millimetres, seen from the front: x from the middle to the right, y from the board's top edge down.
"""

from typing import NamedTuple

from kit.circuit import SWITCHES

Point = tuple[float, float]

WIDTH, LENGTH, THICKNESS, CORNER = 72.0, 108.0, 1.6, 5.0
SCREWS = [(x, y) for x in (-31.0, 31.0) for y in (3.5, LENGTH - 3.5)]

GLASS = (0.0, 32.13)
VIEW, VIEW_SIZE = (0.0, 34.3), (64.0, 35.5)  # the clear part of the glass
DOT = (0.475, 0.515)  # from one pixel to the next

_CARD_MIDDLES = (8.5, 26.5, 47.5, 65.5, 83.5, 101.5, 119.5)  # in pixels
KEYS: dict[str, Point] = {
    **{str(n): (round((x - 64) * DOT[0], 2), 62.8) for n, x in enumerate(_CARD_MIDDLES, 1)},
    "FOLD": (-21.2, 79.5),
    "CALL": (0.0, 79.5),
    "RAISE": (21.2, 79.5),
    "REVIEW": (-21.2, 96.0),
    "DEAL": (21.2, 96.0),
}
# What else each key is called, above it on the case.
OTHER_NAMES = {
    "FOLD": "LIMIT",
    "CALL": "AMOUNT·CHECK",
    "RAISE": "POT",
    "REVIEW": "NEW GAME",
    "DEAL": "START·BET",
}

PICO, PICO_SIZE = (-10.27, 79.5), (51.0, 21.0)  # its USB socket is at the left edge
BOOTSEL = (PICO[0] - PICO_SIZE[0] / 2 + 12.0, PICO[1] - 3.5)
RESET = (-11.0, 102.0)
PIEZO = (0.0, 97.0)
HOLDER, HOLDER_SIZE = (0.0, 29.8), (53.0, 24.6)


class Place(NamedTuple):
    at: Point  # the middle of its outline
    turn: int = 0  # degrees anticlockwise, seen from the front
    label: Point | None = None  # from `at`, for its reference and value
    on_back: bool = True


# A switch is turned so that its signal's pins face the track.
_TURNS = {"1": 270, "RAISE": 180} | dict.fromkeys("234567", 90)

PLACES = {
    "DS1": Place(GLASS, 90, on_back=False),
    "BZ1": Place(PIEZO, on_back=False),
    **{SWITCHES[key]: Place(at, _TURNS.get(key, 0), on_back=False) for key, at in KEYS.items()},
    "A1": Place(PICO, 90),
    "BT1": Place(HOLDER, 180),
    "SW13": Place(RESET),
    **{f"C{n + 1}": Place((26.9 - 3.5 * n, 12.6), 90, (0, 3.6)) for n in range(5)},
    "C6": Place((7.9, 12.0), 0, (0, 2.2)),
    "C7": Place((2.7, 12.0), 0, (0, 2.2)),
    "C8": Place((-2.5, 12.0), 0, (0, 2.2)),
    "C9": Place((-7.6, 12.6), 90, (0, 3.6)),
    "C10": Place((-11.43, 12.6), 90, (0, 3.6)),
    "Q2": Place((-29.5, 50.0), 180, (-0.5, -3.7)),
    "Q1": Place((-22.5, 50.0), 0, (0, 3.5)),
    "R1": Place((-16.8, 50.0), 90, (0, -4.3)),
    "Q3": Place((3.0, 47.2), 270, (-4.2, 0)),
    "C11": Place((-4.5, 52.0), 180, (0, 2.8)),
    "R2": Place((9.0, 48.7), 180, (0, -2.7)),
    "D3": Place((16.5, 48.7), 180, (0, -2.7)),
    "R3": Place((13.55, 54.0), 90, (-3.0, 0.6)),
    "D1": Place((27.0, 44.4), 0, (0, 3.0)),
    "D2": Place((12.0, 93.75), 0, (0, 3.0)),
    "R4": Place((-4.2, 92.4), 180, (4.4, 0)),
    "R5": Place((-30.5, 93.2), 180, (0, 2.8)),
    "TP1": Place((-22.5, 44.4), label=(-3.2, 0)),
    "TP2": Place((-30.59, 56.0), label=(0, 2.2)),
    "TP3": Place((-11.5, 54.6), label=(0, -2.2)),
    "TP4": Place((27.0, 51.5), label=(0, 2.2)),
    "TP5": Place((-11.5, 47.0), label=(0, 2.2)),
    "TP6": Place((4.5, 52.0), label=(0, 2.2)),
    "TP7": Place((-3.81, 4.4), label=(0, -2.2)),
    "TP8": Place((22.0, 4.4), label=(0, -2.2)),
}
