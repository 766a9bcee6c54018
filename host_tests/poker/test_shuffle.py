"""The shuffle is fair, and the test that says so can tell."""

import hashlib
import math
from collections import Counter

from holdem.game.game import Game
from holdem.poker.shuffle import Stream, shuffled

DECKS = 20_000
FREEDOM = 51 * 51


def deviations(shuffle):
    """Chi-squared of every card in every place, in standard deviations from its mean."""
    counts = Counter()
    for number in range(DECKS):
        counts.update(enumerate(shuffle(Stream(b"%d" % number))))
    expected = DECKS / 52
    chi = sum((counts[place, card] - expected) ** 2 for place in range(52) for card in range(52))
    # Each deck fills every row and column once, which scales the statistic by 52/51.
    return (chi / expected * 51 / 52 - FREEDOM) / math.sqrt(2 * FREEDOM)


def test_every_card_is_as_likely_in_every_place():
    assert abs(deviations(shuffled)) < 3


def test_that_test_fails_a_shuffle_that_takes_a_byte_modulo_the_count(monkeypatch):
    monkeypatch.setattr(Stream, "below", lambda stream, count: stream.byte() % count)
    assert deviations(shuffled) > 10


def test_the_stream_is_sha_256_in_counter_mode():
    stream = Stream(b"seed")
    blocks = [hashlib.sha256(b"seed" + counter.to_bytes(4, "little")) for counter in range(3)]
    assert bytes(stream.byte() for _ in range(96)) == b"".join(each.digest() for each in blocks)


def test_the_entropy_and_the_saved_pool_each_change_the_deal():
    def dealt(pool, entropy):
        game = Game()
        game.pool = pool
        game.table.cycle_seat(1)
        game.table.cycle_seat(2)
        game.deal(entropy)
        return tuple(game.table.hand.full_board)

    assert len({dealt(b"a", b"x"), dealt(b"a", b"y"), dealt(b"b", b"x"), dealt(b"a", b"x")}) == 3
