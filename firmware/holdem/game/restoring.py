"""Reading a snapshot back. Each class checks its own fields; here they are held to one another."""

import binascii

from micropython import const

from holdem.career.entry import read_entry, restore_entry
from holdem.fields import DamagedError, list_of, require, restore, whole
from holdem.game.format_1 import upgraded_table
from holdem.game.format_2 import named_blinds
from holdem.game.game import Game
from holdem.game.record import KIND, Record
from holdem.players.computers import Computers
from holdem.poker.actions import PREFLOP
from holdem.poker.betting import Betting
from holdem.poker.events import FULL_LOG, Log, are_known
from holdem.poker.hand import Hand
from holdem.poker.rules import LIMIT, MOST_CHIPS, RULES
from holdem.poker.seats import PERSON, SEATS
from holdem.poker.table import Table
from holdem.study.grading import Grading

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


def restore_game(game: Game, saved: "dict[str, Any]", skip_play: bool = False) -> None:
    """`skip_play` does to the saved game what NEW GAME does, without reading it."""
    restore(game.options, saved.get("options", {}))
    restore(game.family, saved.get("family", {}))
    pool = saved.get("pool", "")
    is_hex = type(pool) is str and len(pool) % 2 == 0 and not pool.strip("0123456789abcdef")
    require(is_hex, "pool")
    game.pool = binascii.unhexlify(pool)
    game.ended = saved.get("ended")
    if skip_play:
        _end_unread(game, saved.get("play"))
    else:
        _restore_play(game, saved.get("play"))


def take_back(game: Game) -> None:
    """Undo NEW GAME. If that game cannot be read, the unit stays at setup."""
    ended, game.ended = game.ended, None
    _restore_play(game, ended)


def take_up_tournament(game: Game) -> None:
    """Go back to the one that was set aside. If it cannot be read, nothing changes."""
    career, house = game.career, game.house_rules()
    require(career.paused, "tournament")
    require(read_entry(career.paused.get("entry")).room == career.playing, "tournament")
    _restore_play(game, career.paused)
    career.set_paused(None)
    assert game.entry
    game.entry.number, game.entry.house = career.changes, house


def _end_unread(game: Game, play: "Any") -> None:
    """Reading it may be what stops the unit from starting, so only its house rules are taken."""
    career, entry = game.career, play.get("entry") if type(play) is dict else None
    if type(entry) is dict:
        if career.playing and entry.get("number") == career.changes:
            career.set_paused(play)
        try:
            game.table = restore(Table(), entry.get("house")).cleared()
        except DamagedError:
            pass  # the factory's rules will do
        return
    try:
        require(type(play) is dict, "game")
        table: Table = restore(Table(), play.get("table"))
    except DamagedError:
        game.ended = game.ended or play
        return
    game.table = table.cleared()
    if table.hands:
        game.ended = play


def _restore_play(game: Game, saved: "Any") -> None:
    require(type(saved) is dict, "game")
    table, entry = restore_table(saved.get("table")), saved.get("entry")
    if entry:
        entry = restore_entry(entry, table)
    computers = restore(Computers(), saved.get("computers", {}))
    record = restore(Record(), saved.get("record", {}))
    grading = restore(Grading(), saved.get("grading", {}))
    if not table.people:  # an older save has them only in its record
        table.people = [seat for seat in SEATS if record.rows[seat][KIND : KIND + 1] == [PERSON]]
    game.table, game.entry, game.computers, game.record = table, entry or None, computers, record
    game.grading = grading


def restore_table(saved: "Any") -> Table:
    table: Table = restore(Table(), saved)
    if table.hands:
        table.hand = _restore_hand(table, saved)
    require(sum(table.stacks()) + table.pot() + table.aside == table.bought, "count of chips")
    require(table.champion() or not table.crowned, "champion")
    hand, champion = table.hand_in_play(), table.champion()
    closed = table.hands and table.in_force("tournament")
    for seat in SEATS:
        if table.places[seat]:
            require(closed and (seat == champion or not table.kinds[seat]), "place")
        seated = bool(table.kinds[seat])
        require(seated == bool(table.chips[seat]), "seat")
        require(seat not in table.newcomers or (seated and not hand), "seat")
        require(not hand or seated == bool(hand.holes[seat]), "seat")
    return table


def _restore_hand(table: Table, saved: "dict[str, Any]") -> Hand:
    if "log" in saved:
        saved = upgraded_table(saved)
    betting = Betting(RULES[table.rules_name], table.in_force("form"), table.limit, table.chips)
    restore(betting, saved.get("betting"))
    hand: Hand = restore(Hand(betting, (1, 0, 1), [[]] * 8, []), saved.get("hand"))
    packed: Any = saved.get("events")
    require(list_of(whole(-MOST_CHIPS, MOST_CHIPS), 4 * FULL_LOG)(packed), "log")
    require(len(packed) % 2 == 0 and are_known(packed), "log")
    require(all(code & 7 for code in packed[::2]), "log")
    packed = named_blinds(packed, hand.small_seat, hand.big_seat, betting.big_blind)
    betting.log = Log([hand.opening_stack(seat) for seat in range(8)], packed)
    _check_betting(betting)
    _check_hand(hand)
    return hand


def _check_betting(betting: Betting) -> None:
    """It must cost no negative amount, and not wait for the wrong seat."""
    turn, live, to_match = betting.turn, betting.live, betting.to_match
    require(any(live) and not (live[0] or betting.stacks[0] or betting.paid[0]), "deal")
    require(not turn or (live[turn] and betting.stacks[turn] and sum(live) > 1), "turn")
    short = to_match - betting.last_full  # only a short all-in parts the two
    require(
        betting.frozen or betting.form != LIMIT or 0 <= short < betting.fixed_bet(), "bet to match"
    )
    credit = betting.big_blind if betting.rules.free_check and betting.street == PREFLOP else 0
    for bet, paid, still_in in zip(betting.bets, betting.paid, live):
        require(bet <= paid and bet * still_in <= max(to_match, credit), "betting")


def _check_hand(hand: Hand) -> None:
    betting = hand.betting
    dealt = [card for hole in hand.holes for card in hole]
    require(len(set(hand.full_board + dealt)) == 5 + len(dealt), "deck")
    for seat in SEATS:
        five, dealt_in = hand.fives[seat], hand.opening_stack(seat) > 0
        require(len(hand.holes[seat]) == 2 * dealt_in >= betting.live[seat], "deal")
        if five:
            require(len(set(five) & set(hand.cards(seat))) == 5, "showdown")
    paid_out = sum(hand.won)
    require(betting.pot() and paid_out in (0, betting.pot()), "pot")
    require(not (paid_out and betting.turn), "turn")
