import copy
import random
from fractions import Fraction
from itertools import combinations

import pytest
from phevaluator import evaluate_cards

from holdem.players import coach
from holdem.players.exact import exact_share
from holdem.players.odds.draws import find_outs
from holdem.poker.cards import parse_cards
from holdem.ui.words import percent
from support import engine, random_games

TURNS = [
    ("Ah Kh", "Qh 7h 2c 9d"),  # one suit can flush
    ("8s 7s", "9s 6d 2s Kd"),  # two can
    ("2c 2d", "As Kh Qd Jc"),  # none can, and ties are common
    ("Ac 3d", "5h 6h 7h 8h"),
    ("Js Jd", "Jh 4c 4d 4s"),
]
RIVERS = [
    ("Ah Kh", "Qh 7h 2c 9d 3h"),
    ("7c 2d", "As Ks Qs Js Ts"),
    ("Td 9d", "Tc 9c 5c 5s 2c"),
    ("3c 2d", "Ah Ad Kc Ks 7h"),
    ("Qs 4h", "Qd 8c 6s 5h Jd"),
]
FLOPS = [("Ah Kh", "Qh 7h 2c"), ("8s 7d", "9s 6c 2h"), ("5c 5d", "As Kh 9d"), ("7c 2d", "Js Ts 9s")]


def unseen(cards):
    return [card for card in range(52) if card not in cards]


def enumerated(hole, board, opponents=1):
    """Every deal that is left, played out by another evaluator, whose lower score wins."""
    won = deals = 0
    for rest in combinations(unseen(hole + board), 5 - len(board)):
        full = board + list(rest)
        mine = evaluate_cards(*hole, *full)
        rivals = [
            (1 << one | 1 << other, evaluate_cards(one, other, *full) - mine)
            for one, other in combinations(unseen(hole + full), 2)
        ]
        if opponents == 1:
            deals += len(rivals)
            won += sum(6 if margin else 3 for _, margin in rivals if margin >= 0)
            continue
        for (cards, margin), (others, other_margin) in combinations(rivals, 2):
            if not cards & others:
                deals += 1
                if margin >= 0 and other_margin >= 0:
                    won += 6 // (1 + (not margin) + (not other_margin))
    return Fraction(won, 6 * deals)


def spot(hole, board):
    return parse_cards(hole), parse_cards(board)


def chance(hole, board, opponents):
    betting = engine.deal("casino", [100] * (opponents + 1)).hand.betting
    return coach.chance(*spot(hole, board), betting)


def final(slices):
    *unfinished, result = slices
    assert unfinished and set(unfinished) == {None}
    return result


@pytest.mark.parametrize(("hole", "board"), TURNS + RIVERS)
def test_the_chance_against_one_is_exact_on_the_turn_and_river(hole, board):
    truth = enumerated(*spot(hole, board))
    assert Fraction(*final(exact_share(*spot(hole, board), 1))) == truth
    assert final(chance(hole, board, 1)) == int(1000 * truth)


@pytest.mark.parametrize(
    ("hole", "board"), RIVERS + [pytest.param(*turn, marks=pytest.mark.slow) for turn in TURNS]
)
def test_the_chance_against_two_is_exact_on_the_turn_and_river(hole, board):
    truth = enumerated(*spot(hole, board), 2)
    assert Fraction(*final(exact_share(*spot(hole, board), 2))) == truth
    assert final(chance(hole, board, 2)) == int(1000 * truth)


@pytest.mark.parametrize(
    ("hole", "board"), FLOPS[:1] + [pytest.param(*f, marks=pytest.mark.slow) for f in FLOPS[1:]]
)
def test_the_chance_on_the_flop_is_within_two_points(hole, board):
    truth = enumerated(*spot(hole, board))
    assert abs(final(chance(hole, board, 1)) - 1000 * truth) <= 20


def test_the_chance_counts_every_player_still_in():
    assert abs(final(chance("As Ad", "", 6)) - 436) <= 12
    assert final(chance("7c 2d", engine.ROYAL_BOARD, 3)) == 250


@pytest.mark.parametrize(
    ("hole", "board", "expected"),
    [
        ("Ah Kh", "Qh 7h 2c", ("Flush draw", 9)),
        ("8s 7d", "9s 6c 2h", ("Open-ended", 8)),
        ("8s 7d", "Js Tc 2h", ("Inside draw", 4)),
        ("8s 7s", "9s 6s 2h", ("Combo draw", 15)),
        ("8s 7s", "Js Ts 2h", ("Combo draw", 12)),
        ("9s 7d", "Jc 8h 5s", ("Double inside", 8)),
        ("2s 3d", "4c 5h Ks", ("Open-ended", 8)),
        ("Ts Jd", "Qc Kh 2s 2d", ("Open-ended", 8)),
        ("As 2d", "3c 4h Ks", ("Inside draw", 4)),  # four in a row, with one end shut
        ("As Kd", "Qc Jh 2s", ("Inside draw", 4)),
        ("Ks Ad", "2c 3h 9s", ("", 0)),  # no straight goes round the corner
        ("8s 7s", "9s 6s 5h", ("Flush draw", 9)),  # the straight is made
        ("8s 7s", "9s 6s 2s", ("", 0)),
        ("Ac Ad", "2h 7h 9h Kh", ("", 0)),  # the board's draws are everybody's
        ("Ac Ad", "5h 6s 7d 8c", ("", 0)),
        ("Tc Ad", "5h 6s 7d 8c", ("Inside draw", 4)),
        ("Ah Kh", "Qh 7h 2c 3d 9s", ("", 0)),  # nothing is to come
        ("Ah Kh", "", ("", 0)),
    ],
)
def test_draws_and_their_outs(hole, board, expected):
    assert find_outs(*spot(hole, board)) == expected


