"""The career's front door: the five rooms, and each one's terms before the buy-in."""

from holdem.career.cast import CAST
from holdem.career.rooms import LAST, room
from holdem.fields import DamagedError
from holdem.game.game import Game
from holdem.game.restoring import take_up_tournament
from holdem.ui import portraits, widgets, words
from holdem.ui.canvas import WIDTH, Canvas
from holdem.ui.fonts import MEDIUM, SMALL, TINY
from holdem.ui.screens.answers import Back, Change, Deal, Open, Refuse, Resume
from holdem.ui.screens.career.cast import CastScreen
from holdem.ui.screens.career.giving_up import GivingUp
from holdem.ui.screens.career.lifetime import Lifetime
from holdem.ui.screens.screen import NUMBERS, Answer, Screen, number


def _why_busy(game: Game) -> str:
    """No tournament takes the place of another game that is going on."""
    busy = game.table.hand and not (game.entry or game.table.crowned)
    return "Hold NEW GAME to end yours" if busy else ""


class Lobby(Screen):
    name = "lobby"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._career = game.career

    def live_keys(self) -> tuple[str, ...]:
        return NUMBERS + ("DEAL", "FOLD") + ("CALL",) * bool(self._career.playing)

    def key(self, key: str) -> Answer:
        game, career = self.game, self._career
        if key == "FOLD":
            return Back()
        if key == "6":
            return Open(CastScreen(game))
        if key == "7":
            return Open(Lifetime(game, self._erase))
        if key == "CALL":
            return Open(GivingUp(game, self._give_up))
        if game.is_in_career_tournament():
            if key == "DEAL":
                return Resume()
        elif career.playing and number(key) in (0, career.playing):
            return Change(self._take_up)
        return Open(Terms(game, number(key) or career.best_room()))

    def _take_up(self) -> Answer:
        if reason := _why_busy(self.game):
            return Refuse(reason)
        try:
            take_up_tournament(self.game)
        except DamagedError:
            return Refuse("It cannot be read: give it up")
        return Resume()

    def _give_up(self) -> Answer:
        self.game.give_up()
        return self._back_here(1)

    def _erase(self) -> Answer:
        self.game.erase_career()
        return self._back_here(2)

    def _back_here(self, screens: int) -> Answer:
        """The screens under this one may be those of a table that has gone."""
        return Back(screens) if self.table is self.game.table else Resume(over=Lobby(self.game))

    def _standing(self, each: int) -> str:
        """What it takes to play in that room."""
        career, buy_in = self._career, room(each).buy_in
        if each == career.playing:
            return "in play" if self.game.entry else "set aside"
        return (words.money(buy_in) if buy_in else "free") if career.is_open(each) else "locked"

    def describe(self) -> list[str]:
        career = self._career
        said = [f"{career.trouble or 'The career'}. You have {words.money(career.bankroll)}."]
        for each in range(1, LAST + 1):
            won = f", won {career.wins(each):,}" if career.wins(each) else ""
            said.append(f"{each}: {room(each).name}, {self._standing(each)}{won}.")
        said.append("6: rivals. 7: your record. FOLD goes back.")
        if career.playing:
            return said + ["DEAL goes on with your tournament, and CALL gives it up."]
        return said + [f"DEAL opens room {career.best_room()}."]

    def draw(self, canvas: Canvas) -> None:
        career = self._career
        widgets.header(canvas, career.trouble or "CAREER", "")
        canvas.right(words.money(career.bankroll), 0)
        for each in range(1, LAST + 1):
            y, playing = 1 + 8 * each, each == career.playing
            widgets.choice(canvas, each, room(each).name, 0, y, live=career.is_open(each))
            wide = canvas.right(self._standing(each), y, SMALL, WIDTH - playing)
            if playing:
                canvas.flash(WIDTH - wide - 3, y - 1, wide + 3, 8)
            elif career.wins(each):
                canvas.right(f"WON {min(career.wins(each), 999)}", y + 1, TINY, 97)
        widgets.choice(canvas, 6, "Rivals", 0, 49)
        widgets.choice(canvas, 7, "Your record", 64, 49)
        onwards = "GO ON" if career.playing else f"ROOM {career.best_room()}"
        widgets.hints(canvas, ("FOLD", "BACK"), ("DEAL", onwards))
        if career.playing:
            widgets.hint(canvas, "CALL", "GIVE UP", 40)


class Terms(Screen):
    """Who plays in a room, at what, and for how much."""

    name = "terms"

    def __init__(self, game: Game, room_number: int) -> None:
        super().__init__(game)
        self._number = room_number
        self._refusal = game.career.why_not(room_number) or _why_busy(game)

    def live_keys(self) -> tuple[str, ...]:
        return ("FOLD",) if self._refusal else ("FOLD", "DEAL")

    def why_not(self, key: str) -> str:
        return self._refusal if key == "DEAL" else ""

    def key(self, key: str) -> Answer:
        return Back() if key == "FOLD" else Change(self.game.enter, self._number, then=Deal())

    def describe(self) -> list[str]:
        terms = room(self._number)
        cost = words.money(terms.buy_in) if terms.buy_in else "free"
        return [
            f"The {terms.name}: {cost}.",
            f"Against {words.listed([CAST[member].name for member in terms.rivals])}.",
            f"{words.sentence(terms.form)}, {terms.level} players.",
            f"The prizes are {words.listed([words.money(prize) for prize in terms.prizes])}.",
            self._refusal + "." if self._refusal else "DEAL enters. You can pause it at any time.",
            "FOLD goes back.",
        ]

    def draw(self, canvas: Canvas) -> None:
        terms = room(self._number)
        canvas.text(terms.name.upper(), 0, 0, MEDIUM)
        canvas.right(words.money(terms.buy_in) if terms.buy_in else "free", 0)
        names = [CAST[member].name for member in terms.rivals]
        for name, x in zip(names, portraits.middles(list(map(portraits.room_for, names)))):
            portraits.face(canvas, name, x - portraits.SIZE // 2, 9)
            canvas.centre(name, 26, TINY, x)
        widgets.line(canvas, f"{words.sentence(terms.form)}, {terms.level} players", 33)
        canvas.centre("Prizes " + "  ".join([words.money(prize) for prize in terms.prizes]), 41)
        if self._refusal:
            canvas.centre(self._refusal, 49, SMALL)
            widgets.hint(canvas, "FOLD", "BACK", 0)
        else:
            canvas.centre("YOU CAN PAUSE IT AT ANY TIME", 50, TINY)
            widgets.hints(canvas, ("FOLD", "BACK"), ("DEAL", "BUY IN" if terms.buy_in else "PLAY"))
