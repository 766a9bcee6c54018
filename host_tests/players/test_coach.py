"""The coach's figures, moves and grades in set spots."""

import copy
import random
from itertools import combinations

import pytest
from phevaluator import evaluate_cards

from holdem.players.characters import LOOSE_AGGRESSIVE, TIGHT_PASSIVE, VERY
from holdem.players.coach import plain_blunders, reasons
from holdem.players.coach.advice import grade_of
from holdem.players.coach.amounts import in_chips, mbb, part_of
from holdem.players.coach.coach import Coach
from holdem.players.coach.reading import Holdings
from holdem.players.coach.showdown import Showdown
from holdem.players.odds.equity import Equity
from holdem.players.view import View
from holdem.poker.cards import parse_cards
from holdem.ui.canvas import WIDTH, width
from support import engine, random_games, spots
from support.coaching import advice, company, spot
from support.spots import finished

TO_THE_RIVER = "2 call, 1 check / 1 check, 2 check / 1 check, 2 check / "
RIVER_BET = TO_THE_RIVER + "1 check, 2 bet 15"
BOARD = "Kd 9s 5h 3c Jd"


def test_five_raises_are_not_read_as_any_two_cards():
    script = "2 raise 25, 1 raise 75, 2 raise 180, 1 raise 400, 2 raise 2000"
    given = advice(spot("Qs 7d", script, stacks=(2000, 2000)), level="hard")
    assert given.win < 330 and given.need == 400
    assert (given.action, given.grades["CALL"]) == ("FOLD", "blunder")


def test_a_bet_means_more_from_a_level_that_never_bluffs():
    hand = spot("As 7s", RIVER_BET, BOARD)  # which beats nothing but a bluff
    easy, hard = advice(hand, level="easy"), advice(hand, level="hard")
    assert easy.win < 40 < 150 < hard.win
    assert (easy.action, easy.reason) == ("FOLD", "That is hardly ever a bluff")


def test_a_bet_means_less_from_a_wild_style():
    hand = spot("5s 4s", RIVER_BET, BOARD)
    styles = (VERY + TIGHT_PASSIVE, VERY + LOOSE_AGGRESSIVE)
    rock, maniac = (advice(hand, level="normal", style=style).win for style in styles)
    assert rock + 80 < maniac


def test_a_person_who_is_always_all_in_gets_called():
    hand = spot("Ah 9d", "2 raise 1000")
    counts = spots.learned("2 raise 2000, 1 fold", form="no-limit")
    stranger, known = advice(hand), advice(hand, counts=counts)
    assert (stranger.action, known.action) == ("FOLD", "CALL")
    assert stranger.win + 150 < known.win


@pytest.mark.parametrize(
    ("hole", "board", "seats"),
    [
        ("Qs 7d", "", 6),
        ("As Ad", "", 4),
        ("8h 4h", "Kh 9h 2c", 4),
        ("9d 8c", "Kh 9h 2c", 3),
        ("9d 8c", "Kh 9h 2c 4s", 5),
        ("7c 2d", engine.ROYAL_BOARD, 4),
    ],
)
def test_the_equity_against_several_follows_from_that_against_each(hole, board, seats):
    def equity(rivals):
        trials = Equity(parse_cards(hole), parse_cards(board), rivals, 1)
        trials.run(1500)
        return trials.share()

    betting = engine.deal("399", [100] * seats).hand.betting
    correlation = Holdings(parse_cards(hole), parse_cards(board), {}, []).correlation
    entrants = [(seat, 1000, equity(1)) for seat in range(1, seats + 1) if seat != betting.turn]
    worked_out = Showdown(betting, correlation).outcome(0, entrants)[1]
    assert worked_out == pytest.approx(equity(seats - 1), abs=50)


