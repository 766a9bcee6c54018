"""The computers see nothing hidden, and give nothing away."""

import random

import pytest

from holdem import console as c
from holdem.players.computers import Computers
from holdem.poker.hand import BETTING
from support.keys import app, game, keys, now
from support.random_games import GAMES, reloaded, states
from support.spots import thought


def redeal(hand, chance, but):
    """Change every card that is face down, apart from those seats' own."""
    kept = hand.board() + [card for seat in but for card in hand.holes[seat]]
    deck = [card for card in range(52) if card not in kept]
    chance.shuffle(deck)
    hand.full_board = hand.board() + [deck.pop() for _ in range(5 - len(hand.board()))]
    hand.holes = [
        hole if seat in but else [deck.pop() for _ in hole] for seat, hole in enumerate(hand.holes)
    ]


@pytest.mark.parametrize(("rules", "form"), GAMES)
def test_no_choice_depends_on_a_hidden_card_and_no_pause_even_on_its_own(rules, form):
    chance, asked = random.Random(1), 0
    for table in states(rules, form, 3, 300):
        hand = table.hand_in_play()
        if hand and hand.stage() == BETTING and chance.random() < 0.3:
            level, other = chance.choice(["easy", "normal", "hard"]), reloaded(table).hand
            prizes = chance.choice([(), (50, 30, 20)])
            decision, slices = thought(Computers(), hand, level, 30, prizes)
            redeal(other, chance, [hand.betting.turn])
            assert thought(Computers(), other, level, 30, prizes) == (decision, slices)
            redeal(other, chance, [])
            assert thought(Computers(), other, level, 30, prizes)[1] == slices
            asked += 1
    assert asked > 20


def test_what_is_learned_from_a_hand_does_not_depend_on_cards_that_were_not_shown():
    chance, compared = random.Random(1), 0
    for table in states("casino", "limit", 4, 1_500):
        if table.hand and not table.hand_in_play():
            first, second, other = Computers(), Computers(), reloaded(table).hand
            redeal(other, chance, other.showing_order())
            first.observe(table.hand)
            second.observe(other)
            assert first.counts == second.counts
            compared += 1
    assert compared > 20


@pytest.mark.parametrize("seed", range(4))
def test_with_the_persons_cards_and_the_deck_changed_every_move_pause_and_sound_is_the_same(seed):
    def heard_and_seen(own, last_two):
        holes = {1: own, 2: "Ah Jd", 3: "9s 9c", 4: "6d 5d"}
        rigged = {"holes": holes, "board": f"Jc 7d 4s {last_two}"}
        game("1 2 2 3 3 4 4", dealer=2, rigged=rigged, seed=seed, level="hard", trials=50)
        events, unit, step = [], app().unit, app().step

        def stepping(ms):
            if len(now("board")) <= 3:
                events.append((ms, now("pot"), app().ui.cue))
            return step(ms)

        app().step = stepping
        unit.sound.play = lambda cue: len(now("board")) <= 3 and events.append(cue)
        while now("turn") and len(now("board")) <= 3:
            keys("1 CALL")
        return events

    events = heard_and_seen("As Ad", "9h 9d")
    assert events == heard_and_seen("8c 2h", "Kd 3d")
    assert "chips" in events or "key" in events
    assert c.state()["board"][:3] == ["Jc", "7d", "4s"]
