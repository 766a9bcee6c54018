"""The career's front door: the five rooms, and each one's terms before the buy-in."""

from holdem.career.cast import CAST
from holdem.career.rooms import LAST, room
from holdem.game.game import Game
from holdem.ui import portraits, widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.fonts import MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import Back, Change, Deal, Open
from holdem.ui.screens.career.cast import CastScreen
from holdem.ui.screens.career.lifetime import Lifetime
from holdem.ui.screens.screen import NUMBERS, Answer, Screen, number


class Lobby(Screen):
    name = "lobby"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._career = game.open_career()

    def live_keys(self) -> tuple[str, ...]:
        return NUMBERS + ("DEAL", "FOLD")

    def key(self, key: str) -> Answer:
        if key == "FOLD":
            return Back()
        if key == "6":
            return Open(CastScreen(self.game))
        if key == "7":
            return Open(Lifetime(self.game))
        return Open(Terms(self.game, number(key) or self._career.best_room()))

    def draw(self, canvas: Canvas) -> None:
        career = self._career
        canvas.text(career.trouble[0] if career.trouble else "CAREER", 0, 0, MEDIUM)
        canvas.right(words.money(career.bankroll), 0)
        for each in range(1, LAST + 1):
            y, is_open, buy_in = 1 + 8 * each, career.is_open(each), room(each).buy_in
            widgets.choice(canvas, each, room(each).name, 0, y, live=is_open)
            if career.wins(each):
                canvas.right(f"WON {min(career.wins(each), 999)}", y + 1, TINY, 97)
            canvas.right((words.money(buy_in) if buy_in else "free") if is_open else "locked", y)
        widgets.choice(canvas, 6, "Rivals", 0, 49)
        widgets.choice(canvas, 7, "Your record", 64, 49)
        widgets.hints(canvas, ("FOLD", "BACK"), ("DEAL", f"ROOM {career.best_room()}"))


class Terms(Screen):
    """Who plays in a room, at what, and for how much."""

    name = "terms"

    def __init__(self, game: Game, room_number: int) -> None:
        super().__init__(game)
        self._number = room_number
        self._refusal = game.open_career().why_not(room_number)
        if self.table.hand and not (game.entry or self.table.crowned or self._refusal):
            self._refusal = "Hold NEW GAME to end yours"

    def live_keys(self) -> tuple[str, ...]:
        return ("FOLD",) if self._refusal else ("FOLD", "DEAL")

    def why_not(self, key: str) -> str:
        return self._refusal if key == "DEAL" else ""

    def key(self, key: str) -> Answer:
        return Back() if key == "FOLD" else Change(self.game.enter, self._number, then=Deal())

    def draw(self, canvas: Canvas) -> None:
        terms = room(self._number)
        canvas.text(terms.name.upper(), 0, 0, MEDIUM)
        canvas.right(words.money(terms.buy_in) if terms.buy_in else "free", 0)
        names = [CAST[member].name for member in terms.rivals]
        for name, x in zip(names, portraits.middles(names)):
            portraits.face(canvas, name, x - portraits.SIZE // 2, 9)
            canvas.centre(name, 26, TINY, x)
        widgets.line(canvas, f"{words.sentence(terms.form)}, {terms.level} players", 33)
        canvas.centre("Prizes " + "  ".join([words.money(prize) for prize in terms.prizes]), 41)
        if self._refusal:
            canvas.centre(self._refusal, 49, SMALL)
            widgets.hint(canvas, "FOLD", "BACK", 0)
        else:
            canvas.centre("IF YOU LEAVE EARLY, YOU FORFEIT", 50, TINY)
            widgets.hints(canvas, ("FOLD", "BACK"), ("DEAL", "BUY IN" if terms.buy_in else "PLAY"))
