"""Which way each named term pushes. Seat 1 is the small blind, and the last seat deals."""

import pytest

from holdem.players import by_chart
from holdem.players.big_bet import before_flop, commitment, short_stack, sizes
from holdem.players.characters import (
    LEVELS,
    LOOSE_AGGRESSIVE,
    LOOSE_PASSIVE,
    MANIAC,
    TIGHT_PASSIVE,
    Character,
)
from holdem.players.limit import lines, realization, restraint, starting
from holdem.players.reading import baseline
from holdem.players.reading.counts import BLANK
from holdem.players.reading.habits import Habits, beyond_luck
from holdem.players.reading.ranges import Ranges
from holdem.players.reading.spots import AGGRESSOR, FACING, RAISED
from holdem.players.view import View
from holdem.poker.actions import FLOP, RIVER, TURN
from support.spots import computers_of, decided, finished, learned, spot

BOARD = "Kh 9d 4c 7s 2h"
THREE_WAY = "3 raise 30, 1 call, 2 call /"
TWO_WAY = "3 raise 30, 1 fold, 2 call /"
RIVER_OF_TWO = f"{TWO_WAY} 2 check, 3 check / 2 check, 3 check /"
PRIZES = (65, 35)
FOLDER = learned("2 raise 30, 1 call / 1 check, 2 bet 40, 1 fold", form="no-limit")
CALLER = learned("2 raise 30, 1 call / 1 check, 2 bet 40, 1 call", form="no-limit")


def everybody(counts, seat):
    return [counts[seat]] * 8


def sized_up(script, level="normal", prizes=(), style=5, counts=None, **more):
    hand = spot("Qs Qd", script, BOARD, **{"seats": 3, "form": "no-limit"} | more)
    return finished(computers_of(style, counts).size_up(hand, level, prizes))


def call(script, equity=400, percentile=500, outs=0, **more):
    return sized_up(script, **more).calling.terms(equity, percentile, outs)


def wager(script, equity=200, percentile=500, outs=0, **more):
    return sized_up(script, **more).wagering.terms(equity, percentile, outs)


