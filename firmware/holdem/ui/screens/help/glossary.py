"""What the marks and choices of a screen mean. Only those that it shows now are given."""

from micropython import const

from holdem.poker.actions import BET, CALL, CHECK, FOLD, PREFLOP, RAISE
from holdem.poker.rules import LIMIT
from holdem.ui import felt, words
from holdem.ui.canvas import Canvas
from holdem.ui.screens.help import meanings
from holdem.ui.screens.help.hand_order import HANDS
from holdem.ui.screens.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Terms = list[tuple[str, str]]  # each with its meaning
    Section = tuple[str, Terms]  # a heading, and its terms
    Source = Callable[[Screen], Terms] | Sequence[tuple[str, str]]


def sections_of(screen: Screen) -> "list[Section]":
    canvas = Canvas()  # of its own, to learn which words the screen has
    screen.draw(canvas)
    drawn = " ".join(canvas.strings).upper()
    sections: list[Section] = []
    for heading, source in _SECTIONS.get(screen.name, ()):
        terms = source(screen) if callable(source) else source
        there = [each for each in terms if each[0] not in meanings.SOMETIMES or each[0] in drawn]
        sections.append((heading, there))
    sections.append(("WHAT THE HANDS ARE", [(name.upper(), like) for name, like in HANDS]))
    return [section for section in sections if section[1]]


def _choices(screen: Screen) -> "Terms":
    betting = screen.hand.betting
    options, sized = betting.options(), betting.form != LIMIT
    terms = [(FOLD, meanings.NEEDLESS_FOLD if CHECK in options else meanings.MOVES[0][1])]
    for action, meaning in meanings.MOVES[1:]:
        if action in options:
            price = screen.amounts.full(options[action]) + " or more" * (
                sized and action in (BET, RAISE)
            )
            if action == RAISE and BET in options:
                meaning = meanings.DOUBLE_BET
            terms.append((action, meaning.format(price)))
    terms += [meanings.ALL_IN, ("NO RAISE", (betting.why_no_wager() or "Too few chips") + ".")]
    lettered = [action for action in (BET, CALL, RAISE) if action in options]
    if lettered and betting.street == PREFLOP and screen.name == "acting":
        letters = " ".join([felt.LETTERS[action] for action in lettered])
        terms.append((letters, meanings.LETTERS.format(" or ".join(lettered).lower())))
    return terms


def _marks(screen: Screen) -> "Terms":
    betting = screen.hand.betting
    marks = felt.marks(betting.log, betting.street, amounts=screen.amounts)
    terms, known = [], dict(meanings.MARKS)
    unit = "" if screen.amounts.are_chips() else " big blinds"
    for seat in screen.table.players():
        mark = marks[seat]
        if mark and mark not in marks[:seat]:
            meaning = known.get(mark) or known[mark[0]].format(mark[1:] + unit)
            terms.append((felt.as_drawn(mark), meaning))
    if any(term[-1] in "kM" for term, _ in terms):
        terms += meanings.ROUNDING
    return terms


def _table(screen: Screen) -> "Terms":
    table, betting = screen.table, screen.hand.betting
    terms = [meanings.NAMED_SEATS if any(table.names) else meanings.PLAIN_SEATS]
    stakes = meanings.LIMITS if betting.form == LIMIT else meanings.BLINDS
    terms += meanings.TABLE + ((words.stakes(table), stakes),)
    if not screen.amounts.are_chips():
        terms.append(meanings.IN_BLINDS)
    if screen.name in ("acting", "coaching"):
        name = words.holding(screen.hand.holes[betting.turn], screen.hand.board())
        terms.append((name.upper(), dict(meanings.NICKNAMES).get(name, meanings.YOUR_HAND)))
    return terms


def _handover(screen: Screen) -> "Terms":
    return [(str(screen.hand.betting.turn), meanings.LOOK)] + list(meanings.HANDOVER)


_CHOICES, _KEYS = ("YOUR CHOICES", _choices), "YOUR KEYS"
_FELT = (("UNDER THE SEATS", _marks), ("ON THE TABLE", _table))
_SHOWDOWN = ("THE SHOWDOWN", meanings.SHOWDOWN)

# For each screen's name: the headings of its help, each with its terms or a function for them.
_SECTIONS: "dict[str, Sequence[tuple[str, Source]]]" = {
    "acting": (_CHOICES,) + _FELT,
    "coaching": (_CHOICES, ("THE COACH", meanings.COACH)) + _FELT,
    "handover": ((_KEYS, _handover),) + _FELT,
    "move": ((_KEYS, meanings.PASSING),) + _FELT,
    "sizing": (("SIZING A BET", meanings.SIZING),),
    "cut": (("THE FIRST DEAL", meanings.CUT),),
    "dealer": (("THE DEAL", meanings.DEAL),),
    "all in": (("ALL IN", meanings.CHANCES),),
    "showdown": (_SHOWDOWN,),
    "shown": (_SHOWDOWN,),
    "choosing": ((_KEYS, meanings.CHOOSING), _SHOWDOWN),
    "last hand": (("THE REPLAY", meanings.REPLAY),),
    "result": (("BETWEEN HANDS", meanings.RESULT),),
}
