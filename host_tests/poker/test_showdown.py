"""Who shows first, and which hand counts. Seats 1 and 2 post the blinds, and 4 deals."""

import pytest

from holdem.poker.cards import parse_cards
from holdem.poker.hand import SHOWDOWN
from support.engine import ROYAL_BOARD, call_down, deal, finish, play, show_down

both = pytest.mark.parametrize("rules", ["booklet", "casino"])

LIMPED = "3 call, 4 call, 1 call, 2 check /"
CASINO_CHECKS = "1 check, 2 check, 3 check, 4 check /"


@pytest.mark.parametrize(
    ("rules", "script", "order"),
    [
        ("booklet", "", [2, 3, 4, 1]),
        ("booklet", "3 call, 4 call, 1 call, 2 fold", [3, 4, 1]),
        ("booklet", "3 call, 4 raise", [4, 1, 2, 3]),
        ("booklet", "3 call, 4 raise, 1 call, 2 call, 3 call / 2 check, 3 bet", [3, 4, 1, 2]),
        ("booklet", LIMPED + "2 check, 3 bet, 4 call, 1 call, 2 call / 2 check, 3 fold", [4, 1, 2]),
        ("casino", "", [1, 2, 3, 4]),
        ("casino", "3 call, 4 raise, 1 fold", [2, 3, 4]),
        ("casino", LIMPED + CASINO_CHECKS + "1 check, 2 check, 3 bet", [1, 2, 3, 4]),
        ("casino", LIMPED + 2 * CASINO_CHECKS + "1 check, 2 bet, 3 raise", [3, 4, 1, 2]),
    ],
)
def test_the_last_bettor_shows_first_or_else_the_opener_and_all_follow(rules, script, order):
    table = deal(rules, [100] * 4)
    play(table, script)
    call_down(table)
    shown = []
    while table.hand.stage() == SHOWDOWN:
        shown.append(table.hand.next_to_show())
        table.hand.show()
    assert shown == order


@both
@pytest.mark.parametrize(
    ("hole", "five"),
    [("Ah Kh", "Ah Kh 9h 8h 5h"), ("Tc 2d", "Tc 9h 8h 7c 6d"), ("2c 2d", "9h 8h 7c 6d 5h")],
)
def test_the_best_five_count_with_both_one_or_neither_hole_card(rules, hole, five):
    table = deal(rules, [100] * 2, holes={1: hole}, board="5h 6d 7c 8h 9h")
    finish(table)
    assert table.hand.fives[1] == parse_cards(five)


def test_a_better_hand_takes_the_lead_and_an_equal_one_joins_it():
    table = deal("casino", [100] * 4, ranks="KAQA")
    call_down(table)
    leaders = []
    for _ in range(4):
        table.hand.show()
        leaders.append(table.hand.leaders())
    assert leaders == [[1], [2], [2], [2, 4]]


@both
def test_suits_never_break_a_tie(rules):
    assert finish(deal(rules, [100] * 3, ranks="AAK")) == [105, 105, 90]


@both
def test_a_folded_hand_shares_nothing_and_is_not_shown(rules):
    table = deal(rules, [100] * 4, board=ROYAL_BOARD)
    play(table, "3 fold, 4 call, 1 call, 2 fold")
    call_down(table)
    show_down(table)
    assert [bool(five) for five in table.hand.fives[1:5]] == [True, False, False, True]
    assert finish(table) == [105, 90, 100, 105]


def test_at_399_the_five_picked_stand_even_when_they_lose():
    table = deal("399", [100] * 2, ranks="KA")
    call_down(table)
    table.hand.show(parse_cards("As 2h 7s 9d 3c"))
    assert finish(table) == [110, 90]
