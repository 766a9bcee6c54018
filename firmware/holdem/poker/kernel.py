"""The inner loops: scoring hands, dealing trials and counting wins. See docs/performance.md.

They are machine code on the chip and plain Python where there is no viper, with the same results:
every value stays from 0 to 2^30 - 1. Viper checks no index, so only evaluator.py and equity.py,
which size the buffers, call them. A function's first two arguments get the registers.

A set of ranks has bit 0 for the two and bit 12 for the ace. A board is four sets, one a suit.
A score is category << 26 | the ranks that make the hand << 13 | the kickers.
"""

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    ptr8: TypeAlias = Any
    ptr16: TypeAlias = Any
    ptr32: TypeAlias = Any
else:

    def ptr8(buffer: object) -> object:
        """Viper has its own cast of this name; elsewhere a buffer is indexed as it is."""
        return buffer

    ptr16 = ptr32 = ptr8

_TWO_PAIR = const(2)
_TRIPS = const(3)
_STRAIGHT = const(4)
_FLUSH = const(5)
_FULL_HOUSE = const(6)
_QUADS = const(7)
_STRAIGHT_FLUSH = const(8)

_COUNT = const(7)  # the fields of a byte of the rank table
_THREE_OR_MORE = const(8)
_TOP_SHIFT = const(4)

# A multiply-with-carry generator in base 2^15: its states are 1 to MODULUS - 1.
_MULTIPLIER = const(32718)
MODULUS = const(_MULTIPLIER * 0x8000 - 1)
_RANGE_TRIES = const(32)


@micropython.viper
def score_hands(
    table: ptr8, hand: int, end: int, each: int, size: int, boards: ptr16, pairs: ptr8, out: ptr32
) -> object:
    """Score pairs `hand` to `end` - 1 as hands of `size` cards; `each` pairs share a board."""
    # x &= x - 1 drops a set's lowest rank and x &= x - 0 nothing, so kickers need no branch.
    sixth = (size + 2) >> 3
    seventh = (size + 1) >> 3
    board = 0
    while hand < end:
        clubs = boards[board]
        diamonds = boards[board + 1]
        hearts = boards[board + 2]
        spades = boards[board + 3]
        board += 4
        once = clubs | diamonds | hearts | spades
        twice = (clubs | diamonds) & (hearts | spades) | clubs & diamonds | hearts & spades
        thrice = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
        # Only a suit with three cards on the board can make a flush, and there is one at most.
        suited = suit = 0
        if table[clubs] & _THREE_OR_MORE:
            suited = clubs
        elif table[diamonds] & _THREE_OR_MORE:
            suited = diamonds
            suit = 1
        elif table[hearts] & _THREE_OR_MORE:
            suited = hearts
            suit = 2
        elif table[spades] & _THREE_OR_MORE:
            suited = spades
            suit = 3

        stop = hand + each
        while stop - hand:
            first = pairs[hand + hand]
            second = pairs[hand + hand + 1]
            one = 1 << (first >> 2)
            other = 1 << (second >> 2)

            # Five different ranks leave no room for a full house or quads, so these come first.
            if suited:
                ranks = suited
                if not first & 3 ^ suit:
                    ranks |= one
                if not second & 3 ^ suit:
                    ranks |= other
                if table[ranks] & _COUNT > 4:
                    top = table[ranks] >> _TOP_SHIFT
                    if top:
                        out[hand] = _STRAIGHT_FLUSH << 26 | 1 << 13 << top
                    else:
                        while table[ranks] & _COUNT > 5:
                            ranks &= ranks - 1
                        out[hand] = _FLUSH << 26 | ranks
                    hand += 1
                    continue
            either = one | other
            ranks = once | either
            top = table[ranks] >> _TOP_SHIFT
            if top:
                out[hand] = _STRAIGHT << 26 | 1 << 13 << top
                hand += 1
                continue

            both = one & other
            made = once & either | twice | both
            sets = twice & either | thrice | once & both
            if sets:
                quads = thrice & either | twice & both | clubs & diamonds & hearts & spades
                if quads:
                    ranks ^= quads
                    while ranks & ranks - 1:
                        ranks &= ranks - 1
                    out[hand] = (_QUADS << 13 | quads) << 13 | ranks
                    hand += 1
                    continue
                if made & made - 1:
                    if sets & sets - 1:
                        sets &= sets - 1
                    made ^= sets
                    if made & made - 1:
                        made &= made - 1
                    out[hand] = (_FULL_HOUSE << 13 | sets) << 13 | made
                    hand += 1
                    continue
                category = _TRIPS
            else:
                category = table[made]  # no pair, one or two: the count is the category
                if category & _THREE_OR_MORE:
                    made &= made - 1  # the third pair is no more than a kicker
                    ranks ^= made
                    out[hand] = (_TWO_PAIR << 13 | made) << 13 | ranks & ranks - seventh
                    hand += 1
                    continue
            ranks ^= made
            ranks &= ranks - sixth
            out[hand] = (category << 13 | made) << 13 | ranks & ranks - seventh
            hand += 1
    return None  # viper takes no `-> None`


@micropython.viper
def deal_trials(
    state: int,
    free_at: ptr32,
    trial: int,
    end: int,
    players: int,
    ranges: object,
    known: ptr16,
    boards: ptr16,
    pairs: ptr8,
) -> int:
    """Deal a board and the opponents' pairs for each trial, and return the generator's state.

    `known` is the board so far, then the number of cards to come. A trial's first pair is the
    player's own and is left alone. `free_at` has the first trial in which each of 64 cards may
    be drawn, so nothing needs clearing between trials.
    """
    ranged = int(len(ranges))  # type: ignore[arg-type]
    board = at = 0
    while trial < end:
        trial += 1
        stop = at + players + players
        at += 2

        opponent = 0
        while ranged - opponent:
            chosen = ranges[opponent]  # type: ignore[index]
            hands = ptr8(chosen)
            count = int(len(chosen)) >> 1
            opponent += 1
            tries = _RANGE_TRIES
            while tries:  # if they all collide, he gets any two cards below
                tries -= 1
                state = (state & 0x7FFF) * _MULTIPLIER + (state >> 15)
                pick = (state & 0x7FFF) * count >> 15 << 1
                card = hands[pick]
                second = hands[pick + 1]
                if free_at[card] < trial and free_at[second] < trial:
                    free_at[card] = free_at[second] = trial
                    pairs[at] = card
                    pairs[at + 1] = second
                    at += 2
                    break

        while stop - at:
            state = (state & 0x7FFF) * _MULTIPLIER + (state >> 15)
            if free_at[state & 63] < trial:
                free_at[state & 63] = trial
                pairs[at] = state & 63
                at += 1

        boards[board] = known[0]
        boards[board + 1] = known[1]
        boards[board + 2] = known[2]
        boards[board + 3] = known[3]
        to_come = known[4]
        while to_come:
            state = (state & 0x7FFF) * _MULTIPLIER + (state >> 15)
            if free_at[state & 63] < trial:
                free_at[state & 63] = trial
                boards[board + (state & 3)] |= 1 << (state >> 2 & 15)
                to_come -= 1
        board += 4
    return state


@micropython.viper
def count_wins(scores: ptr32, at: int, end: int, players: int, wins: ptr32) -> object:
    """For each trial in which the first score is best, add one to wins[how many share it]."""
    while end - at:
        mine = scores[at]
        stop = at + players
        sharing = 1
        at += 1
        while stop - at:
            if scores[at] >= mine:
                if scores[at] - mine:
                    sharing = 0
                    break
                sharing += 1
            at += 1
        wins[sharing] += 1
        at = stop
    return None
