"""One duplicate match: every deal is played once with the hero in each seat."""

from arena.inside import roster
from holdem.players.odds.equity import Equity
from holdem.poker.actions import BET, CALL, PREFLOP, RAISE
from holdem.poker.cards import card_name
from holdem.poker.dealing import Rig
from holdem.poker.events import phrase
from holdem.poker.hand import BETTING, DEALING, SHOWDOWN
from holdem.poker.seats import leftwards
from holdem.poker.shuffle import mix
from holdem.poker.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from arena.inside.players import Player
    from holdem.poker.hand import Hand

BIG_BLIND = 10


def _deal(terms: "dict[str, Any]", deal: int, seed: bytes) -> "Hand":
    table, rig, seats = Table(), Rig(), list(range(1, terms["seats"] + 1))
    table.rules_name, table.form = terms["rules"], terms["form"]
    for each in seats:
        table.cycle_seat(each)
    rig.stacks = dict.fromkeys(seats, terms["depth"] * BIG_BLIND)
    rig.dealer = seats[deal % len(seats)]
    table.deal(seed, rig)
    assert table.hand
    return table.hand


def _share(hand: "Hand", seat: int, seed: int) -> int:
    """His share of the pot, with the cards of those still in face up."""
    betting = hand.betting
    others = [bytes(hand.holes[each]) for each in leftwards(seat, betting.live)[:-1]]
    equity = Equity(hand.holes[seat], hand.board(), len(others), seed, others)
    equity.run(1 if len(hand.board()) == 5 else 100 + betting.pot())
    return equity.share()


def _play_hand(hand: "Hand", seat: int, hero: "Player", rival: "Player", seed: int) -> int:
    """Returns the hero's luck: what the board's cards added to his share of the pot.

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
        elif betting.live[seat]:
            before = _share(hand, seat, seed + betting.street)
            hand.next_street()
            luck += (_share(hand, seat, seed + betting.street) - before) * betting.pot()
        else:
            hand.next_street()
    hand.pay_out()
    hero.end(hand)
    rival.end(hand)
    return luck


def _story(hand: "Hand", seat: int) -> str:
    def named(cards: list[int]) -> str:
        return "".join(map(card_name, cards))

    events = [event for event in hand.betting.log if event.chosen]
    words, street = [], PREFLOP
    for event in events:
        if event.street != street:
            street = event.street
            words.append(
                f"[{named(hand.full_board[street + 1 if street > 1 else 0 : street + 2])}]"
            )
        if event.seat == seat or hand.betting.paid[event.seat] > BIG_BLIND:
            words.append(
                f"{'*' * (event.seat == seat)}{named(hand.holes[event.seat])} {phrase(event)},"
            )
    return " ".join(words).rstrip(",")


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
        for deal in range(terms["deals"]):
            seed = mix(f"{terms['seed']} {deal}".encode())
            hand, newcomers = _deal(terms, deal, seed), [] if deal else seats
            hero.begin(mix(seed + b"hero"), newcomers)
            rival.begin(mix(seed + b"rival"), newcomers)
            luck = _play_hand(hand, seat, hero, rival, seed[0] << 16 | seed[1] << 8)
            betting = hand.betting
            won[deal] += 1000 * (betting.stacks[seat] - betting.log.opening[seat]) - luck
            first_round = [e for e in betting.log if (e.street, e.seat) == (PREFLOP, seat)]
            played += any(event.kind in (CALL, BET, RAISE) for event in first_round)
            shown += bool(hand.fives[seat])
            if any(not event.stack for event in first_round):
                all_ins.append(hand.holes[seat])
            if terms["pots"] and betting.paid[seat] > 10 * BIG_BLIND:
                pots.append((betting.paid[seat], _story(hand, seat)))
                pots = sorted(pots)[-terms["pots"] :]
    return {"won": won, "played": played, "shown": shown, "all_ins": all_ins, "pots": pots}
