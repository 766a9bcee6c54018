"""How far he has come in the lessons."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.fields import Check


class LessonsDone:
    SAVED: "dict[str, Check]" = {}
