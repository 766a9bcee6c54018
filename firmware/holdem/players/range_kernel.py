"""Loops over all 1,326 starting hands. Only ranges.py, which sizes the buffers, calls them.

A range is a byte of weight for each hand, and a hand's grade is its strength on this board.
Viper takes no `-> None`, so a function that returns nothing says `object`.
"""

import micropython
from micropython import const

from holdem.poker.kernel import ptr8, ptr32

COUNT = const(1326)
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
def add_up(at: int, weights: ptr8, grades: ptr8, totals: ptr32) -> object:
    """Add each hand's weight to the total of its grade. `at` is 0."""
    while COUNT - at:
        grade = grades[at]
        totals[grade] = totals[grade] + weights[at]
        at += 1
    return None


@micropython.viper
def reweigh(at: int, weights: ptr8, grades: ptr8, curve: ptr8) -> object:
    """Multiply each weight by its grade's point on the curve, in 256ths, rounding up."""
    while COUNT - at:
        weights[at] = weights[at] * curve[grades[at]] + 255 >> 8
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
