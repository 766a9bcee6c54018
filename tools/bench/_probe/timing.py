"""When each piece of work begins and ends."""

from micropython import const

from bench._probe import say

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def _watch(owner: "Any", method: str, before: bytes, after: "Callable[[], bytes]") -> None:
    original = getattr(owner, method)

    def watched(*arguments: "Any") -> "Any":
        if before:
            say(before)
        result = original(*arguments)
        say(after())
        return result

    setattr(owner, method, watched)


def look(app: "Any", is_new: bool) -> bool:
    """False if the app is being watched already."""
    if not is_new or "press" in app.__dict__:
        return False
    flow = app.ui.flow
    _watch(flow, "think", b"slice", lambda: b"sliced" if flow.has_to_think() else b"decided")
    _watch(app, "press", b"", lambda: b"press" if app.ui.stale else b"ignored")
    _watch(app.unit.saves, "write", b"", lambda: b"saved")
    _watch(app.unit.display, "show", b"", lambda: b"frame")
    return True


def look_closely(app: "Any", is_new: bool) -> None:
    """Adds brackets round all work for which a key must wait. They cost a key 2 ms."""
    if look(app, is_new):
        _watch(app, "step", b"(", lambda: b")")
        _watch(app, "key_is_waiting", b"", lambda: b"(")


def look_at_once(app: "Any", is_new: bool) -> None:
    """Names each screen with its frame, and not at the end of the turn."""
    if look(app, is_new):
        _watch(app.unit.display, "show", b"", lambda: b"screen " + app.screen.name.encode())
