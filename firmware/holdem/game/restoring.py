"""Reading a snapshot back. A value that is out of range, or at odds with another, is a ValueError.

A field that a save lacks keeps the value that the constructor gave it, so a field added later
needs no migration. Only a start and "bring back the last game" need this, so it is then unloaded.
"""

import binascii

from micropython import const

from holdem.game import record
from holdem.game.game import LEVELS, PACES, Game, Options
from holdem.players import habits
from holdem.players.computers import STYLES, Computers
from holdem.poker.actions import ACTIONS, FULL_LOG, PREFLOP, RIVER, Log
from holdem.poker.betting import NOT_YET, Betting
from holdem.poker.hand import Hand
from holdem.poker.rules import AMOUNTS, FORMS, LIMIT, LIMITS, MOST_CHIPS, RULE_NAMES, RULES
from holdem.poker.seats import COMPUTER, EMPTY, PERSON, SEATS
from holdem.poker.table import RISES, Table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Check = Callable[[Any], bool]


def restore_game(game: Game, saved: "dict[str, Any]", skip_play: bool = False) -> None:
    """`skip_play` ends the saved game as NEW GAME does, even if it cannot be read."""
    restore(game.options, saved.get("options", {}))
    pool = saved.get("pool", "")
    _require(type(pool) is str, "pool")
    game.pool = binascii.unhexlify(pool)
    game.ended = saved.get("ended")
    try:
        _restore_play(game, saved.get("play"))
    except ValueError:
        if not skip_play:
            raise
        game.ended = game.ended or saved.get("play")
    if skip_play:
        game.new_game()


def take_back(game: Game) -> None:
    """Undo NEW GAME. If that game cannot be read, the unit stays at setup."""
    ended, game.ended = game.ended, None
    _restore_play(game, ended)


def _restore_play(game: Game, saved: "Any") -> None:
    _require(type(saved) is dict, "game")
    game.table, game.computers, game.record = (
        restore_table(saved.get("table")),
        restore(Computers(), saved.get("computers", {})),
        restore(record.Record(), saved.get("record", {})),
    )


def restore_table(saved: "Any") -> Table:
    table: Table = restore(Table(), saved)
    rules = RULES[table.rules_name]
    if table.hands:
        betting = Betting(rules, table.form, table.limit, table.chips)
        table.hand = restore(Hand(betting, (1, 0, 1), [[]] * 8, []), saved.get("hand"))
        restore(betting, saved.get("betting"))
        restore(betting.log, saved.get("log"))
        _check_betting(betting)
        _check_hand(table.hand)
    _require(table.form in rules.forms, "betting form")
    _require(sum(table.stacks()) + table.pot() + table.aside == table.bought, "count of chips")
    _require(table.champion() or not table.crowned, "champion")
    hand = table.hand_in_play()
    for seat in SEATS:
        seated = bool(table.kinds[seat])
        _require(seated == bool(table.chips[seat]), "seat")
        _require(seat not in table.newcomers or (seated and not hand), "seat")
        _require(not hand or seated == bool(hand.holes[seat]), "seat")
    return table


def restore(thing: "Any", saved: "Any") -> "Any":
    """Set each attribute that the thing lists as SAVED, and return the thing."""
    _require(type(saved) is dict, type(thing).__name__)
    for name in thing.SAVED:
        check = _CHECKS[type(thing)][name]
        if name in saved:
            _require(check(saved[name]), name)
            setattr(thing, name, saved[name])
    return thing


def _check_betting(betting: Betting) -> None:
    """It must cost no negative amount, and not wait for the wrong seat."""
    turn, live, level = betting.turn, betting.live, betting.level
    _require(any(live) and not (live[0] or betting.stacks[0] or betting.paid[0]), "deal")
    _require(not turn or (live[turn] and betting.stacks[turn] and sum(live) > 1), "turn")
    short = level - betting.full_level  # only a short all-in parts the two
    _require(betting.frozen or betting.form != LIMIT or 0 <= short < betting.unit(), "level")
    credit = betting.big_blind if betting.rules.free_check and betting.street == PREFLOP else 0
    for bet, paid, still_in in zip(betting.bets, betting.paid, live):
        _require(bet <= paid and bet * still_in <= max(level, credit), "betting")
    packed = betting.log.packed
    for code in packed[::2]:
        _require(code >> 6 <= RIVER and code >> 3 & 7 and code & 7 < len(ACTIONS), "log")
    _require(len(packed) % 2 == 0, "log")


def _check_hand(hand: Hand) -> None:
    betting = hand.betting
    dealt = [card for hole in hand.holes for card in hole]
    _require(len(set(hand.full_board + dealt)) == 5 + len(dealt), "deck")
    for seat in SEATS:
        five, dealt_in = hand.fives[seat], hand.opening_stack(seat) > 0
        _require(len(hand.holes[seat]) == 2 * dealt_in >= betting.live[seat], "deal")
        if five:
            _require(len(set(five) & set(hand.cards(seat))) == 5, "showdown")
    paid_out = sum(hand.won)
    _require(betting.pot() and paid_out in (0, betting.pot()), "pot")
    _require(not (paid_out and betting.turn), "turn")


