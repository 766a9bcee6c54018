"""A key that was meant for one screen costs nothing on the next.

A key that was being tapped when a screen came up may do nothing costly there until it has been
left alone. When a screen comes up by itself, so that nobody can tell just when, every key that the
last one offered counts as tapped for a moment, and a tapped key needs a longer rest.
"""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from holdem.ui.screens.screen import Answer

_REST_MS = const(700)
_LONG_REST_MS = const(1_500)
_MOMENT_MS = const(600)  # time enough to see that the screen has changed


class TapGuard:
    def __init__(self) -> None:
        self.down: set[str] = set()
        self._busy_ms: dict[str, int] = {}  # for each key lately used: until it has rested
        self._barred: set[str] = set()  # those that were busy when this screen came up
        self._restless: set[str] = set()  # those that need the longer rest
        self._expected: set[str] = set()  # those that were not pressed, but may well be by mistake

    def rest_ms(self, key: str) -> int:
        return _LONG_REST_MS if key in self._restless else _REST_MS

    def press(self, key: str, on_passing_screen: bool) -> None:
        self.down.add(key)
        if on_passing_screen:
            self._restless.add(key)
        self._busy_ms[key] = self.rest_ms(key)

    def release(self, key: str) -> None:
        if key not in self.down:  # it went down before the unit was on
            self._barred.add(key)
        self.down.discard(key)
        self._busy_ms[key] = self.rest_ms(key)

    def screen_came_up(self, expected: "Sequence[str]" = ()) -> None:
        for key in expected:
            self._busy_ms[key] = self.rest_ms(key)
        self._expected.update(expected)
        self._barred = set(self._busy_ms)

    def came_up_by_itself(self, offered: "Sequence[str]", waits: bool) -> None:
        """`offered` were the last screen's keys. `waits` says that this one waits for a person."""
        for key in list(offered) + list(self._busy_ms) * waits:
            self._busy_ms[key] = max(self._busy_ms.get(key, 0), _MOMENT_MS)
            self._restless.add(key)
            self._barred.add(key)

    def bars(self, key: str) -> bool:
        return key in self._barred

    def stops(self, key: str, answer: "Answer") -> bool:
        """Whether that answer to a key which has just been pressed must not be carried out."""
        return self.bars(key) and (answer.costly or (answer.reveals and key in self._expected))

    def lift(self) -> None:
        """The player has shown that he sees this screen."""
        restless, self._barred, self._restless, self._expected = self._restless, set(), set(), set()
        self._let_rest(list(restless), _LONG_REST_MS - _REST_MS)

    def forget_taps(self) -> None:
        self.lift()
        self._busy_ms = dict.fromkeys(self.down, _REST_MS)

    def step(self, elapsed: int) -> None:
        self._let_rest(list(self._busy_ms), elapsed)

    def _let_rest(self, keys: list[str], ms: int) -> None:
        for key in keys:
            if key not in self.down:
                self._busy_ms[key] -= ms
                if self._busy_ms[key] <= 0:
                    del self._busy_ms[key]
                    for group in (self._barred, self._restless, self._expected):
                        group.discard(key)
