"""A player who knows only what is announced, and the check of that against the engine."""

import re

from holdem.poker.actions import BET, CALL, CHECK, FOLD, RAISE
from holdem.poker.seats import PERSON, SEATS
from support.listener import cards_in, names

_KEYS = {"fold": "FOLD", "check": "CALL", "call": "CALL", "bet": "DEAL", "raise": "RAISE"}
_VERBS = {FOLD: "folds", CHECK: "checks", CALL: "calls", BET: "bets", RAISE: "raises"}
_MOVE = re.compile(rf"(\w+) ({'|'.join(_VERBS.values())}|is ALL IN for)\b")
_END = "DEAL deals the next hand|is the champion"
WAITS = re.compile(rf"to look|to show| may fold|DEAL commits|best five|DEAL confirms|{_END}")


def play_by_ear(press, dice):
    """From setup, seats taken. `press` returns what is said until the game next waits for him.
    Returns all that he heard, and for each turn of his, what he had heard by then."""
    heard = said = press("DEAL")
    turns = []
    while not re.search(_END, said):
        if asked := re.search(r"press (\d) to (look|show)\.$", said):
            key = asked[1]
        elif choices := re.search(r" may (fold.*)\.$", said):
            turns.append(heard)
            key = _KEYS[dice.choice(re.findall("check|call|bet|raise", choices[1]))]
        elif said.endswith("CALL picks the best five."):
            key = "CALL"
        else:
            assert re.search("DEAL (confirms|commits)", said), f"it asks nothing of him: {said}"
            key = "DEAL"
        said = press(key)
        heard += " " + said
    return heard, turns


def last(pattern, heard):
    return re.findall(pattern, heard)[-1]


def number(text):
    return int(text.replace(",", ""))


def assert_he_knew_the_hand(heard, table):
    """Once it is over."""
    hand, label = table.hand, table.dealt_label
    moves = [
        (
            label(event.seat),
            "is ALL IN for" if event.chips and not event.stack else _VERBS[event.kind],
        )
        for event in hand.betting.log
        if event.chosen
    ]
    assert _MOVE.findall(heard) == moves
    assert last(r"(\w+) is the dealer", heard) == label(hand.dealer)
    boards = re.findall(r"The board is (.*?)\.", heard) or [""]
    assert cards_in(boards[-1]) == names(hand.board())
    known = set(names(hand.board()))
    for seat in filter(lambda seat: table.dealt_kinds[seat], SEATS):
        if table.kinds[seat]:
            assert number(last(rf"{label(seat)} has ([\d,]+)\.", heard)) == table.chips[seat]
        looked = table.dealt_kinds[seat] == PERSON and f"{label(seat)} may" in heard
        if looked or hand.fives[seat]:
            assert cards_in(last(rf"{label(seat)} holds (.*?)\.", heard)) == names(hand.holes[seat])
            known |= set(names(hand.holes[seat]))
    assert set(cards_in(re.sub(r"The cut: .*?\.", "", heard))) == known
