"""Random keys, with restarts thrown in, and what must hold after every one of them."""

from holdem import console as c
from holdem.poker.cards import card_name
from holdem.ui import words
from holdem399.boards import board_file
from support.keys import app, run, tap_now

KEYS = board_file.KEYS + board_file.OPTIONAL_KEYS
_ONWARDS = {
    "off": ["POWER"],
    "setup": ["DEAL", "DEAL", *KEYS[:7]],
    "acting": ["CALL", "CALL", "DEAL", "RAISE", "RAISE", "FOLD"],
    "sizing": ["DEAL", "DEAL", "2", "4", "5"],
    "review": ["DEAL"],
    "choosing": ["CALL", "DEAL", "DEAL", "3"],
    "result": ["DEAL"] * 6 + ["RAISE", "1", "4", "6"],
    "options": ["FOLD", "FOLD", "RAISE", "5", "6", "7", "7"],
}


def press_at_random(dice, steps):
    """Returns the number of hands that were dealt."""
    hands = 0
    for _ in range(steps):
        before, number = c.state(), app().game.table.hands
        hand = app().game.table.hand
        _one_step(dice, before)
        hands += app().game.table.hands == number + 1
        _check_chips(before, c.state())
        check_description()
        if hand is app().game.table.hand:
            _check_secrets(c.state())
    return hands


def _one_step(dice, state):
    chance = dice.random()
    if chance < 0.02:
        c.restart()
    elif chance < 0.03:
        c.wait(dice.choice([100, 3_000, 300_000]))
    elif chance < 0.033 or (state["screen"] == "won" and chance < 0.5):
        c.hold("REVIEW", dice.choice([800, 3_000]))
    elif chance < 0.06:
        c.wait(0)  # so that seen() is of these keys alone
        for key in dice.choices(KEYS, k=4):  # faster than the notices pass
            tap_now(key)
            run(dice.choice([0, 50, 400]))
        c.wait(0)
    elif chance < 0.2:
        c.press(dice.choice(KEYS))
    else:
        c.press(onwards(dice, state))


def onwards(dice, state):
    """A key that is likely to move the game on."""
    return dice.choice(_ONWARDS.get(state["screen"], [str(state["turn"] or 1)]))


def check_description():
    """The screen describes itself, and speaks of no card that it does not show."""
    said = " ".join(app().describe()).lower()
    assert said, app().screen.name
    spoken = {card_name(card) for card in range(52) if words.card(card) in said}
    assert spoken <= set(c.text()), (said, c.text())


def _total(state):
    return sum(state["stacks"].values()) + state["pot"] + state["aside"]


def _check_chips(before, after):
    assert all(chips >= 0 for chips in after["stacks"].values())
    assert _total(after) == app().game.table.bought
    if before["pot"] and after["pot"] and before["seats"] == after["seats"]:
        assert _total(after) == _total(before)
    if after["screen"] in ("handover", "acting", "sizing", "showdown", "choosing"):
        assert after["seats"][after["turn"]] == "P"
    assert bool(after["options"]) == (after["screen"] == "acting")


def _check_secrets(state):
    table, ui = app().game.table, app().ui
    hand = table.hand
    if not hand or {"BEST HAND", "BEST HANDS"} & set(c.seen() + c.text()):
        return  # a record's cards are of earlier hands
    if any(string.endswith("deals first") for string in c.seen()):
        return  # the cut, which REVIEW had covered, has a shuffle of its own
    people = [seat for seat in range(1, 8) if table.dealt_kinds[seat] == "P"]
    alone = len(people) == 1 and (ui.flow.open_seat() or state["screen"] == "options")
    for seat in range(1, 8):
        his_turn = seat == state["turn"] and state["cards"]
        turned_up = hand.is_face_up() and hand.betting.live[seat] and sum(hand.betting.live) > 1
        if not (hand.fives[seat] or turned_up or his_turn or (alone and seat in people)):
            assert not {card_name(card) for card in hand.holes[seat]} & set(c.seen() + c.text())
    assert not {card_name(card) for card in hand.full_board[len(hand.board()) :]} & set(c.seen())
