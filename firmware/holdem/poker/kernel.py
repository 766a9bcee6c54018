"""The inner loops: scoring hands and dealing trials. docs/performance.md explains them.

They are machine code on the chip and plain Python where there is no viper, with the same results,
because no value needs more than 31 bits. Viper checks no index, so only evaluator.py and
equity.py, which size the buffers, call them.

Viper does not optimise. Only a function's first two arguments get registers, `while end - at` is
cheaper than `while at < end`, and `x - 1 & x`, which drops a set's lowest rank, than `x & x - 1`.
"""

import micropython
from micropython import const

TYPE_CHECKING = const(False)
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

# A card's key is its rank's bit, and a 1 in its suit's four-bit counter. The counters start at 3,
# so a sum of keys has a counter's top bit set by the fifth card of a suit.
_NO_CARD = const(52)  # its key is 0
_RANKS = const(0x1FFF)
_CLUBS_AT = const(14)
_COUNTERS_START = const(0x3333 << _CLUBS_AT)
_FIVE_OF_A_SUIT = const(0x8888 << _CLUBS_AT)

_COUNT = const(7)  # the fields of a byte of the rank table
_EXACTLY_THREE = const(8)
_TOP_AT = const(4)

ROW = const(52)  # a trial's cards: the player's two, the board, the opponents', and the rest

# A multiply-with-carry generator in base 2^15: its states are 1 to MODULUS - 1.
_MULTIPLIER = const(26100)
MODULUS = const(_MULTIPLIER * 0x8000 - 1)
_RANGE_TRIES = const(32)


@micropython.viper
def fill_row(row: ptr8, at: int, cards: object, count: int) -> int:
    """Copy `count` cards to row[at:7], and pad it. Returns 0 if they do not fit or are no cards."""
    if at + count > 7:
        return 0
    copied = 0
    while 7 - at:
        card = _NO_CARD
        if count - copied:
            card = int(cards[copied])  # type: ignore[index]
            if card < 0 or card >= _NO_CARD:
                return 0
            copied += 1
        row[at] = card
        at += 1
    return 1


@micropython.viper
def score_rows(
    work: int,
    at: int,
    end: int,
    width: int,
    stride: int,
    table: ptr8,
    keys: ptr32,
    boards: ptr8,
    pairs: ptr8,
    out: ptr32,
    contest: int,
) -> int:
    """Score the rows that begin at `at`, every `stride` bytes up to `end`; return the last score.

    A row's board is its bytes 2 to 6 in `boards`, and its pairs are its first `width` bytes in
    `pairs`. The score of the pair at byte n goes to out[n // 2]. In a `contest` the board lies
    between the first pair and the others, and out[n] counts the rows in which the first pair is one
    of n winners (0 if it is beaten). `work` is no input: it is there to get a register.
    """
    mine = 0
    winners = 1
    counters_start = _COUNTERS_START  # a long constant takes longer to load than a local
    five_of_a_suit = _FIVE_OF_A_SUIT
    while end - at:
        next_row = stride + at
        stop = width + at
        work = boards[at + 2]  # a to e are the board's keys, f and g the pair's
        a = keys[work]
        work = boards[at + 3]
        b = keys[work]
        work = boards[at + 4]
        c = keys[work]
        work = boards[at + 5]
        d = keys[work]
        work = boards[at + 6]
        work = keys[work]
        e = work
        board_sum = work + a + b + c + d + counters_start
        board_any = work | a | b | c | d

        while stop - at:
            work = pairs[at]
            f = keys[work]
            work = pairs[at + 1]
            work = keys[work]
            g = work
            total = work + f + board_sum
            work = (work | f | board_any) & _RANKS  # from here on, the ranks that may be kickers
            made = total - work & _RANKS  # the paired ranks, if none is held three times
            category = table[made]

            # With no flush, straight or third pair, two counts that make seven settle it.
            if (total & five_of_a_suit | table[work]) + category - 7:
                suited = 0
                if total & five_of_a_suit:
                    suit = _CLUBS_AT
                    while not total >> suit & 8:
                        suit += 4
                    suited = (a >> suit & 1) * a | (b >> suit & 1) * b | (c >> suit & 1) * c
                    suited |= (d >> suit & 1) * d | (e >> suit & 1) * e | (f >> suit & 1) * f
                    suited = (suited | (g >> suit & 1) * g) & _RANKS
                    if table[suited] & _COUNT > 4:  # a carry from the ranks can pass for a club
                        work = suited
                    else:
                        suited = 0
                top = table[work] >> _TOP_AT
                if top:
                    category = _STRAIGHT_FLUSH if suited else _STRAIGHT
                    made = work = 1 << top
                    kickers = 0
                elif suited:
                    category = _FLUSH
                    kickers = 5
                    made = 0
                else:
                    odd = (a ^ b ^ c ^ d ^ e ^ f ^ g) & _RANKS  # held once or three times
                    made = work ^ odd  # twice or four times
                    heavy = (total - odd >> 1) - made & _RANKS  # three or four times
                    if not heavy:
                        category = table[made]
                        if category & _EXACTLY_THREE:
                            category = _TWO_PAIR
                            made = made - 1 & made
                        kickers = 5 - category - category
                    elif heavy & made:
                        category = _QUADS
                        kickers = 1
                        made &= heavy
                    elif heavy - 1 & heavy | made:
                        category = _FULL_HOUSE
                        kickers = 1
                        work = heavy | made
                        made = heavy - 1 & heavy  # the higher of two sets
                        if not made:
                            made = heavy
                    else:
                        category = _TRIPS
                        kickers = 2
                        made = heavy
                work ^= made
                while table[work] & _COUNT > kickers:
                    work = work - 1 & work
            else:  # five hands in six: no pair, one pair or two, and two cards to spare
                work ^= made
                work = work - 1 & work
                work = work - 1 & work
            work |= (category << 13 | made) << 13

            if not contest:
                out[at >> 1] = work
            elif not mine:
                mine = work
                at += 5
            elif work >= mine:
                if work - mine:
                    winners = 0
                    break  # the others need not be scored
                winners += 1
            at += 2
        if contest:
            work = winners
            out[work] = out[work] + 1
            mine = 0
            winners = 1
        at = next_row
    return work


