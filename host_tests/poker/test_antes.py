import pytest

from holdem import console as c
from support import keys
from support.engine import deal, finish, play, seated


def test_three_who_check_it_down_make_a_pot_of_33():
    table = deal("casino", [100] * 3, ranks="AKQ", ante=1)
    assert table.hand.betting.options() == {"FOLD": 0, "CALL": 10, "RAISE": 20}  # no credit
    assert finish(table) == [122, 89, 89]


def test_a_short_player_posts_the_ante_first_and_wins_only_his_layer():
    table = deal("casino", [100, 2, 100], ranks="KAQ", ante=3)
    assert [(e.seat, e.kind, e.chips) for e in table.hand.betting.log] == [
        *((1, "ANTE", 3), (2, "ANTE", 2), (3, "ANTE", 3)),
        (1, "SMALL_BLIND", 5),
    ]
    assert finish(table) == [109, 6, 87]


def test_nobody_antes_what_no_other_player_could():
    table = deal("booklet", [2, 100], ranks="AK", ante=5)
    assert finish(table) == [4, 98] and len(table.hand.awards()) == 1


def test_antes_count_towards_a_pot_sized_raise():
    betting = play(deal("casino", [500] * 3, "pot-limit", ante=1), "")
    assert betting.wager_range() == (20, 38)


@pytest.mark.parametrize(("big_blind", "ante"), [(10, 1), (90, 9), (25, 3), (1, 1)])
def test_the_option_makes_it_a_tenth_of_the_big_blind_rounded_up(big_blind, ante):
    assert seated("casino", [1, 2], antes=True).ante(big_blind) == ante
    assert seated("casino", [1, 2]).ante(big_blind) == 0
    assert seated("399", [1, 2], antes=True).ante(big_blind) == 0


def test_the_option_is_on_the_fourth_page_and_outlasts_a_reset():
    keys.game("1 2 3", options="POT POT POT POT 1 FOLD", rules="booklet")
    c.restart()
    assert keys.now("pot") == 18


def test_an_ante_is_rigged_for_one_hand_and_never_under_the_399s_rules():
    keys.game("1 2", rigged={"ante": 4}, rules="casino")
    assert keys.now("pot") == 23
    keys.play_out()
    c.press("DEAL")
    assert keys.now("pot") == 15
    keys.switch_on()
    with pytest.raises(ValueError, match="ante"):
        c.rig(ante=1, dealer=7)
    keys.keys("1 2 START")
    assert keys.now("pot") == 15
