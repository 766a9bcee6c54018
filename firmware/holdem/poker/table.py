"""A game from setup to its champion: who sits where, their chips, and one hand after another.

Always: the stacks, the pot and what is set aside add up to all that was bought in.
"""

from holdem.fields import COUNT, FLAG, dump, list_of, one_of, per_seat, restore, whole
from holdem.poker import dealing, tournament
from holdem.poker.betting import Betting
from holdem.poker.hand import Hand
from holdem.poker.house_rules import HouseRules, is_house_rules
from holdem.poker.rules import CHIPS, MOST_CHIPS, RULES
from holdem.poker.seats import (
    COMPUTER,
    EMPTY,
    NAME,
    PERSON,
    SEATS,
    leftwards,
    next_positions,
    positions,
)
from holdem.poker.shuffle import Stream, mix, shuffled

# Made once: every frame wants them, and a new string is slow on MicroPython.
_LABELS = {kind: [kind + digit for digit in "01234567"] for kind in (EMPTY, PERSON, COMPUTER)}
_KINDS = per_seat(one_of((EMPTY, PERSON, COMPUTER)))
_SOME_SEATS = list_of(whole(1, 7), 7)


class Table(HouseRules):
    SAVED = dict(
        HouseRules.SAVED,
        doublings=whole(0, 12),
        kinds=_KINDS,
        dealt_kinds=_KINDS,
        names=per_seat(NAME),
        dealt_names=per_seat(NAME),
        newcomers=_SOME_SEATS,
        people=_SOME_SEATS,
        minded=_SOME_SEATS,
        taken=per_seat(CHIPS),
        usual=lambda saved: saved is None or is_house_rules(saved),
        chips=per_seat(CHIPS),
        aside=CHIPS,
        bought=CHIPS,
        number=COUNT,
        hands=COUNT,
        crowned=FLAG,
        places=per_seat(whole(0, 7)),
    )

    def __init__(self) -> None:
        super().__init__()
        self.doublings = 0  # of the blinds
        self.kinds = [EMPTY] * 8
        self.dealt_kinds = [EMPTY] * 8  # as they were at the last deal
        self.names = [""] * 8  # of people who have chosen one, and of the career's computers
        self.dealt_names = [""] * 8  # of the last player who was dealt into each seat
        self.newcomers: list[int] = []  # seated since the last deal
        self.people: list[int] = []  # the seats that a person has been dealt into in this game
        self.minded: list[int] = []  # the seats that a computer is playing for a person
        self.taken = [0] * 8  # the chips that a person left with, until his seat plays again
        self.usual: dict[str, object] | None = None  # the owner's rules, if this game has others
        self.chips = [0] * 8  # between hands; during one its betting has them
        self.aside = 0  # what players had left when they went out
        self.bought = 0
        self.number = 0  # chosen by chance, to tell one game from another in the histories
        self.hands = 0
        self.crowned = False
        self.places = [0] * 8  # in a tournament, of those who have finished
        self.buy_in = 0  # in the career: dollars, as the prizes are
        self.prizes: tuple[int, ...] = ()
        self.hand: Hand | None = None  # kept after its payout, until the next deal

    def rules_chosen(self) -> dict[str, object]:
        """The owner's house rules, as they are saved."""
        return self.usual or dump(restore(HouseRules(), dump(self)))

    def cleared(self) -> "Table":
        """An empty table with the owner's house rules."""
        table: Table = restore(Table(), self.rules_chosen())
        return table

    def hand_in_play(self) -> "Hand | None":
        return self.hand if self.hand and not any(self.hand.won) else None

    def players(self) -> list[int]:
        return leftwards(0, self.kinds)

    def label(self, seat: int) -> str:
        return self.names[seat] or _LABELS[self.kinds[seat]][seat]

    def dealt_label(self, seat: int) -> str:
        """Who held that seat in the last hand: he may have gone out since."""
        return self.dealt_names[seat] or _LABELS[self.dealt_kinds[seat]][seat]

    def lone_person(self) -> int:
        """The one person of this game, or 0 if another has played in it or has just sat down."""
        joining = [seat for seat in self.newcomers if self.kinds[seat] == PERSON]
        seats = set(self.people + joining)
        return seats.pop() if len(seats) == 1 else 0

    def is_minded(self, seat: int) -> bool:
        return bool(self.kinds[seat]) and seat in self.minded and seat not in self.newcomers

    def entrants(self) -> list[int]:
        """Those who are in a tournament, or have finished it."""
        return [seat for seat in range(8) if self.kinds[seat] or self.places[seat]]

    def prizes_paid(self) -> tuple[int, ...]:
        """A tournament's, from the first place down: dollars in the career, and else percents."""
        if not self.in_force("tournament"):
            return ()
        return self.prizes or tournament.usual_prizes(len(self.entrants()))

    def is_on_the_bubble(self) -> bool:
        prizes = self.prizes_paid()
        return bool(prizes) and tournament.is_bubble(prizes, len(self.players()))

    def stacks(self) -> list[int]:
        hand = self.hand_in_play()
        return hand.betting.stacks if hand else self.chips

    def pot(self) -> int:
        hand = self.hand_in_play()
        return hand.betting.pot() if hand else 0

    def big_blind(self) -> int:
        """Of the hand in play, or else of the next."""
        hand = self.hand_in_play()
        if hand:
            return hand.betting.big_blind
        if self.in_force("tournament"):
            return self.scheduled_blind(self.hands)
        return self.limit << self.doublings

    def scheduled_blind(self, played: int) -> int:
        """A tournament's big blind once that many hands have been played."""
        return tournament.big_blind(self.limit, self.amount, played // self.tournament)

    def ante(self, big_blind: int) -> int:
        """A tenth of that big blind, rounded up, if this game has antes."""
        due = self.in_force("tournament") and big_blind >= tournament.FIRST_ANTE * self.limit
        return (big_blind + 9) // 10 if due or self.in_force("antes") else 0

    def next_rise(self) -> tuple[int, int]:
        """The hands left before it, the one in play too, and the big blind then; or (0, 0)."""
        played, scheduled = self.hands - bool(self.hand_in_play()), self.in_force("tournament")
        every = scheduled or self.rise_every
        if not every or not (scheduled or self._can_double()):
            return 0, 0
        hands = every - played % every
        risen = self.scheduled_blind(played + hands) if scheduled else 2 * self.big_blind()
        return (hands, risen) if risen > self.big_blind() else (0, 0)

    def is_only_watched(self) -> bool:
        """A tournament that goes on with no person left in it."""
        return any(self.places) and PERSON not in self.kinds and not self.champion()

    def only_computers_left(self) -> bool:
        """In the hand that is in play."""
        hand = self.hand_in_play()
        if not hand:
            return False
        return PERSON not in [kind for kind, live in zip(self.kinds, hand.betting.live) if live]

    def champion(self) -> int:
        players = self.players()
        return players[0] if self.hand and len(players) == 1 else 0

    def set_amount(self, amount: int) -> None:
        """At setup."""
        self.amount = amount
        for seat in self.players():
            self._buy_in(seat, amount)

    def is_free(self, seat: int) -> bool:
        over = self.champion() and (self.crowned or not RULES[self.rules_name].last_rebuy)
        closed = over or (self.hand and self.in_force("tournament"))
        return not closed and (not self.kinds[seat] or seat in self.newcomers)

    def can_afford(self, seat: int) -> bool:
        return self.bought - self.chips[seat] + self.amount <= MOST_CHIPS

    def cycle_seat(self, seat: int, name: str = "") -> None:
        """A free seat goes round person, computer and empty. `name` is for the person."""
        kind = {EMPTY: PERSON, PERSON: COMPUTER, COMPUTER: EMPTY}[self.kinds[seat]]
        self.kinds[seat], self.names[seat] = kind, name if kind == PERSON else ""
        self._buy_in(seat, self.amount if kind else 0)
        if kind == PERSON:
            self.newcomers.append(seat)
        elif kind == EMPTY:
            self.newcomers.remove(seat)

    def deal(self, seed: bytes, rig: dealing.Rig) -> list[tuple[int, int]]:
        """Start the next hand. Returns the cards that were cut for the first deal, if any."""
        rules = RULES[self.rules_name]
        rig.check(rules, self.kinds)
        growth = sum(chips - self.chips[seat] for seat, chips in rig.stacks.items())
        if self.bought + growth > MOST_CHIPS:
            raise ValueError(f"the rigged stacks pass the table's {MOST_CHIPS} chips")
        for seat, chips in rig.stacks.items():
            self._buy_in(seat, chips)

        last, cut = self.hand, []
        if rig.dealer:
            places = positions(rules, rig.dealer, self.kinds)
        elif last:
            places = next_positions(rules, last.dealer, last.big_seat, self.kinds)
        else:
            cut = dealing.cut_for_deal(Stream(seed + b"draw"), self.kinds)
            dealer = dealing.cut_winner(cut) if rules.high_card_deals else cut[0][0]
            places = positions(rules, dealer, self.kinds)

        small, big = rig.blinds or (self.big_blind() // 2, self.big_blind())
        deck = shuffled(Stream(seed + b"deck"))
        holes, board = dealing.deal_cards(deck, leftwards(places[0], self.kinds), rig)
        betting = Betting(rules, self.in_force("form"), big, self.chips)
        self.hand = Hand(betting, places, holes, board)
        if ante := self.ante(big) if rig.ante is None else rig.ante:
            betting.post_antes(ante, self.hand.dealer)
        self.hand.post_blinds(small, self.newcomers if last and rules.newcomer_posts else ())
        self._note_players()
        self.number = self.number or 1 + int.from_bytes(mix(seed + b"number")[:3], "big")
        self.hands += 1
        return cut if rules.high_card_deals else []

    def settle(self, hand: Hand) -> None:
        """Pay the winners, and put out whoever cannot play on."""
        hand.pay_out()
        self.chips = hand.betting.stacks[:]
        richest = max(self.chips)
        if self.in_force("tournament"):
            tournament.award_places(self.places, hand.betting.log.opening, self.chips)
        elif self.rise_every and self.hands % self.rise_every == 0:
            self.doublings += self._can_double()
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

    def _note_players(self) -> None:
        self.dealt_kinds = self.kinds[:]
        stayed = [seat for seat in self.players() if seat not in self.newcomers]
        self.minded, self.newcomers = [seat for seat in self.minded if seat in stayed], []
        for seat in self.players():
            self.dealt_names[seat], self.taken[seat] = self.names[seat], 0
        self.people = [s for s in SEATS if s in self.people or self.kinds[s] == PERSON]

    def _can_double(self) -> bool:
        """The blinds stop rising while a newcomer, and the leader, still have four big blinds."""
        return 8 * self.big_blind() <= min(self.amount, max(self.chips))

    def _buy_in(self, seat: int, chips: int) -> None:
        self.bought += chips - self.chips[seat]
        self.chips[seat] = chips
