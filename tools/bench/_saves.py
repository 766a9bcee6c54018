"""Saved games for the emulated Pico to start from, played here in no time on a scratch unit."""

from typing import Any

from holdem import console
from holdem.career.rooms import LAST
from holdem399 import boards, fake
from holdem399.building import sources

# The hardest level, the coach, no-limit, antes and seven seats: all that costs time or heap.
HEAVIEST = "RAISE 1 1 2 2 4 RAISE 1 RAISE RAISE 1 FOLD CALL CALL 1 2 2 3 3 4 4 5 5 6 6 7 7"
_PAIRS = ("As Ah", "Ks Kh", "Qs Qh", "Js Jh", "Ts Th", "8s 8h", "6s 6h")


def seven_seat_hand() -> dict[str, bytes]:
    unit = _start().unit
    console.press(*HEAVIEST.split(), "DEAL")
    return _files(unit)


def career_hand() -> dict[str, bytes]:
    return _files(_start(room=LAST).unit)


def career_just_won() -> dict[str, bytes]:
    """Every room is open, and the result of the last hand in the last of them is showing."""
    app = _start(room=LAST)
    while console.state()["turn"]:
        console.press("1", "CHECK" if "CHECK" in console.state()["options"] else "FOLD")
    career = app.game.career
    for room in range(1, LAST):
        career.playing = room
        career.finish(1, 1_000)
    career.playing = LAST
    seats = sorted(console.state()["seats"])
    console.rig(stacks={seat: 100 - seat for seat in seats}, holes=dict(zip(seats, _PAIRS)))
    console.rig(board="2c 3d 7c 9d 4c", ante=100)
    console.press("DEAL")
    return _files(app.unit)


def _start(room: int | None = None) -> Any:
    fake.install(sources.hardware(boards.load(boards.DEFAULT)).decode())
    console.start(seed=1, room=room)
    return console._started().app


def _files(unit: Any) -> dict[str, bytes]:
    return {f"save/{name}": data for name, data in unit.folder.files.items()}
