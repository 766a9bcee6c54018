"""How chips, limits and hands are put into words."""

from holdem.poker.actions import BACK, BET, CALL, CHECK, FOLD, RAISE
from holdem.poker.evaluator import best_five, category, rank_name, score
from holdem.poker.rules import LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from holdem.poker.table import Table

VOLUMES = ("off", "quiet", "medium", "loud")
STREETS = ("", "The flop", "The turn", "The river")
_MOVES = {
    FOLD: "{} folds",
    CHECK: "{} checks",
    CALL: "{} calls {}",
    BET: "{} bets {}",
    RAISE: "{} raises to {}",
    BACK: "{} gets {} back",
}
_RANKS = "two three four five six seven eight nine ten jack queen king ace"


def chips(count: int) -> str:
    return f"{count:,}"


def brief(count: int) -> str:
    """In three or four characters, rounded down: 950, 1.2k, 12k, .1M, 12M."""
    if count < 1_000:
        return str(count)
    if count < 10_000:
        return f"{count // 1_000}.{count // 100 % 10}k"
    if count < 100_000:
        return f"{count // 1_000}k"
    return f".{count // 100_000}M" if count < 1_000_000 else f"{count // 1_000_000}M"


def stakes(table: "Table") -> str:
    """The two bet sizes at fixed limit, and otherwise the two blinds."""
    blind = table.big_blind()
    if table.form == LIMIT:
        return f"{chips(blind)}-{chips(2 * blind)}"
    return f"{chips(blind // 2)}/{chips(blind)}"


def move(label: str, action: str, count: int) -> str:
    return _MOVES[action].format(label, chips(count))


def sentence(words: str) -> str:
    return words[0].upper() + words[1:].lower()


def hand_name(cards: list[int]) -> str:
    """Of two to seven cards, as a player would say it: "Pair of kings"."""
    value = score(cards)
    kind = category(value)
    pattern = {0: "{} high", 1: "pair of {}s", 3: "three {}s", 7: "four {}s"}.get(kind)
    if not pattern:
        return sentence(rank_name(value))
    rank = _RANKS.split()[best_five(cards)[0] >> 2]
    return sentence(pattern.format(rank).replace("sixs", "sixes"))