def _require(sound: object, name: str) -> None:
    if not sound:
        raise ValueError(f"the save's {name} is not valid")


def _whole(least: int, most: int) -> "Check":
    return lambda value: type(value) is int and least <= value <= most


def _one_of(*choices: object) -> "Check":
    return lambda value: type(value) is type(choices[0]) and value in choices


def _list_of(check: "Check", most: int, least: int = 0) -> "Check":
    return lambda value: (
        type(value) is list and least <= len(value) <= most and all(map(check, value))
    )


def _per_seat(check: "Check") -> "Check":
    """Lists are indexed by seat, 1 to 7; entry 0 is unused."""
    return _list_of(check, 8, 8)


def _letters(first: int, last: int, most: int, least: int = 0) -> "Check":
    """A string of characters whose codes are `first` to `last`."""

    def check(value: "Any") -> bool:
        if type(value) is not str or not least <= len(value) <= most:
            return False
        return not value or first <= min(value.encode()) <= max(value.encode()) <= last

    return check


def _is_row(row: "Any") -> bool:
    """Of the record."""
    if type(row) is not list or len(row) != 7:
        return bool(row == [])
    best, line = row[record.BEST], row[record.LINE]
    return (
        row[record.KIND] in (PERSON, COMPUTER)
        and all(map(_COUNT, row[record.HANDS : record.BEST]))
        and _letters(record.FIRST_CARD, record.FIRST_CARD + 51, 5)(best)
        and len(best) == len(set(best.encode())) in (0, 5)
        and _letters(record.EVEN - record.REACH, record.EVEN + record.REACH, record.POINTS)(line)
    )


_FLAG = _one_of(False, True)
_CHIPS = _whole(0, MOST_CHIPS)
_COUNT = _whole(0, 999_999_999)
_CHECKS: "dict[type, dict[str, Check]]" = {
    Options: {
        "level": _one_of(*LEVELS),
        "pace": _one_of(*PACES),
        "volume": _whole(0, 3),
        "contrast": _whole(0, 4),
        "cards_stay_up": _FLAG,
        "auto_pick": _FLAG,
        "coach": _FLAG,
    },
    Table: {
        "rules_name": _one_of(*RULE_NAMES),
        "form": _one_of(*FORMS),
        "limit": _one_of(*LIMITS),
        "amount": _one_of(*AMOUNTS),
        "rise_every": _one_of(*RISES),
        "doublings": _whole(0, 12),
        "kinds": _per_seat(_one_of(EMPTY, PERSON, COMPUTER)),
        "dealt_kinds": _per_seat(_one_of(EMPTY, PERSON, COMPUTER)),
        "newcomers": _list_of(_whole(1, 7), 7),
        "chips": _per_seat(_CHIPS),
        "aside": _CHIPS,
        "bought": _CHIPS,
        "hands": _COUNT,
        "crowned": _FLAG,
    },
    Hand: {
        "dealer": _whole(1, 7),
        "small_seat": _whole(0, 7),
        "big_seat": _whole(1, 7),
        "holes": _per_seat(_list_of(_whole(0, 51), 2)),
        "full_board": _list_of(_whole(0, 51), 5, 5),
        "fives": _per_seat(_list_of(_whole(0, 51), 5)),
        "won": _per_seat(_CHIPS),
    },
    Betting: {
        "big_blind": _whole(1, MOST_CHIPS),
        "stacks": _per_seat(_CHIPS),
        "bets": _per_seat(_CHIPS),
        "paid": _per_seat(_CHIPS),
        "live": _per_seat(_whole(0, 1)),
        "acted_at": _per_seat(_whole(NOT_YET, MOST_CHIPS)),
        "street": _whole(PREFLOP, RIVER),
        "turn": _whole(0, 7),
        "level": _CHIPS,
        "full_level": _CHIPS,
        "least_raise": _whole(1, MOST_CHIPS),
        "wagers": _COUNT,
        "frozen": _FLAG,
        "aggressor": _whole(0, 7),
    },
    Log: {"packed": _list_of(_CHIPS, 4 * FULL_LOG), "cut": _FLAG},
    Computers: {
        "seed": _letters(ord("0"), ord("f"), 32),
        "styles": _per_seat(_whole(0, len(STYLES) - 1)),
        "counts": _per_seat(
            _letters(habits.ZERO, habits.ZERO + habits.MOST, len(habits.BLANK), len(habits.BLANK))
        ),
    },
    record.Record: {
        "rows": _per_seat(_is_row),
        "every": _whole(1, 1 << 28),
        "step": _whole(1, MOST_CHIPS),
        "joined": _per_seat(_COUNT),
    },
}
