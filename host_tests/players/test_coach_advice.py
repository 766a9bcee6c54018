"""Where the coach's figures point before the flop, as a player would read them."""

from collections import Counter

import pytest

from holdem.players import coach
from holdem.poker.cards import parse_cards
from holdem.ui.words import percent
from support import engine, public_hands, random_games
from support.hardware import on_micropython

MEANINGS = {"f": {"FOLD"}, "c": {"CHECK", "CALL"}, "r": {"BET", "RAISE"}}
SHARES = """
import json
from holdem.players import coach

print(json.dumps([
    list(coach._share(list(hole), [], opponents, 20_000))[-1]
    for hole, opponents in {spots}
]))
"""


def kind(hole):
    """The first of the hands that differ only in their suits."""
    low, high = sorted(hole)
    return low & ~3, high & ~3 | (low & 3 != high & 3)


def advisor(holes, monkeypatch, folder):
    """The trials are run beforehand on MicroPython, whose machine code is far quicker."""
    spots = sorted({(kind(hole), opponents) for hole in holes for opponents in range(7)})
    shares = on_micropython(SHARES.format(spots=spots), folder=folder, image=False)
    known = dict(zip(spots, shares))
    monkeypatch.setattr(coach, "_share", lambda hole, _, rivals, __: [known[kind(hole), rivals]])

    def points_to_a_fold(hole, betting):
        *_, chance = coach.chance(hole, [], betting)
        win, need = percent(chance), percent(coach.chance_needed(betting))
        return int(win[:-1]) < int(need[:-1])

    return points_to_a_fold


@pytest.mark.slow
def test_it_folds_most_of_what_professionals_fold_and_little_that_they_raise(monkeypatch, tmp_path):
    records = public_hands.records("pluribus.jsonl")
    holes = [parse_cards(hole) for record in records for hole in record.holes.values()]
    points_to_a_fold = advisor(holes, monkeypatch, tmp_path)
    seen, folds = Counter(), Counter()
    for record in records:
        fixed = {"holes": record.holes, "board": record.board, "blinds": record.blinds}
        hand = engine.deal("casino", record.stacks, record.form, **fixed).hand
        for seat, move, total in record.rounds[0]:
            seen[move] += 1
            folds[move] += points_to_a_fold(hand.holes[seat], hand.betting)
            (action,) = MEANINGS[move] & set(hand.betting.options())
            hand.betting.act(action, total)
    print({move: f"{folds[move]} of {seen[move]}" for move in seen})
    assert folds["r"] < seen["r"] / 10
    assert folds["f"] > seen["f"] / 2


def test_it_never_folds_jacks_or_better_or_ace_king_in_an_unraised_pot(monkeypatch, tmp_path):
    holes = list(map(parse_cards, ["JsJh", "QsQh", "KsKh", "AsAh", "AsKh", "AsKs"]))
    points_to_a_fold = advisor(holes, monkeypatch, tmp_path)
    spots = 0
    for rules, form in random_games.GAMES:
        for table in random_games.states(rules, form, 1, 1500):
            betting = table.hand and table.hand.betting
            if betting and betting.turn and max(betting.paid) <= betting.big_blind:
                spots += 1
                assert not any(points_to_a_fold(hole, betting) for hole in holes)
    assert spots > 300
