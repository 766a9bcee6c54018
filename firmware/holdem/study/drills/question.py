"""A question of any drill, and what the drills share in dealing one."""

from micropython import const

from holdem.poker.actions import CALL, FOLD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from holdem.poker.shuffle import Stream

DECK = const(
    b"\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x0e\x0f\x10\x11\x12\x13\x14\x15\x16"
    b"\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f !\"#$%&'()*+,-./0123"
)
_POTS = const((60, 120, 180, 240, 300, 600))  # a sixth or a quarter of each is a round bet


class Question:
    def __init__(self, text: str, hole: list[int], board: "Sequence[int]" = ()) -> None:
        self.text, self.hole, self.board = text, hole, list(board)
        self.rival: list[int] = []  # the other hand, if it is face up
        self.is_showdown = False  # then neither hand is the player's
        self.pot = 0  # with every bet in it
        self.to_call = 0
        self.stacks: list[tuple[str, int]] = []  # before the blinds
        self.facts: list[str] = []  # a few words each, in place of a board
        self.choices: list[tuple[str, str]] = []  # a key, and what it says
        self.answer = ""  # the right key
        self.exhibits: list[tuple[str, list[int]]] = []  # cards that explain it, with a label
        self.reasons: list[str] = []  # sentences

    def call_or_fold(self, calls: bool) -> None:
        self.choices = [(FOLD, FOLD), (CALL, f"CALL {self.to_call:,}")]
        self.answer = CALL if calls else FOLD

    def one_of(self, labels: list[str], right: int) -> None:
        """To be answered with the number keys."""
        self.choices = [(str(key), label) for key, label in enumerate(labels, 1)]
        self.answer = str(right + 1)

    def label(self, key: str) -> str:
        return dict(self.choices)[key]

    def bet_into_pot(self, twelfths: int, stream: "Stream") -> None:
        """The opponent bets that part of a pot of any size."""
        before = pick(_POTS, stream)
        self.to_call = before * twelfths // 12
        self.pot = before + self.to_call

    def needed(self) -> int:
        """The equity at which a call breaks even, in thousandths."""
        return 1000 * self.to_call // (self.pot + self.to_call)

    def pot_odds(self) -> str:
        call, after = self.to_call, self.pot + self.to_call
        return f"You pay {call:,} of a final pot of {after:,}, so you need {percent(call, after)}."


def percent(part: int, whole: int = 1000) -> str:
    return f"{(200 * part + whole) // (2 * whole)}%"


def pick(among: "Sequence[int]", stream: "Stream") -> int:
    return among[stream.below(len(among))]


def draw(count: int, stream: "Stream", deck: "Sequence[int]" = DECK) -> list[int]:
    cards: list[int] = []
    while len(cards) < count:
        card = pick(deck, stream)
        if card not in cards:
            cards.append(card)
    return cards


def starting_hand(stream: "Stream") -> list[int]:
    return sorted(draw(2, stream), reverse=True)