@micropython.viper
def shuffle_rows(work: int, at: int, end: int, known: int, width: int, rows: ptr8) -> int:
    """Each row is a deck: deal its places `known` to `width` - 1 anew, as Fisher and Yates do.

    `work` brings the generator's state, and the new state is returned.
    """
    digit = work & 0x7FFF
    carry = work >> 15
    while end - at:
        next_row = at + ROW
        stop = width + at
        at += known
        while stop - at:
            work = digit * _MULTIPLIER + carry
            carry = work >> 15
            work &= 0x7FFF
            digit = work
            work = ((next_row - at) * work >> 15) + at
            card = rows[work]
            rows[work] = rows[at]
            rows[at] = card
            at += 1
        at = next_row
    return carry << 15 | digit


@micropython.viper
def deal_from_ranges(
    state: int,
    card: int,
    row: int,
    end: int,
    known: int,
    width: int,
    rows: ptr8,
    ranges: object,
    sizes: ptr32,
    trial: int,
    held_in: ptr32,
) -> int:
    """The same places, when some opponents have ranges; `sizes` counts their hands, then is 0.

    `held_in` has the last trial that held each of 64 cards, so nothing is cleared between trials.
    `card` is no input: it is there to get a register.
    """
    while end - row:
        trial += 1
        first = row + known
        at = row + width  # filled backwards, so that what is left to deal stays in one piece
        opponent = 0
        while sizes[opponent]:
            size = sizes[opponent]
            hands = ptr8(ranges[opponent])  # type: ignore[index]
            opponent += 1
            tries = _RANGE_TRIES
            while tries:  # if they all collide, he gets any two cards below
                state = (state & 0x7FFF) * _MULTIPLIER + (state >> 15)
                pick = (state & 0x7FFF) * size >> 15 << 1
                card = hands[pick]
                second = hands[pick + 1]
                if held_in[card] < trial and held_in[second] < trial:
                    held_in[card] = held_in[second] = trial
                    at -= 2
                    rows[at] = card
                    rows[at + 1] = second
                    break
                tries -= 1
        while at - first:
            state = (state & 0x7FFF) * _MULTIPLIER + (state >> 15)
            card = state & 63
            if held_in[card] < trial:
                held_in[card] = trial
                at -= 1
                rows[at] = card
        row += ROW
    return state
