"""The inner loops of CFR+. Only cfr.py, which sizes the buffers, calls them.

Each buffer of numbers has a row of BANDS for every node of the tree, the weakest band first.
A node's children lie side by side, after it. No value needs more than 31 bits, as long as a range
adds up to about WHOLE_RANGE and no ending's payoffs are more than 4 * WHOLE_POT apart.
"""

import micropython
from micropython import const

from holdem.poker.kernel import ptr8, ptr16, ptr32

BANDS = const(18)
WHOLE_RANGE = const(1 << 15)
WHOLE_POT = const(1 << 12)  # the most that can be won in the tree
_CERTAIN_BITS = const(12)
CERTAIN = const(1 << _CERTAIN_BITS)  # a probability of one
VALUE_BITS = const(12)  # a value is a payoff times a weight, less this many bits
_HALF = const(1 << 11)  # for rounding those bits, and a probability's
_RECIPROCAL_BITS = const(17)
# Added to every value and payoff that is stored: on a 64-bit host, viper reads none as negative.
BIAS = const(1 << 20)


@micropython.viper
def fill(count: int, value: int, numbers: ptr32) -> object:
    while count:
        count -= 1
        numbers[count] = value
    return None


@micropython.viper
def spread_range(
    at: int,
    weight: int,
    nodes: int,
    player: int,
    parents: ptr8,
    turns: ptr8,
    strategy: ptr16,
    trembles: ptr32,
    rows: ptr32,
    sums: ptr32,
    times: int,
) -> object:
    """From his range in the first of `rows`, fill each other with the part of it that gets there.

    The parts that he chose are added that many `times` to `sums`, for the average strategy.
    `at` and `weight` are no inputs: the first two arguments get registers.
    """
    at = BANDS
    for node in range(1, nodes):
        parent = parents[node]
        back = (node - parent) * BANDS
        end = at + BANDS
        if turns[parent] == player:
            tremble = trembles[node]
            while end - at:
                weight = (strategy[at] + tremble) * rows[at - back] + _HALF >> _CERTAIN_BITS
                rows[at] = weight
                sums[at] = weight * times + sums[at]
                at += 1
        else:
            while end - at:
                rows[at] = rows[at - back]
                at += 1
    return None


@micropython.viper
def value_endings(
    at: int, value: int, nodes: int, counts: ptr8, payoffs: ptr32, rows: ptr32
) -> object:
    """At each ending, replace the opponent's range with what each band wins against it.

    `payoffs` has three for each node: with the worse band, the same one, and the better.
    """
    bias = BIAS  # a long constant takes longer to load than a local
    for node in range(nodes):
        if counts[node]:
            continue
        first = node * BANDS
        end = first + BANDS
        at = first
        value = 0
        while end - at:
            value += rows[at]
            at += 1
        losing = payoffs[3 * node]
        for_a_tie = payoffs[3 * node + 1] - losing
        for_a_win = payoffs[3 * node + 2] - losing
        value = value * (losing - bias) + _HALF
        at = first
        while end - at:
            weight = rows[at]
            rows[at] = (weight * for_a_tie + value >> VALUE_BITS) + bias
            value += weight * for_a_win
            at += 1
    return None


@micropython.viper
def back_up(
    at: int,
    value: int,
    node: int,
    player: int,
    turns: ptr8,
    firsts: ptr8,
    counts: ptr8,
    strategy: ptr16,
    regrets: ptr32,
    rows: ptr32,
) -> object:
    """Carry the values from the endings to every node before `node`, and add to his regrets.

    A regret never falls below zero, which is the plus in CFR+.
    """
    bias = BIAS
    while node:
        node -= 1
        span = counts[node] * BANDS
        if not span:
            continue
        first = firsts[node] * BANDS
        here = node * BANDS
        his_turn = int(turns[node] == player)
        for band in range(BANDS):
            at = first + band
            end = at + span
            if his_turn:
                value = 0
                while end - at:
                    value += (rows[at] - bias) * strategy[at]
                    at += BANDS
                value = (value + _HALF >> _CERTAIN_BITS) + bias
                at -= span
                while end - at:
                    regret = regrets[at] + rows[at] - value
                    regrets[at] = regret if regret > 0 else 0
                    at += BANDS
            else:
                value = bias
                while end - at:
                    value += rows[at] - bias
                    at += BANDS
            rows[here + band] = value
    return None


@micropython.viper
def match(
    at: int,
    total: int,
    nodes: int,
    player: int,
    turns: ptr8,
    firsts: ptr8,
    counts: ptr8,
    amounts: ptr32,
    strategy: ptr16,
) -> object:
    """At each of his turns, make each move as likely as its part of the `amounts`.

    Where they are all zero, the strategy stays as it was.
    """
    for node in range(nodes):
        if turns[node] != player:
            continue
        span = counts[node] * BANDS
        first = firsts[node] * BANDS
        for band in range(BANDS):
            at = first + band
            end = at + span
            total = 0
            while end - at:
                total += amounts[at]
                at += BANDS
            if total:
                shift = 0
                while total >> _RECIPROCAL_BITS:
                    total >>= 3
                    shift += 3
                total = (CERTAIN << _RECIPROCAL_BITS) // total  # dividing is slow, so do it once
                at -= span
                while end - at:
                    strategy[at] = (amounts[at] >> shift) * total >> _RECIPROCAL_BITS
                    at += BANDS
    return None
