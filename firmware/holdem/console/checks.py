"""Reading the console's arguments. A wrong one is a ValueError that names it."""

from micropython import const

from holdem.career.rooms import LAST
from holdem.game.game import Game
from holdem.game.options import LEVELS
from holdem.poker.cards import check_distinct, parse_cards
from holdem.poker.dealing import Rig
from holdem.poker.rules import FORMS, MOST_CHIPS, RULE_NAMES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

MOST_TRIALS = 1_000_000
_LONGEST_WAIT_MS = 1_000_000_000
_KEYS = (
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "DEAL",
    "REVIEW",
    "FOLD",
    "CALL",
    "RAISE",
    "MUTE",
    "POWER",
)
_LEGENDS = {
    "START": "DEAL",
    "BET": "DEAL",
    "NEW GAME": "REVIEW",
    "LIMIT": "FOLD",
    "AMOUNT": "CALL",
    "CHECK": "CALL",
    "POT": "RAISE",
    "ON/OFF": "POWER",
}


def key(given: object) -> str:
    name = " ".join(str(given).upper().split())
    name = _LEGENDS.get(name, name)
    if name not in _KEYS:
        raise ValueError(f"{repr(given)} is not a key: use 1-7, {', '.join(_KEYS[7:])}")
    return name


def whole(what: str, given: "Any", least: int, most: int) -> int:
    if type(given) is not int or not least <= given <= most:
        raise ValueError(f"{what} must be a whole number from {least} to {most}, not {repr(given)}")
    return given


def time(ms: object) -> int:
    return whole("ms", ms, 0, _LONGEST_WAIT_MS)


def cards(what: str, given: str, counts: tuple[int, ...]) -> list[int]:
    parsed = parse_cards(given)
    if len(parsed) not in counts:
        wanted = " or ".join([str(count) for count in counts])
        raise ValueError(f"{what} must be {wanted} cards, but '{given}' is {len(parsed)}")
    return parsed


def scratch_game(seed: object, rules: object, betting: object, level: object) -> "Game | None":
    """A game in its factory state but for those settings; None for the owner's own."""
    if seed is None:
        for what, given in (("rules", rules), ("betting", betting), ("level", level)):
            if given is not None:
                raise ValueError(f"{what} is for a scratch unit: give a seed too")
        return None
    if type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {repr(seed)}")
    game = Game()
    game.pool = str(seed).encode()
    table = game.table
    table.rules_name = _setting("rules", rules, RULE_NAMES, table.rules_name)
    table.form = _setting("betting", betting, FORMS, table.form)
    game.options.level = _setting("level", level, LEVELS, game.options.level)
    if table.form != table.in_force("form"):
        raise ValueError(f"betting '{table.form}' cannot be had with rules '{table.rules_name}'")
    return game


def extended_rig(
    old: Rig, dealer: "Any", stacks: "Any", holes: "Any", board: "Any", blinds: "Any", ante: "Any"
) -> Rig:
    rig = Rig()
    rig.dealer = old.dealer if dealer is None else whole("the dealer's seat", dealer, 1, 7)
    rig.stacks, rig.holes = dict(old.stacks), dict(old.holes)
    for seat, chips in _by_seat("stacks", stacks):
        rig.stacks[seat] = whole(f"the stack of seat {seat}", chips, 1, MOST_CHIPS)
    if sum(rig.stacks.values()) > MOST_CHIPS:
        raise ValueError(f"the stacks must add up to at most {MOST_CHIPS}")
    for seat, hole in _by_seat("holes", holes):
        rig.holes[seat] = cards(f"the hole of seat {seat}", hole, (2,))
    rig.board = old.board if board is None else cards("board", board, (0, 1, 2, 3, 4, 5))
    check_distinct(rig.cards())
    rig.ante = old.ante if ante is None else whole("the ante", ante, 0, MOST_CHIPS // 10)
    rig.blinds = old.blinds
    if blinds is not None:
        if not isinstance(blinds, (tuple, list)) or len(blinds) != 2:
            raise ValueError(f"blinds must be (small, big), not {repr(blinds)}")
        big = whole("blinds: the big one", blinds[1], 1, MOST_CHIPS // 10)
        rig.blinds = whole("blinds: the small one", blinds[0], 1, big), big
    return rig


def _setting(what: str, given: object, choices: tuple[str, ...], default: str) -> str:
    if given is None:
        return default
    name = "-".join(str(given).lower().replace("_", " ").split())
    if name not in choices:
        raise ValueError(f"{what} must be one of {', '.join(choices)}, not {repr(given)}")
    return name


def _by_seat(what: str, given: "Any") -> "list[tuple[int, Any]]":
    if given is None:
        return []
    if not isinstance(given, dict):
        raise ValueError(f"{what} must be a dict by seat, not {repr(given)}")
    return [(whole(f"a seat of {what}", seat, 1, 7), value) for seat, value in given.items()]


def enter_room(game: "Game | None", room: object, settings: tuple[object, ...]) -> None:
    """Deal a scratch game's first hand in that room of a new career."""
    if not game:
        raise ValueError("room works on a scratch unit only: give a seed too")
    if settings.count(None) < len(settings):
        raise ValueError("a room has its own rules, betting and level: leave those out")
    game.enter(whole("room", room, 1, LAST), waived=True)
    game.deal(b"")
