"""Asking a computer who has met nobody what it would do in given spots."""

from arena.inside.players import stay, wager
from arena.inside.replay import no_limit_hand, turn_up
from arena.inside.roster import computer
from holdem.players.reading.spots import choice
from holdem.poker.actions import CALL, FOLD, RIVER
from holdem.poker.evaluator import score
from holdem.poker.seats import leftwards
from holdem.poker.shuffle import mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from holdem.poker.hand import Hand


def in_their_seats(terms: "dict[str, Any]") -> list[int]:
    """For each choice: its street, whether he owed chips, his choice, ours, and a call's gain."""
    player, answers = computer(terms["hero"]), []
    for number, (holes, board, moves) in enumerate(terms["hands"]):
        hand = no_limit_hand(holes, board, [10_000] * 6)
        player.begin(mix(f"{terms['seed']} {number}".encode()), list(range(1, 7)))
        for street, _, verb, total in moves:
            turn_up(hand, street)
            theirs = {"f": (FOLD, 0), "cc": stay(hand), "cbr": wager(hand, total)}[verb]
            owes, ours = CALL in hand.betting.options(), player.choose(hand)
            answers += [street, owes, choice(theirs[0]), choice(ours[0]), _gain_of_a_call(hand)]
            hand.betting.act(*theirs)
    return answers


def _gain_of_a_call(hand: "Hand") -> int:
    """What a call wins on the river, in thousandths of the pot; 0 unless it would end the hand."""
    betting = hand.betting
    price, seats = betting.options().get(CALL, 0), leftwards(betting.turn, betting.live)
    if betting.street < RIVER or not price or len(seats) > 2:
        return 0
    his, own = [score(hand.cards(seat)) for seat in seats]
    pot = betting.pot() + price
    return 1000 * (pot * ((own > his) + (own >= his)) // 2 - price) // (pot - 2 * price)


def against_an_all_in(terms: "dict[str, Any]") -> list[int]:
    """Heads-up, in the big blind: for each list of hands, how many of them he calls with."""
    player, calls = computer(terms["hero"]), []
    for holes in terms["holes"]:
        called = 0
        for hole in holes:
            hand = no_limit_hand([hole, []], [], [100 * terms["depth"]] * 2)
            hand.betting.act(*wager(hand, 100 * terms["depth"]))
            player.begin(mix(f"{terms['seed']} {hole}".encode()), [1, 2])
            called += player.choose(hand)[0] == CALL
        calls.append(called)
    return calls


def on_the_bubble(terms: "dict[str, Any]") -> list[int]:
    """Each spot is the stacks, who goes all in, and the big blind's cards. 1 if he calls."""
    player, calls = computer(terms["hero"]), []
    player.prizes = tuple(terms["prizes"])
    for number, (stacks, pusher, hole) in enumerate(terms["spots"]):
        hand = no_limit_hand([[], hole, [], []], [], stacks, terms["ante"])
        while hand.betting.turn != 2:
            pushes = hand.betting.turn == pusher
            hand.betting.act(*wager(hand, sum(stacks)) if pushes else (FOLD, 0))
        player.begin(mix(f"{terms['seed']} {number}".encode()), [1, 2, 3, 4])
        calls.append(int(player.choose(hand)[0] != FOLD))
    return calls
