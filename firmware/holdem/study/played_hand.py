"""A finished hand that waits to be graded, with what was known of the table before its deal."""

from micropython import const

from holdem.fields import COUNT, letters, list_of, one_of, per_seat, whole
from holdem.players.characters import LAST_STYLE
from holdem.players.coach.coach import Company
from holdem.players.coach.profiles import A_PERSON, LEVEL_NAMES
from holdem.players.reading.counts import BLANK, COUNTS
from holdem.poker.actions import BET, BOARD_SIZES, RAISE
from holdem.poker.betting import Betting
from holdem.poker.events import ANTE, BLINDS, FULL_LOG, OMITTED, Log, are_known
from holdem.poker.hand import DEALING, Hand
from holdem.poker.rules import CHIPS, FORMS, LIMIT, MOST_CHIPS, RULE_NAMES, RULES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.poker.events import Event

HAND_ID = letters(ord("0"), ord("f"), 32)
_CARD = whole(0, 51)


class PlayedHand:
    """It holds the cards of those who are graded, and of nobody else."""

    SAVED = {
        "id": HAND_ID,
        "number": COUNT,
        "rules_name": one_of(RULE_NAMES),
        "form": one_of(FORMS),
        "big_blind": whole(1, MOST_CHIPS),
        "ante": CHIPS,
        "positions": list_of(whole(0, 7), 3, 3),
        "opening": per_seat(CHIPS),
        "events": list_of(whole(-MOST_CHIPS, MOST_CHIPS), 4 * FULL_LOG),
        "holes": per_seat(list_of(_CARD, 2)),
        "board": list_of(_CARD, 5),
        "shown": list_of(whole(1, 7), 7),
        "rated": whole(0, 7),
        "level": one_of(LEVEL_NAMES),
        "styles": per_seat(whole(A_PERSON, LAST_STYLE)),
        "counts": per_seat(COUNTS),
        "prizes": list_of(whole(1, 999_999), 7),
    }

    def __init__(self) -> None:
        self.id = ""  # which no other hand of any game has
        self.number = 0  # in its game
        self.rules_name, self.form, self.big_blind, self.ante = RULE_NAMES[0], LIMIT, 1, 0
        self.positions = [0, 0, 0]
        self.opening, self.events = [0] * 8, [0] * 0
        self.holes: list[list[int]] = [[]] * 8
        self.board: list[int] = []
        self.shown: list[int] = []  # seats
        self.rated = 0  # the seat of a person who plays alone
        self.level, self.styles, self.counts = LEVEL_NAMES[0], [0] * 8, [BLANK] * 8
        self.prizes: list[int] = []

    def copy_from(self, hand: Hand, rules_name: str, company: Company, graded: list[int]) -> None:
        betting = hand.betting
        self.rules_name, self.form = rules_name, betting.form
        self.big_blind, self.ante = betting.big_blind, betting.ante
        self.positions = [hand.dealer, hand.small_seat, hand.big_seat]
        self.opening, self.events = betting.log.opening, betting.log.packed
        self.holes = [hole if seat in graded else [] for seat, hole in enumerate(hand.holes)]
        self.board, self.shown = hand.board(), [seat for seat in graded if hand.fives[seat]]
        self.level, self.styles, self.counts = company.level, company.styles, company.counts
        self.prizes = list(company.prizes)

    def company(self) -> Company:
        return Company(self.level, self.styles, self.counts, tuple(self.prizes))

    def is_sound(self) -> bool:
        """Whether it can be played again. The engine checks the moves, as they are made."""
        cards = self.board + [card for hole in self.holes for card in hole]
        return (
            len(set(cards)) == len(cards)
            and all(len(hole) != 1 for hole in self.holes)
            and not (len(self.events) % 2 or self.opening[0])
            and are_known(self.events)
            and self.opening[self.positions[2]] > 0
            and self.opening.count(0) < 7
        )

    def replay(self) -> "Iterator[tuple[Hand, int, Event]]":
        """Yields the hand as it stood before each choice, that choice's place in the log, and it.

        It ends early where the log of a very long hand has been cut.
        """
        betting = Betting(RULES[self.rules_name], self.form, self.big_blind, self.opening)
        dealer, small_seat, big_seat = self.positions
        hand = Hand(betting, (dealer, small_seat, big_seat), self.holes, self.board)
        log = Log(self.opening, self.events)
        if any(event.kind == ANTE for event in log):
            betting.post_antes(self.ante, dealer)
        for event in log:
            if event.kind in BLINDS:
                betting.post(event.seat, event.kind, max(0, event.chips))
        betting.open(big_seat)
        for at, event in enumerate(log):
            if event.kind == OMITTED:
                return
            if event.chosen:
                while betting.street < event.street and hand.stage() == DEALING:
                    hand.next_street()
                if len(self.board) < BOARD_SIZES[betting.street] or not _is_legal(betting, event):
                    return
                yield hand, at, event
                betting.act(event.kind, event.total)


def _is_legal(betting: Betting, event: "Event") -> bool:
    least, most = betting.wager_range()
    sized = event.kind in (BET, RAISE) and betting.form != LIMIT
    in_range = not sized or least <= event.total <= most
    return betting.turn == event.seat and event.kind in betting.options() and in_range
