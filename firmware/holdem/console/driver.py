"""Running the real app in virtual time."""

from micropython import const

from holdem.app import App
from holdem.console import checks
from holdem.device.sound import Sound

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.game.game import Game

_NAMES = ("setup", "handover", "acting", "sizing", "review", "showdown", "choosing", "result")
_OTHER_NAMES = {"coaching": "acting", "champion": "won"}


class Driver:
    def __init__(self, scratch_game: "Game | None", trials: "int | None") -> None:
        self.scratch = scratch_game is not None
        self._trials = trials
        self.held: set[str] = set()
        from holdem.hardware import open_unit  # under CPython, not before the fake is installed

        self._unit = open_unit()
        self._unit.sound = Sound(None)  # a tune in virtual time would be a click
        if scratch_game:
            self._unit = self._unit.scratch()
            self._unit.saves.write(scratch_game.dump())
        self._boot()

    def restart(self) -> None:
        del self.app
        self._boot()

    def screen_name(self) -> str:
        """One of the few that scripts may rely on, whatever screens are added."""
        if not self.app.on:
            return "off"
        name = [screen.name for screen in self.app.ui.screens if screen.name != "holding"][-1]
        return name if name in _NAMES else _OTHER_NAMES.get(name, "options")

    def idle_key(self, given: object) -> str:
        name = checks.key(given)
        if name in self.held:
            raise ValueError(f"{name} is already down: call up() first")
        return name

    def down(self, key: str) -> None:
        self.app.press(key)
        self.held.add(key)
        self._step(0)

    def up(self, key: str) -> None:
        self.held.remove(key)
        self.app.release(key)
        self._step(0)

    def tap(self, key: str, ms: int) -> None:
        self.down(key)
        self.run(ms)
        self.up(key)
        self.settle()

    def run(self, ms: int) -> None:
        while ms and self.app.on:
            passing = min(ms, self.app.due())
            self._step(passing)
            ms -= passing

    def settle(self) -> None:
        """Run until the unit waits for a person, takes keys, and has no work left."""
        app = self.app
        while app.on and not (app.due() and app.ui.is_settled()):
            self._step(0 if app.ui.stale else app.due())
        app.ui.guard.forget_taps()  # every key of a script is meant

    def _boot(self) -> None:
        self.seen: list[str] = []
        self.app = App(self._unit, skip_game="REVIEW" in self.held)
        self.app.game.trials = self._trials
        self.settle()

    def _step(self, ms: int) -> None:
        before = self.app.canvas.strings
        self.app.step(ms)
        strings = self.app.canvas.strings
        if strings is not before:
            self.seen += [string for string in strings if string not in self.seen]
