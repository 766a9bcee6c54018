"""The page's side of the fake hardware. A browser may not block, so it turns the loop by hand."""

import binascii
import json

from holdem import speech
from holdem.app import App
from holdem.ui.screens.acting import Acting
from holdem.ui.screens.menu.main import ITEMS
from holdem399 import fake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def from_hex(flash: str) -> dict[str, bytes]:
    """Files cross to and from JavaScript as JSON, and their bytes as hex."""
    return {path: binascii.unhexlify(data) for path, data in json.loads(flash).items()}


def _holdable(app: App) -> list[str]:
    """The keys that do something more when they are held down."""
    return [key for key in app.unit.keys if app.screen.if_held(key)]


class Handheld:
    def __init__(self, board: str, flash: str, random_hex: "Callable[[int], str]") -> None:
        files = from_hex(flash)
        self.pico = fake.install(board, files=files, clock=fake.RealClock(), usb=True)
        self._stored = dict(self.pico.files.data)
        self.pico.urandom = lambda count: binascii.unhexlify(random_hex(count))
        self._changes = -1
        self.reset()

    def reset(self) -> None:
        from holdem.runner import Runner  # not before the fake is installed

        self.pico.reset()
        self._runner, self._narrator = Runner(), speech.Narrator()

    def move(self, key: str, down: bool) -> None:
        if key in self.pico.board["keys"]:
            (self.pico.down if down else self.pico.up)(key)
            return
        # One finger cannot make a chord, so the page has ON/OFF and MUTE even if the board has not.
        self._runner.turn()
        if app := self._runner.app:
            (app.press if down else app.release)(key)

    def is_unused(self) -> bool:
        """Whether it stands at an empty setup, with no game waiting and no trouble to tell of."""
        app = self._runner.app
        if not (isinstance(app, App) and app.on and app.ui.is_settled()):
            return False
        return app.screen.name == "setup" and not (
            app.game.table.players() or app.game.career.playing
        )

    def choose(self, label: str) -> None:
        """At setup, an entry of the unit's menu."""
        app = self._runner.app
        assert isinstance(app, App)
        app.note_activity()
        app.ui.obey(next(item for item in ITEMS if item.label == label).choose(app.game))

    def ask(self, question: str) -> str:
        """One of speech.QUESTIONS. Returns sentences, as JSON."""
        app = self._runner.app
        if not (app and app.on):
            return json.dumps(["It is switched off."])
        said = speech.answer(app, question) if isinstance(app, App) else speech.described(app)
        return json.dumps(said)

    def turn(self) -> str:
        """Do what is due. Returns, as JSON, when to come again and all that has changed."""
        wait = self.pico.clock.run_beside(self._runner.turn)
        panel, app = self.pico.panel, self._runner.app
        assert panel
        news: dict[str, object] = {"wait": wait, "tone": self.pico.tone}
        news["files"] = self._changed_files()
        news["said"] = self._narrator.news(app) if app else []
        if panel.changes != self._changes:
            self._changes = panel.changes
            news["frame"] = {
                "pixels": panel.pixels().hex(),
                "on": panel.on,
                "contrast": panel.part["contrast"].index(panel.contrast) if panel.on else 0,
                "words": app.canvas.strings if app and panel.on else [],
                "betting": bool(app and isinstance(app.screen, Acting)),
                "holdable": _holdable(app) if isinstance(app, App) else [],
            }
        return json.dumps(news)

    def _changed_files(self) -> "dict[str, str | None]":
        """None for one that is gone."""
        before, now = self._stored, dict(self.pico.files.data)
        self._stored = now
        changed: dict[str, str | None] = {path: None for path in before if path not in now}
        for path, data in now.items():
            if data is not before.get(path):
                changed[path] = data.hex()
        return changed
