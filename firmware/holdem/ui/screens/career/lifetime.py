"""The lifetime record, a page a subject. Its last page starts the career again."""

from micropython import const

from holdem.career import rates
from holdem.career.advice import advice, percents
from holdem.career.career import FORFEITED, Career
from holdem.career.rooms import ROOMS
from holdem.game.game import Game
from holdem.ui import cards, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.fonts import MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import REDRAW, Back, Open
from holdem.ui.screens.confirming import Confirming
from holdem.ui.screens.screen import Answer, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_TOP = const(18)  # of the graph
_HIGH = const(30)
_RATES = (("Hands played", rates.PLAYED), ("Raised", rates.RAISED), ("Showdowns", rates.SHOWN))


def _draw_places(canvas: Canvas, career: Career) -> None:
    widgets.line(canvas, f"{career.finished():,} played, {words.counted(career.hands, 'hand')}", 9)
    canvas.text("PLACE", 0, 18, TINY)
    for place in range(7):
        x = WIDTH if place == FORFEITED else 36 + 12 * place
        canvas.right("LEFT" if place == FORFEITED else str(place), 18, TINY, x)
        for row, counts in enumerate(career.places):
            count = counts[place]
            figure = f"{count // 1_000}k" if count > 999 else str(count or "-")
            canvas.right(figure, 26 + 6 * row, TINY, x)
    canvas.fill(0, 24, WIDTH, 1)
    for row, room in enumerate(ROOMS):
        canvas.text(room.name.split()[0].upper(), 0, 26 + 6 * row, TINY)


def _draw_bankroll(canvas: Canvas, career: Career) -> None:
    canvas.text(words.money(career.bankroll), 0, 9)
    canvas.right("best " + words.money(career.peak), 9)
    line = career.line()
    last, most = line[-1][0], max([money for _, money in line])
    coarse = (most >> 20) + 1  # dividing first keeps the products in small ints
    xs = [2 + (WIDTH - 3) * played // (last or 1) for played, _ in line]
    ys = [
        _TOP + _HIGH - 2 - money // coarse * (_HIGH - 2) // (most // coarse or 1)
        for _, money in line
    ]
    for at in range(1, len(line)):
        canvas.line(xs[at - 1], ys[at - 1], xs[at], ys[at])
    canvas.fill(0, _TOP, 1, _HIGH)
    canvas.fill(0, _TOP + _HIGH, WIDTH, 1)
    canvas.right(f"{last:,} TOURNAMENT{'S' * (last != 1)}", _TOP + _HIGH + 2, TINY)


def _draw_best_hands(canvas: Canvas, career: Career) -> None:
    if not career.best:
        canvas.centre("You have shown none yet", 27)
    for row, five in enumerate(career.best):
        canvas.text(words.hand_name(five).upper(), 0, 10 + 15 * row, TINY)
        cards.in_line(canvas, five, 0, 16 + 15 * row)


def _draw_habits(canvas: Canvas, career: Career) -> None:
    canvas.right("YOU", 8, TINY, 84)
    canvas.right("SOUND PLAY", 8, TINY)
    for row, (name, rate) in enumerate(_RATES):
        y = 15 + 8 * row
        canvas.text(name, 0, y)
        for percent, x in zip(percents(career.tally, rate), (84, WIDTH)):
            canvas.right(f"{percent}%" if career.hands else "-", y, SMALL, x)
    canvas.fill(0, 39, WIDTH, 1)
    sentence = advice(career.tally)
    cut = len(sentence)
    while width(sentence[:cut]) > WIDTH:
        cut = sentence.rfind(" ", 0, cut)
    canvas.text(sentence[:cut], 0, 41)
    canvas.text(sentence[cut + 1 :], 0, 49)


def _draw_start_again(canvas: Canvas, career: Career) -> None:
    canvas.text("A new career erases this", 0, 14)
    canvas.text("one: money, rooms, record.", 0, 22)
    widgets.choice(canvas, 1, "Start again", 0, 38, live=not career.playing)


def _say_places(career: Career) -> list[str]:
    said = [f"{career.finished():,} played, {words.counted(career.hands, 'hand')}."]
    for room, counts in zip(ROOMS, career.places):
        places = [f"{words.ordinal(at)} {counts[at]:,}" for at in range(1, 8) if counts[at]]
        places += [f"left {counts[FORFEITED]:,}"] * bool(counts[FORFEITED])
        said += [f"{room.name}: {', '.join(places)}."] * bool(places)
    return said


def _say_bankroll(career: Career) -> list[str]:
    after = words.counted(career.finished(), "tournament")
    return [f"{words.money(career.bankroll)} after {after}; {words.money(career.peak)} at best."]


def _say_best_hands(career: Career) -> list[str]:
    said = [f"{words.hand_name(five)}: {words.cards(five)}." for five in career.best]
    return said or ["You have shown none yet."]


def _say_habits(career: Career) -> list[str]:
    said = []
    for name, rate in _RATES if career.hands else ():
        own, sound = percents(career.tally, rate)
        said.append(f"{name}: you {own}%, sound play {sound}%.")
    return said + [advice(career.tally)]


def _say_start_again(career: Career) -> list[str]:
    return ["A new career erases this one: money, rooms, record.", "1: start again."]


_PAGES = (
    ("TOURNAMENTS", _draw_places, _say_places),
    ("BANKROLL", _draw_bankroll, _say_bankroll),
    ("BEST HANDS", _draw_best_hands, _say_best_hands),
    ("YOUR HABITS", _draw_habits, _say_habits),
    ("NEW CAREER", _draw_start_again, _say_start_again),
)


class Lifetime(Screen):
    name = "lifetime"

    def __init__(self, game: Game, erase: "Callable[[], Answer]") -> None:
        super().__init__(game)
        self._career, self._erase, self._at = game.lifetime(), erase, 0

    def live_keys(self) -> list[str]:
        erasable = self._at == len(_PAGES) - 1 and not self._career.playing
        return ["RAISE", "FOLD"] + ["1"] * erasable

    def why_not(self, key: str) -> str:
        asked = key == "1" and self._at == len(_PAGES) - 1
        return "Finish this tournament first" if asked else ""

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        if key == "1":
            return Open(Erasing(self.game, self._erase))
        self._at = (self._at + 1) % len(_PAGES)
        return REDRAW

    def describe(self) -> list[str]:
        heading, _, say_page = _PAGES[self._at]
        page = f"{words.sentence(heading)}, page {self._at + 1} of {len(_PAGES)}."
        return [page] + say_page(self._career) + ["POT turns the page, and FOLD goes back."]

    def draw(self, canvas: Canvas) -> None:
        heading, draw_page, _ = _PAGES[self._at]
        canvas.text(heading, 0, 0, MEDIUM)
        canvas.right(f"{self._at + 1}/{len(_PAGES)}", 1, TINY)
        draw_page(canvas, self._career)
        widgets.hints(canvas, ("FOLD", "BACK"), ("POT", "MORE"))


class Erasing(Confirming):
    name = "erasing"

    def __init__(self, game: Game, erase: "Callable[[], Answer]") -> None:
        money = words.money(game.career.bankroll)
        lines = (f"Your {money}, your", "rooms and your record", "will be gone for good.")
        super().__init__(game, "ERASE IT ALL", lines, "KEEP THEM", "ERASE", erase)
