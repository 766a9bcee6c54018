"""Turns, prices and sizes. Blinds are 5 and 10; with three seats, 1 and 2 post them and 3 deals."""

import pytest

from holdem.game.game import dump_table
from holdem.poker.hand import DEALING, PAYOUT
from holdem.poker.rules import LIMITS
from support.engine import call_down, deal, finish, in_seat_order, play, rig, seated

both = pytest.mark.parametrize("rules", ["booklet", "casino"])
free_size = pytest.mark.parametrize("form", ["pot-limit", "no-limit"])

DEEP = [2000] * 3
LIMPED = "3 call, 1 call, 2 check /"


def opening_order(rules):
    return (2, 3, 1) if rules == "booklet" else (1, 2, 3)


def checked_round(rules):
    return "{} check, {} check, {} check /".format(*opening_order(rules))


@both
@pytest.mark.parametrize("limit", LIMITS)
def test_the_blinds_are_half_the_lower_limit_and_the_whole_of_it(rules, limit):
    table = seated(rules, [2, 4, 5, 7], limit=limit)
    table.deal(b"", rig(dealer=5))
    assert in_seat_order(table, table.stacks()) == [2000 - limit, 2000, 2000, 2000 - limit // 2]
    assert table.pot() == limit * 3 // 2


@both
def test_the_big_blind_is_a_bet_that_the_player_on_its_left_must_answer(rules):
    betting = deal(rules, [2000] * 4).hand.betting
    assert (betting.turn, betting.options()) == (3, {"FOLD": 0, "CALL": 10, "RAISE": 20})


@both
def test_a_blind_pays_for_part_of_a_call_or_raise(rules):
    table = deal(rules, DEEP)
    assert play(table, "3 call").options() == {"FOLD": 0, "CALL": 5, "RAISE": 15}
    assert play(table, "1 raise").options() == {"FOLD": 0, "CALL": 10, "RAISE": 20}


@both
def test_a_blind_who_folds_loses_it_and_all_else_he_put_in(rules):
    table = deal(rules, DEEP)
    play(table, "3 call, 1 fold, 2 raise, 3 raise, 2 fold")
    assert finish(table) == [1995, 1980, 2025]


@both
def test_an_unraised_big_blind_gets_his_turn_although_the_bets_are_equal(rules):
    betting = play(deal(rules, DEEP), "3 call, 1 call")
    assert (betting.turn, betting.options()) == (2, {"FOLD": 0, "CHECK": 0, "RAISE": 10})


@pytest.mark.parametrize(
    ("rules", "seats", "first", "later"),
    [
        ("booklet", 4, [3, 4, 1, 2], [2, 3, 4, 1]),
        ("casino", 4, [3, 4, 1, 2], [1, 2, 3, 4]),
        ("booklet", 2, [1, 2], [2, 1]),
        ("casino", 2, [2, 1], [1, 2]),
    ],
)
def test_four_rounds_go_leftwards_from_the_right_seat(rules, seats, first, later):
    assert call_down(deal(rules, [2000] * seats)) == first + 3 * later


@pytest.mark.parametrize(("rules", "posted"), [("booklet", [5, 10]), ("casino", [10, 5])])
def test_heads_up_the_dealer_posts_big_by_the_booklet_and_small_in_a_casino(rules, posted):
    assert deal(rules, [2000, 2000], dealer=2).hand.betting.bets[1:3] == posted


def test_by_the_booklet_the_next_player_left_opens_once_the_big_blind_has_folded():
    assert play(deal("booklet", DEEP), "3 raise, 1 call, 2 fold /").turn == 3


def test_play_wraps_from_seven_to_one_and_passes_empty_seats():
    table = seated("booklet", [1, 3, 6, 7])
    table.deal(b"", rig(dealer=3))
    assert call_down(table) == [1, 3, 6, 7] + 3 * [7, 1, 3, 6]


@both
def test_the_board_comes_three_one_and_one_and_the_last_two_rounds_cost_double(rules):
    table = deal(rules, DEEP)
    assert table.hand.board() == []
    betting = play(table, LIMPED)
    for cards, unit in (3, 10), (4, 20), (5, 20):
        assert table.hand.board() == table.hand.full_board[:cards]
        assert betting.options() == {"FOLD": 0, "CHECK": 0, "BET": unit}  # and no double opening
        if cards < 5:
            play(table, checked_round(rules))


@both
@pytest.mark.parametrize("seats", [2, 3, 7])
def test_three_raises_cap_a_round_at_four_bets(rules, seats):
    table = deal(rules, [2000] * seats)
    betting, capped = table.hand.betting, []
    for street in range(4):
        if street:
            table.hand.next_street()
            betting.act("BET")
        for _ in range(3):
            betting.act("RAISE")
        while betting.turn:
            assert set(betting.options()) == {"FOLD", "CALL"}
            betting.act("CALL")
        capped.append(set(in_seat_order(table, betting.bets)))
    assert capped == [{40}, {40}, {80}, {80}]


@free_size
def test_there_is_no_cap_when_the_size_is_free(form):
    assert play(deal("casino", DEEP, form), 4 * "3 raise, 1 raise, 2 raise,").to_match == 130


def test_a_check_raise_is_legal_and_the_round_ends_when_it_is_called():
    table = deal("casino", DEEP)
    assert play(table, LIMPED + "1 check, 2 bet, 3 call, 1 raise, 2 call, 3 call").pot() == 90
    assert table.hand.stage() == DEALING


@both
def test_folding_is_legal_when_a_check_is_free(rules):
    seat = opening_order(rules)[0]
    assert not play(deal(rules, DEEP), LIMPED + f"{seat} fold").live[seat]


@both
def test_the_last_player_in_wins_at_once_with_no_cards_shown(rules):
    table = deal(rules, DEEP)
    play(table, "3 fold, 1 fold")
    assert table.hand.stage() == PAYOUT
    assert finish(table) == [1995, 2005, 2000]
    assert table.hand.board() == [] and not any(table.hand.fives)


@pytest.mark.parametrize(
    ("action", "total", "message"),
    [
        ("CHECK", 0, "CHECK is not legal"),
        ("BET", 0, "BET is not legal"),
        ("ANTE", 0, "ANTE is not legal"),
        *[("RAISE", total, "20 to 2000") for total in (19, 2001, -20, 25.0, "30", True)],
    ],
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, total, message):
    table = deal("casino", DEEP, "no-limit")
    before = repr(dump_table(table))
    with pytest.raises(ValueError, match=message):
        table.hand.betting.act(action, total)
    assert repr(dump_table(table)) == before


@both
@free_size
def test_the_least_bet_is_the_big_blind_in_every_round(rules, form):
    table = deal(rules, DEEP, form)
    seat, second, third = opening_order(rules)
    betting = play(table, LIMPED + f"{seat} bet 30, {second} call, {third} call /")
    assert betting.wager_range()[0] == 10
    assert play(table, checked_round(rules)).wager_range()[0] == 10


@free_size
def test_the_least_raise_is_the_last_full_bet_or_raise(form):
    table = deal("casino", DEEP, form)
    play(table, "3 raise 35, 1 call, 2 call /")
    assert play(table, "1 bet 100").wager_range()[0] == 200
    assert play(table, "2 raise 250").wager_range()[0] == 400


def test_the_least_raise_over_a_raise_to_300_at_50_100_is_to_500():
    table = deal("casino", DEEP, "no-limit", blinds=(50, 100))
    assert play(table, "3 raise 300").wager_range()[0] == 500


@both
def test_the_most_at_no_limit_is_the_whole_stack_blind_included(rules):
    assert play(deal(rules, [700, 2000, 900], "no-limit"), "3 call").wager_range() == (20, 700)


def test_the_most_at_pot_limit_is_the_level_plus_the_pot_after_the_call():
    table = deal("casino", [2000] * 4, "pot-limit")
    assert table.hand.betting.wager_range() == (20, 35)
    assert play(table, "3 raise 25, 4 call").wager_range() == (40, 25 + 65 + 20)
    assert play(table, "1 call, 2 call /").wager_range() == (10, 100)
    assert play(table, "1 bet 50").wager_range() == (100, 250)


def test_a_fraction_of_the_pot_is_rounded_down():
    betting = deal("casino", DEEP, "pot-limit").hand.betting
    assert [betting.pot_share(parts, 4) for parts in (2, 3, 4)] == [22, 28, 35]


def test_thousands_of_raises_at_399_keep_the_log_bounded_and_its_totals_true():
    table = deal("399", [120_000] * 3, ranks="AKQ")
    betting = play(table, "3 bet," + 1500 * "1 raise, 2 raise, 3 raise," + "1 call, 2 call /")
    play(table, "2 raise," + 500 * "3 raise, 1 raise, 2 raise," + "3 fold, 1 call")
    totals = {(event.street, event.seat): event.total for event in betting.log}
    assert totals == {(0, seat): 45_010 for seat in (1, 2, 3)} | {
        (1, 1): 15_020,
        (1, 2): 15_020,
        (1, 3): 15_000,
    }
    assert finish(table) == [240_040, 59_970, 59_990]
    assert betting.log.is_cut() and len(betting.log) < 180
    assert [(e.kind, e.total) for e in betting.log][:2] == [("SMALL_BLIND", 5), ("BIG_BLIND", 10)]


def test_the_longest_capped_hand_is_logged_whole():
    table = deal("casino", [2000] * 7)
    betting, actions = table.hand.betting, 2
    for street in range(4):
        if street:
            table.hand.next_street()
        while betting.turn:
            options = betting.options()
            passive = "CALL" if "CALL" in options else "CHECK"
            others = [seat for seat in range(1, 8) if seat != betting.turn]
            closing = all(betting.acted_at[seat] == betting.to_match for seat in others)
            betting.act(next((a for a in ("BET", "RAISE") if closing and a in options), passive))
            actions += 1
    assert len(betting.log) == actions == 2 + 25 + 3 * 31 and not betting.log.is_cut()
