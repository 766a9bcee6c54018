"""What is chosen before a game and holds until its end. NEW GAME keeps these choices."""

from micropython import const

from holdem.fields import restore
from holdem.poker.rules import AMOUNTS, FORMS, LIMIT, LIMITS, RULE_NAMES, RULES
from holdem.settings import OFF_ON, Settings, collect, setting

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


def is_house_rules(saved: "Any") -> bool:
    """The check of a saved copy of them."""
    return restore(HouseRules(), saved) is not None


def not_under_399(house: "HouseRules") -> str:
    return "" if RULES[house.rules_name].side_pots else "Not in the 399: change Rules"


def _not_in_a_tournament(house: "HouseRules") -> str:
    return "A tournament has a schedule" if house.in_force("tournament") else ""


@collect
class HouseRules(Settings):
    limit = setting(LIMITS[0], LIMITS)  # these two have keys of their own at setup
    amount = setting(AMOUNTS[0], AMOUNTS)
    rules_name = setting(
        RULE_NAMES[0],
        RULE_NAMES,
        "Rules",
        ("The original: limit only", "Real blinds and side pots", "As in a card room"),
        (1, 1),
        ("399", "Booklet", "Casino"),
    )
    form = setting(
        LIMIT,
        FORMS,
        "Betting",
        ("Bets have a fixed size", "Bet up to the pot", "Bet up to all you have"),
        (1, 2),
        barred=not_under_399,
    )
    rise_every = setting(
        0,
        (0, 5, 10, 20, 40),
        "Blinds double",
        "Sooner makes a shorter game",
        (1, 3),
        ("never", "5 hands", "10 hands", "20 hands", "40 hands"),
        barred=_not_in_a_tournament,
    )
    antes = setting(
        False, OFF_ON, "Antes", "All pay a tenth of the big blind", (4, 1), barred=not_under_399
    )
    tournament = setting(
        0,
        (0, 8, 5, 15),  # the hands between rises
        "Tournament",
        (
            "Anybody may join or come back",
            "Blinds rise every 8 hands",
            "Blinds rise every 5 hands",
            "Blinds rise every 15 hands",
        ),
        (4, 3),
        ("off", "normal", "fast", "slow"),
        barred=not_under_399,
    )
