"""Choosing the size of a bet or raise, at pot-limit and no-limit."""

from micropython import const

from holdem.game.game import Game
from holdem.poker.actions import BET
from holdem.poker.seats import leftwards
from holdem.ui import cards, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, fitting, width
from holdem.ui.fonts import MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import REDRAW, Back, Play
from holdem.ui.screens.screen import NEVER, NUMBERS, Answer, Screen, number

_FIRST_REPEAT_MS = const(400)
_REPEAT_MS = const(120)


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

    def live_keys(self) -> tuple[str, ...]:
        return NUMBERS + ("CALL", "DEAL", "FOLD")

    def key(self, key: str) -> Answer:
        self._direction = 0
        if key == "DEAL":
            return Play(self._action, self._total)
        if key == "FOLD":
            return Back()
        if key == "CALL":
            self._stride = self._other_stride()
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

    def _other_stride(self) -> int:
        return 1 if self._stride > 1 else self.hand.betting.big_blind

    def draw(self, canvas: Canvas) -> None:
        hand, betting = self.hand, self.hand.betting
        stack = widgets.seat_and_stack(self.table, betting.turn)
        widgets.header(canvas, stack, f"POT {words.chips(betting.pot())}")
        x = cards.in_line(canvas, hand.holes[betting.turn], 0, 9)
        cards.in_line(canvas, hand.board(), x + 12, 9)
        self._draw_rivals(canvas)
        self._draw_wager(canvas)
        stride = words.brief(self._stride)
        for place, legend in enumerate(("MIN", "1/2", "3/4", "POT", "MAX", "-", "+")):
            x = 18 * place + 10
            canvas.centre(legend + stride * (place > 4 and len(stride) < 4), 44, TINY, x)
            canvas.centre(str(place + 1), 50, TINY, x)
        widgets.hints(canvas, ("FOLD", "BACK"), ("DEAL", "OK"))
        widgets.hint(canvas, "CALL", f"STEP {words.brief(self._other_stride())}", 39)

    def _draw_rivals(self, canvas: Canvas) -> None:
        """What each of those still in has left."""
        betting = self.hand.betting
        rivals = leftwards(betting.turn, betting.live)[:-1]
        named = any(self.table.names)
        crowded = len(rivals) > 2 and (named or max(betting.stacks) > 999_999)
        spell = words.brief if crowded else words.chips
        font = SMALL if len(rivals) <= 2 - named else TINY
        for place, seat in enumerate(rivals):
            chips = betting.stacks[seat]
            left = spell(chips) if chips else "ALL" if named else "ALL IN"
            string = f"{self.table.label(seat)} {left}"
            if font is SMALL:
                canvas.text(string, WIDTH * place, 21, font, 2 * place)
            elif named:  # at the left, in the middle and at the right, which takes the least room
                align = place % 3 if crowded else 2 * place
                canvas.text(string, WIDTH // 2 * align, 18 + 6 * (place // 3), font, align)
            else:
                canvas.text(string, 44 * (place % 3), 18 + 6 * (place // 3), font)

    def _draw_wager(self, canvas: Canvas) -> None:
        all_in = self._total == self._everything
        verb = "ALL IN" if all_in else "BET" if self._action == BET else "RAISE TO"
        wager, room = f"{verb} {words.chips(self._total)}", WIDTH - 6
        if faced := self.hand.betting.to_match:
            over = f"OVER {words.chips(faced) if faced < 1_000_000 else words.brief(faced)}"
            room -= canvas.right(over, 34, TINY, WIDTH - 3) + 3
        font = fitting(wager, room, MEDIUM, SMALL, TINY)
        canvas.text(wager, 3 + (room - width(wager, font)) // 2, 33 if font is MEDIUM else 34, font)
        (canvas.flash if all_in else canvas.box)(0, 31, WIDTH, 11)
