"""Loops over the table of starting hands. Only `Ranges`, which sizes the buffers, calls them.

A range is a byte of weight for each hand, and a hand's grade is its strength on this board.
Viper takes no `-> None`, so a function that returns nothing says `object`.
"""

import micropython
from micropython import const

from holdem.poker.kernel import ptr8, ptr32

COUNT = const(663)
GRADES = const(32)  # and one more, for a hand that holds a card of the board


@micropython.viper
def grade_hands(
    at: int,
    end: int,
    hands: ptr8,
    scores: ptr32,
    edges: ptr32,
    marks: ptr8,
    ranks: int,
    drawing: int,
    grades: ptr8,
) -> object:
    """Hand `at` has scores[0]. Its grade is the last edge reached, or `drawing` for a good draw.

    `marks` has 8 for a card of the board, and for any other the board's cards of its suit.
    `ranks` is the board's set of ranks, shifted left to make room for a low ace.
    """
    first = at
    while end - at:
        one = hands[at + at]
        other = hands[at + at + 1]
        grade = GRADES
        if marks[one] | marks[other] < 8:
            value = scores[at - first]
            grade = 0
            stride = GRADES >> 1
            while stride:
                if value >= edges[grade + stride]:
                    grade += stride
                stride >>= 1
            if grade < drawing:
                run = ranks | 2 << (one >> 2) | 2 << (other >> 2)
                run &= run >> 1
                suited = 0 if (one ^ other) & 3 else 1
                if run & run >> 2 or marks[one] + suited > 2 or marks[other] > 2:
                    grade = drawing
        grades[at] = grade
        at += 1
    return None


@micropython.viper
def add_up(at: int, grade: int, weights: ptr8, grades: ptr8, totals: ptr32) -> int:
    """Set each grade's total weight. Returns their sum, less the impossible hands. `at` is 0."""
    for grade in range(GRADES + 1):
        totals[grade] = 0
    while COUNT - at:
        grade = grades[at]
        totals[grade] = totals[grade] + weights[at]
        at += 1
    whole = 0
    for grade in range(GRADES):
        whole += totals[grade]
    return whole


@micropython.viper
def shape(
    scale: int,
    rises_at: int,
    rise: int,
    falls_at: int,
    fall: int,
    floor: int,
    totals: ptr32,
    curve: ptr8,
) -> int:
    """A curve by grade, from `floor` up to 255 and down again. Returns its sum with the totals.

    A grade's place in the range, of 1024, is its middle weight times `scale`, of 2**19. The slopes
    are in 256ths, and each is half done at its place.
    """
    below = 0
    weighed = 0
    for grade in range(GRADES):
        place = (below + below + totals[grade]) * scale >> 19
        below += totals[grade]
        up = 512 + ((place - rises_at) * rise >> 8)
        down = 512 + ((place - falls_at) * fall >> 8)
        up = (1024 if up > 1024 else up) - (down if down > 0 else 0)
        point = floor + ((up if up > 0 else 0) * (255 - floor) >> 10)
        curve[grade] = point if totals[grade] else 0
        weighed += totals[grade] * point
    return weighed


@micropython.viper
def reweigh(at: int, gain: int, weights: ptr8, grades: ptr8, curve: ptr8) -> object:
    """Multiply each weight by its grade's point on the curve and by `gain`, over 2**16.

    The rounding varies from hand to hand, so that unlikely hands thin out and do not linger.
    """
    while COUNT - at:
        weights[at] = weights[at] * curve[grades[at]] * gain + (at * 40503 & 0xFFFF) >> 16
        at += 1
    return None


@micropython.viper
def weigh_by_chart(
    at: int, width: int, slope: int, floor: int, weights: ptr8, hands: ptr8, letters: ptr8
) -> object:
    """Multiply each weight by a half at place `width` of a chart's row, and by more above it.

    The factor is in 256ths, and at least `floor`. It grows by `slope` in 512 places.
    """
    while COUNT - at:
        one = hands[at + at]  # the higher card
        other = hands[at + at + 1]
        if (one ^ other) & 3:
            letter = letters[13 * (other >> 2) + (one >> 2)] - 48
        else:
            letter = letters[13 * (one >> 2) + (other >> 2)] - 48
        factor = 128 + ((width - (letter * letter * 205 >> 10)) * slope >> 9)
        if factor < 256:
            weights[at] = weights[at] * (factor if factor > floor else floor) + 128 >> 8
        at += 1
    return None


@micropython.viper
def pick_hands(
    at: int,
    due: int,
    every: int,
    weights: ptr8,
    grades: ptr8,
    curve: ptr8,
    hands: ptr8,
    picked: ptr8,
    room: int,
) -> int:
    """Walk the weights times the curve, and copy a hand at `due` and then at every `every`.

    Returns the bytes filled in `picked`, which has `room` for them.
    """
    filled = 0
    while COUNT - at:
        due -= weights[at] * curve[grades[at]]
        while due < 0 and filled < room:
            picked[filled] = hands[at + at]
            picked[filled + 1] = hands[at + at + 1]
            filled += 2
            due += every
        at += 1
    return filled
