"""The coach's view of one decision, and the grade that it gives each choice. Amounts are mbb."""

from micropython import const

from holdem.players.coach.amounts import part_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.view import Move

GOOD, DOUBTFUL, BLUNDER = GRADES = ("good", "doubtful", "blunder")

# A loss is judged beside the stake: the pot, once the larger of the two moves has been made.
_CLOSE = const(40)  # thousandths of the stake: the coach's own sums are no finer
_ALWAYS_CLOSE = const(125)
_BLUNDER = const(125)  # thousandths of the stake
_LEAST_BLUNDER = const(1_000)
_DEAR = const(12_000)  # so much is a blunder at half that part of the stake


def grade_of(loss: int, stake: int) -> str:
    if loss <= max(_ALWAYS_CLOSE, part_of(stake, _CLOSE)):
        return GOOD
    least = part_of(stake, _BLUNDER // 2 if loss >= _DEAR else _BLUNDER)
    return BLUNDER if loss >= max(_LEAST_BLUNDER, least) else DOUBTFUL


class Advice:
    """The dicts are by legal action. A wager's entries are for its best size."""

    def __init__(self, move: "Move", win: int, need: int) -> None:
        self.action, self.total = move
        self.win, self.need = win, need  # thousandths
        self.risk_premium = 0  # the part of `need` that is for the prizes
        self.reason = ""  # for the move
        self.totals: dict[str, int] = {}  # in chips; 0 for what is no wager
        self.losses: dict[str, int] = {}  # beside the move
        self.grades: dict[str, str] = {}
        self.faults: dict[str, str] = {}  # why an action is wrong, where `reason` does not say

    def mark_down(self, action: str, grade: str, fault: str) -> None:
        """To that grade at least, whatever it loses."""
        self.grades[action] = max(self.grades[action], grade, key=GRADES.index)
        self.faults[action] = fault
