"""How chips, limits and hands are put into words."""

from micropython import const

from holdem.players.odds.made_hands import nickname
from holdem.poker import tournament
from holdem.poker.evaluator import (
    HIGH_CARD,
    PAIR,
    QUADS,
    TRIPS,
    category,
    rank_name,
    score,
    top_rank,
)
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.game.options import Options
    from holdem.poker.table import Table

STREETS = ("", "The flop", "The turn", "The river")
_RANKS = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "jack", "queen", "king", "ace",
)  # fmt: skip
_ORDINALS = const(("", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th"))
_SUITS = const(("clubs", "diamonds", "hearts", "spades"))


def chips(count: int) -> str:
    return f"{count:,}"


def percent(share: int) -> str:
    """A near thing is not rounded to a certainty."""
    whole = (share + 4 + share // 10 % 2) // 10  # halves go to even, so two rivals' make 100
    return f"{min(99, max(1, whole)) if 0 < share < 1000 else whole}%"


def money(dollars: int) -> str:
    """The career's. Only the small font has the sign."""
    return f"${dollars:,}"


def brief(count: int) -> str:
    """In three or four characters, rounded down: 950, 1.2k, 120k, 12M."""
    if count < 1_000:
        return str(count)
    if count < 10_000:
        return f"{count // 1_000}.{count // 100 % 10}k"
    return f"{count // 1_000}k" if count < 1_000_000 else f"{count // 1_000_000}M"


def stakes(table: "Table", big_blind: int = 0) -> str:
    """The two bet sizes at fixed limit, and otherwise the two blinds."""
    blind = big_blind or table.big_blind()
    if table.in_force("form") == LIMIT:
        return f"{blind:,}-{2 * blind:,}"
    return blinds(table, blind)


def blinds(table: "Table", big_blind: int = 0) -> str:
    blind = big_blind or table.big_blind()
    return f"{blind // 2:,}/{blind:,}"


def prizes(table: "Table") -> str:
    """A tournament's: money in the career, and among friends the parts of whatever they stake."""
    return " ".join([_prize(table, each) for each in table.prizes_paid()])


def prize_line(table: "Table") -> str:
    return ("Bubble! " if table.is_on_the_bubble() else "Prizes ") + prizes(table)


def prize(table: "Table", seat: int) -> str:
    """What his place has won, if anything."""
    won = tournament.prize(table.prizes_paid(), table.places, seat)
    return _prize(table, won) if won else ""


def _prize(table: "Table", won: int) -> str:
    return money(won) if table.prizes else f"{won}%"


def volume(options: "Options") -> str:
    return "SOUND " + options.SETTINGS["volume"].name_of(options.volume).upper()


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:].lower()  # MicroPython would keep words[0] for good


def listed(things: list[str]) -> str:
    """ "A, B and C"."""
    return ", ".join(things[:-1]) + " and " + things[-1] if things[1:] else "".join(things)


def counted(count: int, noun: str) -> str:
    """ "1 hand", "12 hands"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def ordinal(place: int) -> str:
    return str(_ORDINALS[place])


def rank(number: int) -> str:
    """Of that card."""
    return _RANKS[number >> 2]


def card(number: int) -> str:
    """As it is said: "ace of spades"."""
    return f"{_RANKS[number >> 2]} of {_SUITS[number & 3]}"


def cards(numbers: list[int]) -> str:
    return ", ".join([card(number) for number in numbers])


def hand_name(cards: list[int]) -> str:
    """Of two to seven cards, as a player would say it: "Pair of kings"."""
    value = score(cards)
    kind = category(value)
    if kind not in (HIGH_CARD, PAIR, TRIPS, QUADS):
        return sentence(rank_name(value))
    top = _RANKS[top_rank(value)]
    if kind == HIGH_CARD:
        return sentence(top + " high")
    count = "Pair of " if kind == PAIR else "Three " if kind == TRIPS else "Four "
    return count + top + ("es" if top == "six" else "s")


def holding(hole: list[int], board: list[int]) -> str:
    """What he has, by the part that his own cards play in it: "Top pair"."""
    return nickname(hole, board) or hand_name(hole + board)
