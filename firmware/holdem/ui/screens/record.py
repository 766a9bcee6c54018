"""Each seat's record in this game, with a graph of the stacks."""

from micropython import const

from holdem.game.game import Game
from holdem.game.record import BIGGEST_POT, HANDS, KIND, PLAYED, SHOWDOWNS
from holdem.poker.seats import COMPUTER, leftwards
from holdem.ui import cards, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import REDRAW, Back
from holdem.ui.screens.screen import Answer, Screen, number

_STYLE_AFTER = const(30)  # hands: by then an attentive player could have worked it out
_FIGURES = (
    ("HANDS", HANDS),
    ("PLAYED", PLAYED),
    ("SHOWDOWNS WON", SHOWDOWNS),
    ("BIGGEST POT", BIGGEST_POT),
)
_LEFT = const(81)  # the graph
_TOP = const(19)
_WIDE = const(46)
_HIGH = const(25)


def row_label(game: Game, seat: int) -> str:
    """Of the player whose row that is. Somebody else may have sat down there since."""
    table = game.table
    stayed = table.kinds[seat] and seat not in table.newcomers
    name = table.names[seat] if stayed else table.dealt_names[seat]
    return name or game.record.rows[seat][KIND] + str(seat)


def _standing(game: Game, seat: int) -> str:
    table, kind = game.table, game.record.rows[seat][KIND]
    chips = words.chips(table.chips[seat])
    if seat not in table.newcomers and table.kinds[seat]:
        return chips
    if table.kinds[seat] == kind and table.names[seat] == table.dealt_names[seat]:
        return "is back with " + chips
    return "left with " + words.chips(table.taken[seat]) if table.taken[seat] else "is out"


def _style(game: Game, seat: int) -> str:
    row = game.record.rows[seat]
    return (
        game.computers.style(seat) if row[KIND] == COMPUTER and row[HANDS] >= _STYLE_AFTER else ""
    )


def describe_record(game: Game, seat: int) -> list[str]:
    label, row, best = row_label(game, seat), game.record.rows[seat], game.record.best(seat)
    figures = ", ".join([f"{name.lower()} {row[column]:,}" for name, column in _FIGURES])
    said = [f"{label}: {_standing(game, seat)}.", f"{label}: {figures}."]
    if style := _style(game, seat):
        said.append(f"{label} is {style}.")
    return said + [f"{label}'s best hand: {words.cards(best)}."] * bool(best)


def draw_record(canvas: Canvas, game: Game, seat: int) -> None:
    """All that lies between the first line and the last."""
    row, style = game.record.rows[seat], _style(game, seat).upper()
    x = canvas.pill(row_label(game, seat), 0, 10) + 3
    x += canvas.text(_standing(game, seat), x, 11)
    if x + 3 + width(style, TINY) <= WIDTH:
        canvas.right(style, 12, TINY)
    for line, (name, column) in enumerate(_FIGURES):
        canvas.text(name, 0, 20 + 7 * line, TINY)
        canvas.right(words.chips(row[column]), 20 + 7 * line, TINY, _LEFT - 4)
    _draw_graph(canvas, game, seat)
    best = game.record.best(seat)
    canvas.text("BEST HAND" if best else "NO HAND SHOWN YET", 0, 49, TINY)
    cards.in_line(canvas, best, 43, 48)


def _draw_graph(canvas: Canvas, game: Game, seat: int) -> None:
    """That seat's line is solid, and the others are dotted."""
    table, record = game.table, game.record
    lines = [record.line(table, each) for each in leftwards(seat, record.rows)]
    heights = [chips for line in lines for _, chips in line]
    low = min(heights)
    # Dividing first keeps the products in small ints.
    coarse = (max(heights) - low >> 20) + 1
    span = max(1, (max(heights) - low) // coarse)
    for line in lines:
        if line is lines[-1]:
            for x in range(_LEFT + 1, _LEFT + _WIDE + 1, 2):
                canvas.fill(x, _TOP, 1, _HIGH + 1, 0)
        xs = [_LEFT + _WIDE * hands // table.hands for hands, _ in line]
        ys = [_TOP + _HIGH - (chips - low) // coarse * _HIGH // span for _, chips in line]
        for at in range(1, len(line)):
            canvas.line(xs[at - 1], ys[at - 1], xs[at], ys[at])
    canvas.fill(_LEFT - 2, _TOP, 1, _HIGH + 3)
    canvas.fill(_LEFT - 2, _TOP + _HIGH + 2, _WIDE + 3, 1)


class RecordScreen(Screen):
    name = "record"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._seats = leftwards(0, game.record.rows)
        self._seat = self._seats[0]

    def live_keys(self) -> list[str]:
        return [str(seat) for seat in self._seats] + ["FOLD"]

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        self._seat = number(key)
        return REDRAW

    def describe(self) -> list[str]:
        said = [f"The record after hand {self.table.hands:,}."] + describe_record(
            self.game, self._seat
        )
        return said + ["A number shows that seat, and FOLD goes back."]

    def draw(self, canvas: Canvas) -> None:
        canvas.text("RECORD", 0, 0, MEDIUM)
        canvas.right(f"AFTER HAND {words.chips(self.table.hands)}", 1, TINY)
        draw_record(canvas, self.game, self._seat)
        widgets.hints(canvas, ("1-7", "SEAT"), ("FOLD", "DONE"))
