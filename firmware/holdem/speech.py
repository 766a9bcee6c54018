"""The game in words, for a player without sight: what is new, and answers to his questions."""

from micropython import const

from holdem.app import App
from holdem.poker.hand import Hand
from holdem.poker.seats import PERSON, SEATS
from holdem.poker.table import Table
from holdem.study.drills.question import Question
from holdem.ui import narration, words
from holdem.ui.screens.coach.costliest import Costliest
from holdem.ui.screens.drills.drill import Drill
from holdem.ui.screens.drills.explanation import Explanation
from holdem.ui.screens.last_hand import LastHand
from holdem.ui.screens.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.ui.service import ServiceScreen

QUESTIONS = const(("cards", "board", "pot", "stacks", "screen"))
_NO_HAND = const("No hand has been dealt.")
_NO_BOARD = const("The board has no cards yet.")
# The words by which a description's sentence is known to answer each question.
_MARKS = {"cards": (" holds ",), "board": ("The board is ",), "pot": ("The pot is ", ", pot ")}


class Narrator:
    """Says each sentence once, for as long as it stays on the display."""

    def __init__(self) -> None:
        self._frame: list[str] | None = None
        self._screen: object = None
        self._standing: list[str] = []
        self._hand: Hand | None = None
        self._at_the_table: list[str] = []  # what stood when that hand's table last showed

    def news(self, app: "App | ServiceScreen") -> list[str]:
        """Call it after every step, or a notice may pass unsaid."""
        if app.canvas.strings is self._frame:  # each drawing makes a new list
            return []
        self._frame, now = app.canvas.strings, described(app)
        old, self._standing = self._standing, now
        came_up, self._screen = app.screen is not self._screen, app.screen
        if now and isinstance(app, App):
            old = old + self._uncovered(app.screen.table, now)
        else:
            self._hand = None
        new = [sentence for sentence in now if sentence not in old]
        return now[-1:] if came_up and not new else new  # a screen ends with what it asks

    def _uncovered(self, table: Table, now: list[str]) -> list[str]:
        """When the table comes back from under REVIEW or sizing, its old moves are no news."""
        hand = table.hand_in_play()
        if not hand or narration.dealer(table, hand) not in now:
            return []
        before = self._at_the_table if hand is self._hand else []
        self._hand, self._at_the_table = hand, now
        return before


def described(app: "App | ServiceScreen") -> list[str]:
    """A screen that has no description is read out as it is drawn."""
    return (app.describe() or [", ".join(app.canvas.strings)]) if app.on else []


def answer(app: App, asked: str) -> list[str]:
    """To one of QUESTIONS. It tells only what the display shows, or what REVIEW would."""
    screen = app.screen
    if asked == "screen":
        return described(app)
    if isinstance(screen, Explanation):
        return _of_drill(screen.question, asked)
    if isinstance(screen, Drill):
        question = screen.round and not screen.round.is_over() and screen.round.question
        return _of_drill(question, asked) if question else [_NO_HAND]
    if isinstance(screen, (LastHand, Costliest)):  # they show an earlier moment than the table's
        marks = _MARKS.get(asked, ())
        told = [each for each in screen.describe() if any(mark in each for mark in marks)]
        return told or ["This screen does not show that."]
    if screen.name == "lesson" and screen.table is app.game.table:
        return [_NO_HAND]  # a page of text, and the game that waits behind it is another matter
    if asked == "stacks":
        return _stacks(screen)
    hand = screen.table.hand
    if not hand:
        return [_NO_HAND]
    if asked == "board":
        return narration.board(hand) or [_NO_BOARD]
    return _cards(screen, hand) if asked == "cards" else _pots(screen, hand)


def _cards(screen: Screen, hand: Hand) -> list[str]:
    table, said = screen.table, []
    people = [seat for seat in SEATS if table.dealt_kinds[seat] == PERSON]
    if len(people) == 1 and not hand.betting.live[people[0]]:
        return ["You have folded."]
    shown = [seat for seat in hand.showing_order() if hand.fives[seat] or hand.is_face_up()]
    for seat in [screen.viewer] if screen.viewer in people else people:
        if seat == screen.viewer or seat in shown:
            holding = words.holding(hand.holes[seat], hand.board())
            said += [narration.hole(table, hand, seat), holding + "."]
    return said or ["Your cards are face down." if table.hand_in_play() else "The hand is over."]


def _pots(screen: Screen, hand: Hand) -> list[str]:
    if not screen.table.hand_in_play():
        return ["The pot has been won."]
    main, *sides = [screen.amounts.said(pot) for pot in hand.pots_so_far()]
    said = [narration.pot(hand, screen.amounts)]
    if sides:
        said += [f"The main pot is {main}."] + [f"A side pot is {side}." for side in sides]
    return said


def _stacks(screen: Screen) -> list[str]:
    table, said = screen.table, []
    hand = table.hand_in_play()
    for seat in table.players():
        chips = table.stacks()[seat]
        has = f"has {screen.amounts.said(chips)}" if chips else "is all in"
        folded = ", and has folded" if hand and not hand.betting.live[seat] else ""
        said.append(f"{table.label(seat)} {has}{folded}.")
    return said + [narration.dealer(table, hand)] if hand else said or ["Nobody is seated."]


def _of_drill(question: Question, asked: str) -> list[str]:
    if asked == "board":
        return [f"The board is {words.cards(question.board)}." if question.board else _NO_BOARD]
    if asked == "cards":
        hole = words.cards(question.hole)
        if question.is_showdown:
            return [f"Hand 1 is {hole}.", f"Hand 2 is {words.cards(question.rival)}."]
        return [f"You hold {hole}."]  # what they make may be the very question
    if asked == "stacks":
        stacks = [f"{label}: {words.chips(chips)}." for label, chips in question.stacks]
        return stacks or ["This question gives no stacks."]
    if question.stacks or not question.pot:
        return ["This question gives no pot."]
    return [f"The pot is {words.chips(question.pot)}."]
