"""From one hand to the next: the button, joining, going out, rising blinds and the champion."""

from collections import Counter
from itertools import combinations

import pytest

from holdem.game.game import dump_table
from holdem.game.restoring import restore_table
from holdem.poker.cards import parse_cards
from holdem.poker.dealing import cut_winner, deal_cards
from holdem.poker.rules import MOST_CHIPS, RULE_NAMES, RULES
from holdem.poker.seats import SEATS, next_positions
from support.engine import ROYAL_BOARD, call_down, deal, finish, play, rig, seated, show_down

both = pytest.mark.parametrize("rules", ["booklet", "casino"])
every_rule_set = pytest.mark.parametrize("rules", RULE_NAMES)


def places(table):
    return table.hand.dealer, table.hand.small_seat, table.hand.big_seat


def next_hand(table, **fixed):
    """Deal a hand that everybody would tie, and return its dealer and blinds."""
    table.deal(b"", rig(board=ROYAL_BOARD, **fixed))
    return places(table)


def after_a_bust(rules, seats, loser):
    """The last seat dealt, and `loser` has just lost his last chips."""
    stacks = [10 if seat == loser else 500 for seat in range(1, seats + 1)]
    holes = {loser: "8c 5d", loser % seats + 1: "As Ah"}
    table = deal(rules, stacks, holes=holes)
    finish(table)
    assert loser not in table.players()
    return table


