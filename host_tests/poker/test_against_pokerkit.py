"""Casino rules against PokerKit. $CROSSCHECK_HANDS sets how many hands the slow test plays."""

import multiprocessing
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import pytest

from holdem399 import cpython
from support import pokerkit_match as known
from support.crosscheck import compare
from support.engine import ROYAL_BOARD, deal, moves

BATCH = 250


def test_a_few_hundred_random_hands_agree():
    tally = compare(range(-300, 0))
    assert tally["alike"] > 150 and tally["with side pots"] > 50


@pytest.mark.slow
def test_thousands_of_random_hands_agree():
    numbers = range(int(os.environ.get("CROSSCHECK_HANDS", "5000")))
    batches = [numbers[at : at + BATCH] for at in numbers[::BATCH]]
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(mp_context=context, initializer=cpython.install) as pool:
        tally = sum(pool.map(compare, batches), Counter())
    print(*(f"{count:9,} {name}" for name, count in tally.most_common()), sep="\n")
    assert tally["hands"] == len(numbers)


def match(stacks, script, form="limit", **fixed):
    """Blinds are 5 and 10, and seat 1 has the small one unless there are only two."""
    both = known.Match(deal("casino", stacks, form, **fixed), 5)
    for seat, action, total in moves(script):
        assert both.betting.turn == seat
        both.act(action, total)
    return both


def assert_offers(both, difference, ours, theirs):
    """Each offer is (call, least, most)."""
    assert both.offers() == (ours, theirs)
    before = both.differences[difference]
    both.act("FOLD")
    assert both.differences[difference] == before + 1


def checks(*seats):
    return "".join(f", {seat} check" for seat in seats)


LIMPED = "3 call, 1 call, 2 check"


def test_we_deal_odd_chips_one_each_where_pokerkit_gives_them_to_one_winner():
    script = "3 call, 4 call, 1 fold" + checks(2) + 3 * checks(2, 3, 4)
    both = match([100] * 4, script, board=ROYAL_BOARD)
    assert both.settle() == ([95, 102, 102, 101], [95, 103, 101, 101])
    assert set(both.differences) == {known.ODD_CHIPS}


def test_we_split_each_pot_apart_where_pokerkit_joins_those_with_the_same_winners():
    script = "3 raise 50, 4 call, 5 call, 1 call, 2 call"
    holes = {1: "As Ah", 2: "Ad Ac", 3: "Ks Kh", 4: "Qs Qh", 5: "Js Jh"}
    both = match([50, 50, 50, 11, 21], script, "no-limit", holes=holes)
    assert both.settle() == ([92, 90, 0, 0, 0], [91, 91, 0, 0, 0])
    assert set(both.differences) == {known.JOINED_POTS}


def test_we_stop_at_three_raises_before_the_flop_where_pokerkit_allows_four():
    both = match([100] * 3, "3 raise, 1 raise, 2 raise")
    assert_offers(both, known.FOURTH_RAISE, (20, 0, 0), (20, 50, 50))


def test_we_charge_the_whole_big_blind_where_pokerkit_lets_a_short_one_lower_it():
    assert_offers(match([100, 7, 100], ""), known.SHORT_BLIND, (10, 20, 20), (7, 17, 17))


def test_we_reopen_fixed_limit_for_half_a_bet_where_pokerkit_does_not():
    both = match([100, 25, 100], LIMPED + ", 1 bet, 2 raise, 3 call")
    assert_offers(both, known.HALF_BET, (5, 25, 25), (5, 0, 0))


def test_we_complete_less_than_half_a_bet_where_pokerkit_raises_on_top_of_it():
    both = match([14, 100, 100], LIMPED + ", 1 bet")
    assert_offers(both, known.COMPLETION, (4, 10, 10), (4, 14, 14))


def test_we_keep_the_betting_closed_after_a_short_all_in_over_the_big_blind():
    both = match([100, 13, 100], "3 call, 1 call, 2 raise", "no-limit")
    assert_offers(both, known.SHORT_OPENING, (3, 0, 0), (3, 23, 100))


def test_we_keep_the_betting_closed_to_a_checker_after_a_short_opening_all_in():
    both = match([100, 14, 100], LIMPED + ", 1 check, 2 bet, 3 call", "no-limit")
    assert_offers(both, known.SHORT_OPENING, (4, 0, 0), (4, 14, 90))


def test_we_add_up_any_number_of_short_raises_where_pokerkit_starts_again():
    script = "3 raise 110, 4 raise, 5 raise, 6 raise, 1 fold, 2 call"
    both = match([900, 900, 900, 170, 230, 250], script, "no-limit")
    assert_offers(both, known.SHORT_RUN, (140, 350, 900), (140, 0, 0))


def test_we_add_up_the_short_raises_since_a_call_where_pokerkit_starts_again_among_them():
    script = "3 raise 110, 4 raise, 5 call, 6 raise, 1 raise, 2 fold, 3 call"
    both = match([280, 900, 900, 170, 900, 250], script, "no-limit")
    assert_offers(both, known.SHORT_RUN, (110, 380, 900), (110, 0, 0))


def test_we_do_not_ask_a_lone_player_who_owes_nothing_where_pokerkit_does():
    both = match([100, 100, 10], "3 call, 1 fold")
    assert both.betting.turn == 0 and set(both.differences) == {known.LONE_PLAYER}
