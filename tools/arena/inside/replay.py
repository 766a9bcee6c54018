"""Setting a hand up without a table, to play it again or to ask about one spot."""

from holdem.poker.betting import Betting
from holdem.poker.hand import DEALING, Hand
from holdem.poker.rules import NO_LIMIT, RULES
from holdem.poker.seats import positions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def no_limit_hand(
    holes: list[list[int]], board: list[int], chips: list[int], ante: int = 0
) -> Hand:
    """Blinds of 50 and 100. Seat 1 holds the first of `holes`, and the last seat deals."""
    rules, empty = RULES["casino"], 7 - len(holes)
    stacks = [0] + chips + [0] * empty
    nobody: list[list[int]] = [[]]
    places = positions(rules, len(holes), stacks)
    hand = Hand(
        Betting(rules, NO_LIMIT, 100, stacks), places, nobody + holes + nobody * empty, board
    )
    if ante:
        hand.betting.post_antes(ante, hand.dealer)
    hand.post_blinds(50)
    return hand


def copy_of(hand: Hand) -> Hand:
    betting = hand.betting
    fresh = Betting(betting.rules, betting.form, betting.big_blind, betting.log.opening)
    places = hand.dealer, hand.small_seat, hand.big_seat
    copy = Hand(fresh, places, hand.holes[:], hand.full_board)
    post_forced_bets(copy, hand)
    catch_up(copy, hand, 0)
    return copy


def post_forced_bets(copy: "Any", hand: Hand) -> None:
    if hand.betting.ante:
        copy.betting.post_antes(hand.betting.ante, hand.dealer)
    copy.post_blinds(hand.betting.big_blind // 2)


def catch_up(copy: "Any", hand: Hand, done: int) -> int:
    """Make the hand's moves in the copy, which has had `done` of them. Returns how many it has."""
    moves = [event for event in hand.betting.log if event.chosen]
    for event in moves[done:]:
        turn_up(copy, event.street)
        copy.betting.act(event.kind, event.total)
    turn_up(copy, hand.betting.street)
    return len(moves)


def turn_up(hand: "Any", street: int) -> None:
    while hand.betting.street < street:
        assert hand.stage() == DEALING
        hand.next_street()
