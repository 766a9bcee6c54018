"""One duplicate match: every deal is played once with the hero in each seat."""

import binascii

from arena.inside import roster, stories
from holdem.players.odds.equity import Equity
from holdem.poker.actions import BET, CALL, PREFLOP, RAISE
from holdem.poker.dealing import Rig
from holdem.poker.hand import BETTING, DEALING, SHOWDOWN
from holdem.poker.seats import leftwards
from holdem.poker.shuffle import mix
from holdem.poker.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from arena.inside.players import Player
    from holdem.poker.hand import Hand

    Expectation = Callable[[Hand], int]

BIG_BLIND = 10


def deal(terms: "dict[str, Any]", number: int, seed: bytes) -> "Hand":
    table, rig, seats = Table(), Rig(), list(range(1, terms["seats"] + 1))
    table.rules_name, table.form = terms["rules"], terms["form"]
    for each in seats:
        table.cycle_seat(each)
    rig.stacks = dict.fromkeys(seats, terms["depth"] * BIG_BLIND)
    rig.dealer = seats[number % len(seats)]
    table.deal(seed, rig)
    assert table.hand
    return table.hand


def equity(hand: "Hand", seat: int, trials: int) -> int:
    """His share of the pot, with the cards of those still in face up."""
    betting = hand.betting
    others = [bytes(hand.holes[each]) for each in leftwards(seat, betting.live)[:-1]]
    seed = binascii.crc32(bytes(hand.holes[seat] + hand.board())) + betting.pot()
    tried = Equity(hand.holes[seat], hand.board(), len(others), seed, others)
    tried.run(1 if len(hand.board()) == 5 else trials)
    return tried.share()


def in_chips(seat: int) -> "Expectation":
    """That seat's part of the pot, in thousandths of a chip."""

    def expectation(hand: "Hand") -> int:
        pot = hand.betting.pot()
        return pot * equity(hand, seat, 100 + pot) if hand.betting.live[seat] else 0

    return expectation


def play_hand(
    hand: "Hand", seat: int, hero: "Player", rival: "Player", expectation: "Expectation | None"
) -> int:
    """Up to the payout. Returns the hero's luck: what the board's cards added to his expectation.

    That is nothing on average, so taking it from his winnings narrows the interval with no bias.
    """
    betting, luck = hand.betting, 0
    while (stage := hand.stage()) in (BETTING, DEALING, SHOWDOWN):
        if stage == BETTING:
            actor, other = (hero, rival) if betting.turn == seat else (rival, hero)
            move = actor.choose(hand)
            other.watch(hand, move)
            betting.act(*move)
        elif stage == SHOWDOWN:
            hand.show()
        else:
            luck -= expectation(hand) if expectation else 0
            hand.next_street()
            luck += expectation(hand) if expectation else 0
    return luck


def play(terms: "dict[str, Any]") -> "dict[str, Any]":
    """What the hero won on each deal, over all his seats, and how he played.

    Winnings and luck are in thousandths of a chip: a list of floats would break up the heap.
    """
    won, played, shown = [0] * terms["deals"], 0, 0
    all_ins: list[list[int]] = []
    pots: list[tuple[int, str]] = []
    seats = list(range(1, terms["seats"] + 1))
    for seat in seats:
        hero = roster.computer(terms["hero"])
        rival = roster.rival(terms["rival"], hero)
        for number in range(terms["deals"]):
            seed = mix(f"{terms['seed']} {number}".encode())
            hand, newcomers = deal(terms, number, seed), [] if number else seats
            hero.begin(mix(seed + b"hero"), newcomers)
            rival.begin(mix(seed + b"rival"), newcomers)
            luck = play_hand(hand, seat, hero, rival, in_chips(seat))
            hand.pay_out()
            hero.end(hand)
            rival.end(hand)
            betting = hand.betting
            won[number] += 1000 * (betting.stacks[seat] - betting.log.opening[seat]) - luck
            first_round = [e for e in betting.log if (e.street, e.seat) == (PREFLOP, seat)]
            played += any(event.kind in (CALL, BET, RAISE) for event in first_round)
            shown += bool(hand.fives[seat])
            if any(not event.stack for event in first_round):
                all_ins.append(hand.holes[seat])
            if terms["pots"] and betting.paid[seat] > 10 * BIG_BLIND:
                pots.append((betting.paid[seat], stories.tell(hand, seat)))
                pots = sorted(pots)[-terms["pots"] :]
    return {"won": won, "played": played, "shown": shown, "all_ins": all_ins, "pots": pots}
