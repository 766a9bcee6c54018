"""A decision has a value and a reason for each choice. Heads-up, seat 2 deals."""

import random

import pytest

from holdem.players import reasons
from holdem.players.characters import LAST_STYLE, LEVELS
from holdem.players.decision import Decision
from holdem.players.odds.draws import find_outs
from holdem.players.view import View
from holdem.poker.hand import BETTING
from support.random_games import GAMES, states
from support.spots import decided, spot

BOARD = "Kh 9d 4c 7s 2h"
FORMS = pytest.mark.parametrize("form", ["limit", "pot-limit", "no-limit"])


def check_the_reason(decision, hand, prizes):
    reason, equity = decision.reasons[decision.best()[0]], decision.equity
    outs = find_outs(hand.holes[hand.betting.turn], hand.board())[1]
    if reason in (reasons.PRIZES, reasons.LEAN):
        assert prizes
    if reason in (reasons.DRAW, reasons.SEMI_BLUFF):
        assert outs
    if reason in (reasons.FREE_CARD, reasons.IMPLIED_ODDS):
        assert len(hand.board()) < 5
    if reason == reasons.GOOD_PRICE:
        assert equity >= decision.needed
    if reason == reasons.BAD_PRICE:
        assert equity < decision.needed


@pytest.mark.parametrize(("rules", "form"), GAMES)
def test_in_any_spot_each_legal_choice_is_valued_and_the_move_is_never_a_free_fold(rules, form):
    chance, asked = random.Random(1), 0
    for table in states(rules, form, 9, 500):
        hand = table.hand_in_play()
        if hand and hand.stage() == BETTING and chance.random() < 0.4:
            options, prizes = hand.betting.options(), chance.choice([(), (65, 35), (50, 30, 20)])
            level, style = chance.choice(list(LEVELS)), chance.randint(0, LAST_STYLE)
            decision = decided(hand, level, prizes, 10, style=style)
            assert set(decision.values) == set(decision.reasons) == set(options)
            assert decision.values["FOLD"] == 0
            for action, total in (decision.move, decision.best()):
                assert action != "FOLD" or options.get("CALL")
                if action in ("BET", "RAISE") and form != "limit":
                    hand.betting.check_total(total)
            check_the_reason(decision, hand, prizes)
            asked += 1
    assert asked > 50


@FORMS
def test_aces_gain_whole_blinds_and_the_worst_hand_loses_by_any_play(form):
    aces, trash = (decided(spot(hole, form=form)) for hole in ("As Ah", "7s 2d"))
    assert aces.chips("RAISE") > aces.chips("CALL") > 20 and aces.reason == reasons.STRONG_START
    assert -20 < trash.chips("RAISE") < trash.chips("CALL") < 0
    assert (trash.move, trash.reason) == (("FOLD", 0), reasons.WEAK_HAND)


@FORMS
def test_on_the_river_the_nuts_are_worth_the_pot_and_nothing_loses_the_call(form):
    script = "3 call, 1 fold, 2 check" + 2 * " / 2 check, 3 check" + " / 2 bet"
    nuts, nothing = (
        decided(spot(hole, script, BOARD, 3, form=form)) for hole in ("Ks Kd", "5s 3d")
    )
    assert nuts.values["RAISE"] > nuts.values["CALL"] > 600 and nuts.reason == reasons.VALUE
    assert -nothing.needed - 5 <= nothing.values["CALL"] < -nothing.needed // 2
    assert nothing.reasons["FOLD"] == reasons.BAD_PRICE


def test_calling_a_strangers_200_big_blinds_with_queen_four_costs_dozens_of_them():
    decision = decided(spot("Qs 4s", "2 raise 2000", seats=2, form="no-limit"))
    assert -1000 < decision.chips("CALL") < -500
    assert decision.equity < 350 and decision.needed == 497


def test_the_solved_table_values_its_choices_too():
    good, bad = (decided(spot(hole, seats=2)) for hole in ("As Qd", "3s 2d"))
    assert good.values["RAISE"] > good.values["CALL"] > 0 > bad.values["CALL"]
    assert (good.best(), bad.best()) == (("RAISE", 20), ("FOLD", 0))


def test_a_value_in_chips_is_its_part_of_the_pot_and_stays_a_small_int():
    decision = Decision(View(spot("As Ah")), 2_500)
    decision.add("CALL", -200, reasons.PLAYABLE)
    decision.add("RAISE", 200_000, reasons.VALUE, 20)
    assert (decision.chips("CALL"), decision.chips("RAISE")) == (-500, 500_000)
    decision.pot = 99_999_999
    assert decision.chips("CALL") == -20_000_000 and decision.chips("RAISE") < 1 << 30
