import random

import pytest

from holdem.game.story import BOARD, SHOW, SIDE_WIN, VERSION, WIN, Story, is_same_hand, story
from holdem.poker.events import FULL_LOG
from support import engine
from support.stories import game_of, play_at_random, random_hands, scripted, told


@pytest.mark.parametrize("rules", ["399", "booklet", "casino"])
@pytest.mark.parametrize("short", [False, True])
def test_the_steps_lead_from_the_opening_stacks_to_the_finishing_ones(rules, short):
    for table in random_hands(rules, "limit", 100, short=short, antes=short):
        hand, tale = table.hand, told(table)
        stacks, steps = dict(tale.opening), list(tale.steps())
        for step in steps:
            if step.kind != BOARD:
                stacks[step.seat] -= step.chips
                assert stacks[step.seat] == step.stack >= 0
            assert step.pot == sum(tale.opening.values()) - sum(stacks.values())
        assert stacks == {seat: hand.betting.stacks[seat] for seat in tale.seats}
        streets = [step.street for step in steps if step.kind == BOARD]
        assert streets == list(range(1, hand.betting.street + 1))
        assert [step.seat for step in steps if step.kind == SHOW] == hand.showing_order()
        assert steps[-1].kind == (SIDE_WIN if len(hand.pots()) > 1 else WIN)


def test_it_holds_the_cards_that_were_shown_and_those_of_a_person_alone():
    own, hidden, people = 0, 0, []
    for table in random_hands("399", "limit", 300):
        hand, tale = table.hand, told(table)
        before = people if table.hands > 1 else []  # one who is out may be looking on
        people = sorted({*before, *tale.people})
        for seat in tale.seats:
            shown = seat in hand.showing_order()
            assert tale.holes[seat] == (hand.holes[seat] if shown or people == [seat] else [])
            own += not shown and people == [seat]
            hidden += not tale.holes[seat]
        assert tale.board == hand.board()
    assert own > 10 and hidden > 100


def test_the_story_is_the_same_whatever_the_hidden_cards_were():
    script = "3 call, 1 fold, 2 check / 2 bet, 3 fold"
    one = scripted("casino", [100] * 3, script, ranks="AKQ", board="2h 7s 9d 3c 4h")
    other = scripted("casino", [100] * 3, script, ranks="TJA", board="2h 7s 9d 5c 6c")
    assert story(one) == story(other)


def test_a_hand_is_known_again_after_a_newcomer_has_hidden_its_cards():
    game = game_of("casino", kinds="PC")
    game.deal(b"")
    game.table.hand.betting.act("FOLD")
    game.settle(game.table.hand)
    first = story(game.table)
    game.table.cycle_seat(3)
    assert story(game.table) != first and is_same_hand(story(game.table), first)
    play_at_random(game, random.Random(1))
    assert not is_same_hand(story(game.table), first)


def test_a_raising_war_is_cut_short_but_its_totals_stand():
    table = engine.deal("399", [100_000] * 2, ranks="AK")
    for _ in range(4 * FULL_LOG):
        table.hand.betting.act("RAISE")
    stacks = engine.finish(table)
    tale = told(table)
    assert tale.log.is_cut() and len(tale.log) < 2 * FULL_LOG
    assert 100_000 - sum(step.chips for step in tale.steps() if step.seat == 2) == stacks[1]


def test_a_story_of_a_later_version_is_refused():
    with pytest.raises(ValueError, match="later release"):
        Story([VERSION + 1, "anything"])
