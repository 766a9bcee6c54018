"""How he has done in the drills."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.fields import Check


class DrillScores:
    SAVED: "dict[str, Check]" = {}
