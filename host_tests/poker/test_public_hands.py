"""Recorded hands replay under Casino rules, turn by turn, to their recorded result."""

import pytest

from holdem.poker.cards import parse_cards
from holdem.poker.hand import DEALING
from support.engine import deal, finish, show_down
from support.public_hands import in_whole_chips, records

MEANINGS = {"f": {"FOLD"}, "c": {"CHECK", "CALL"}, "r": {"BET", "RAISE"}}

# The records halve an odd chip, and a table of whole chips cannot.
HALF_CHIPS = {
    "pluribus.jsonl": [
        "pluribus/32/23",
        "pluribus/41b/204",
        "pluribus/60/88",
        "pluribus/75b/76",
        "pluribus/88/128",
        "pluribus/91/43",
        "pluribus/91/53",
    ],
    "wsop-2023-limit.jsonl": [],
    "acpc-2p-limit.log": [],
    "acpc-3p-limit.log": ["acpc-3p/256", "acpc-3p/964"],
}


def replay(record):
    fixed = {"holes": record.holes, "board": record.board, "blinds": record.blinds}
    table = deal("casino", record.stacks, record.form, **fixed)
    hand, betting = table.hand, table.hand.betting
    for street, moves in enumerate(record.rounds):
        if street:
            assert hand.stage() == DEALING, record.name
            hand.next_street()
        for seat, kind, total in moves:
            turn = betting.turn
            assert seat in (0, turn), record.name
            (action,) = MEANINGS[kind] & set(betting.options())
            betting.act(action, total)
            assert total in (0, betting.bets[turn]), record.name
    show_down(table)
    assert hand.board() == parse_cards(record.board), record.name
    assert set(hand.showing_order()) <= set(record.holes), record.name  # no unknown card counts
    return finish(table)


@pytest.mark.parametrize(
    ("file_name", "count"),
    [
        ("pluribus.jsonl", 7976),
        ("wsop-2023-limit.jsonl", 7),
        ("acpc-2p-limit.log", 1000),
        ("acpc-3p-limit.log", 1000),
    ],
)
def test_every_hand_ends_as_recorded_but_for_half_chips(file_name, count):
    hands, differing = records(file_name), []
    assert len(hands) == count
    for record in hands:
        stacks = replay(record)
        assert stacks == in_whole_chips(record.result), record.name
        if stacks != record.result:
            differing.append(record.name)
    assert differing == HALF_CHIPS[file_name]
