"""Hands each key to the screen that is up, and does what that screen answers.

REVIEW and MUTE work on every screen, so they are here.
"""

from micropython import const

from holdem.game.game import Game
from holdem.ui import widgets, words
from holdem.ui.canvas import Canvas
from holdem.ui.flow import Flow
from holdem.ui.hold import Hold
from holdem.ui.message import Message
from holdem.ui.screens import answers
from holdem.ui.screens.holding import Holding
from holdem.ui.screens.review import Review
from holdem.ui.screens.screen import BAR_AFTER_MS, Answer, Screen
from holdem.ui.tap_guard import TapGuard

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_HOLD_MS = const(500)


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
        self._new_game_key = Hold(BAR_AFTER_MS)
        self._other_key = Hold(_HOLD_MS)
        self._if_held: Answer | None = None  # what that other key will do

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
        self.wants_off, self.cue = False, ""
        self._new_game_key.stop()
        self._other_key.stop()

    def announce(self, heading: str, *lines: str) -> None:
        self.message.announce(heading, lines)
        self.stale = True

    def is_settled(self) -> bool:
        """Waiting for a person, with nothing more to show him."""
        return not (self.stale or self.message.heading or self.screen.has_more_to_show())

    def live_keys(self) -> list[str]:
        return list(self.screen.live_keys()) + ["REVIEW", "MUTE"]

    def press(self, key: str) -> None:
        screen, guard = self.screen, self.guard
        guard.press(key, screen.passing)
        self._time_hold(key)
        live = key in screen.live_keys()
        if live:
            answer = screen.key(key)
            if guard.stops(key, answer):
                self._ignore_stray_tap(key)
                return
        elif key == "MUTE":
            answer = answers.Change(self._step_volume)
        elif key == "REVIEW" and self.game.table.hand:
            answer = answers.Open(Review(self.game, screen))
        elif reason := screen.why_not(key):
            answer = answers.Refuse(reason)
        else:
            self.cue = "tick"
            if self.message.heading:
                self._dismiss_message()
            return
        if live and not (screen.passing or guard.bars(key)):
            guard.lift()
        self._dismiss_message()
        self.cue = "key"
        self.obey(answer)

    def release(self, key: str) -> None:
        self.guard.release(key)
        self._new_game_key.release(key)
        self._other_key.release(key)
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
        if self._new_game_key.step(elapsed):
            asking = self.screen.name in ("review", "menu")
            self.obey(answers.Open(Holding(self.game, self._new_game_key.held_ms, asking)))
            elapsed = 0
        if self._other_key.step(elapsed):
            self.obey(self._if_held)
            return
        if not urgent:  # a key and its frame come before any thinking
            self._step_screen(elapsed)

    def due(self) -> int:
        """Milliseconds until something happens by itself."""
        if self.screen.passing and self.flow.is_busy():
            return 0
        holds = min(self._new_game_key.due(), self._other_key.due())
        return min(self.screen.due(), self.message.due(), holds)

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
        elif answer is answers.SKIP:
            if self.flow.skip():
                self._obey_unasked(answers.GO_ON)
        elif answer is answers.MENU:
            # Late, because the lessons and the drills come with it: a sixth of a start.
            from holdem.ui.screens.menu.main import MainMenu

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
            self.screen.refresh()
        elif isinstance(answer, answers.Do):
            self.obey(answer.function())
        elif isinstance(answer, answers.Resume):
            self.switch_on(answer.heading)
            if answer.over:
                self._show(self.screens + [answer.over])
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
            self.flow.deal(answer.first, answer.skipping)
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
            self._obey_unasked(answers.GO_ON if screen.passing and flow.is_busy() else answer)

    def _obey_unasked(self, answer: "Answer | None") -> None:
        """No key is behind this answer, so one may be on its way to the screen that goes."""
        if answer:
            left, offered = self.screen, self.screen.live_keys()
            self.obey(answer)
            if self.screen is not left:
                self.guard.came_up_by_itself(offered, not self.screen.passing)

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

    def _time_hold(self, key: str) -> None:
        if key == "REVIEW":
            self._new_game_key.start(key)
        self._other_key.stop()
        self._if_held = self.screen.if_held(key)
        if self._if_held and not self.guard.stops(key, self._if_held):
            self._other_key.start(key)

    def _ignore_stray_tap(self, key: str) -> None:
        self.cue = "tick"
        self._other_key.stop()
        if not self.screen.passing:
            self.stale = self.stale or not self.message.is_up()
            self.message.refuse("Pause, then press again", self.guard.rest_ms(key))

    def _dismiss_message(self) -> None:
        self.stale = self.stale or self.message.is_up()
        self.message.clear()

    def _step_volume(self) -> None:
        self.game.options.step("volume")
        self.announce(words.volume(self.game.options))
