"""Recording what the computers of one level choose, at tables of every size and depth.

Seat 1 is a guest, who plays in many ways, so that they meet every kind of bet and of habit.
"""

import random

from arena.inside import players
from holdem.players.characters import LAST_STYLE
from holdem.players.coach.profiles import PRIOR_WEIGHT, style_features
from holdem.players.coach.situation import Situation
from holdem.players.odds.starting_hands import HANDS
from holdem.players.reading.grades import Grading
from holdem.players.reading.habits import Habits
from holdem.players.reading.range_kernel import COUNT
from holdem.players.reading.spots import choice
from holdem.poker.actions import BET, RAISE
from holdem.poker.betting import Betting
from holdem.poker.hand import BETTING, DEALING, SHOWDOWN, Hand
from holdem.poker.rules import LIMIT, NO_LIMIT, POT_LIMIT, RULES
from holdem.poker.seats import positions
from holdem.poker.shuffle import mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from holdem.players.view import Move

_BIG_BLIND = 10
_HOLES_A_SITTING = 300
_LEAST_HANDS = 120  # a full table seldom gets to the river
_SEATS = (2, 2, 2, 2, 3, 4, 6, 6, 7)
_DEPTHS = (100, 100, 100, 100, 200, 200, 50, 25, 12, 6)  # in big blinds
# In a hundred moves: how often the guest stays, and how often he wagers, whatever he holds.
_WHIMS = ((10, 10), (10, 10), (15, 25), (10, 40), (50, 10), (5, 5))
_SIZES = (2, 4, 4, 6, 8, 8, 8, 12, 20)  # in eighths of the pot


def record(terms: "dict[str, Any]") -> int:
    """Play a sitting at each size of table, and add a line to a file for each choice.

    Its figures are the street, the spot, whether he may wager, his band, what he did, whether
    that was a large wager, and the features.
    They would break up the heap if they were kept. Returns how many there are.
    """
    random.seed(terms["seed"])
    count = 0
    with open(terms["file"], "a") as file:
        for seats in _SEATS:
            for row in _sitting(terms["level"], terms["game"], seats):
                file.write(" ".join([str(int(figure)) for figure in row]) + "\n")
                count += 1
    return count


def _sitting(level: str, game: int, seats: int) -> "Iterator[list[int]]":
    depth, whims = random.choice(_DEPTHS), random.choice(_WHIMS)
    rules = RULES["casino" if game else "399"]
    form = LIMIT if game < 2 else random.choice((NO_LIMIT, NO_LIMIT, NO_LIMIT, POT_LIMIT))
    computers, guest = players.Shipped(level), players.Shipped("normal")
    styles = [random.randint(0, random.choice((3, LAST_STYLE))) for _ in range(8)]
    for number in range(max(_LEAST_HANDS, _HOLES_A_SITTING // seats)):
        stacks = [0] * 8
        for seat in range(1, seats + 1):
            stacks[seat] = depth * _BIG_BLIND * (random.randint(5, 15) if depth < 100 else 10) // 10
        betting = Betting(rules, form, _BIG_BLIND, stacks)
        hand, places = _deal(betting, number % seats + 1)
        for player in (computers, guest):
            player.begin(mix(str(random.getrandbits(30)).encode()), [])
            player.computers.styles = styles
        habits = Habits(computers.computers.counts, betting, PRIOR_WEIGHT)
        situation, grading, noted = Situation(betting), Grading(), 0
        while (stage := hand.stage()) in (BETTING, DEALING, SHOWDOWN):
            for event in list(betting.log)[noted:]:
                situation.note(event.seat, event.kind, event.chips)
            seat, noted = betting.turn, len(betting.log)
            if stage == SHOWDOWN:
                hand.show()
            elif stage == DEALING:
                hand.next_street()
                situation.begin_round(betting.street)
                list(grading.regrade(hand.board()))
            elif seat == 1:
                betting.act(*_guests_move(guest, hand, whims))
            else:
                move = computers.choose(hand)
                row = [betting.street, situation.spot(seat), situation.may_wager(seat)]
                row += [grading.grades[places[seat]] // 2, choice(move[0])]
                row.append(situation.is_large(seat, _cost(betting, move)))
                yield row + style_features(styles[seat]) + situation.features(seat, habits)
                betting.act(*move)
        hand.pay_out()
        computers.end(hand)
        guest.computers.counts = computers.computers.counts


def _deal(betting: Betting, dealer: int) -> tuple[Hand, list[int]]:
    """From the starting hands that a range has. Returns the hand, and each seat's place in them."""
    places, out = [0] * 8, set()
    holes: list[list[int]] = [[]] * 8
    for seat in range(8):
        while betting.live[seat] and not holes[seat]:
            at = places[seat] = random.randrange(COUNT)
            if not (HANDS[2 * at] in out or HANDS[2 * at + 1] in out):
                holes[seat] = list(HANDS[2 * at : 2 * at + 2])
                out.update(holes[seat])
    deck = [card for card in range(52) if card not in out]
    board = [deck.pop(random.randrange(len(deck))) for _ in range(5)]
    hand = Hand(betting, positions(betting.rules, dealer, betting.live), holes, board)
    hand.post_blinds(_BIG_BLIND // 2)
    return hand, places


def _cost(betting: Betting, move: "Move") -> int:
    sized = move[1] and betting.form != LIMIT
    return move[1] - betting.bets[betting.turn] if sized else betting.options()[move[0]]


def _guests_move(guest: players.Shipped, hand: Hand, whims: tuple[int, int]) -> "Move":
    betting, thrown = hand.betting, random.randrange(100)
    if thrown < whims[0]:
        return players.stay(hand)
    if thrown >= sum(whims) or betting.wagers > 3:
        move = guest.choose(hand)
        if move[0] not in (BET, RAISE) or not betting.street:
            return move
    if BET in betting.options() and RAISE in betting.options() and thrown % 3 == 0:
        return RAISE, 0  # the 399's double opening
    all_in = not random.randrange(25)
    return players.wager(hand, betting.pot_share(10_000 if all_in else random.choice(_SIZES), 8))
