"""Hands each key to the screen that is up, and does what that screen answers.

REVIEW and MUTE work on every screen, so they are here.
"""

from micropython import const

from holdem.game.game import Game
from holdem.ui import widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.flow import Flow
from holdem.ui.message import Message
from holdem.ui.screens import answers
from holdem.ui.screens.holding import Holding
from holdem.ui.screens.menu.main import MainMenu
from holdem.ui.screens.review import Review
from holdem.ui.screens.screen import BAR_AFTER_MS, NEVER, Answer, Screen
from holdem.ui.tap_guard import TapGuard

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_STRAY_TAP_MS = const(700)


class Ui:
    """The app acts on `stale`, `cue` and `wants_off`. `changed` is called when a save is due."""

    def __init__(
        self, game: Game, entropy: "Callable[[], bytes]", changed: "Callable[[], None]"
    ) -> None:
        self.game, self._changed = game, changed
        self.flow = Flow(game, entropy)
        self.guard = TapGuard()
        self.screens = [Screen(game)]  # the game's own, and those that were opened over it
        self.stale = True  # the picture is out of date
        self.cue = ""
        self.wants_off = False
        self.message = Message()
        self._until_bar_ms = 0

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def switch_on(self, heading: str = "", tapped: "Sequence[str]" = ()) -> None:
        self._show([self.flow.resume(heading)], tapped)

    def switch_off(self) -> None:
        if self.screens[0].passing:
            self._changed()
        self.guard = TapGuard()
        self.message.clear()
        self.wants_off, self.cue, self._until_bar_ms = False, "", 0

    def announce(self, heading: str, *lines: str) -> None:
        self.message.announce(heading, lines)
        self.stale = True

    def is_settled(self) -> bool:
        """Waiting for a person, with nothing more to show him."""
        return not (self.stale or self.message.heading or self.screen.has_more_to_show())

    def live_keys(self) -> list[str]:
        return list(self.screen.live_keys()) + ["REVIEW", "MUTE"]

    def press(self, key: str) -> None:
        screen, barred = self.screen, self.guard.bars(key)
        self.guard.press(key)
        if key == "REVIEW":
            self._until_bar_ms = BAR_AFTER_MS
        if key in screen.live_keys():
            answer = screen.key(key)
            if barred and answer.costly:
                self._ignore_stray_tap()
                return
        elif key == "MUTE":
            answer = answers.Change(self._step_volume)
        elif key == "REVIEW" and self.game.table.hand:
            answer = answers.Open(Review(self.game))
        elif reason := screen.why_not(key):
            answer = answers.Refuse(reason)
        else:
            self.cue = "tick"
            if self.message.heading:
                self._dismiss_message()
            return
        if not barred and key in screen.live_keys():
            self.guard.lift()
        self._dismiss_message()
        self.cue = "key"
        self.obey(answer)

    def release(self, key: str) -> None:
        self.guard.release(key)
        if key == "REVIEW":
            self._until_bar_ms = 0
        for covered in self.screens[:-1]:
            covered.release(key)
        self.obey(self.screen.release(key))

    def turn_knob(self, clicks: int) -> None:
        if answer := self.screen.turn_knob(clicks):
            self._dismiss_message()
            self.guard.lift()
            self.obey(answer)

    def step(self, elapsed: int, key_is_waiting: bool) -> None:
        """Let time pass."""
        urgent = self.stale or key_is_waiting
        self.guard.step(elapsed)
        if self.message.step(elapsed):
            self.stale = True
        if self._until_bar_ms > elapsed:
            self._until_bar_ms -= elapsed
        elif self._until_bar_ms:
            held_ms, self._until_bar_ms = BAR_AFTER_MS + elapsed - self._until_bar_ms, 0
            asking = self.screen.name in ("review", "menu")
            self.obey(answers.Open(Holding(self.game, held_ms, asking)))
            elapsed = 0
        if not urgent:  # a key and its frame come before any thinking
            self._step_screen(elapsed)

    def due(self) -> int:
        """Milliseconds until something happens by itself."""
        if self.screen.passing and self.flow.is_busy():
            return 0
        return min(self.screen.due(), self.message.due(), self._until_bar_ms or NEVER)

    def describe(self) -> list[str]:
        return self.message.describe() + self.screen.describe()

    def draw(self, canvas: Canvas, low_battery: bool) -> None:
        self.stale = False
        canvas.clear()
        self.screen.draw(canvas)
        if low_battery and self.screen.battery_at:
            widgets.battery(canvas, *self.screen.battery_at)
        self.message.draw(canvas)

    def obey(self, answer: "Answer | None") -> None:
        if not answer:
            return
        self.cue = answer.cue or self.cue
        if answer is answers.REDRAW:
            self.stale = True
        elif answer is answers.GO_ON:
            self._go_on()
        elif answer is answers.LOOK:
            self.cue = "card"
            self._show([self.flow.look()])
        elif answer is answers.MENU:
            self._show(self.screens + [MainMenu(self.game)])
        elif answer is answers.SWITCH_OFF:
            self.wants_off = True
        elif isinstance(answer, answers.Refuse):
            self.message.refuse(answer.reason)
            self.stale = True
        elif isinstance(answer, answers.Open):
            self._show(self.screens + [answer.screen])
        elif isinstance(answer, answers.Swap):
            self._show(self.screens[:-1] + [answer.screen])
        elif isinstance(answer, answers.Back):
            self._show(self.screens[: -answer.screens], answer.tapped)
        elif isinstance(answer, answers.Do):
            self.obey(answer.function())
        elif isinstance(answer, answers.Resume):
            self.switch_on(answer.heading)
            self.obey(answer.over and answers.Open(answer.over))
        elif isinstance(answer, answers.Hurry):
            self.flow.hurry()
            self._step_screen(0)
        else:
            then = self._change_game(answer)
            self._changed()
            self.obey(then)

    def _change_game(self, answer: Answer) -> Answer:
        """Whatever a person does to the game is done here. Returns what follows."""
        if isinstance(answer, answers.Change):
            return answer.function(*answer.arguments) or answer.then
        if isinstance(answer, answers.Deal):
            self.flow.deal(answer.first)
        elif isinstance(answer, answers.Play):
            self.flow.act(answer.action, answer.total)
        else:
            assert isinstance(answer, answers.ShowFive)
            self.flow.show_five(answer.picked)
        return answers.GO_ON

    def _step_screen(self, elapsed: int) -> None:
        screen, flow = self.screen, self.flow
        answer = screen.step(elapsed)
        if screen.passing and flow.has_to_think():
            flow.think()
        else:
            self.obey(answers.GO_ON if screen.passing and flow.is_busy() else answer)

    def _go_on(self) -> None:
        screen = self.flow.next_screen()
        if not screen:
            if not self.screen.passing:
                self._go_on()
            return
        # The computers' moves are saved only when the game next waits for a person. A start from
        # the older save would make the very same moves, and deal the same cards.
        if not screen.passing:
            self._changed()
        if screen is not self.screen:
            self._show([screen])
            self.cue = screen.cue or self.cue

    def _show(self, screens: list[Screen], tapped: "Sequence[str]" = ()) -> None:
        self.screens, self.stale = screens, True
        self.guard.screen_came_up(tapped)
        if not self.message.heading:
            self.message.clear()

    def _ignore_stray_tap(self) -> None:
        self.cue = "tick"
        if not self.screen.passing:
            self.stale = self.stale or not self.message.is_up()
            self.message.refuse("Pause, then press again", _STRAY_TAP_MS)

    def _dismiss_message(self) -> None:
        self.stale = self.stale or self.message.is_up()
        self.message.clear()

    def _step_volume(self) -> None:
        self.game.options.step("volume")
        self.announce(words.volume(self.game.options))
