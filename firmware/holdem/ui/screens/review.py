"""REVIEW: the table at a glance, one question answered, help, and back to the game."""

from holdem.game.game import Game
from holdem.poker.rules import LIMIT
from holdem.ui import narration, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.fonts import MEDIUM, TINY
from holdem.ui.screens.answers import REDRAW, Back
from holdem.ui.screens.help.help import Help
from holdem.ui.screens.screen import NUMBERS, Answer, Screen, number

_QUESTIONS = NUMBERS + ("RAISE", "FOLD", "CALL")
_AT_THE_PROMPT = _QUESTIONS + ("DEAL", "REVIEW")


class Review(Screen):
    name = "review"

    def __init__(self, game: Game, covered: Screen) -> None:
        super().__init__(game)
        self._help = Help(covered)
        self._reply: tuple[str, str] | None = None

    def live_keys(self) -> tuple[str, ...]:
        return _AT_THE_PROMPT + ("MUTE",) * bool(self._reply)

    def key(self, key: str) -> Answer:
        if key == "REVIEW" and self._reply:
            self._reply = None
        elif key == "REVIEW":
            self._help.turn()
        elif self._reply:
            return Back(tapped=_QUESTIONS)  # he may think that he is still asking
        elif key == "DEAL":
            return Back()
        else:
            self._help.close()
            self._reply = self._look_up(key)
        return REDRAW

    def _look_up(self, key: str) -> tuple[str, str]:
        table, hand = self.table, self.hand
        if key == "RAISE":
            return "In the POT", words.chips(table.pot())
        if key == "FOLD":
            form = hand.betting.form
            return "The LIMIT" if form == LIMIT else f"Blinds, {form}", words.stakes(table)
        seat = number(key) or hand.betting.turn or self.game.awaited()
        if not seat:
            return "Nobody is to act", "-"
        if not table.kinds[seat]:
            return f"Seat {seat} is empty", "-"
        return f"{table.label(seat)} has", words.chips(table.stacks()[seat])

    def describe(self) -> list[str]:
        if self._help.is_open:
            return self._help.describe()
        if self._reply:
            return [" ".join(self._reply).rstrip(" -") + ".", "Any key goes back."]
        table, amounts = self.table, self.amounts
        said = ["Review."] + narration.stacks(table, amounts) + narration.stakes(table)
        for place, pot in enumerate(self._pots()):
            name = (
                f"Side pot {place}" if place else "The main pot" if self._pots()[1:] else "The pot"
            )
            said.append(f"{name} is {amounts.said(pot)}.")
        hands, risen = table.next_rise()
        if hands:
            said.append(f"They go up to {words.stakes(table, risen)} {self._when(hands).lower()}.")
        said += [self._note() + "."] * bool(self._note())
        return said + ["Ask with 1 to 7, POT, LIMIT or AMOUNT.", "REVIEW helps. DEAL goes back."]

    def draw(self, canvas: Canvas) -> None:
        if self._help.is_open:
            self._help.draw(canvas)
            return
        if self._reply:
            canvas.pill("REVIEW", 44, 0, MEDIUM)
            canvas.centre(self._reply[0], 19)
            widgets.title(canvas, self._reply[1], 31)
            canvas.centre("ANY KEY GOES BACK", widgets.FOOTER + 1, TINY)
            return
        room = WIDTH - canvas.pill("REVIEW", 0, 0, TINY) - 2
        canvas.right(self._stakes(room), 1, TINY)
        widgets.stacks(canvas, self.table, 9, self.amounts)
        widgets.hint(canvas, "DEAL", "BACK", 68, 30)
        note = self._note()
        lines = self._pot_lines(1 if note else 2)
        if len(lines) == 1 and not note:
            canvas.centre(lines[0], 40, MEDIUM)
        else:
            for row, string in enumerate(lines):
                canvas.centre(string, 38 + 6 * row, TINY)
            widgets.line(canvas, note, 44 if lines else 40)
        canvas.centre("ASK WITH 1-7, POT, LIMIT, AMOUNT", 51, TINY)
        widgets.hint(canvas, "REVIEW", "HELP", 0)
        canvas.right("HOLD: OFF, SOUND, END", widgets.FOOTER + 1, TINY)

    def _stakes(self, room: int) -> str:
        """Those of now, and the next rise."""
        now, (hands, risen) = words.stakes(self.table), self.table.next_rise()
        if not hands:
            return now
        both = f"{now}, {words.stakes(self.table, risen)} {self._when(hands)}"
        return both if width(both, TINY) <= room else f"{now} UP {self._when(hands)}"

    def _when(self, hands: int) -> str:
        if hands == 1 and self.table.hand_in_play():
            return "NEXT HAND"
        return "IN " + words.counted(hands, "hand").upper()

    def _note(self) -> str:
        table = self.table
        if table.prizes_paid():
            return words.prize_line(table)
        return f"{words.chips(table.aside)} kept for the champion" if table.aside else ""

    def _pots(self) -> list[int]:
        hand = self.table.hand_in_play()
        return hand.pots_so_far() if hand else []

    def _pot_lines(self, most: int) -> list[str]:
        pots, amounts = self._pots(), self.amounts
        if len(pots) < 2:
            return [f"POT {amounts.full(pot)}" for pot in pots]
        for spell, plus in ((amounts.full, " + "), (amounts.brief, "+")):
            lines = [f"MAIN POT {spell(pots[0])}", "SIDE " + plus.join(map(spell, pots[1:]))]
            lines = ["  ".join(lines)] if most == 1 else lines
            if width(lines[-1], TINY) <= WIDTH:
                return lines
        return [f"POTS {'+'.join(map(amounts.brief, pots))}"]
