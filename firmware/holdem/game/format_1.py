"""Reading saves and hand histories of format 1. Format 2 differs in the log and in two names."""

from micropython import const

from holdem.fields import COUNT, list_of, require
from holdem.poker.actions import BET, CALL, CHECK, FOLD, RAISE
from holdem.poker.events import BACK, OLD_BLIND, OMITTED, code

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_KINDS = (FOLD, CHECK, CALL, BET, RAISE, OLD_BLIND, BACK)
_SURELY_WHOLE = const(143)  # a log of 150 began to lose moves, up to a lap of the table back


def upgraded_table(saved: "dict[str, Any]") -> "dict[str, Any]":
    log, betting = saved["log"], saved.get("betting")
    require(type(log) is dict and type(betting) is dict, "log")
    require(list_of(COUNT, 600)(log.get("packed")), "log")
    table = dict(saved)
    table["events"] = upgraded_log(log["packed"], bool(log.get("cut")))
    table["betting"] = renamed = dict(saved["betting"])
    renamed["to_match"], renamed["last_full"] = renamed.get("level"), renamed.get("full_level")
    return table


def upgraded_log(old: list[int], cut: bool) -> list[int]:
    """Each move was `street << 6 | seat << 3 | kind`, and that seat's total in the round."""
    packed: list[int] = []
    totals: dict[int, int] = {}
    for number, (stored, total) in enumerate(zip(old[::2], old[1::2])):
        require(stored < 256 and stored & 7 < len(_KINDS), "log")
        street, seat, kind = stored >> 6, stored >> 3 & 7, _KINDS[stored & 7]
        chips = total - totals.get(stored >> 3, 0)
        totals[stored >> 3] = total
        if cut and number == _SURELY_WHOLE:
            packed += [code(street, seat, OMITTED), 0]
        # Past there a move took the place of that seat's last, and of the chips that went with it.
        lost = cut and number >= _SURELY_WHOLE and kind in (FOLD, CHECK, BACK)
        if lost and chips >= (0 if kind == BACK else 1):
            packed += [code(street, seat, OMITTED), chips]
            chips = 0
        if chips or kind != BACK:
            packed += [code(street, seat, kind), chips]
    return packed
