"""The rating of his decisions, its graph, and the drill for his costliest kind of mistake."""

from micropython import const

from holdem.study.drill_scores import TITLES
from holdem.study.marks import MISTAKES
from holdem.study.rating import BEST, HANDS_A_POINT
from holdem.ui import widgets, words
from holdem.ui.canvas import WIDTH, Canvas
from holdem.ui.fonts import LARGE, MEDIUM, TINY
from holdem.ui.screens.answers import Back, Open
from holdem.ui.screens.coach import costliest
from holdem.ui.screens.coach.graded import Graded
from holdem.ui.screens.drills.drill import open_drill
from holdem.ui.screens.screen import Answer

_LEFT = const(58)  # the graph
_TOP = const(10)
_WIDE = const(69)
_HIGH = const(27)
_STEP = const(100)  # its ends are multiples of this
_UNRATED = const(("Play alone against computers,", "and the coach rates your", "decisions here."))


class RatingScreen(Graded):
    name = "rating"

    def live_keys(self) -> list[str]:
        keys = ["DEAL"] * bool(self.game.progress.rating.costliest_kind())
        return keys + [costliest.KEY] * self._has_a_game() + ["FOLD"]

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        if key == costliest.KEY:
            return Open(costliest.Costliest(self.game))
        return open_drill(self.game, self.game.progress.rating.costliest_kind())

    def draw(self, canvas: Canvas) -> None:
        rating = self.game.progress.rating
        canvas.text("RATING", 0, 0, MEDIUM)
        if self._has_a_game():
            widgets.hints(canvas, ("FOLD", "BACK"), (costliest.KEY, "THIS GAME'S WORST"))
        else:
            widgets.hint(canvas, "FOLD", "BACK", 0)
        if not rating.hands:
            for row, line in enumerate(_UNRATED):
                widgets.line(canvas, line, 17 + 9 * row)
            return
        canvas.right("AFTER " + words.counted(rating.hands, "hand").upper(), 1, TINY)
        canvas.centre(str(rating.value()), 14, LARGE, 18)
        canvas.centre(f"OF {BEST}", 27, TINY, 18)
        self._draw_graph(canvas)
        if kind := rating.costliest_kind():
            canvas.text("COSTS YOU MOST:", 0, 42, TINY)
            canvas.text(MISTAKES[kind], 0, 49)
            widgets.hint(canvas, "DEAL", "ITS DRILL", 73, 41)
        else:
            widgets.line(canvas, "No mistakes lately", 45)

    def describe(self) -> list[str]:
        rating = self.game.progress.rating
        said = ["You have no rating yet.", " ".join(_UNRATED)]
        if rating.hands:
            hands = words.counted(rating.hands, "hand")
            said = [f"Your rating is {rating.value()} of {BEST}, after {hands}."]
        if rating.graph[1:]:
            ago = HANDS_A_POINT * (len(rating.graph) - 1) + rating.hands % HANDS_A_POINT
            said.append(f"It was {rating.graph[0]}, {ago} hands ago.")
        if kind := rating.costliest_kind():
            said.append(f"What costs you most: {MISTAKES[kind].lower()}.")
            said.append(f"DEAL opens its drill, {TITLES[kind]}.")
        return said + [costliest.OFFER] * self._has_a_game() + ["FOLD goes back."]

    def _has_a_game(self) -> bool:
        return bool(self.table.hand)

    def _draw_graph(self, canvas: Canvas) -> None:
        """The oldest point is at the left, and the rating now at the right."""
        rating = self.game.progress.rating
        points = rating.graph + [rating.value()] * (rating.hands % HANDS_A_POINT > 0)
        low = min(BEST - _STEP, min(points) // _STEP * _STEP)
        high = max(low + _STEP, -(-max(points) // _STEP) * _STEP)
        canvas.right(str(high), _TOP, TINY, _LEFT - 3)
        canvas.right(str(low), _TOP + _HIGH - 3, TINY, _LEFT - 3)
        canvas.fill(_LEFT - 2, _TOP, 1, _HIGH + 3)
        canvas.fill(_LEFT - 2, _TOP + _HIGH + 2, WIDTH - _LEFT + 2, 1)
        ys = [_TOP + _HIGH - (point - low) * _HIGH // (high - low) for point in points]
        gaps = max(1, len(ys) - 1)
        for at in range(gaps):
            x, to_x = _LEFT + _WIDE * at // gaps, _LEFT + _WIDE * (at + 1) // gaps
            canvas.line(x, ys[at], to_x, ys[min(at + 1, len(ys) - 1)])
