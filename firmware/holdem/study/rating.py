"""The rating of his decisions."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.fields import Check


class Rating:
    SAVED: "dict[str, Check]" = {}
