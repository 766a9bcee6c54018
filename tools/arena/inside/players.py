"""The shipped computers, and the simple opponents that they are measured against."""

import json
import sys

from holdem.players.computers import Computers
from holdem.players.odds.chances import thousandths
from holdem.players.odds.equity import Equity
from holdem.players.odds.pot_odds import pot_after_call
from holdem.poker.actions import BET, CALL, CHECK, FLOP, FOLD, PREFLOP, RAISE, TURN
from holdem.poker.cards import card_name
from holdem.poker.shuffle import Stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from holdem.players.view import Move
    from holdem.poker.hand import Hand

    Answer = TypeVar("Answer")


def finished(work: "Generator[None, None, Answer]") -> "Answer":
    """What a generator returns."""
    answers = []

    def keep() -> "Generator[None, None, None]":
        answers.append((yield from work))

    list(keep())
    return answers[0]


def stay(hand: "Hand") -> "Move":
    return CALL if CALL in hand.betting.options() else CHECK, 0


def give_up(hand: "Hand") -> "Move":
    return (FOLD, 0) if hand.betting.options().get(CALL) else stay(hand)


def wager(hand: "Hand", total: int = 0) -> "Move":
    """As near to that total as is legal; a call if nothing is."""
    least, most = hand.betting.wager_range()
    if not least:
        return stay(hand)
    return BET if BET in hand.betting.options() else RAISE, max(least, min(total, most))


class Player:
    """Always calls."""

    prizes: tuple[int, ...] = ()  # of the tournament that he is in

    def begin(self, seed: bytes, newcomers: list[int]) -> None:
        self.dice = Stream(seed)

    def choose(self, hand: "Hand") -> "Move":
        return stay(hand)

    def take_style(self, seat: int, style: int) -> None:
        pass

    def watch(self, hand: "Hand", move: "Move") -> None:
        """Somebody else is about to do that."""

    def end(self, hand: "Hand") -> None:
        pass


class Shipped(Player):
    def __init__(self, level: str) -> None:
        self.level, self.computers = level, Computers()

    def begin(self, seed: bytes, newcomers: list[int]) -> None:
        self.computers.begin_hand(seed, newcomers)

    def choose(self, hand: "Hand") -> "Move":
        return [move for move in self.computers.think(hand, self.level, None, self.prizes) if move][
            0
        ]

    def take_style(self, seat: int, style: int) -> None:
        self.computers.styles[seat] = style

    def end(self, hand: "Hand") -> None:
        self.computers.observe(hand)


class Folder(Player):
    """Only ever checks or folds."""

    def choose(self, hand: "Hand") -> "Move":
        return give_up(hand)


class Raiser(Player):
    def choose(self, hand: "Hand") -> "Move":
        return wager(hand)


class AllIn(Player):
    def choose(self, hand: "Hand") -> "Move":
        return wager(hand, hand.betting.wager_range()[1])


class PotBettor(Player):
    """Bets the pot whenever there is no bet, and otherwise goes by his equity."""

    def choose(self, hand: "Hand") -> "Move":
        if CHECK in hand.betting.options():
            return wager(hand, hand.betting.pot_share(1, 1))
        return by_equity(self, hand, 1001)


class Random(Player):
    """Folds, calls and raises equally often, but never folds for free."""

    def choose(self, hand: "Hand") -> "Move":
        options = hand.betting.options()
        legal = [action for action in sorted(options) if action != FOLD or options.get(CALL)]
        return legal[self.dice.below(len(legal))], 0


def by_equity(player: Player, hand: "Hand", wager_above: int) -> "Move":
    betting, seed = hand.betting, player.dice.byte() << 8 | player.dice.byte()
    equity = Equity(hand.holes[betting.turn], hand.board(), sum(betting.live) - 1, seed)
    equity.run(400)
    if equity.share() > wager_above and betting.wagers < 4:
        return wager(hand)
    price = betting.options().get(CALL, 0)
    pot_odds = price and thousandths(price, pot_after_call(betting, price))
    return stay(hand) if equity.share() >= pot_odds else give_up(hand)


class PlainEquity(Player):
    """Against any two cards: wagers above 60%, and calls when that meets the pot odds."""

    wager_above = 600

    def choose(self, hand: "Hand") -> "Move":
        return by_equity(self, hand, self.wager_above)


class OnlyStrong(PlainEquity):
    wager_above = 800


class FlopRaiser(PlainEquity):
    def choose(self, hand: "Hand") -> "Move":
        if hand.betting.street == FLOP and hand.betting.wagers < 2:
            return wager(hand)
        return super().choose(hand)


class TurnCheckRaiser(PlainEquity):
    """Checks every turn if he is first, and raises any bet there."""

    def choose(self, hand: "Hand") -> "Move":
        betting = hand.betting
        if betting.street == TURN and betting.wagers < 2:
            first = hand.acting_order()[0] == betting.turn
            return stay(hand) if first and not betting.wagers else wager(hand)
        return super().choose(hand)


class Miser(PlainEquity):
    """Puts nothing in before the flop but the blinds that are taken from him."""

    def choose(self, hand: "Hand") -> "Move":
        return give_up(hand) if hand.betting.street == PREFLOP else super().choose(hand)


class Remote(Player):
    """Asks the host, where CPython's packages are."""

    def choose(self, hand: "Hand") -> "Move":
        betting = hand.betting
        legal = [FOLD, stay(hand)[0]] + ([RAISE] if betting.wager_range()[0] else [])
        cards = [card_name(card) for card in hand.cards(betting.turn)]
        print("?", json.dumps([cards, legal]))
        action = sys.stdin.readline().strip()
        return wager(hand) if action == RAISE else (action, 0)