@pytest.mark.parametrize(
    ("function", "smaller", "larger"),
    [
        (by_chart.margin, (300, 200, 450, 100), (201, 200, 450, 100)),
        (by_chart.margin, (199, 200, 450, 100), (10, 200, 450, 100)),
        (before_flop.fold_equity, (500,), (700,)),
        (before_flop.loose_raiser, (1000,), (2000,)),
        (before_flop.implied_odds, (200,), (1000,)),
        (before_flop.short_opening, (200, 2), (1000, 2)),
        (before_flop.short_opening, (1000, 1), (200, 1)),
        (before_flop.sobered, (1000,), (3000,)),
        (short_stack.looseness, (3000,), (1000,)),
        (commitment.realization, (300,), (600,)),
        (commitment.balanced_folds, (700, 2000, 4500), (700, 9000, 18_000)),
        (sizes.for_a_caller, (500,), (100,)),
        (baseline.reshoving_width, (150,), (400,)),
        (baseline.narrowing, (1000,), (2000,)),
        (baseline.in_a_crowd, (500, 4), (500, 2)),
        (baseline.folds, (FLOP, 250, 2), (FLOP, 500, 2)),
        (baseline.folds, (FLOP, 400, 2), (RIVER, 400, 2)),
        (baseline.at_this_size, (400, 600), (400, 300)),
        (baseline.bluffs, (FLOP, 100, False), (FLOP, 400, False)),
        (baseline.bluffs, (FLOP, 400, True), (FLOP, 400, False)),
        (starting.opening_width, (5, 6, 0, False), (2, 6, 0, False)),
        (starting.opening_width, (2, 6, 2, False), (2, 6, 1, False)),
        (starting.opening_width, (1, 6, 0, False), (1, 2, 0, False)),
        (starting.opening_width, (2, 7, 0, True), (2, 3, 0, True)),
        (starting.reraising_width, (150, 1), (400, 1)),
        (starting.reraising_width, (150, 2), (150, 1)),
        (starting.calling_width, (150, 250, 0), (400, 250, 0)),
        (starting.calling_width, (200, 350, 0), (200, 220, 0)),
        (starting.calling_width, (200, 250, 2), (200, 250, 0)),
        (starting.fold_equity, (1000,), (2000,)),
        (lines.misjudged, (300, 2000, 10), (300, 0, 10)),
        (lines.misjudged, (300, 0, 250), (300, 2000, 250)),
        (lines.price_factor, (80, TURN, FACING), (220, TURN, FACING)),
        (lines.price_factor, (120, TURN, FACING), (120, TURN, RAISED)),
        (lines.if_raised, (700, 2, 900, 1500, 200), (700, 2, 100, 1500, 200)),
        (lines.if_raised, (500, 2, 500, 1500, 200), (900, 2, 500, 1500, 200)),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_a_function_rises_from_the_first_case_to_the_second(function, smaller, larger):
    assert function(*smaller) < function(*larger)


def test_the_terms_of_a_call_after_the_flop():
    bet = f"{THREE_WAY} 1 bet 60"
    terms = call(bet, outs=8)
    assert terms["equity"] > 0 > terms["pot odds"] > call(f"{THREE_WAY} 1 bet 200")["pot odds"]
    assert terms["players behind"] < 0 == call(f"{bet}, 2 call")["players behind"]
    assert terms["later bets"] < 0 == call(f"{TWO_WAY} 2 bet 1970")["later bets"]
    assert terms["implied odds"] > 0 == call(bet)["implied odds"]
    assert call(bet, percentile=50)["top of his range"] > 0 > terms["top of his range"]
    assert call(bet, style=LOOSE_PASSIVE)["style"] > call(bet, style=TIGHT_PASSIVE)["style"] > 0
    assert call(f"{TWO_WAY} 2 bet 1970", prizes=PRIZES)["risk premium"] < 0 == terms["risk premium"]
    assert call(f"{RIVER_OF_TWO} 2 bet 40")["river caution"] < 0
    best, worst = (call(bet, percentile=at, counts=everybody(CALLER, 2)) for at in (50, 950))
    assert best["minimum defence"] > 0 == terms["minimum defence"] > worst["minimum defence"]


def test_the_terms_of_a_wager_after_the_flop():
    checked = f"{TWO_WAY} 2 check"
    terms, folder, caller = wager(checked, outs=8), everybody(FOLDER, 1), everybody(CALLER, 1)
    assert terms["equity"] < 0 < wager(checked, 900)["equity"]
    assert terms["outs"] > 0 == terms["rivals"] > wager(THREE_WAY)["rivals"]
    assert terms["role"] > 0 > wager(TWO_WAY)["role"]
    assert wager(checked, percentile=950)["no showdown value"] > 0 == terms["no showdown value"]
    assert wager(checked, counts=folder)["fold equity"] > 0
    assert wager(checked, counts=caller)["fold equity"] < 0
    assert wager(checked, 900, counts=caller)["calling station"] > 0
    assert wager(checked, style=LOOSE_AGGRESSIVE)["style"] > 0
    assert wager(checked, style=LOOSE_PASSIVE)["style"] < 0
    assert wager(f"{RIVER_OF_TWO} 2 check", 900)["last chance"] > 0
    assert wager(f"{TWO_WAY} 2 bet 10")["small bet"] > 0 > wager(f"{TWO_WAY} 2 bet 90")["small bet"]
    assert wager(f"{TWO_WAY} 2 bet 40, 3 raise 120")["out of line"] < 0 == terms["out of line"]
    leads, trails = (
        wager(checked, prizes=PRIZES, stacks=stacks) for stacks in ([90, 150, 900], [90, 900, 150])
    )
    assert leads["leverage"] > 0 == terms["leverage"] > trails["leverage"]


def test_hard_presses_a_short_stack_unless_it_never_folds():
    def pressure(script, stack=200, level="hard", **more):
        return wager(script, level=level, stacks=[stack] * 3, **more)["short stacks"]

    bet = f"{TWO_WAY} 2 bet 20"
    assert pressure(bet) > 0 < pressure(TWO_WAY)
    assert pressure(bet, 1000) == pressure(bet, level="normal") == pressure(THREE_WAY) == 0
    assert pressure(bet, counts=everybody(CALLER, 1)) == 0 == pressure(f"{TWO_WAY} 2 check")


def test_a_run_of_cards_is_no_habit_but_always_and_never_are():
    assert beyond_luck(4, 10, 250) == beyond_luck(1, 10, 250) == 2500
    assert beyond_luck(12, 12, 250) > 11_000 and beyond_luck(0, 12, 750) < 1000
    assert beyond_luck(0, 0, 250) == 0


def test_the_terms_when_a_stack_is_committed():
    def committed(script, stack=200, **more):
        return sized_up(script, stacks=[stack] * 3, **more)

    behind, last = committed("3 raise 40", prizes=PRIZES), committed("3 raise 40, 1 fold")
    terms = behind.call_terms(400)
    assert terms["equity"] > 0 > terms["pot odds"] and terms["unrealized equity"] < 0
    assert terms["players behind"] < 0 == last.call_terms(400)["players behind"]
    assert terms["risk premium"] < 0 == last.call_terms(400)["risk premium"]
    assert committed("3 raise 40", style=LOOSE_PASSIVE).call_terms(400)["style"] > terms["style"]
    terms = behind.all_in_terms(400)
    assert terms["equity"] > 0 > terms["risk premium"] and terms["players behind"] < 0
    assert committed("3 raise 400", 2000).all_in_terms(400)["deep stack"] < 0 == terms["deep stack"]


def test_for_the_prizes_each_player_behind_makes_an_opening_rarer():
    def factor(script):
        view = View(spot("Qs Qd", script, seats=6, form="no-limit"), PRIZES)
        return finished(by_chart.prize_factors(view, 0, view.at_stake))[1]

    assert factor("") < factor("3 fold, 4 fold") < factor("3 fold, 4 fold, 5 fold, 6 fold")


def test_a_player_behind_makes_a_call_worth_less():
    def value(script):
        return decided(spot("Qs Qd", script, BOARD, 3, form="no-limit")).values["CALL"]

    assert value(f"{THREE_WAY} 1 bet 60") < value(f"{THREE_WAY} 1 bet 60, 2 fold") - 30


def test_the_terms_of_equity_realization_at_limit():
    terms = realization.terms(FLOP, 600, False, False, 400)
    assert terms["bet out of the pot"] < 0 < terms["implied odds"]
    assert realization.terms(FLOP, 600, True, False, 400)["bet out of the pot"] == 0
    assert realization.terms(FLOP, 600, False, True, 400)["position"] > 0 > terms["position"]
    assert realization.terms(FLOP, 600, False, False, 950)["paid by a maniac"] > 0


def test_the_terms_of_a_wager_at_limit():
    def terms(script, edge=-400, **more):
        return sized_up(script, form="limit", **more).wager_terms(
            lines.Line(500, 300, edge, 300), 400, 200
        )

    limped = "3 call, 1 fold, 2 check / 2 check"
    assert terms(limped)["expected value"] > 0 > terms(limped)["table image"]
    assert terms(limped, style=LOOSE_AGGRESSIVE)["style"] > 0
    assert terms(limped, style=LOOSE_PASSIVE)["style"] < 0
    assert terms(limped, 500, style=LOOSE_PASSIVE)["style"] == 0
    assert terms("3 raise, 1 fold, 2 call / 2 check")["initiative"] > 0


def test_each_further_wager_needs_a_clearer_edge_unless_he_or_his_rival_is_a_maniac():
    def needed(wagers, raises=150, style=LOOSE_AGGRESSIVE, level="normal"):
        return restraint.edge_needed(wagers, raises, Character(style, LEVELS[level]))

    assert needed(0) < needed(1) < needed(2) < needed(3) < needed(5) < 1000
    assert needed(2, raises=1000, level="hard") == 0 < needed(2, style=MANIAC) < needed(2)
    assert needed(0, level="hard") == 0 < needed(0) < needed(0, style=LOOSE_PASSIVE)


@pytest.mark.parametrize(
    ("function", "case", "least", "most"),
    [
        (before_flop.implied_odds, (200,), 500, 700),
        (commitment.realization, (300,), 650, 850),
        (commitment.balanced_folds, (700, 2000, 4500), 250, 400),
        (baseline.bets, (FLOP, AGGRESSOR, 2), 450, 650),
        (baseline.reshoving_width, (15,), 30, 50),
        (starting.reraising_width, (70, 2), 10, 25),
        (starting.calling_width, (170, 220, 0), 350, 500),
        (lines.misjudged, (100, 2500, 255), 100, 100),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_a_function_gives_what_a_player_would_expect(function, case, least, most):
    assert least <= function(*case) <= most


@pytest.mark.parametrize(
    ("script", "stack", "total"),
    [
        ("", 2000, 25),
        ("", 200, 20),
        ("3 raise 30", 2000, 120),
        ("3 raise 30, 1 raise 100, 2 fold", 2000, 250),
        (f"{TWO_WAY} 2 check", 2000, 20),
        (f"{TWO_WAY} 2 bet 30", 2000, 100),
        (f"{TWO_WAY} 2 check, 3 check /", 2000, 45),
        (RIVER_OF_TWO, 2000, 45),
    ],
)
def test_the_size_of_a_wager(script, stack, total):
    hand = spot("Ks Kd", script, BOARD, form="no-limit", stacks=[stack] * 3)
    if hand.board():
        assert sizes.after_flop(View(hand), 0)[1] == total
    else:
        assert decided(hand, trials=2).move_of("RAISE")[1] == total


@pytest.mark.parametrize("stack", [2000, 80])
def test_by_a_chart_a_good_hand_gains_and_a_bad_one_loses_unless_it_may_check(stack):
    def values(hole, script=""):
        return decided(spot(hole, script, form="no-limit", stacks=[stack] * 3)).values

    good, bad, free = values("As Ks"), values("7s 2d"), values("7s 2d", "3 call, 1 fold")
    assert good["RAISE"] > good["CALL"] + 100 > 200 and max(bad["RAISE"], bad["CALL"]) < -20
    assert free["CHECK"] > max(0, free["RAISE"])


def test_a_limper_narrows_an_all_in_and_at_limit_draws_more_hands_in():
    def all_in(script):
        return decided(spot("As 9s", script, form="no-limit", stacks=[100] * 6)).values["RAISE"]

    def played(script):
        hand = spot("As Ah", script, seats=6)
        habits = Habits([BLANK] * 8, hand.betting, 6)
        return starting.widths(View(hand), habits, Character(LOOSE_PASSIVE, LEVELS["hard"]))[0]

    assert all_in("3 fold, 4 fold, 5 call") < all_in("3 fold, 4 fold, 5 fold") - 100
    assert (
        played("3 fold, 4 fold")
        < played("3 call, 4 call")
        < 600
        < played("3 call, 4 fold, 5 fold, 6 fold")
    )


def test_a_score_above_zero_is_a_gain_and_a_raise_wants_equity():
    raising = sized_up(f"{TWO_WAY} 2 bet 40").wagering
    assert raising.gain(-200) < 0 < raising.gain(200)
    assert raising.terms(200, 500, 0)["equity"] < 0 < raising.terms(900, 500, 0)["equity"]


@pytest.mark.parametrize(
    ("script", "edge", "all_fold", "outs", "thinkable"),
    [
        ("3 call, 1 fold, 2 check /", -400, 300, 0, True),
        ("3 raise, 1 fold, 2 call /", 300, 300, 0, False),
        ("3 raise, 1 fold, 2 call /", 600, 300, 0, True),
        ("3 raise, 1 fold, 2 call /", -400, 700, 0, True),
        ("3 call, 1 fold, 2 check / 2 bet", -400, 200, 0, False),
        ("3 call, 1 fold, 2 check / 2 bet", -400, 600, 0, True),
        ("3 call, 1 fold, 2 check / 2 bet", -400, 200, 9, True),
        ("3 call, 1 fold, 2 check / 2 bet, 3 raise", 300, 600, 9, False),
    ],
)
def test_which_wagers_a_person_would_think_of_at_limit(script, edge, all_fold, outs, thinkable):
    hand, character = spot("Qs Qd", script, BOARD, 3), Character(LOOSE_AGGRESSIVE, LEVELS["hard"])
    ranges, line = (
        Ranges(hand.betting, [BLANK] * 8, character.level),
        lines.Line(0, 0, edge, all_fold),
    )
    list(ranges.follow(hand.board()))
    assert restraint.may_wager(View(hand), ranges, character, line, outs) == thinkable


@pytest.mark.parametrize(("level", "edge"), [("hard", 100), ("easy", 500)])
def test_a_double_opening_needs_a_clear_edge(level, edge):
    view, character = View(spot("Qs Qd")), Character(LOOSE_AGGRESSIVE, LEVELS[level])
    assert not restraint.may_double(view, character, lines.Line(0, 0, edge, 0), 0)
    assert restraint.may_double(view, character, lines.Line(0, 0, edge + 300, 0), 0)


def test_one_who_has_raised_on_the_river_leans_to_a_call():
    river = "3 call, 1 fold, 2 check" + 2 * " / 2 check, 3 check" + " / 2 bet"
    assert sized_up(f"{river}, 3 raise, 2 raise", form="limit").crying_call(50) > 0
    assert sized_up(f"{river}, 3 raise", form="limit").crying_call(50) == 0
