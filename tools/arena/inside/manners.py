"""A table of one level at limit, counted and written down as an onlooker would."""

from arena.inside import match, roster, stories
from holdem.poker.actions import BET, FOLD, PREFLOP, RAISE, RIVER
from holdem.poker.shuffle import mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from holdem.poker.hand import Hand


def is_capped(hand: "Hand") -> bool:
    """Whether there were three raises before the flop. The 399 has no cap, but the same count."""
    return len([e for e in hand.betting.log if e.street == PREFLOP and e.kind == RAISE]) >= 3


def raised_then_folded(hand: "Hand") -> bool:
    """On the river, for one more bet."""
    raisers = set()
    for event in hand.betting.log:
        if event.street == RIVER and event.kind == RAISE:
            raisers.add(event.seat)
        one_bet = event.to_match - event.total <= 2 * hand.betting.big_blind
        if event.kind == FOLD and event.seat in raisers and one_bet:
            return True
    return False


def play(terms: "dict[str, Any]") -> "dict[str, Any]":
    """Counts over so many deals, and the stories of the first terms["stories"]."""
    table, seats = roster.computer(terms["hero"]), list(range(1, terms["seats"] + 1))
    names = ("capped", "rivers", "raised then folded", "played", "raised", "shown")
    found: dict[str, Any] = dict.fromkeys(names, 0)
    told = []
    for number in range(terms["deals"]):
        seed = mix(f"{terms['seed']} {number}".encode())
        hand = match.deal(terms, number, seed)
        table.begin(mix(seed + b"table"), [] if number else seats)
        match.play_hand(hand, 0, table, table, None)
        hand.pay_out()
        table.end(hand)
        early = [event for event in hand.betting.log if event.street == PREFLOP]
        found["capped"] += is_capped(hand)
        found["rivers"] += any(event.street == RIVER for event in hand.betting.log)
        found["raised then folded"] += raised_then_folded(hand)
        found["played"] += len({e.seat for e in early if e.kind == BET or (e.chosen and e.chips)})
        found["raised"] += len({e.seat for e in early if e.kind in (BET, RAISE)})
        found["shown"] += len([five for five in hand.fives if five])
        if number < terms["stories"]:
            told.append(stories.tell(hand))
    found["stories"] = told
    return found