@both
def test_the_highest_card_of_a_shown_draw_deals_first(rules):
    for seed in range(50):
        table = seated(rules, [2, 3, 5, 7])
        draw = table.deal(bytes([seed]), rig())
        seats, cards = [seat for seat, _ in draw], [card for _, card in draw]
        assert "".join(map(str, seats)) in "2357235" and len(set(cards)) == 4
        assert table.hand.dealer == max(draw, key=lambda drawn: drawn[1] // 4)[0]
    finish(table)
    assert table.deal(b"", rig()) == []


def test_the_earliest_of_equal_cards_wins_the_draw_whatever_its_suit():
    assert cut_winner(list(zip([5, 7, 1, 2], parse_cards("9s Kc Ks 2d")))) == 7


def test_399_has_no_draw():
    assert seated("399", [1, 2]).deal(b"", rig()) == []


@every_rule_set
def test_no_seat_is_favoured_for_the_first_deal(rules):
    dealers = Counter()
    for seed in range(2800):
        table = seated(rules, SEATS)
        table.deal(b"%d" % seed, rig())
        dealers[table.hand.dealer] += 1
    # Chi-square on six degrees of freedom, at one in a thousand.
    assert sum((dealers[seat] - 400) ** 2 / 400 for seat in SEATS) < 22.5


def test_cards_go_round_one_at_a_time_and_one_is_burned_before_each_street():
    holes, board = deal_cards(list(range(52)), [5, 7, 2], rig())
    assert (holes[5], holes[7], holes[2], holes[1]) == ([0, 3], [1, 4], [2, 5], [])
    assert board == [7, 8, 9, 11, 13]


def test_every_hand_is_dealt_from_the_whole_deck():
    table, seen = seated("casino", [1, 2]), set()
    for seed in range(60):
        table.deal(bytes([seed]), rig())
        seen.update(table.hand.holes[1] + table.hand.holes[2] + table.hand.full_board)
        finish(table)
    assert seen == set(range(52))


def test_rigged_cards_are_dealt_to_nobody_else():
    holes, board = deal_cards(list(range(52)), [1, 2], rig(holes={2: "2c 2h"}, board="2d 3c"))
    assert holes[2] == parse_cards("2c 2h") and board[:2] == parse_cards("2d 3c")
    assert len(set(holes[1] + holes[2] + board)) == 9


@every_rule_set
def test_the_deal_and_the_blinds_move_left(rules):
    table, seen = seated(rules, [1, 3, 4, 7]), []
    for dealer in 3, 0, 0, 0:
        seen.append(next_hand(table, dealer=dealer))
        finish(table)
    assert seen == [(3, 4, 7), (4, 7, 1), (7, 1, 3), (1, 3, 4)]


@pytest.mark.parametrize(
    ("rules", "seats", "loser", "expected"),
    [
        ("booklet", 4, 4, (1, 2, 3)),
        ("booklet", 4, 1, (2, 3, 4)),
        ("booklet", 4, 2, (1, 3, 4)),
        ("booklet", 3, 3, (1, 2, 1)),
        ("booklet", 3, 1, (2, 3, 2)),
        ("casino", 4, 4, (1, 2, 3)),
        ("casino", 4, 1, (4, 2, 3)),
        ("casino", 4, 2, (1, 0, 3)),
        ("casino", 4, 3, (1, 2, 4)),
        ("casino", 3, 3, (2, 2, 1)),
        ("casino", 3, 1, (2, 2, 3)),
        ("casino", 3, 2, (1, 1, 3)),
    ],
)
def test_the_dealer_and_blinds_after_a_bust(rules, seats, loser, expected):
    assert next_hand(after_a_bust(rules, seats, loser)) == expected


def test_nobody_posts_a_small_blind_that_falls_on_an_empty_seat():
    table = after_a_bust("casino", 4, 2)
    next_hand(table)
    assert table.pot() == 10
    assert call_down(table)[:6] == [4, 1, 3, 3, 4, 1]


def test_in_a_casino_no_bust_makes_anybody_skip_or_repeat_the_big_blind():
    for count in range(2, 8):
        for left in combinations(SEATS, count):
            present = [seat in left for seat in range(8)]
            for last_big in SEATS:
                dealer, small, big = next_positions(RULES["casino"], 1, last_big, present)
                assert big == min([seat for seat in left if seat > last_big] or left)
                assert dealer in left and dealer != big != small


@both
def test_a_newcomer_posts_a_live_big_blind_in_his_first_hand_only(rules):
    table = deal(rules, [500] * 4, board=ROYAL_BOARD, dealer=1)
    finish(table)
    table.cycle_seat(6)
    assert next_hand(table) == (2, 3, 4)
    betting = table.hand.betting
    assert (table.stacks()[6], table.pot(), betting.turn) == (1990, 25, 6)
    assert betting.options() == {"FOLD": 0, "CHECK": 0, "RAISE": 10}
    play(table, "6 fold")
    assert finish(table)[-1] == 1990
    next_hand(table, dealer=1)
    assert table.pot() == 15


@both
@pytest.mark.parametrize(("dealer", "pot"), [(2, 15), (3, 20)])
def test_a_newcomer_who_lands_on_a_blind_posts_one_big_blind_in_all(rules, dealer, pot):
    table = deal(rules, [500] * 3, board=ROYAL_BOARD)
    finish(table)
    table.cycle_seat(4)
    next_hand(table, dealer=dealer)
    assert (table.stacks()[4], table.pot()) == (1990, pot)


def test_at_399_a_newcomer_posts_nothing():
    table = deal("399", [500] * 4, dealer=1)
    finish(table)
    table.cycle_seat(6)
    next_hand(table)
    assert (table.stacks()[6], table.pot()) == (2000, 15)


@both
def test_a_bankrupt_seat_is_free_and_cycles_until_the_deal(rules):
    table = after_a_bust(rules, 3, 2)
    assert [seat for seat in SEATS if not table.is_free(seat)] == [1, 3]
    for kind in "P", "C", "", "P":
        table.cycle_seat(2)
        assert (table.kinds[2], table.stacks()[2]) == (kind, 2000 if kind else 0)
        assert table.is_free(2) and sum(table.stacks()) == table.bought
    next_hand(table)
    assert not table.is_free(2)


@pytest.mark.parametrize(
    ("rules", "left", "plays"),
    [("399", 9, False), ("399", 10, True)]
    + [(rules, left, bool(left)) for rules in ("booklet", "casino") for left in (0, 1)],
)
def test_a_player_goes_out_with_too_little_and_only_after_the_payout(rules, left, plays):
    table = deal(rules, [500, 10 + left, 500], ranks="AQK")
    call_down(table)
    show_down(table)
    assert 2 in table.players()
    finish(table)
    assert (2 in table.players(), table.aside) == (plays, 0 if plays else left)


@every_rule_set
def test_the_last_player_left_is_champion_of_every_chip_and_only_the_399_lets_nobody_join(rules):
    table = deal(rules, [500, 19 if rules == "399" else 10], ranks="AK")
    assert not table.champion()
    finish(table)
    assert table.champion() == 1 and any(map(table.is_free, SEATS)) == (rules != "399")
    table.crown()
    assert (table.stacks()[1], table.aside) == (table.bought, 0)


def test_at_399_the_richest_stays_when_every_stack_is_below_the_limit():
    table = deal("399", [3, 4], ranks="AK")
    finish(table)
    assert (table.champion(), table.stacks()[1], table.aside) == (1, 6, 1)


@every_rule_set
def test_rising_blinds_double_until_a_starting_stack_is_a_few_of_them(rules):
    table, blinds = seated(rules, [1, 2, 3], rise_every=5), []
    for _ in range(45):
        next_hand(table, stacks=dict.fromkeys([1, 2, 3], 2000))
        blinds.append((table.big_blind(), table.pot()))
        finish(table)
    bigs = [10, 20, 40, 80, 160, 320, 320, 320, 320]
    assert blinds == [(big, big * 3 // 2) for big in bigs for _ in range(5)]


def test_at_399_a_stack_below_the_risen_blind_is_out():
    table = seated("399", [1, 2, 3], rise_every=5, hands=4)
    next_hand(table, dealer=3, stacks={3: 19})
    play(table, "3 fold, 1 fold")
    finish(table)
    assert (table.big_blind(), table.players(), table.aside) == (20, [1, 2], 19)


def test_a_new_game_keeps_the_settings_and_goes_back_to_the_first_blinds():
    table = seated("casino", [1, 2], "no-limit", limit=40, amount=6000, rise_every=5, doublings=2)
    next_hand(table)
    fresh = table.cleared()
    assert (fresh.rules_name, fresh.form, fresh.amount) == ("casino", "no-limit", 6000)
    assert (fresh.big_blind(), fresh.rise_every, fresh.players(), fresh.hand) == (40, 5, [], None)


def test_a_table_at_the_chip_ceiling_plays_in_small_ints_saves_and_seats_nobody_more():
    third = MOST_CHIPS // 3
    table = deal("casino", [third] * 3, "no-limit", ranks="AAK")
    betting = play(table, f"3 raise {third}, 1 call")
    assert (betting.pot() + betting.owed(2)) * 4 < 2**30  # what pot_share() passes through
    assert finish(table) == [50_000_000, 49_999_999, 0]
    restore_table(dump_table(table))
    assert not table.can_afford(3)


@pytest.mark.parametrize(
    ("fixed", "message"),
    [
        (rig(stacks={1: MOST_CHIPS}), "pass the table's"),
        (rig(stacks={1: 5, 3: 5}), "seat 3"),
        (rig(dealer=4), "seat 4"),
        (rig(holes={7: "As Ks"}), "seat 7"),
    ],
)
def test_a_deal_that_cannot_be_rigged_is_refused_and_changes_nothing(fixed, message):
    table = seated("casino", [1, 2])
    before = repr(dump_table(table))
    with pytest.raises(ValueError, match=message):
        table.deal(b"", fixed)
    assert repr(dump_table(table)) == before
