"""The coach's half of a screen: small cards, and three lines under them."""

from micropython import const

from holdem.players.coach.advice import BLUNDER, GOOD
from holdem.poker.actions import BET, RAISE
from holdem.ui import cards, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.fonts import TINY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from holdem.study.marks import Mark
    from holdem.ui.amounts import Amounts

TOP = const(34)  # under the table's message line
_FACTS, _VERDICT, _REASON = 9, 16, 24  # the lines, from the panel's top


def move(action: str, total: int, spell: "Callable[[int], str]") -> str:
    """Such as "raise to 60"."""
    if action not in (BET, RAISE):
        return action.lower()
    return ("bet " if action == BET else "raise to ") + spell(total)


def odds(win: int, need: int) -> str:
    return f"WIN {words.percent(win)}" + (f" NEED {words.percent(need)}" if need else "")


def say_odds(win: int, need: int) -> str:
    needed = f", and a call needs {words.percent(need)}" if need else ""
    return f"The hand wins {words.percent(win)}{needed}."


def draw_cards(canvas: Canvas, held: list[int], top: int = TOP) -> None:
    """His two, and the board after a gap."""
    x = cards.in_line(canvas, held[:2], 0, top)
    cards.in_line(canvas, held[2:], x + 7, top)


def draw_facts(canvas: Canvas, left: str, right: str, top: int = TOP) -> None:
    room = WIDTH - canvas.right(right, top + _FACTS, TINY) - 3
    if width(left, TINY) <= room:
        canvas.text(left, 0, top + _FACTS, TINY)


def draw_verdict(
    canvas: Canvas, verdict: str, notes: list[str], reason: str, top: int = TOP
) -> None:
    """Beside the verdict stands the first of the notes that fits."""
    room = WIDTH - canvas.pill(verdict, 0, top + _VERDICT - 1, TINY, verdict == BLUNDER.upper()) - 2
    fitting = [note for note in notes if width(note, TINY) <= room]
    canvas.right(fitting[0] if fitting else "", top + _VERDICT, TINY)
    widgets.line(canvas, reason, top + _REASON - 1)


def draw_mark(canvas: Canvas, mark: "Mark", amounts: "Amounts", top: int = TOP) -> None:
    draw_cards(canvas, mark.cards, top)
    figures, fact = odds(mark.win, mark.need), words.holding(mark.cards[:2], mark.cards[2:])
    if mark.grade != GOOD:
        fact = "Cost about " + amounts.brief(mark.cost) if mark.cost else "Cost little"
        if width(fact.upper() + figures, TINY) + 4 > WIDTH:
            fact = fact.replace("about ", "")
    draw_facts(canvas, fact.upper(), figures, top)
    notes = [_beside(mark, spell).upper() for spell in (amounts.full, amounts.brief)]
    draw_verdict(canvas, mark.grade.upper(), notes, mark.reason, top)


def say_mark(mark: "Mark", amounts: "Amounts") -> list[str]:
    grade = "a blunder" if mark.grade == BLUNDER else mark.grade
    cost = f"about {amounts.said(mark.cost)}" if mark.cost else "little"
    said = [f"That was {grade}." if mark.grade == GOOD else f"That was {grade}, and cost {cost}."]
    said.append(words.sentence(_beside(mark, amounts.said)) + ".")
    return said + [mark.reason + ".", say_odds(mark.win, mark.need)]


def _beside(mark: "Mark", spell: "Callable[[int], str]") -> str:
    """How his move stands to the coach's."""
    if mark.grade == GOOD and (mark.action, mark.total) == (mark.advised, mark.advised_total):
        return "the coach's move too"
    advised = move(mark.advised, mark.advised_total, spell)
    return ("coach: " if mark.grade == GOOD else "better: ") + advised