def test_each_pot_counts_by_its_size_against_those_who_can_win_it():
    table = engine.deal("casino", [2000, 2000, 50, 50], "no-limit")
    betting = engine.play(table, "3 raise 50, 4 call, 1 call, 2 call / 1 check, 2 bet 1000")
    pot, equity, _ = Showdown(betting, 0).outcome(
        1000, [(2, 1000, 800), (3, 1000, 0), (4, 1000, 0)]
    )
    assert (pot, equity) == (220_000, 2000 * 800 // 2200)


@pytest.mark.parametrize(
    ("rules", "form", "stacks", "script", "price", "pot"),
    [
        ("casino", "limit", [100, 100, 100], "3 call, 1 call", 0, 1),
        ("casino", "limit", [100, 100, 100], "3 raise, 1 call", 10, 60),
        ("399", "limit", [100, 100, 100], "", 0, 1),  # the free check
        ("399", "limit", [100, 100, 100], "3 bet, 1 call", 0, 1),  # CALL 0
        # He can win no more than his 30 from each of the others.
        ("casino", "no-limit", [500, 30, 500], "3 raise 200, 1 call", 20, 90),
        # A short call sends the others' excess back.
        ("399", "limit", [100, 15, 100], "3 raise, 1 raise", 5, 45),
    ],
)
def test_need_is_the_price_over_what_the_call_can_win(rules, form, stacks, script, price, pot):
    hand = spot("Qs 7d", script, "", stacks, form, rules)
    assert advice(hand, 20).need == 1000 * price // pot


def test_need_allows_for_the_prizes():
    hand = spot(
        "As Td", "3 fold, 4 fold, 1 raise 5550", "", [5550, 3000, 3050, 400], blinds=(100, 200)
    )
    for_chips, for_prizes = advice(hand), advice(hand, prizes=(2500, 1000, 500))
    assert (for_chips.need, for_chips.action) == (466, "CALL")
    assert for_prizes.need == View(hand, (2500, 1000, 500)).needed() > 640
    assert for_prizes.action == "FOLD"


@pytest.mark.parametrize(("rules", "form"), random_games.GAMES)
def test_folding_aces_is_a_blunder_in_every_seat(rules, form):
    for folded in ("", "3 fold, 4 fold", "3 fold, 4 fold, 1 call"):
        if rules == "399":
            folded = folded.replace("call", "check")
        given = advice(spot("As Ad", folded, "", [1000] * 4, form, rules), 20, level="hard")
        assert given.grades["FOLD"] == "blunder" and given.action != "FOLD"


@pytest.mark.parametrize(
    ("hole", "board"),
    [("Qs Th", BOARD), ("7c 2d", engine.ROYAL_BOARD), ("Ad 2d", "Kd 9d 5d 3c Jh")],
)
@pytest.mark.parametrize("last", ["", "1 check, 2 bet 10", "1 check, 2 bet 990"])
def test_folding_the_nuts_on_the_river_is_a_blunder(hole, board, last):
    given = advice(spot(hole, TO_THE_RIVER + last, board), 20)
    assert (given.grades["FOLD"], given.faults["FOLD"]) == ("blunder", reasons.NUTS)
    assert given.action != "FOLD"


def test_the_nuts_are_the_hands_that_another_evaluator_cannot_beat():
    dice, found = random.Random(3), 0
    for _ in range(12):
        board = dice.sample(range(52), 5)
        pairs = list(combinations([card for card in range(52) if card not in board], 2))
        ranked = sorted((evaluate_cards(*pair, *board), pair) for pair in pairs)
        for value, hole in ranked[:20:4]:
            beaten = any(other < value and not {*hole} & {*pair} for other, pair in ranked[:40])
            assert finished(plain_blunders.is_the_nuts(list(hole), board)) != beaten
            found += not beaten
    assert 12 <= found < 60


@pytest.mark.parametrize("script", ["2 raise 2000", "3 raise 2000, 4 fold, 5 fold, 6 fold, 1 fold"])
def test_calling_a_strangers_two_hundred_big_blinds_with_queen_four_is_a_blunder(script):
    hand = spot("Qs 4s", script, "", [2000] * (2 if script[0] == "2" else 6))
    assert advice(hand).grades == {"FOLD": "good", "CALL": "blunder"}


def test_folding_when_it_is_free_is_never_good_and_never_advised():
    given = advice(spot("7s 2d", "", "", [1000] * 7, "limit", "399"), 20)
    assert given.action == "CHECK" and given.grades["FOLD"] != "good"
    assert given.faults["FOLD"] == reasons.FREE_CHECK


def test_a_close_choice_is_good_either_way():
    assert [grade_of(loss, 10_000) for loss in (0, 400, 401, 1249, 1250)] == [
        "good",
        "good",
        "doubtful",
        "doubtful",
        "blunder",
    ]
    assert grade_of(900, 1500) == "doubtful" and grade_of(40_000, 400_000) == "blunder"


def test_a_good_raise_is_marked_down_if_it_is_far_too_large():
    coach = Coach(spot("Kd 9d", stacks=(2000, 2000)), company("hard"), 200)
    given = finished(coach.advise())
    assert given.action == "RAISE"
    assert finished(coach.judge(given, "RAISE", 30))[1] == "good"
    _, grade, reason = finished(coach.judge(given, "RAISE", 2000))
    assert grade != "good" and reason == reasons.TOO_LARGE


@pytest.mark.parametrize(("rules", "form"), random_games.GAMES)
def test_at_any_table_it_names_a_legal_move_from_what_he_can_see(rules, form):
    dice, asked = random.Random(1), 0
    for table in random_games.states(rules, form, 5, 250):
        hand = table.hand_in_play()
        if not hand or not hand.betting.turn or dice.randrange(8):
            continue
        asked += 1
        seat, options = hand.betting.turn, hand.betting.options()
        known = {
            "level": dice.choice([None, "easy", "hard"]),
            "prizes": dice.choice([(), (5, 3, 2)]),
        }
        blind = copy.deepcopy(hand)  # in which no card that he cannot see is left
        blind.holes = [hole if at == seat else [] for at, hole in enumerate(hand.holes)]
        blind.full_board = hand.board()
        given = advice(blind, 8, **known)
        assert given.grades.keys() == options.keys() and given.grades[given.action] == "good"
        assert 0 <= given.win <= 1000 and bool(given.need) <= bool(options.get("CALL"))
        assert bool(given.total) == (given.action in ("BET", "RAISE"))
        assert width(given.reason) <= WIDTH
        blind.betting.act(given.action, given.total)
    assert asked > 10


def test_the_largest_amounts_stay_in_small_ints():
    assert mbb(99_999_999, 1) * 7 < 1 << 30
    assert (mbb(25, 10), in_chips(2_549, 10), in_chips(1_500, 9_000_000)) == (2500, 25, 13_500_000)
    assert part_of(700_000_500, 500) == 350_000_250
    hand = spot("As Ad", "2 raise 49000000", stacks=[49_000_000] * 2)
    assert (advice(hand).action, advice(hand).need) == ("CALL", 500)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_first_player_in_is_told_to_raise_or_fold(level):
    holes = ("Ah 9s", "Ah 7s", "Kh Ts", "Qh 9h", "4h 4s", "7h 6h", "Ah 2h", "Jh Ts")
    table = {"level": level, "prizes": (60, 35, 5)}
    hands = [spot(hole, stacks=[stack] * 6) for hole in holes for stack in (220, 1000)]
    hands += [spot(hole, "3 fold, 4 fold", stacks=[220] * 6) for hole in holes]
    assert {advice(hand, 50, **table).action for hand in hands} == {"FOLD", "RAISE"}