def test_outs_on_the_flop_are_the_cards_that_make_a_straight_or_flush():
    def made(cards):
        flush = any(sum(card & 3 == suit for card in cards) >= 5 for suit in range(4))
        return 2 if flush else 1600 <= evaluate_cards(*cards) <= 1609

    dice, draws = random.Random(7), 0
    for _ in range(1500):
        cards = dice.sample(range(52), 5)
        outs = sum(made([*cards, card]) > made(cards) for card in unseen(cards))
        assert find_outs(cards[:2], cards[2:])[1] == outs
        draws += outs > 0
    assert draws > 150


@pytest.mark.parametrize(
    ("rules", "form", "stacks", "script", "price", "pot"),
    [
        ("casino", "limit", [100, 100, 100], "", 10, 30),
        ("casino", "limit", [100, 100, 100], "3 call, 1 call", 0, 1),
        ("399", "limit", [100, 100, 100], "", 0, 1),  # the free check
        ("399", "limit", [100, 100, 100], "3 bet, 1 call", 0, 1),  # CALL 0
        ("399", "limit", [100, 100, 100], "3 raise", 15, 60),
        # He can win no more than his 30 from each of the others.
        ("casino", "no-limit", [500, 30, 500], "3 raise 200, 1 call", 20, 90),
        # A short call sends the others' excess back, but not that of one who has folded.
        ("399", "limit", [100, 15, 100], "3 raise, 1 raise", 5, 45),
    ],
)
def test_the_chance_that_a_call_needs(rules, form, stacks, script, price, pot):
    betting = engine.play(engine.deal(rules, stacks, form), script)
    assert coach.chance_needed(betting) == 1000 * price // pot


@pytest.mark.parametrize(("rules", "form"), random_games.GAMES)
def test_the_price_and_the_pots_are_the_engines_when_everybody_does_call(rules, form):
    side_pots = 0
    for table in random_games.states(rules, form, 5, 1500):
        hand = copy.deepcopy(table.hand_in_play())
        if not hand or not hand.betting.turn:
            continue
        betting, seat = hand.betting, hand.betting.turn
        foreseen, paid = coach.if_all_call(betting), betting.paid[seat]
        while betting.turn:
            betting.act("CALL" if "CALL" in betting.options() else "CHECK")
        pots = [(chips, len(seats) - 1) for chips, seats in hand.pots() if seat in seats]
        assert foreseen == (max(0, betting.paid[seat] - paid), pots)
        side_pots += len(pots) > 1
    assert side_pots or rules == "399"


def test_kings_first_to_act_at_a_full_table_have_far_more_than_they_need():
    betting = engine.deal("casino", [2000] * 7).hand.betting
    assert final(coach.chance(*spot("Ks Kh", ""), betting)) == pytest.approx(375, abs=12)
    assert coach.chance_needed(betting) == 1000 // 7


def test_the_chance_is_weighed_pot_by_pot():
    table = engine.deal("casino", [2000, 2000, 50, 50], "no-limit")
    betting = engine.play(table, "3 raise 50, 4 call, 1 call, 2 call / 1 check, 2 bet 1000")
    cards = "Js Td", "Jc 8h 5d Kc 2c"
    assert coach.if_all_call(betting) == (1000, [(200, 3), (2000, 1)])
    share = final(coach.chance(*spot(*cards), betting))
    main, side = final(chance(*cards, 3)), 1000 * enumerated(*spot(*cards))
    assert share == pytest.approx((200 * main + 2000 * side) / 2200, abs=3)
    assert (percent(share), percent(coach.chance_needed(betting))) == ("70%", "45%")


def test_the_biggest_pots_stay_in_small_ints():
    table = engine.deal("casino", [49_000_000] * 2, "no-limit")
    assert percent(coach.chance_needed(engine.play(table, "2 raise 49000000"))) == "50%"


def test_only_a_certainty_is_shown_as_one():
    shown = [percent(share) for share in (0, 1, 334, 335, 999, 1000)]
    assert shown == ["0%", "1%", "33%", "34%", "99%", "100%"]


def test_the_percentages_of_two_rivals_make_a_hundred():
    for share in range(1001):
        assert int(percent(share)[:-1]) + int(percent(1000 - share)[:-1]) == 100
