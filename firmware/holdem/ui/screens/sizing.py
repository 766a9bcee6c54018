"""Choosing the size of a bet or raise, at pot-limit and no-limit."""

from micropython import const

from holdem.game.game import Game
from holdem.poker.actions import BET, PREFLOP
from holdem.poker.seats import leftwards
from holdem.ui import cards, narration, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, clipped, fitting, width
from holdem.ui.fonts import MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import REDRAW, Back, Play
from holdem.ui.screens.screen import NEVER, NUMBERS, Answer, Screen, number

_FIRST_REPEAT_MS = const(400)
_REPEAT_MS = const(120)
_LEGENDS = const(("MIN", "1/2", "3/4", "POT", "MAX"))  # of keys 1 to 5
_MIDDLES = const(
    (7, 22, 36, 50, 65, 81, 98, 118)
)  # the x of each key's legend, and last of RAISE's


class Sizing(Screen):
    name = "sizing"

    def __init__(self, game: Game, action: str) -> None:
        super().__init__(game)
        betting = self.hand.betting
        self._action, self.viewer = action, betting.turn
        self._least, self._most = betting.wager_range()
        self._everything = betting.bets[betting.turn] + betting.stacks[betting.turn]
        self._total = self._least
        self._stride = betting.big_blind
        self._direction = 0  # of the key that is held: -1 for 6, and 1 for 7
        self._repeats = self._until_repeat_ms = 0
        self._more = self._more_sizes()  # RAISE gives the first, which then goes to the end

    def live_keys(self) -> tuple[str, ...]:
        return NUMBERS + ("CALL", "DEAL", "FOLD", "RAISE")

    def key(self, key: str) -> Answer:
        self._direction = 0
        if key == "DEAL":
            return Play(self._action, self._total)
        if key == "FOLD":
            return Back()
        if key == "CALL":
            self._stride = self._other_stride()
        elif key == "RAISE":
            self._set(self._more[0][2])
            self._more.append(self._more.pop(0))
        elif key in ("6", "7"):
            self._direction = 1 if key == "7" else -1
            self._repeats, self._until_repeat_ms = 0, _FIRST_REPEAT_MS
            self._set(self._total + self._direction * self._stride)
        else:
            shares = [self.hand.betting.pot_share(quarters, 4) for quarters in (2, 3, 4)]
            self._set(([self._least] + shares + [self._most])[number(key) - 1])
        return REDRAW

    def release(self, key: str) -> None:
        if key == ("7" if self._direction > 0 else "6"):
            self._direction = 0

    def turn_knob(self, clicks: int) -> Answer:
        self._set(self._total + clicks * self._stride)
        return REDRAW

    def step(self, elapsed: int) -> "Answer | None":
        self._until_repeat_ms = max(0, self._until_repeat_ms - elapsed)
        if self.due():
            return None
        self._until_repeat_ms = _REPEAT_MS
        self._repeats += 1
        before = self._total
        chips = min(self._stride << min(self._repeats // 5, 12), self._most)
        # A held key stops short of all in; that takes a press of its own.
        self._set(
            min(before + self._direction * chips, max(before, self._everything - self._stride))
        )
        if self._total == before:
            self._direction = 0
        return REDRAW

    def due(self) -> int:
        return self._until_repeat_ms if self._direction else NEVER

    def _set(self, total: int) -> None:
        self._total = max(self._least, min(total, self._most))

    def _more_sizes(self) -> list[tuple[str, str, int]]:
        """The legend, the words and the total of each size that has no number key."""
        betting = self.hand.betting
        third = ("1/3", "a third of the pot", betting.pot_share(1, 3))
        if betting.street != PREFLOP:
            return [third, ("2/3", "two thirds of the pot", betting.pot_share(2, 3))]
        # Once somebody has raised, the usual measure is his bet and not the big blind.
        bet = betting.to_match
        unit, said = ("BB", "big blinds") if bet == betting.big_blind else ("X", "times the bet")
        sizes = [("2.5" + unit, "2.5 " + said, 5 * bet // 2), ("3" + unit, "3 " + said, 3 * bet)]
        return sizes + [third] * (third[2] > self._least)

    def _other_stride(self) -> int:
        return 1 if self._stride > 1 else self.hand.betting.big_blind

    def describe(self) -> list[str]:
        table, hand, amounts = self.table, self.hand, self.amounts
        said = [f"{words.sentence(self._verb())} {amounts.said(self._total)}?"]
        said += narration.board(hand) + [narration.pot(hand, amounts)]
        said.append(narration.hole(table, hand, self.viewer))
        said += [narration.stack(table, seat, amounts) for seat in self._rivals() + [self.viewer]]
        return said + [
            "1 is the least, 2 half the pot, 3 three quarters, 4 the pot and 5 the most.",
            f"RAISE is {self._more[0][1]}.",
            f"6 and 7 step by {words.chips(self._stride)}, and CALL changes the step.",
            "DEAL commits, and FOLD goes back.",
        ]

    def draw(self, canvas: Canvas) -> None:
        hand, amounts = self.hand, self.amounts
        stack = widgets.seat_and_stack(self.table, self.viewer, amounts)
        widgets.header(canvas, stack, f"POT {amounts.full(hand.betting.pot())}")
        x = cards.in_line(canvas, hand.holes[self.viewer], 0, 9)
        cards.in_line(canvas, hand.board(), x + 12, 9)
        self._draw_rivals(canvas)
        self._draw_wager(canvas)
        stride = amounts.brief(self._stride) if self._stride > 1 or amounts.are_chips() else ""
        stride *= len(stride) < 4
        legends = _LEGENDS + ("-" + stride, "+" + stride, self._more[0][0])
        for x, legend, key in zip(_MIDDLES, legends, NUMBERS + ("RAISE",)):
            canvas.centre(legend, 44, TINY, x)
            canvas.centre(key, 50, TINY, x)
        widgets.hints(canvas, ("FOLD", "BACK"), ("DEAL", "OK"))
        other = words.brief(self._other_stride())
        if not amounts.are_chips():
            other = "1 CHIP" if self._stride > 1 else "1BB"
        widgets.hint(canvas, "CALL", "STEP " + other, 38)

    def _rivals(self) -> list[int]:
        return leftwards(self.viewer, self.hand.betting.live)[:-1]

    def _draw_rivals(self, canvas: Canvas) -> None:
        """What each of those still in has left, or is all in for: as fully as there is room."""
        betting, amounts, rivals = self.hand.betting, self.amounts, self._rivals()
        across = 2 if len(rivals) <= 4 else 3
        room = WIDTH if len(rivals) == 1 else WIDTH // across - 3
        labels = [self.table.label(seat) for seat in rivals]
        ways = [(TINY, amounts.full, "ALL IN "), (TINY, amounts.brief, "A")]
        for font, spell, all_in in [(SMALL, amounts.full, "ALL IN ")] * (len(rivals) <= 2) + ways:
            figures = []
            for seat in rivals:
                chips, bet = betting.stacks[seat], betting.bets[seat]
                figures.append(
                    " " + (spell(chips) if chips else all_in + spell(bet) if bet else "ALL IN")
                )
            if max([width("".join(each), font) for each in zip(labels, figures)]) <= room:
                break
        for place, (label, figure) in enumerate(zip(labels, figures)):
            align = place % across * 2 // (across - 1)  # at the left, in the middle, at the right
            string = clipped(label, room - width(figure, font) - 1, font) + figure
            y = 21 if len(rivals) <= 2 else 18 + 6 * (place // across)
            canvas.text(string, WIDTH // 2 * align, y, font, align)

    def _verb(self) -> str:
        if self._total == self._everything:
            return "ALL IN"
        return "BET" if self._action == BET else "RAISE TO"

    def _draw_wager(self, canvas: Canvas) -> None:
        amounts, all_in = self.amounts, self._total == self._everything
        wager, room = f"{self._verb()} {amounts.full(self._total)}", WIDTH - 6
        if faced := self.hand.betting.to_match:
            over = f"OVER {amounts.full(faced) if faced < 1_000_000 else amounts.brief(faced)}"
            room -= canvas.right(over, 34, TINY, WIDTH - 3) + 3
        font = fitting(wager, room, MEDIUM, SMALL, TINY)
        canvas.text(wager, 3 + (room - width(wager, font)) // 2, 33 if font is MEDIUM else 34, font)
        (canvas.flash if all_in else canvas.box)(0, 31, WIDTH, 11)
