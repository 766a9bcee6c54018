"""A game from setup to its champion: who sits where, their chips, and one hand after another.

Always: the stacks, the pot and what is set aside add up to all that was bought in.
"""

from holdem import fields
from holdem.poker import dealing
from holdem.poker.betting import Betting
from holdem.poker.hand import Hand
from holdem.poker.rules import AMOUNTS, FORMS, LIMIT, LIMITS, RULE_NAMES, RULES
from holdem.poker.seats import COMPUTER, EMPTY, PERSON, SEATS, leftwards, next_positions, positions
from holdem.poker.shuffle import Stream, shuffled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

RISES = (0, 5, 10, 20, 40)  # hands between doublings of the blinds; 0 is never
# Made once: every frame wants them, and a new string is slow on MicroPython.
_LABELS = {kind: [kind + digit for digit in "01234567"] for kind in (EMPTY, PERSON, COMPUTER)}
_KINDS = fields.per_seat(fields.one_of(EMPTY, PERSON, COMPUTER))


class Table:
    SETTINGS = ("rules_name", "form", "limit", "amount", "rise_every")  # kept by NEW GAME
    SAVED = {
        "rules_name": fields.one_of(*RULE_NAMES),
        "form": fields.one_of(*FORMS),
        "limit": fields.one_of(*LIMITS),
        "amount": fields.one_of(*AMOUNTS),
        "rise_every": fields.one_of(*RISES),
        "doublings": fields.whole(0, 12),
        "kinds": _KINDS,
        "dealt_kinds": _KINDS,
        "newcomers": fields.list_of(fields.whole(1, 7), 7),
        "chips": fields.per_seat(fields.CHIPS),
        "aside": fields.CHIPS,
        "bought": fields.CHIPS,
        "hands": fields.COUNT,
        "crowned": fields.FLAG,
    }

    def __init__(self) -> None:
        self.rules_name, self.form = RULE_NAMES[0], LIMIT
        self.limit, self.amount = LIMITS[0], AMOUNTS[0]
        self.rise_every = self.doublings = 0
        self.kinds = [EMPTY] * 8
        self.dealt_kinds = [EMPTY] * 8  # as they were at the last deal
        self.newcomers: list[int] = []  # seated since then
        self.chips = [0] * 8  # between hands; during one its betting has them
        self.aside = 0  # what players had left when they went out
        self.bought = 0
        self.hands = 0
        self.crowned = False
        self.hand: Hand | None = None  # kept after its payout, until the next deal

    def cleared(self) -> "Table":
        table = Table()
        for name in self.SETTINGS:
            setattr(table, name, getattr(self, name))
        return table

    def hand_in_play(self) -> "Hand | None":
        return self.hand if self.hand and not any(self.hand.won) else None

    def players(self) -> list[int]:
        return leftwards(0, self.kinds)

    def label(self, seat: int) -> str:
        return _LABELS[self.kinds[seat]][seat]

    def dealt_label(self, seat: int) -> str:
        """Who held that seat in the last hand: he may have gone out since."""
        return _LABELS[self.dealt_kinds[seat]][seat]

    def stacks(self) -> list[int]:
        hand = self.hand_in_play()
        return hand.betting.stacks if hand else self.chips

    def pot(self) -> int:
        hand = self.hand_in_play()
        return hand.betting.pot() if hand else 0

    def big_blind(self) -> int:
        """Of the hand in play, or else of the next."""
        hand = self.hand_in_play()
        return hand.betting.big_blind if hand else self.limit << self.doublings

    def champion(self) -> int:
        players = self.players()
        return players[0] if self.hand and len(players) == 1 else 0

    def set_amount(self, amount: int) -> None:
        """At setup."""
        self.amount = amount
        for seat in self.players():
            self._buy_in(seat, amount)

    def is_free(self, seat: int) -> bool:
        return not self.champion() and (not self.kinds[seat] or seat in self.newcomers)

    def can_afford(self, seat: int) -> bool:
        return self.bought - self.chips[seat] + self.amount <= fields.MOST_CHIPS

    def cycle_seat(self, seat: int) -> None:
        """A free seat goes round person, computer and empty."""
        kind = {EMPTY: PERSON, PERSON: COMPUTER, COMPUTER: EMPTY}[self.kinds[seat]]
        self.kinds[seat] = kind
        self._buy_in(seat, self.amount if kind else 0)
        if kind == PERSON:
            self.newcomers.append(seat)
        elif kind == EMPTY:
            self.newcomers.remove(seat)

    def deal(self, seed: bytes, rig: dealing.Rig) -> list[tuple[int, int]]:
        """Start the next hand. Returns the high-card draw, if one was made."""
        rig.check_seats(self.kinds)
        growth = sum(chips - self.chips[seat] for seat, chips in rig.stacks.items())
        if self.bought + growth > fields.MOST_CHIPS:
            raise ValueError(f"the rigged stacks pass the table's {fields.MOST_CHIPS} chips")
        for seat, chips in rig.stacks.items():
            self._buy_in(seat, chips)

        rules, last, draw = RULES[self.rules_name], self.hand, []
        if rig.dealer:
            places = positions(rules, rig.dealer, self.kinds)
        elif last:
            places = next_positions(rules, last.dealer, last.big_seat, self.kinds)
        else:
            draw = dealing.draw_for_deal(Stream(seed + b"draw"), self.kinds)
            dealer = dealing.draw_winner(draw) if rules.high_card_draw else draw[0][0]
            places = positions(rules, dealer, self.kinds)

        small, big = rig.blinds or (self.big_blind() // 2, self.big_blind())
        deck = shuffled(Stream(seed + b"deck"))
        holes, board = dealing.deal_cards(deck, leftwards(places[0], self.kinds), rig)
        self.hand = Hand(Betting(rules, self.form, big, self.chips), places, holes, board)
        self.hand.post_blinds(small, self.newcomers if last and rules.newcomer_posts else ())
        self.dealt_kinds = self.kinds[:]
        self.newcomers = []
        self.hands += 1
        return draw if rules.high_card_draw else []

    def settle(self, hand: Hand) -> None:
        """Pay the winners, and put out whoever cannot play on."""
        hand.pay_out()
        self.chips = hand.betting.stacks[:]
        richest = max(self.chips)
        if self.rise_every and self.hands % self.rise_every == 0:
            # They stop rising while a newcomer, and the leader, still have four big blinds.
            self.doublings += 8 * self.big_blind() <= min(self.amount, richest)
        least = self.big_blind() if hand.betting.rules.needs_blind else 1
        for seat in self.players():
            if self.chips[seat] < min(least, richest):  # somebody has to be left
                self.aside += self.chips[seat]
                self.chips[seat] = 0
                self.kinds[seat] = EMPTY

    def crown(self) -> None:
        self.chips[self.champion()] += self.aside
        self.aside = 0
        self.crowned = True

    def dump(self) -> "dict[str, Any]":
        saved = fields.dump(self)
        if self.hand:
            saved["hand"] = fields.dump(self.hand)
            saved["betting"] = fields.dump(self.hand.betting)
            saved["log"] = fields.dump(self.hand.betting.log)
        return saved

    def restore(self, saved: "Any") -> None:
        fields.restore(self, saved)
        rules = RULES[self.rules_name]
        if self.hands:
            betting = Betting(rules, self.form, self.limit, self.chips)
            self.hand = Hand(betting, (1, 0, 1), [[]] * 8, [])
            fields.restore(self.hand, saved.get("hand"))
            fields.restore(betting, saved.get("betting"))
            fields.restore(betting.log, saved.get("log"))
            self.hand.check()
        fields.require(self.form in rules.forms, "betting form")
        fields.require(sum(self.stacks()) + self.pot() + self.aside == self.bought, "chip count")
        fields.require(self.champion() or not self.crowned, "champion")
        hand = self.hand_in_play()
        for seat in SEATS:
            seated = bool(self.kinds[seat])
            fields.require(seated == bool(self.chips[seat]), "seating")
            fields.require(seat not in self.newcomers or (seated and not hand), "seating")
            fields.require(not hand or seated == bool(hand.holes[seat]), "seating")

    def _buy_in(self, seat: int, chips: int) -> None:
        self.bought += chips - self.chips[seat]
        self.chips[seat] = chips
